import type { VNode } from 'preact';
import type { Summary } from '../../model.js';
import { counted, firstLine } from '../format.js';
import { CopyButton } from '../parts/copy-button.js';
import { StepLink } from './step-link.js';

export function Crashes({
  crashes,
  onSelect,
}: {
  crashes: Summary['crashes'];
  onSelect: (step: number) => void;
}): VNode {
  if (!crashes.length) return <p class="empty">No crash was seen.</p>;
  return (
    <div class="details">
      {crashes.map(({ text, count, step }) => (
        <article key={step} class="card">
          <h2 dir="auto">{firstLine(text)}</h2>
          <p class="quiet">
            {counted(count, 'time')}, first <StepLink step={step} onSelect={onSelect} />{' '}
            <CopyButton text={text} of="the crash" />
          </p>
          {text.includes('\n') && <pre>{text}</pre>}
        </article>
      ))}
    </div>
  );
}
