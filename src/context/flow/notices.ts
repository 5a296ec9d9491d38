import { hasArea, horizontalOverlap, onSameLine } from '../../screen/bounds.js';
import { ancestorOf, isWithin, type Widget } from '../../screen/screen.js';
import { tidy } from '../language/words.js';
import { isInPage, isOnScreen, type Layout } from '../layout.js';

/** A text that may be the app's word on a form. */
export interface Notice {
  text: string;
  /** Absent for a toast that the caller reported. */
  widget?: Widget;
  /** The widget is a field, and this is its error attribute. */
  isError?: boolean;
}

/** All the texts of a screen that are not on controls. A web page gives those that are scrolled away too. */
export function findNotices(layout: Layout): Notice[] {
  const notices: Notice[] = [];
  let sentence: { notice: Notice; parent: Widget | undefined; raw: string } | undefined;
  for (const widget of layout.screen.widgets) {
    if (widget.error) notices.push({ text: tidy(widget.error), widget, isError: true });
    if (
      !['text', 'other', 'toast'].includes(widget.role) ||
      !(widget.text || widget.description) ||
      !layout.isOwn(widget)
    )
      continue;
    const { parent } = widget;
    const said = widget.text || widget.description;
    if (parent?.role === 'button' || parent?.description === said) continue;
    // A new row's box has a label for screen readers, "Select Tea", which reads like a demand.
    const next = layout.screen.widgets[widget.lastIndex + 1];
    if (next?.checkable && next.text === said) continue;
    // A page breaks a sentence at each link or bold word.
    if (sentence && sentence.parent === parent && runsOn(sentence.raw, said) && isInPage(widget)) {
      sentence.raw += said;
      sentence.notice.text = tidy(sentence.raw);
    } else if (
      (widget.text || !widget.clickable) &&
      /[\p{L}\d]/u.test(said) &&
      (widget.role === 'toast' || isOnScreen(widget) || isInPage(widget))
    ) {
      sentence = { notice: { text: tidy(said), widget }, parent, raw: said };
      notices.push(sentence.notice);
    } else {
      sentence = undefined;
    }
  }
  return notices.slice(0, 1000);
}

function runsOn(before: string, after: string): boolean {
  return before.length < 300 && (/[ "“‘«(]$/.test(before.slice(-1)) || /^[ "”’»).,:]/.test(after));
}

export interface Place {
  input: Widget;
  isClose: boolean;
  /** The layout leaves no doubt that it is about this field. */
  isSure: boolean;
}

/** The field that a notice stands with. */
export function placeOf({ widget, isError }: Notice, inputs: readonly Widget[], layout: Layout): Place | undefined {
  if (!widget || widget.role === 'toast') return undefined;
  const holder =
    isError && inputs.includes(widget)
      ? widget
      : ancestorOf(widget, ancestor => inputs.some(input => isWithin(input, ancestor)), 5);
  const grouped = inputs.filter(input => holder && isWithin(input, holder));
  if (grouped[0] && grouped.length === 1 && (inputs.length > 1 || isError))
    return { input: grouped[0], isClose: true, isSure: true };

  const { bounds } = widget;
  const gapTo = (input: Widget): number => {
    // Scrolled away, only the order is left: an error follows its field at once.
    if (!hasArea(bounds) || !hasArea(input.bounds))
      return widget.index > input.index && widget.index - input.lastIndex <= 4
        ? widget.index - input.lastIndex
        : Infinity;
    if (onSameLine(bounds, input.bounds)) return Math.max(0, -horizontalOverlap(bounds, input.bounds)) / 4;
    if (horizontalOverlap(bounds, input.bounds) <= 0) return Infinity;
    // Errors are under their fields far more often than over them.
    return bounds[1] >= input.bounds[1]
      ? bounds[1] - input.bounds[3]
      : input.bounds[1] - bounds[3] + layout.line * 1.25;
  };
  const [nearest] = inputs.map(input => ({ input, gap: gapTo(input) })).sort((a, b) => a.gap - b.gap);
  if (!nearest || nearest.gap > layout.line * 2.25) return undefined;
  // Under the last field, or over the first, is also where a message about the whole form goes.
  const isClose = nearest.gap < layout.line * 0.75;
  return { input: nearest.input, isClose, isSure: isClose && nearest.input !== inputs.at(-1) };
}
