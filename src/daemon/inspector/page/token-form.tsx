import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

export function TokenForm({ wasWrong, onToken }: { wasWrong: boolean; onToken: (token: string) => void }): VNode {
  const [token, setToken] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    onToken(token.trim());
  };
  return (
    <main class="sheet">
      <form class="token" onSubmit={submit}>
        <h1>This daemon needs its token</h1>
        <p class="quiet">
          Open the link that <code>fillip serve</code> printed when it last started. If you have set{' '}
          <code>FILLIP_TOKEN</code>, give its value here. It is kept only as long as this tab.
        </p>
        {wasWrong && (
          <p role="alert" class="note bad">
            That token was refused.
          </p>
        )}
        <input type="password" aria-label="Token" required onInput={event => setToken(event.currentTarget.value)} />
        <button class="primary">Open</button>
      </form>
    </main>
  );
}
