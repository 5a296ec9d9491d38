// A dial is a widget that is set by touch, where it stands: a slider, a row of stars, a stepper, or a picker in the page.
import { heightOf, onSameLine, union, widthOf, type Bounds } from '../../screen/bounds.js';
import { ancestorOf, commonAncestor, descendantsOf, idNameOf, isWithin, type Widget } from '../../screen/screen.js';
import { classify } from '../fields/classify.js';
import type { Field, FieldTexts } from '../fields/field.js';
import { readPageTexts } from '../fields/page-texts.js';
import { FieldIds } from '../forms/identity.js';
import { categoryOf, type FieldType } from '../kinds.js';
import { isMarkedRequired } from '../language/marks.js';
import { screenWords } from '../language/screen-words.js';
import { asciiDigits, tidy, wordsOf } from '../language/words.js';
import { isInPage, isOnScreen, type Caption, type Layout } from '../layout.js';
import type { ScreenContext } from '../screen-context.js';
import type { Picker } from './picker.js';
import { readPicker } from './pickers.js';

/** Its `value` is a number, an ISO date or a time, and is empty where the screen does not tell it. */
export interface Dial extends Field {
  parts: DialParts;
  /** The text that tells its value, if one does. */
  readout: Widget | undefined;
}

export type DialParts =
  | Picker
  | { sort: 'slider'; track: Widget }
  /** `stars` is empty where the row is a single widget. */
  | { sort: 'rating'; track: Widget; stars: Widget[] }
  | { sort: 'stepper'; up: Widget; down: Widget };

const longestUnit = 4;

interface Found extends Pick<Dial, 'widget' | 'parts' | 'value' | 'readout'> {
  /** Of all its parts. */
  bounds: Bounds;
}

export function findDials(context: ScreenContext): Dial[] {
  const { layout, app } = context;
  const ids = new FieldIds(`${app.packageName} dial`);
  return [...slidersOn(layout), ...starRowsOn(layout), ...steppersOn(layout), ...pickersOn(context)]
    .filter(({ widget }) => widget.enabled)
    .sort((a, b) => a.widget.index - b.widget.index)
    .slice(0, 50)
    .map(found => readDial(found, ids, context));
}

export function isDial(field: Field): field is Dial {
  return 'parts' in field;
}

/** The texts by which a person sees its value. */
export function readoutsOf({ parts, readout }: Dial): Widget[] {
  if (parts.sort === 'wheels')
    return [...parts.wheels, ...(parts.period ? [parts.period] : [])].map(({ input }) => input);
  if (parts.sort === 'clock') return [parts.hour, parts.minute];
  return parts.sort === 'calendar' ? parts.header : readout ? [readout] : [];
}

function readDial(found: Found, ids: FieldIds, { layout, reader }: ScreenContext): Dial {
  const { widget, parts, value, readout } = found;
  const label = labelOf(found, layout);
  const names = label ? [{ source: 'above', text: label } as const] : [];
  const texts: FieldTexts = { widget, label, names, value, placeholder: '', helper: '', prefix: '', unit: '' };
  const named = classify({ ...texts, value: '', widget: { ...widget, text: '' } }, reader);
  const type = typeOf(parts, named.type);
  const kind =
    type === named.type ? named : { type, confidence: 0.9, reason: `it is a ${parts.sort}`, alternatives: [] };
  const required = reader.read(label).has('cues', 'optional') ? false : isMarkedRequired(label, reader) || undefined;
  return { ...texts, ...kind, id: ids.next(texts), required, parts, readout };
}

function typeOf(parts: DialParts, named: FieldType): FieldType {
  if ('shows' in parts && parts.shows !== 'number')
    return parts.shows === 'date' && named === 'birth-date' ? named : parts.shows;
  if (parts.sort === 'rating') return 'number/rating';
  return categoryOf(named) === 'numeric' && named !== 'date' && named !== 'time' ? named : 'quantity';
}

