import type { VNode } from 'preact';

export function StepLink({ step, onSelect }: { step: number; onSelect: (step: number) => void }): VNode {
  return (
    <button class="link" onClick={() => onSelect(step)}>
      at step {step}
    </button>
  );
}
