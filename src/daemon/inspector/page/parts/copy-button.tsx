import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

export function CopyButton({ text, of }: { text: string; of: string }): VNode {
  const [caption, setCaption] = useState('Copy');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCaption('Copied');
    } catch {
      // Browsers keep the clipboard from pages that another machine serves over plain HTTP.
      setCaption('Not allowed');
    }
    setTimeout(() => setCaption('Copy'), 1500);
  };
  return (
    <button class="small" aria-label={`Copy ${of}`} onClick={() => void copy()}>
      {caption}
    </button>
  );
}
