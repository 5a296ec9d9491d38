import { heightOf, horizontalOverlap, onSameLine, union, widthOf, type Bounds } from '../../screen/bounds.js';
import { ancestorOf, commonAncestor, idNameOf, isWithin, type Widget } from '../../screen/screen.js';
import { once } from '../../support/once.js';
import type { Field } from '../fields/field.js';
import { kindOf } from '../kinds.js';
import { effectWords } from '../language/effect-words.js';
import type { Reader } from '../language/reading.js';
import { screenWords } from '../language/screen-words.js';
import { pattern } from '../language/word-lists.js';
import { isInPage, around, documentOf, isOfPicker, isOnScreen, type Layout } from '../layout.js';
import { isMarkOnly, meaningOf, type Action, type Controls } from './controls.js';
import type { Control } from './form.js';
import { findWebSubmit } from './web-forms.js';

const leastScore = 3.2;
const bestWording = 3.5;

/** The control that submits these fields. It may be disabled until they are filled. */
export function findSubmit(
  fields: readonly Field[],
  controls: Controls,
  layout: Layout,
  reader: Reader,
): Control | undefined {
  const [first, last] = [fields[0]?.widget, fields.at(-1)?.widget];
  if (!first || !last) return undefined;
  const expected = expectedActions(fields);
  const button = findWebSubmit(fields, controls.buttonsWith(last), layout, control =>
    wording(control, expected, reader),
  );
  // A page that makes its buttons of plain elements is read as a native screen is.
  if (button ?? (!isOnScreen(last) || controls.buttonsWith(last).some(({ widget }) => widget.role === 'button')))
    return button;
  const page = documentOf(last);
  const nearTo = (index: number): Control[] => around(controls.onScreen(), ({ widget }) => widget.index, index);
  // A toolbar comes first in the tree, and a fixed bottom bar last.
  const candidates = new Set([...nearTo(last.index), ...nearTo(page.index), ...nearTo(page.lastIndex)]);
  const area = union(
    fields
      .map(({ widget }) => widget)
      .filter(isOnScreen)
      .map(({ bounds }) => bounds),
  );
  // What only opens a picker, or is a part of one, belongs to this form.
  const takesText = (input: Widget): boolean =>
    input.enabled && (input.focusable || !layout.reportsFocus) && !isOfPicker(input);
  const strangers = layout.inputsAround(last).filter(input => input.index > last.index && takesText(input));

  const isSureSearch =
    fields.length === 1 && fields.every(({ type, confidence }) => type === 'search' && confidence >= 0.75);
  let best: { control: Control; score: number } | undefined;
  for (const control of candidates) {
    const { widget } = control;
    if (fields.some(field => isWithin(widget, field.widget)) && expected[0] !== 'search' && expected[0] !== 'send')
      continue;
    if (isSureSearch && effectWords.adding.has(control.text)) continue;
    const standing = look(widget) + placement(widget, area, last, layout);
    // Reading a caption costs most, so it is left out where no wording could win.
    if (standing + bestWording < Math.max(leastScore, best?.score ?? 0) || documentOf(widget) !== page) continue;
    const meaning = isDialling(fields, control, reader) ? 2 : wording(control, expected, reader);
    if (meaning === undefined) continue;
    const isAnothers = strangers.some(
      input => input.index < widget.index && input.bounds[1] < widget.bounds[3] && input.bounds[1] >= area[3],
    );
    // A sliver is a button for screen readers, or one that the page hides.
    const isSliver = Math.min(widthOf(widget.bounds), heightOf(widget.bounds)) < layout.line / 8;
    const score = meaning + standing - (isAnothers ? 3 : 0) - (isSliver ? 1.5 : 0);
    if (score >= leastScore && score > (best?.score ?? 0)) best = { control, score };
  }
  // Under a lone field, several buttons that say nothing of submitting are a menu.
  const isMute = (control: Control): boolean =>
    isButton(control.widget) &&
    (control.widget.clickable || control.text !== '') &&
    control.widget.index > last.index &&
    !meaningOf(control, reader) &&
    !isDialling(fields, control, reader);
  const isMenu =
    best &&
    fields.length === 1 &&
    isMute(best.control) &&
    best.control.widget.bounds[1] >= area[3] &&
    !idNameOf(best.control.widget).startsWith('button') &&
    nearTo(last.index).filter(isMute).length > 1;
  const isAside =
    best &&
    fields.length === 1 &&
    isMute(best.control) &&
    fields.every(field => isAsideFrom(field, best.control, reader));
  return isMenu || isAside ? undefined : best?.control;
}

/**
 * A field with suggestions is finished by taking one, so it often has no submit, and place alone does not make a button
 * one. An id, a single word (a verb) or a word of the label does. So does any caption in a language that is not read.
 */
