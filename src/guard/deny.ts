import { holdsWords } from '../context/language/words.js';
import { idNameOf, type Widget } from '../screen/screen.js';
import type { Pressed } from './reading/screen-text.js';

/** The entry of `deny` that names an activity: in full, from a dot on, or by its class alone. */
export function denialOfActivity(deny: readonly string[], activity: string): string | undefined {
  return deny.find(entry => {
    const name = entry.replace(/^.*\//, '').replace(/^\./, '');
    return activity !== '' && `.${activity}`.endsWith(`.${name}`);
  });
}

/** The entry that names a control: by words on it, or by its id, that of a part of it or that of what holds it. */
export function denialOf(deny: readonly string[], { widget, caption, details }: Pressed): string | undefined {
  if (!deny.length) return undefined;
  const related = [...partsOf(widget)];
  for (let holder = widget.parent; holder; holder = holder.parent) related.push(holder);
  const ids = new Set(related.flatMap(other => [other.resourceId, idNameOf(other)]));
  return deny.find(entry => ids.has(entry) || [caption, ...details].some(({ text }) => holdsWords(text, entry)));
}

function* partsOf(widget: Widget): Generator<Widget> {
  yield widget;
  // A button of its own at a row's end does not make the row denied.
  for (const child of widget.children) if (!child.clickable) yield* partsOf(child);
}
