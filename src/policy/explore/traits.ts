// What can be told of a control before it is tried.
import { meaningOf } from '../../context/forms/controls.js';
import type { Control } from '../../context/forms/form.js';
import { stableIdOf } from '../../context/forms/identity.js';
import { effectWords } from '../../context/language/effect-words.js';
import { screenWords } from '../../context/language/screen-words.js';
import { wordsOf } from '../../context/language/words.js';
import { isInPage } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { heightOf } from '../../screen/bounds.js';
import { ancestorOf, type Screen, type Widget } from '../../screen/screen.js';
import { acts, collects, isRemover, namesCollection, opensForm } from './acts.js';
import { mapKeyOf, type Trait } from './map.js';

/** A longer caption is content, and names no screen. */
const mostWords = 3;
/** The share of the display that an app bar ends within, and of a page's widgets that a footer starts after. */
const [barEnd, footerStart] = [0.12, 0.8];

export function traitsOf(control: Control, context: ScreenContext): Partial<Record<Trait, boolean>> {
  const { widget, text } = control;
  const { reader, screen } = context;
  const [meaning, reading] = [meaningOf(control, reader)?.action, reader.read(text)];
  const skips = reading.has('passages', 'skip');
  const page = isInPage(widget) ? ancestorOf(widget, ({ role }) => role === 'web-view') : undefined;
  const title = wordsOf(page?.text ?? '');
  const words = wordsOf(text);
  return {
    accountLink: meaning === 'sign-in' || meaning === 'sign-up' || reading.has('cues', 'recover'),
    skips,
    opensForm: page !== undefined && opensForm(text),
    collects: collects(text),
    acts: page === undefined && acts(text),
    collection: namesCollection(text),
    removes: isRemover(widget, text),
    wayOut: !skips && (meaning === 'dismiss' || /^[×✕✖x]$/i.test(text)),
    opensMenu: words.length > 0 && words.every(word => screenWords.menuOpeners.has(word)),
    unnamed: !text,
    wordy: words.length > mostWords || /\d/.test(text),
    current: widget.selected || (words.length > 0 && words.every(word => title.includes(word))),
    inBar: widget.bounds[3] < heightOf(screen.bounds) * barEnd,
    inFooter: page !== undefined && widget.index - page.index > (page.lastIndex - page.index) * footerStart,
    noLink: page !== undefined && !widget.description,
    aside: page !== undefined && effectWords.asides.occursIn(text),
  };
}

/** Names the smallest container that it shares with another control. A menu or a footer is the same on every screen. */
export function groupOf(widget: Widget, { widgets }: Screen): string {
  for (let holder = widget.parent; holder; holder = holder.parent) {
    const inside = widgets.slice(holder.index + 1, Math.min(holder.lastIndex, holder.index + 200) + 1);
    const first = inside.find(({ clickable }) => clickable);
    const hasOthers =
      holder.lastIndex - holder.index > inside.length ||
      inside.some(other => other.clickable && first && other.index > first.lastIndex);
    if (first && hasOthers) return mapKeyOf(stableIdOf(holder), stableIdOf(first), first.text || first.description);
  }
  return '';
}
