import { isOnScreen } from '../../context/layout.js';
import { readPicked } from './date-picker.js';
import type { Look } from './look.js';
import { learn, reopen } from './mend.js';
import { showsText, type ShownField } from './view.js';

/** Compares what the visible fields hold with what was typed into them. */
export function readBack(look: Look): void {
  const { run, view } = look;
  for (const shown of view.shown) {
    const { tracked, field } = shown;
    const isFirstSinceSubmit = !tracked.isSeen;
    tracked.isSeen = true;
    run.seesAll ||= !isOnScreen(field.widget);
    const last = run.field === tracked.facts.id ? run.last.type : undefined;
    const isChooser = tracked.control === 'chooser';
    if ((last === 'chose' || last === 'opened') && isChooser && tracked.status === 'typed') readPicked(shown, look);
    const text = tracked.status === 'typed' ? look.textOf(tracked) : undefined;
    if (!text) continue;
    if ((isChooser && field.value !== '') || showsText(field, text)) tracked.hasLanded = true;
    else if (!isChooser && last === 'typed' && wasCut(shown, text)) learnLimit(shown, look);
    // Until a submit, the caller is trusted to have typed. Web pages empty their passwords after one.
    else if (!field.value && (isFirstSinceSubmit || (tracked.hasLanded && tracked.tries < 3)))
      Object.assign(tracked, { status: 'pending', hasLanded: false });
  }
}

/** A field that holds only the start of our text has a length limit that the dump does not show. */
function wasCut({ field: { widget }, tracked }: ShownField, text: string): boolean {
  const held = widget.text;
  const isStart = (widget.password && /^[•●*]+$/.test(held)) || text.startsWith(held);
  return held !== '' && held.length < text.length && isStart && held !== tracked.facts.placeholder && !tracked.box;
}

function learnLimit({ field, tracked }: ShownField, look: Look): void {
  const maxLength = field.widget.text.length;
  if (tracked.history.constraints.maxLength === maxLength) return;
  learn(tracked, { maxLength }, `the field keeps only ${maxLength} characters`, look);
  if (tracked.entry?.source !== 'user') reopen(tracked, look.run);
}
