// Tells the button and the screen of a test's act from others that look like them.
import { nameOf } from '../../../guide/abstraction/steps.js';
import type { Precedent } from '../../../guide/goal/task.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import { isAsInTest, type Control, type Look } from '../look.js';

/** A caption may have its item or its value in it: "New reminder for Milo". */
const leastOfOpener = 0.65;

/** Many forms have a "Name" and a "Save". The test's is the one that was opened by the test's press, or by an item. */
export function isOpenedAsIn(precedent: Precedent | undefined, { visit }: Look): boolean {
  const { opener, isByRow } = visit ?? {};
  const isOpener = (name: string): boolean =>
    name.toLowerCase() === opener?.toLowerCase() ||
    Math.min(coverageOf(name, opener ?? ''), coverageOf(opener ?? '', name)) >= leastOfOpener ||
    opener?.startsWith(`${name}:`) === true;
  const presses = precedent?.ways.filter(({ action }) => action === 'click') ?? [];
  return precedent !== undefined && (!opener || isByRow === true || presses.some(way => isOpener(nameOf(way.widget))));
}

/** Any dialog may have an "OK", so it is the test's only where the test's own gesture has opened the dialog. */
export function isTestsButton({ widget, caption }: Pick<Control, 'caption' | 'widget'>, look: Look): boolean {
  const { task, state, visit } = look;
  if (!isAsInTest(task.button, widget, [caption])) return false;
  const { ways = [], act = 0 } = task.precedents?.[0] ?? {};
  const opening = ways[act - 1];
  if (!look.dialog() || look.context.fields.length) return true;
  if (opening?.action === 'long-press') return state.move?.key.startsWith('long-tap') === true;
  return opening !== undefined && (visit?.opener === nameOf(opening.widget) || state.move?.isOnRow === true);
}