function isAsideFrom(field: Field, { widget, text }: Control, reader: Reader): boolean {
  if (!/AutoComplete/.test(field.widget.className) || widget.resourceId) return false;
  const [label, caption] = [reader.read(field.label), reader.read(text).words];
  return label.all('fields').length > 0 && caption.length > 1 && !caption.some(word => label.words.includes(word));
}

/** "Call" submits a lone number, though a whole keypad lies between them. */
function isDialling(fields: readonly Field[], { text }: Control, reader: Reader): boolean {
  if (fields.length > 1 || fields[0]?.type !== 'phone') return false;
  const caption = reader.read(text);
  return caption.words.length === 1 && caption.has('functions', 'call');
}

/** Compose gives a button as a clickable view that holds its caption and an empty Button. */
function isButton({ role, children }: Widget): boolean {
  return role === 'button' || children.some(child => child.role === 'button' && isMarkOnly(child));
}

/** A guess that one field is a search box does not make a long form a search. */
export function isSearch(fields: readonly Field[]): boolean {
  return fields.some(({ type, confidence }) => type === 'search' && (confidence >= 0.75 || fields.length <= 2));
}

/** What the submit of such a form is likely to say, the likeliest first. */
function expectedActions(fields: readonly Field[]): Action[] {
  const kinds = fields.map(({ type }) => kindOf(type));
  if (isSearch(fields)) return ['search'];
  if (kinds.includes('password')) return fields.length > 2 ? ['sign-up', 'sign-in'] : ['sign-in', 'sign-up'];
  if (kinds.every(kind => ['email', 'phone', 'username', 'otp', 'pin'].includes(kind)))
    return ['submit', 'sign-in', 'sign-up', 'send'];
  if (kinds.every(kind => kind === 'message')) return ['send'];
  return ['submit', 'send', 'search', 'sign-up'];
}

/** Undefined for a control that cannot be the submit. */
function wording(control: Control, expected: readonly Action[], reader: Reader): number | undefined {
  const { widget, text } = control;
  const meaning = meaningOf(control, reader);
  // The positive button of a dialog, whatever it says.
  if (widget.resourceId === 'android:id/button1' && (meaning?.action !== 'dismiss' || meaning.strength < 1))
    return bestWording;
  if (/^android:id\/button[23]$/.test(widget.resourceId) && !meaning) return undefined;
  if (meaning?.action === 'dismiss' || meaning?.action === 'detour' || iconId().test(idNameOf(widget)))
    return undefined;
  const searches = expected[0] === 'search';
  if (!meaning) return isButton(widget) && /\p{L}/u.test(text) && text.length <= 30 && !searches ? 0 : undefined;
  const rank = expected.indexOf(meaning.action);
  if (searches && meaning.strength < (rank < 0 ? 1 : 0.7)) return undefined;
  if (rank < 0 && meaning.action !== 'submit') return searches ? undefined : 0.5;
  return meaning.strength * (rank === 0 ? bestWording : 3);
}

function look(widget: Widget): number {
  if (widget.selected) return -2;
  if (widget.resourceId === 'android:id/button1') return 3;
  if (isButton(widget)) return 1.5;
  return widget.clickable ? 0.8 : -1.5;
}

function placement(widget: Widget, form: Bounds, last: Widget, layout: Layout): number {
  const { bounds } = widget;
  const kinship = Math.min(last.depth - (commonAncestor(last, widget)?.depth ?? 0), 8) * -0.08;
  if (onSameLine(bounds, last.bounds)) {
    // Beside the last field of several, it does something for that field alone, such as sending a code.
    const isSingleRow = form[1] >= last.bounds[1] - layout.line;
    return kinship + (isSingleRow ? 1.2 : -0.3) - (bounds[2] <= last.bounds[0] && !widget.text ? 1 : 0);
  }
  if (bounds[1] >= form[3] - layout.line / 2) {
    const lines = (bounds[1] - form[3]) / layout.line;
    return kinship + 2.4 - Math.min(lines * 0.12, 1.4) - (horizontalOverlap(bounds, form) > 0 ? 0 : 0.3);
  }
  // Where there is no toolbar, the first row of a list lies as high.
  const isOnTop = bounds[1] - layout.screen.bounds[1] < layout.line * 3 && widget.parent?.role !== 'list';
  const isInToolbar = isOnTop || ancestorOf(widget, ({ role }) => role === 'toolbar', 3);
  if (isInToolbar && widget.clickable) return 0;
  // A bar of the app's own making may stand under its title.
  return isButton(widget) && bounds[1] - layout.screen.bounds[1] < layout.line * 8 && !isInPage(widget) ? -1 : -2;
}

const iconId = once(() => pattern`${screenWords.toggleIds}|_${screenWords.iconIds}$`);
