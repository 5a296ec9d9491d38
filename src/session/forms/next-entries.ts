import { swipeTowards } from '../../context/flow/scrolling.js';
import { isOnScreen } from '../../context/layout.js';
import { holdsReference } from '../../fill/user-values.js';
import { targetOf } from '../../policy/action.js';
import { noteTyped } from '../goal/note-typed.js';
import { holdOfAction } from '../guarding.js';
import type { TypeAction } from '../perform.js';
import type { FormRun } from '../state.js';
import type { Move, Turn } from '../turn.js';
import { textOf } from './field-text.js';
import { dueTicks, mostTriesOfField, needsWork, typeMove } from './filling.js';
import { partOf } from './part-of.js';
import { viewOf, type Sighting } from './view.js';

/** An entry that the guard has passed, and that the run does not know of until it is taken. */
export interface NextEntry {
  action: TypeAction;
  take(): Move;
}

/** What the run would type straight after the field that it has just begun on, were the screen to stay as it is. */
export function nextEntries(turn: Turn): NextEntry[] {
  const { run } = turn.state;
  if (run?.last !== 'type') return [];
  const view = viewOf(turn, run);
  const firstTick = dueTicks(turn, run, view)[0]?.widget.index ?? Infinity;
  const entries: NextEntry[] = [];
  for (const tracked of run.fields.filter(needsWork)) {
    const sighting = view.sightings.find(other => other.tracked === tracked);
    const entry = sighting && sighting.field.widget.index < firstTick ? entryOf(sighting, turn, run) : undefined;
    if (!entry) break;
    entries.push(entry);
  }
  return entries;
}

function entryOf(sighting: Sighting, turn: Turn, run: FormRun): NextEntry | undefined {
  const { tracked, field } = sighting;
  const { entry, facts } = tracked;
  const text = textOf(tracked, turn);
  // A one-time code may not have come yet.
  const isPlain = tracked.control === 'text' && facts.type !== 'otp' && !tracked.box;
  const isDue = tracked.status === 'pending' && tracked.tries < mostTriesOfField;
  const isInReach = isOnScreen(field.widget) && !swipeTowards(field.widget, turn.setting.context.layout);
  if (!entry || !text || holdsReference(text) || !isPlain || !isDue || !isInReach) return undefined;
  if (field.value === text && !field.widget.password) return undefined;
  const action = { type: 'type', target: targetOf(field.widget, facts.label), text } as const;
  if (holdOfAction(action, turn)) return undefined;
  const take = (): Move => {
    Object.assign(tracked, { status: 'typed', tries: tracked.tries + 1 });
    const move = typeMove(run, sighting, entry, text);
    noteTyped(turn, run);
    return { ...move, part: partOf(move, run, turn) };
  };
  return { action, take };
}

/** The field that was typed last could not be read back, so the run scrolls to it before it submits. */
export function noteUnseen({ state: { run } }: Turn): void {
  const tracked = run?.fields.find(({ facts }) => facts.id === run.field);
  if (tracked) tracked.isSeen = false;
}
