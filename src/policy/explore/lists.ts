import { stableIdOf } from '../../context/forms/identity.js';
import { placeOf } from '../../context/place.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { taskWords } from '../../guide/goal/task-words.js';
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
