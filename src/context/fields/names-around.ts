// Which of the texts next to a field may be its name. Most are something else's: a tab, a result, the page's title.
import { centreOf, heightOf, horizontalOverlap, widthOf } from '../../screen/bounds.js';
import { ancestorOf, isWithin, type Widget } from '../../screen/screen.js';
import type { Reader } from '../language/reading.js';
import { isAppBar, isInPage, type Caption, type Layout } from '../layout.js';
import type { Name, NameSource } from './field.js';
import type { Neighbours } from './neighbours.js';
import { unitType } from './units.js';
import { shapeOf } from './value-shapes.js';

/** At most one from each side. A text that only stands over the field, as a title does, is a `heading`, and comes last. */
export function namesAround(field: Widget, near: Neighbours, { line }: Layout, reader: Reader): Name[] {
  // What is scrolled to the edge of a page is squeezed onto one line there.
  if (heightOf(field.bounds) < line / 16) return [];
  const firstOf = (captions: Caption[]): Caption | undefined =>
    captions.slice(0, 3).find(caption => canName(caption.text, reader) && !isOfControl(caption, field, reader));
  const [overlay, beside, above] = [near.overlay, near.before, near.above].map(captions =>
    firstOf(captions.filter(({ text }) => !unitType(text, reader))),
  );
  const below = firstOf(near.below);
  const isLabel = ({ text }: Caption): boolean => isLabelLike(text, reader);
  const isOver = ({ widget }: Caption): boolean =>
    field.bounds[1] - widget.bounds[3] < line &&
    widget.bounds[0] < centreOf(field.bounds)[0] &&
    !ancestorOf(widget, isAppBar, 4);
  // As "Hour" and "Minute" under the boxes of a clock.
  const isUnder = ({ widget: { bounds }, text }: Caption): boolean =>
    /^\D{1,20}$/.test(text) &&
    !reader.read(text).all('actions').length &&
    horizontalOverlap(bounds, field.bounds) > widthOf(bounds) * 0.9;
  const sides: [Caption | undefined, NameSource | undefined][] = [
    [overlay, overlay && isLabel(overlay) ? 'overlay' : undefined],
    [beside, beside && isLabel(beside) ? 'beside' : 'heading'],
    [above, above && isLabel(above) && isOver(above) ? 'above' : 'heading'],
    [below, below && isLabel(below) && isUnder(below) ? 'below' : undefined],
  ];
  return sides
    .flatMap(([caption, source]) => (caption && source ? { source, text: caption.text } : []))
    .sort((a, b) => Number(a.source === 'heading') - Number(b.source === 'heading'));
}

function canName(text: string, reader: Reader): boolean {
  const reading = reader.read(text);
  return (
    /\p{L}/u.test(text) &&
    !shapeOf(text) &&
    reading.wordsOutside(({ key }) => key === 'or').length > 0 &&
    !reading.has('actions', 'detour')
  );
}

/** Not so a sentence, "Sign in to continue", or a line of facts: "Mode: fast · Sync: on". */
function isLabelLike(text: string, reader: Reader): boolean {
  const reading = reader.read(text);
  // "Mobile No." ends in an abbreviation.
  const isSentence = /(?<! \p{Lu}\p{Ll})[.。।!]$/u.test(text.slice(12));
  const invites = reading.has('actions', 'sign-in') || reading.has('actions', 'sign-up');
  return text.length <= 70 && !isSentence && !/: \S+ .*: \S/.test(text) && !(invites && !reading.all('fields').length);
}

/** An icon, a chip, a tab or a link names what it opens. Some labels take a tap too, and say only a field's kind. */
function isOfControl({ widget, text }: Caption, field: Widget, reader: Reader): boolean {
  const control = widget.clickable ? widget : widget.parent;
  // A web page's label is clickable, but takes no focus.
  if (!control?.clickable || isWithin(field, control) || (isInPage(control) && !control.focusable)) return false;
  const reading = reader.read(text);
  const others = reading.wordsOutside(({ section }) => ['fields', 'cues', 'common'].includes(section));
  return Boolean(control.description) || !widget.text || !reading.all('fields').length || others.length > 0;
}
