import { lexicalSimilarity } from '../lexical/lexical.js';
import { nameOf, type DescribedWidget } from '../matching/describe.js';
import { mentionIn } from './mentions.js';
import { nextWays, type Pursuit } from './pursuit.js';
import type { Snapshot } from './snapshot.js';
import { factors } from './weights.js';

/**
 * Scores a control from 0 to 1 by the best label that the app's map knows it to lead to. The score is 0 unless that
 * label fits the goal better than any on this screen.
 */
export function leadOf(snapshot: Snapshot, pursuit: Pursuit): (control: DescribedWidget) => number {
  const names = snapshot.widgets.map(nameOf);
  const leads = snapshot.map?.leadsFrom(snapshot.place, names);
  if (!leads?.size) return () => 0;
  const mention = mentionIn(pursuit);
  // A single word, such as "Add" or "OK", is found behind nearly any control.
  const sought = nextWays(pursuit)
    .flatMap(({ widget }) => widget?.text ?? widget?.label ?? [])
    .filter(text => text.includes(' '));
  const worthOf = (label: string): number =>
    Math.max(
      mention(label),
      ...sought.map(text => lexicalSimilarity().between(text, label) ** 2 * factors.mappedLabel),
    );
  const here = Math.max(0, ...names.map(worthOf));
  return control => {
    const behind = leads.get(nameOf(control)) ?? [];
    const best = Math.max(0, ...behind.map(({ label, distance }) => worthOf(label) * factors.perPress ** distance));
    return best > here ? best : 0;
  };
}
