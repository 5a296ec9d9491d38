// The button by which a test of the same function did its act.
import { nameOf } from '../../../guide/abstraction/steps.js';
import { isAsInTest, type Control, type Look } from '../look.js';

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
