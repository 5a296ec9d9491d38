// What a control's place in a web page says of it. A site has far more links than a search can try, and its menus come first.
import type { Form } from '../../../context/forms/form.js';
import { holdsWords, wordsOf } from '../../../context/language/words.js';
import { isLink } from '../../../guide/concretize/mismatch.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { controlHolding } from '../item.js';
import type { Control, Look } from '../look.js';
import { nameKeyOf } from '../moves.js';
import { conceptsOf } from '../../../guide/lexical/lexical.js';
import { isAdder } from '../captions.js';

/** The share of a page after which its links are mostly about its makers. */
const footerStart = 0.8;
const [mostSameNames, longestEntry, fewestInBar] = [3, 3, 3];
/** In widgets: how far above its first field a form's own toolbar may start. */
const toolbarSpan = 40;

export type LinkSigns = Record<
  'inBar' | 'noLink' | 'inForm' | 'inFooter' | 'aside' | 'current' | 'sameNameTried',
  number
>;

/** `isOffered`: the control is one that a press has unfolded, or that opens a menu. */
export function linkSignsOn(look: Look): (control: Control, isOffered: boolean) => LinkSigns {
  const bars = new Set(barsOn(look).flat());
  const credits =
    look.texts.find(
      ({ text, widget }) =>
        widget.index > look.context.screen.widgets.length / 3 &&
        widget.children.length <= 1 &&
        taskWords.credits.isPartOf(text),
    )?.widget.index ?? Infinity;
  return (control, isOffered) => {
    const { widget, caption } = control;
    const isPlain = !isOffered;
    const inFooter =
      isPlain && (widget.index > look.context.screen.widgets.length * footerStart || widget.index >= credits);
    return {
      inBar: Number((bars.has(control) || (isOffered && !isLink(widget))) && !inFooter),
      noLink: Number(isPlain && widget.role === 'other' && !isLink(widget)),
      inForm: Number(isPlain && isOfForm(control, look)),
      inFooter: Number(inFooter),
      aside: Number(!/\p{L}/u.test(caption) || taskWords.asides.occursIn(caption)),
      current: Number(isPlain && isLink(widget) && holdsWords(look.title(), caption)),
      // A page links to one place from many others, and each link has a key of its own.
      sameNameTried: Math.min(look.timesTried(nameKeyOf(caption)), mostSameNames),
    };
  };
}

/** A native app's tabs are on many screens, and have another key on each. */
export function tabSignsOf({ caption }: Control, look: Look): Pick<LinkSigns, 'current' | 'sameNameTried'> {
  const isOpener = isAdder(caption) || conceptsOf(caption).some(concept => concept === 'more' || concept === 'menu');
  const times = isOpener ? 0 : look.timesTried(nameKeyOf(caption));
  return { current: Number(caption === look.title()), sameNameTried: times && mostSameNames };
}

/** The rows of short links with no words between them. */
function barsOn(look: Look): Control[][] {
  const prose = look.texts.filter(
    ({ text, widget }) => /\p{L}{2}/u.test(text) && !widget.children.length && !controlHolding(widget, look),
  );
  const bars: Control[][] = [];
  let last: Control | undefined;
  for (const control of look.controls) {
    const { widget, caption } = control;
    if (!isLink(widget) || !caption || wordsOf(caption).length > longestEntry) continue;
    const from = last?.widget.index ?? -1;
    if (!last || prose.some(one => one.widget.index > from && one.widget.index < widget.index)) bars.push([]);
    bars.at(-1)?.push(control);
    last = control;
  }
  return bars.filter(bar => bar.length >= fewestInBar);
}

/** A page's buttons within a form mostly work on its draft: "Bold", "Select all". */
function isOfForm({ widget }: Control, { context }: Look): boolean {
  const holds = ({ purpose, submit, fields }: Form): boolean =>
    purpose !== 'search' &&
    widget.index < (submit?.widget.index ?? 0) &&
    widget.index > (fields[0]?.widget.index ?? 0) - toolbarSpan;
  return widget.role === 'button' && context.forms.some(holds);
}
