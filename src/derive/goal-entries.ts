// A goal works a picker or a drop-down tap by tap. Its test says what to set, as the cells lie elsewhere on another day.
import { pickerOn } from '../context/flow/pickers.js';
import type { FormPart } from '../journal/part.js';
import { widgetAt } from '../journal/screens.js';
import { screenAt, type History } from './history.js';
import { intentAt } from './intents.js';
import type { Leg } from './legs.js';
import { isPage } from './pages.js';

/** With the legs from a field's opening to its closing as one, like those of a form. */
export function withEntriesJoined(legs: readonly Leg[], history: History): Leg[] {
  const joined: Leg[] = [];
  for (const [at, leg] of legs.entries())
    if (leg.from >= (joined.at(-1)?.to ?? 0)) joined.push(entryOf(leg, legs.slice(at + 1), history) ?? leg);
  return joined;
}

function entryOf(opening: Leg, later: readonly Leg[], history: History): Leg | undefined {
  const [tap] = opening.gestures;
  if (tap?.part?.of !== 'goal') return undefined;
  const context = history.screens(tap.screen);
  const isInPicker = ({ from }: Leg): boolean => {
    const screen = screenAt(from, history);
    return screen !== undefined && pickerOn(screen) !== undefined;
  };
  const isList = widgetAt(tap.action, context)?.role === 'dropdown' && !isPage(context);
  const end = later.findIndex(leg => !isInPicker(leg));
  const turns = isInPicker(opening) ? [] : later.slice(0, end < 0 ? undefined : end);
  const choices = turns.length || !isList ? turns : later.slice(0, 1);
  const last = choices.at(-1);
  const { stops } = history;
  // A list that lacked the value was left by Back, and the next tap is on the form again.
  if (!last || stops[last.from]?.place === stops[opening.from]?.place) return undefined;

  const part = (role: FormPart['role']): FormPart => ({ of: 'form', form: 'goal', purpose: 'other', field: '', role });
  const gestures = [
    { ...tap, part: part('enter') },
    ...choices.flatMap(leg => leg.gestures).map(gesture => ({ ...gesture, part: part('choose') })),
  ];
  const isWhole = intentAt(0, gestures, history.screens) !== undefined && choices.every(({ outcome }) => !outcome);
  return isWhole ? { from: opening.from, to: last.to, gestures, doubt: 0 } : undefined;
}
