import { sameBounds } from '../../screen/bounds.js';
import type { Screen, Widget } from '../../screen/screen.js';
import { readHierarchy, type Hierarchy } from '../backends/backend.js';
import { hideKeyboard } from '../commands/keyboard.js';
import type { FieldEntry, FieldResult } from '../device.js';
import { hasCode } from '../errors.js';
import { compare } from './compare.js';
import { FieldEditor, type Tools } from './field-editor.js';
import { hasFocus, lookAlikes, type Sighting } from './locate.js';
import { hasAppActed, typeInto, typeText } from './type-text.js';
import { ownId, planRun, RunTypist, type Planned } from './type-together.js';

/** `before` is the screen as it is now, if that is known. The hierarchy that comes back is the last word on the screen. */
export async function fillFields(
  tools: Tools,
  before: Screen | undefined,
  entries: readonly [FieldEntry, ...FieldEntry[]],
  signal: AbortSignal,
): Promise<{ results: FieldResult[]; after?: Hierarchy }> {
  const { shell, backend } = tools;
  const [{ target, text }] = entries;
  const alone = async (typing: Promise<FieldResult>): Promise<FieldResult> => {
    try {
      const result = await typing;
      await hideKeyboard(shell, signal);
      return result;
    } catch (error) {
      if (hasCode(error, 'cannot-type', 'typing-failed', 'field-not-found')) return { outcome: 'failed', error };
      throw error;
    }
  };
  const [first, ...others] = before ? planRun(tools, before, entries) : [];
  if (!first || !others.length) return { results: [await alone(typeText(tools, target, text, signal))] };

  const { count, hasTapped, keyboardShown } = await new RunTypist(shell, signal).type([first, ...others]);
  if (!count && !hasTapped) return { results: [await alone(typeText(tools, target, text, signal))] };
  if (!count) {
    const editor = new FieldEditor(tools, first, signal);
    return { results: [await alone(editor.followTap().then(() => typeInto(editor, text)))] };
  }

  if (keyboardShown) await hideKeyboard(shell, signal);
  const after = await readHierarchy(backend, signal);
  const typed = [first, ...others].slice(0, count);
  if (hasMovedOn(typed, after.screen)) return { results: typed.map(() => ({ outcome: 'advanced' })), after };

  // With the run at its end the focus is known to be in the last field, which is a landmark if the form has scrolled.
  let focused = count > others.length ? typed.at(-1) : undefined;
  const proofs = typed.map(entry => proofOf(entry, findTyped(entry, after.screen, focused)));
  const results: FieldResult[] = [];
  for (const [at, entry] of typed.entries()) {
    const isRetyped = proofs.slice(0, at).includes(undefined);
    if (proofs[at]) results.push(proofs[at]);
    else {
      const seen = findTyped(entry, isRetyped ? (await readHierarchy(backend, signal)).screen : after.screen, focused);
      results.push(
        seen ? await alone(typeInto(new FieldEditor(tools, seen, signal), entry.text)) : { outcome: 'unseen' },
      );
      focused = undefined;
    }
  }
  return proofs.includes(undefined) ? { results } : { results, after };
}

/** Undefined if the field shows anything but its text, which the careful way then mends or explains. */
function proofOf({ text }: Planned, seen: Sighting | undefined): FieldResult | undefined {
  if (!seen) return { outcome: 'unseen' };
  const { is } = compare(text, seen.field.showingHint ? '' : seen.field.text, seen.field);
  return is === 'exact' || is === 'formatted' || is === 'hidden' ? { outcome: is } : undefined;
}

/** The last text has sent the form, or turned the page to one with a field just like it. */
function hasMovedOn(typed: readonly Planned[], screen: Screen): boolean {
  const last = typed.at(-1);
  if (!last || typed.every(({ field }) => !lookAlikes(screen, field).length)) return true;
  const seen = findTyped(last, screen, undefined);
  if (!seen || proofOf(last, seen)) return false;
  // The hints of the other fields have gone because they were filled.
  const widgets = last.screen.widgets.filter(widget =>
    typed.every(({ field }) => field !== widget || field === last.field),
  );
  return hasAppActed({ ...last, screen: { ...last.screen, widgets } }, seen);
}

/** Undefined unless it is sure which field that is now, since what does not show its text is typed into again. */
function findTyped(entry: Planned, screen: Screen, focused: Sighting | undefined): Sighting | undefined {
  const [before, now] = [lookAlikes(entry.screen, entry.field), lookAlikes(screen, entry.field)];
  const rank = before.indexOf(entry.field);
  const isSameSet = before.length === now.length;
  const sighting = (field: Widget | undefined): Sighting | undefined =>
    field?.password === entry.field.password ? { screen, field } : undefined;
  if (isSameSet && (ownId(entry) ?? now[rank]?.text === entry.text)) return sighting(now[rank]);
  const stoodStill = isSameSet && before.every((one, at) => sameBounds(one.bounds, now[at]?.bounds));
  const [focusBefore, focusNow] = [focused ? before.indexOf(focused.field) : -1, now.findIndex(hasFocus)];
  const shift = focusBefore >= 0 && focusNow >= 0 ? focusNow - focusBefore : undefined;
  // Either the app has moved the focus, or the form has scrolled by whole rows.
  if (stoodStill) return shift ? undefined : sighting(now[rank]);
  return shift === undefined ? undefined : sighting(now[rank + shift]);
}
