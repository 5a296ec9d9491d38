import { lexicalSimilarity } from '../lexical/lexical.js';
import { nameOf, type DescribedWidget } from '../matching/describe.js';
import { mentionIn } from './mentions.js';
import { windowOf, type Pursuit } from './pursuit.js';
import type { Sight } from './sight.js';

const perPress = 0.93;

/** From 0 to 1: how well the best label that the map knows behind a control names what is sought, if none here does so better. */
export function leadOf(sight: Sight, pursuit: Pursuit): (control: DescribedWidget) => number {
  const names = sight.widgets.map(nameOf);
  const leads = sight.map?.leadsFrom(sight.place, names);
  if (!leads?.size) return () => 0;
  const mention = mentionIn(pursuit);
  const ways = windowOf(pursuit).flatMap(step => pursuit.logic.steps[step]?.ways ?? []);
  // A single word, such as "Add" or "OK", is found behind nearly any control.
  const sought = ways.flatMap(({ widget }) => widget?.text ?? widget?.label ?? []).filter(text => text.includes(' '));
  const worthOf = (label: string): number =>
    Math.max(mention(label), ...sought.map(text => lexicalSimilarity().between(text, label) ** 2 * 0.8));
  const here = Math.max(0, ...names.map(worthOf));
  return control => {
    const behind = leads.get(nameOf(control)) ?? [];
    const best = Math.max(0, ...behind.map(({ label, distance }) => worthOf(label) * perPress ** distance));
    return best > here ? best : 0;
  };
}
