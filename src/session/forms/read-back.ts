import { isOnScreen } from '../../context/layout.js';
import type { FormRun } from '../state.js';
import type { Turn } from '../turn.js';
import { showsText, textOf } from './field-text.js';
import { constrain, reopen } from './mend.js';
import { readPicked } from './picked.js';
import type { FormView, Sighting } from './view.js';

/** Compares what the visible fields hold with what was typed into them. */
export function readBack(turn: Turn, run: FormRun, { sightings }: FormView): void {
  for (const sighting of sightings) {
    const { tracked, field } = sighting;
    const isFirstSinceSubmit = !tracked.isSeen;
    tracked.isSeen = true;
    run.seesAll ||= !isOnScreen(field.widget);
    const hasClosed = run.field === tracked.facts.id && (run.last === 'choose' || run.last === 'open');
    if (hasClosed && tracked.control === 'chooser' && tracked.status === 'typed') readPicked(sighting, turn);
    const text = tracked.status === 'typed' ? textOf(tracked, turn) : undefined;
    if (!text) continue;
    const isChosen = tracked.control === 'chooser' && field.value !== '';
    if (isChosen || showsText(field, text)) tracked.hasLanded = true;
    else if (
      tracked.control === 'text' &&
      run.field === tracked.facts.id &&
      run.last === 'type' &&
      wasCut(sighting, text, turn, run)
    )
      continue;
    // Until a submit, the caller is trusted to have typed. Web pages empty their passwords after one.
    else if (!field.value && (isFirstSinceSubmit || (tracked.hasLanded && tracked.tries < 3)))
      Object.assign(tracked, { status: 'pending', hasLanded: false });
  }
}

/** A field that holds only the start of our text has a length limit that the dump does not show. */
function wasCut({ field, tracked }: Sighting, text: string, turn: Turn, run: FormRun): boolean {
  const held = field.widget.text;
  const isStart = field.widget.password && /^[•●*]+$/.test(held) ? true : text.startsWith(held);
  if (!held || held.length >= text.length || !isStart || held === tracked.facts.placeholder || tracked.box)
    return false;
  learnLimit(tracked.facts.id, held.length, turn, run);
  return true;
}

function learnLimit(fieldId: string | undefined, maxLength: number, turn: Turn, run: FormRun): void {
  const tracked = run.fields.find(({ facts }) => facts.id === fieldId);
  if (!tracked || tracked.history.constraints.maxLength === maxLength) return;
  constrain(tracked, { maxLength }, `the field keeps only ${maxLength} characters`, turn, run);
  if (tracked.entry?.source !== 'user') reopen(tracked, run);
}
