import { stableIdOf } from '../../context/forms/identity.js';
import { isInPage } from '../../context/layout.js';
import { placeOf } from '../../context/place.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { rowOf } from '../../context/selectors/generate.js';
import { isMessage } from '../../guide/concretize/items.js';
import { taskWords } from '../../guide/goal/task-words.js';
import type { Widget } from '../../screen/screen.js';
import { digest } from '../../support/hash.js';

/** A native list often has another layout while it is empty, and is then another place. This is the same for both. */
export function listKeyOf(context: ScreenContext): string {
  const { app, fields, layout } = context;
  const { title } = placeOf(context);
  const tabs = layout.captions.filter(({ widget }) => widget.selected).map(({ text }) => text.replace(/\d+/g, ''));
  return digest(
    app.activity,
    taskWords.emptiness.occursIn(title) ? app.page : title.replace(/\d+/g, ''),
    tabs,
    fields.map(({ widget }) => stableIdOf(widget)),
  );
}

/** Whether a text that holds a value is the item, and no sentence about it. A native row may have all its values in one text. */
export function showsAsItem(widget: Widget, value: string): boolean {
  return (rowOf(widget) !== undefined && !isInPage(widget)) || !isMessage(widget, value);
}