/** The nearest words before it, less the value that they may tell: "Volume" of "Volume: 7". */
function labelOf({ widget, bounds, readout }: Found, layout: Layout): string {
  const [, inline] = (readout === widget && /^(\D+?)[:：]/.exec(widget.text)) || [];
  if (inline) return tidy(inline);
  const isWords = (caption: Caption): boolean =>
    /\p{L}/u.test(caption.text) &&
    !/^\p{Sc}?\d/u.test(caption.text) &&
    !isWithin(caption.widget, widget) &&
    (!caption.widget.clickable || isInPage(widget)) &&
    ['text', 'other'].includes(caption.widget.role);
  const words = layout.captionsAround(widget).filter(isWords);
  const beside = words.filter(({ widget: { bounds: own } }) => onSameLine(own, bounds) && own[2] <= bounds[0] + 2);
  // A slider's ends may be named too, as in "Low" and "High".
  const isEnd =
    beside.length > 0 && words.some(({ widget: { bounds: own } }) => onSameLine(own, bounds) && own[0] >= bounds[2]);
  const above = words.filter(({ widget: { bounds: own } }) => isAbove(own, bounds, layout.line * 2.5));
  const lowest = above.toSorted((a, b) => b.widget.bounds[3] - a.widget.bounds[3])[0];
  const over = above.find(caption => lowest && onSameLine(caption.widget.bounds, lowest.widget.bounds));
  const caption = (isEnd ? over : undefined) ?? beside.at(-1) ?? over;
  const own = [widget.hint, widget.description, widget.role === 'slider' ? widget.text : ''].find(
    text => text && /\p{L}/u.test(text) && !/\d/.test(text),
  );
  const text = own ?? ((isInPage(widget) && readPageTexts(widget, layout.screen).label) || (caption?.text ?? ''));
  return tidy(caption?.widget === readout ? text.replace(/[\s:：(=]*\p{Sc}?-?\d.*$/u, '') || text : text);
}

function isAbove(upper: Bounds, lower: Bounds, within: number): boolean {
  return !onSameLine(upper, lower) && upper[1] < lower[1] && lower[1] - upper[3] < within;
}

function slidersOn(layout: Layout): Found[] {
  // A bar that takes no focus only shows a rating. Material's slider has a node for each thumb.
  const isTrack = ({ role, parent, focusable, clickable }: Widget): boolean =>
    role === 'slider' && parent?.role !== 'slider' && (focusable || clickable || !layout.reportsFocus);
  return layout.shown.filter(isTrack).map(track => {
    const readout = readoutOf(track, layout);
    const told = [readout?.text, track.text, track.children[0]?.description].map(numberIn).find(Boolean) ?? '';
    const parts = track.className.endsWith('RatingBar')
      ? ({ sort: 'rating', track, stars: [] } as Found['parts'])
      : ({ sort: 'slider', track } as const);
    return { widget: track, bounds: track.bounds, parts, value: told, readout: readout?.widget };
  });
}

/** On its line, on the line above, or as a bare number below. Two bare numbers on a line are the ends of its scale. */
function readoutOf(track: Widget, layout: Layout): Caption | undefined {
  const near = layout
    .captionsAround(track)
    .filter(({ widget }) => !isWithin(widget, track) && widget.role !== 'slider');
  const isBare = ({ text }: Caption): boolean => /^\p{Sc}?-?\d\S*(?: \S+)?$/u.test(text);
  const above = near.findLast(({ widget }) => isAbove(widget.bounds, track.bounds, layout.line));
  const lines = [
    near.filter(({ widget }) => onSameLine(widget.bounds, track.bounds)),
    near.filter(({ widget }) => above && onSameLine(widget.bounds, above.widget.bounds)),
    near.filter(caption => isAbove(track.bounds, caption.widget.bounds, layout.line) && isBare(caption)),
  ].map(line => line.filter(({ text }) => text.length <= 40 && numberIn(text) && !/\d ?[-–] ?\d/.test(text)));
  return lines.find(line => line.length === 1)?.[0];
}

function numberIn(text: string | undefined): string {
  const [written] = /(?<![\p{L}\d])-?\d[\d.,]*/u.exec(asciiDigits(text ?? '')) ?? [];
  const number = Number.parseFloat(written?.replace(/[.,](?=\d{3}(?!\d))/g, '').replace(',', '.') ?? '');
  return Number.isNaN(number) ? '' : String(number);
}

/** Stars that are each a button. Those of an icon font have no words, so their label must say what they are. */
function starRowsOn(layout: Layout): Found[] {
  const wordsOn = (widget: Widget): string =>
    [widget, ...widget.children].map(({ text, description }) => (text || description).replace(/\p{Co}/gu, '')).join('');
  const saysStar = (words: string): boolean => /^[★☆⭐]$/u.test(words) || screenWords.stars.occursIn(words);
  const rows: Widget[][] = [];
  for (const widget of layout.shown) {
    const isSmall = widthOf(widget.bounds) < layout.line * 3 && widget.lastIndex - widget.index <= 1;
    if (!widget.clickable || widget.checkable || !isSmall || !isOnScreen(widget)) continue;
    const last = rows.at(-1)?.at(-1);
    const isNext = last && widget.index - last.index <= 3 && onSameLine(last.bounds, widget.bounds);
    if (isNext) rows.at(-1)?.push(widget);
    else rows.push([widget]);
  }
  return rows.flatMap((stars): Found | [] => {
    const [first, last] = [stars[0], stars.at(-1)];
    const track = first && last && [5, 10].includes(stars.length) ? commonAncestor(first, last) : undefined;
    if (!track) return [];
    const lit = stars.findLastIndex(({ selected, text }) => selected || text === '★') + 1;
    const [bounds, parts] = [union(stars.map(star => star.bounds)), { sort: 'rating', track, stars } as const];
    const found = { widget: first ?? track, bounds, parts, value: lit ? String(lit) : '', readout: undefined };
    const words = stars.map(wordsOn);
    return words.every(saysStar) || (!words.join('') && screenWords.ratings.occursIn(labelOf(found, layout)))
      ? found
      : [];
  });
}

/** A number with a button beside it that raises it, and one that lowers it. */
function steppersOn(layout: Layout): Found[] {
  const saying = (list: typeof screenWords.raising, widgets: readonly Widget[]): Widget[] =>
    widgets.filter(widget => {
      const said = [widget, ...widget.children].flatMap(({ text, description }) => [text, description]);
      return (
        said.some(text => list.has(text) || (text.split(' ').length === 2 && list.openingOf(text))) ||
        list.occursIn(wordsOf(`${widget.description} ${idNameOf(widget)}`).join(' '))
      );
    });
  return layout.shown.flatMap((number): Found | [] => {
    const [, words, value, unit] = /^(\D{1,30}[:： ])?(\d{1,4})(\D{1,30})?$/u.exec(number.text) ?? [];
    const isLabelled = /[:：] ?$/.test(words ?? '');
    if (!value || !isOnScreen(number) || (number.role === 'text-field' && number.focusable)) return [];
    // One may stand upright, with a button on either side, and "Guests: 2" may have both below it.
    const isBeside = ({ bounds, index, parent }: Widget): boolean =>
      onSameLine(bounds, number.bounds) ||
      (parent === number.parent && Math.abs(index - number.index) === 1) ||
      (isLabelled && index > number.index && index <= number.index + 3);
    const buttons = layout.screen.widgets
      .slice(Math.max(0, number.index - 6), number.index + 7)
      .filter(widget => widget.clickable && !isWithin(number, widget) && isBeside(widget))
      .sort((a, b) => Math.abs(a.index - number.index) - Math.abs(b.index - number.index));
    // On a keypad, the digits are buttons too.
    if (number.role === 'button' || buttons.length < 2) return [];
    // A plus above it is the last button of the stepper before.
    const after = buttons.filter(
      ({ index, bounds }) => !isLabelled || index > number.index || onSameLine(bounds, number.bounds),
    );
    const [[up], [down]] = [saying(screenWords.raising, after), saying(screenWords.lowering, buttons)];
    if (!up || !down || up === down) return [];
    // Any other words around a figure make it a stepper's only right between the two buttons.
    const isBetween = (up.index - number.index) * (down.index - number.index) < 0;
    if (!isLabelled && !isBetween && (words !== undefined || (unit?.length ?? 0) > longestUnit)) return [];
    const bounds = union([up.bounds, down.bounds, number.bounds]);
    return { widget: number, bounds, parts: { sort: 'stepper', up, down }, value, readout: number };
  });
}

function pickersOn({ layout, screen, reader }: ScreenContext): Found[] {
  const isPicker = ({ role }: Widget): boolean => role === 'picker';
  return layout.shown
    .filter(widget => isPicker(widget) && !ancestorOf(widget, isPicker))
    .flatMap(widget => {
      const parts = readPicker([widget, ...descendantsOf(screen, widget)].filter(isOnScreen), reader.language);
      return parts ? { widget, bounds: widget.bounds, parts, value: parts.value, readout: undefined } : [];
    });
}

/** A dump does not tell how many stars a bar has, but each is nearly square. */
export function starCountOf({ bounds }: Widget): number {
  const ratio = widthOf(bounds) / heightOf(bounds);
  return ratio > 7 && ratio < 11 ? 10 : 5;
}
