import { readHierarchy, type Backend } from '../backends/backend.js';
import { hasKeysFor } from '../commands/input.js';
import type { FieldTarget, Typed } from '../device.js';
import { DeviceError } from '../errors.js';
import { compare, hasTakenLike, type Comparison } from './compare.js';
import { FieldEditor, typingFailed, type Tools } from './field-editor.js';
import { boxesAround, hasFocus, isEditorCaret, locate, type Sighting } from './locate.js';

/** Why this text cannot be delivered, if that is so. */
async function refusalOf(backend: Backend, text: string, signal: AbortSignal): Promise<DeviceError | undefined> {
  // XML cannot carry these, so they could never be read back.
  if (/(?![\n\t])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u.test(text))
    return new DeviceError(
      'cannot-type',
      'The text holds control characters or broken Unicode.',
      'Remove them. Write a line break as a line feed alone.',
    );
  if (hasKeysFor(text) || (await backend.typesUnicode(signal))) return undefined;
  return new DeviceError(
    'cannot-type',
    "Android's own input command types only ASCII, with no line breaks or tabs, and the text holds something else.",
    'Install the ADBKeyBoard app on the device, or use the appium back end.',
  );
}

export async function typeText(tools: Tools, target: FieldTarget, text: string, signal: AbortSignal): Promise<Typed> {
  const { backend } = tools;
  const refusal = await refusalOf(backend, text, signal);
  if (refusal) throw refusal;
  const seen = locate((await readHierarchy(backend, signal)).screen, target);
  if (!seen)
    throw new DeviceError(
      'field-not-found',
      `The screen has no field ${target.resourceId || `at [${target.bounds.join(', ')}]`}.`,
      'Read the screen again: it has changed, or the field has scrolled out of view.',
    );
  const editor = new FieldEditor(tools, seen, signal);
  return backend.readyFor(text, () => typeInto(editor, text), signal);
}

export function typeInto(editor: FieldEditor, text: string): Promise<Typed> {
  return text ? replace(editor, text) : empty(editor);
}

async function empty(editor: FieldEditor): Promise<Typed> {
  await editor.focus();
  const before = editor.content;
  await editor.clear();
  await editor.clearLookAlikeOfHint();
  if (!editor.content) return { outcome: editor.isUnreadable ? 'hidden' : 'exact' };
  if (editor.content !== before || isFixedPrefix(before)) return { outcome: 'formatted' };
  throw typingFailed('The field kept its text when it was cleared.');
}

async function replace(editor: FieldEditor, text: string): Promise<Typed> {
  const first = await attempt(editor, text, { slowly: false });
  if ('outcome' in first) return first;
  const { maxLength = Infinity } = editor.seen.field;
  if (first.is === 'cut' && editor.content.length >= maxLength)
    return { outcome: 'truncated', maxLength: first.length };

  // Characters lost on the way arrive when they come slowly. What the field itself refuses stays refused.
  if (first.is === 'empty') await editor.raiseKeyboard();
  const second = await attempt(editor, text, { slowly: true });
  if ('outcome' in second) return second;
  if (second.is === 'cut') return limitOrFilter(editor, text, second.length);
  if (second.is === 'gappy' && second.selective) return { outcome: 'filtered', kept: editor.content };
  if (second.is === 'empty') throw typingFailed('Nothing arrived in the field, though the text was typed twice.');
  const fault = second.is === 'gappy' ? 'lost some of the characters' : 'shows other text, or the text out of order';
  throw typingFailed(`The field ${fault}, even when they are typed slowly.`);
}

/** Clears, types and reads back once. Gives the outcome if that settles it, and else what is amiss. */
async function attempt(editor: FieldEditor, text: string, pace: { slowly: boolean }): Promise<Typed | Comparison> {
  await editor.focus();
  await editor.clear();
  await editor.makeRoomForSuggestions();
  const before = editor.seen;
  const prefix = isFixedPrefix(editor.content) ? editor.content : '';
  if (!(await editor.write(text, pace))) return { outcome: 'advanced' };
  if (editor.isUnreadable) return { outcome: 'hidden' };

  const { field } = editor.seen;
  // The text may happen to be the very words of the hint.
  const shown = field.text === text && !field.showingHint ? text : editor.content;
  const comparison = compare(text, shown, field);
  const movedOn = boxesAround(editor.seen).length > 0 && !hasFocus(field);
  switch (comparison.is) {
    case 'exact':
    case 'formatted':
    case 'hidden':
      return { outcome: movedOn ? 'advanced' : comparison.is };
    case 'cut':
      return movedOn ? fillNextBoxes(editor, before, text, comparison.length) : comparison;
    case 'empty':
      if (isEditorCaret(editor.seen)) return { outcome: 'hidden' };
      return hasAppActed(before, editor.seen) ? { outcome: 'advanced' } : comparison;
    default:
      return prefix && compare(prefix + text, shown, field).is === 'exact' ? { outcome: 'formatted' } : comparison;
  }
}

/** Keys flow on from box to box, but set text does not, and a full box takes nothing. This types what is missing. */
async function fillNextBoxes(editor: FieldEditor, before: Sighting, text: string, perBox: number): Promise<Typed> {
  const { screen, field } = editor.seen;
  const earlier = boxesAround(before);
  let placed = perBox;
  for (const [at, box] of boxesAround(editor.seen).entries()) {
    if (box.index <= field.index || placed >= text.length) continue;
    const { is } = compare(text.slice(placed, placed + perBox), editor.contentOf(box), box);
    // A bullet that was there before stands for a digit of the old code.
    if (is !== 'exact' && !(is === 'hidden' && box.text !== earlier[at]?.text)) {
      editor.seen = { screen, field: box };
      const rest = await replace(editor, text.slice(placed));
      if (rest.outcome === 'truncated') return { outcome: 'truncated', maxLength: placed + rest.maxLength };
      if (rest.outcome === 'filtered') return { outcome: 'filtered', kept: text.slice(0, placed) + rest.kept };
      return { outcome: 'advanced' };
    }
    placed += perBox;
  }
  return placed >= text.length ? { outcome: 'advanced' } : { outcome: 'truncated', maxLength: placed };
}

/** "123" is what both a limit of three and a digits-only field leave of "123abc". One more digit tells them apart. */
async function limitOrFilter(editor: FieldEditor, text: string, length: number): Promise<Typed> {
  const start = text.slice(0, length);
  const truncated = { outcome: 'truncated', maxLength: length } as const;
  if (hasTakenLike(text.charAt(length), start)) return truncated;
  const probe = await attempt(editor, start + (Array.from(start).at(-1) ?? ''), { slowly: false });
  if (!('outcome' in probe)) return truncated;
  await attempt(editor, start, { slowly: false });
  return { outcome: 'filtered', kept: start };
}

/** Such as "+49 " or "https://", which the app puts back whenever it is deleted. */
function isFixedPrefix(text: string): boolean {
  return /^(?:\+\d{1,3} ?|\w+:\/\/|[^\p{L}\p{N}•]+)$/u.test(text);
}

/** A field is also empty after the app has wiped a wrong code, or has gone on to a page with a field just like it. */
export function hasAppActed(before: Sighting, after: Sighting): boolean {
  // A countdown beside the field is no sign of anything.
  const textsOf = ({ screen }: Sighting): string[] =>
    screen.widgets.map(({ text }) => text.replace(/\d+/g, '#')).filter(Boolean);
  const [earlier, now] = [textsOf(before), textsOf(after)];
  if (boxesAround(after).length) return earlier.join('\n') !== now.join('\n');
  return earlier.filter(text => !now.includes(text)).length > earlier.length / 2;
}
