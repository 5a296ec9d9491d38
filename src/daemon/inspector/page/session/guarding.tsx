import type { VNode } from 'preact';
import type { Summary } from '../../model.js';
import { counted } from '../format.js';
import { HoldNote } from '../parts/hold-note.js';

const effectNames: Partial<Record<Summary['effects'][number]['kind'], string>> = {
  account: 'Account made',
  item: 'Item added',
  mail: 'Mail or SMS caused',
};

/** What the guard held back, and what the run has left behind. */
export function Guarding({ summary: { heldBack, effects } }: { summary: Summary }): VNode {
  return (
    <div class="details">
      <h2>Held back</h2>
      {!heldBack.length && <p class="quiet">Nothing.</p>}
      {heldBack.map(hold => (
        <HoldNote hold={hold} screen={hold.screen} />
      ))}
      <h2>Lasting effects</h2>
      {!effects.length && <p class="quiet">None that Fillip knows of.</p>}
      {effects.map(({ kind, what, count }) => (
        <p>
          {effectNames[kind] ?? `Allowed ${kind}`}: <bdi>{what}</bdi>
          {count > 1 && <span class="quiet">, {counted(count, 'time')}</span>}
        </p>
      ))}
    </div>
  );
}
