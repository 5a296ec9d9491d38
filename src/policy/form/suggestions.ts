// Many forms take only what was chosen from the suggestions under a field.
import type { Field } from '../../context/fields/field.js';
import { wordsOf } from '../../context/language/words.js';
import type { Layout } from '../../context/layout.js';
import { centreOf, containsPoint, type Point } from '../../screen/bounds.js';
import { ancestorOf, type Widget } from '../../screen/screen.js';
import { tapOn, type Action } from '../action.js';
import { isSameChoice, optionsOn, rowOf } from './lists.js';
import type { Look } from './look.js';
import { readBack } from './read-back.js';
import { fieldOf, type FormChoice, type Phase, type TrackedField } from './state.js';

type Suggesting = Phase & { name: 'suggesting' };

/** The field may then hold the suggestion's longer text, which is as good as ours. */
const taken = { type: 'chose', isKept: true } as const;
/** How far from the field to tap blindly, in lines of text. */
const distances = [0.75, 0.5, 0.25];

export function hasSuggestions(look: Look): boolean {
  const { run } = look;
  const tracked = fieldOf(run, run.field);
  if (run.phase.name !== 'suggesting' || !tracked) return false;
  const choices = suggestionChoices(look, run.phase);
  if (choices.some(({ features }) => !features.blind)) return true;
  if (fieldWithUnseenList(tracked, look))
    tracked.mayNeedSuggestion = (!isAccount(tracked) && !mayBeSwapped(tracked)) || undefined;
  // The tap that closes the list will hide that the field was just typed into.
  if (choices[0]?.features.closesList) readBack(look);
  return choices.length > 0;
}

export function suggestionChoices(look: Look, phase: Suggesting): FormChoice[] {
  const { run } = look;
  const tracked = fieldOf(run, run.field);
  if (!tracked || (run.purpose === 'search' && run.fields.length === 1)) return [];
  const seen = seenChoices(tracked, look, phase);
  return seen.length ? seen : blindChoices(tracked, look);
}

function seenChoices(tracked: TrackedField, look: Look, phase: Suggesting): FormChoice[] {
  const { context, guard } = look;
  const typed = look.textOf(tracked);
  if (!typed || tracked.isHidden || tracked.box || tracked.facts.type === 'email') return [];
  const field = look.shown(tracked)?.widget;
  const start = wordsOf(typed)[0]?.slice(0, 3) ?? typed;
  const isRightUnder = (widget: Widget): boolean =>
    field !== undefined &&
    widget.bounds[1] - field.bounds[3] < context.layout.line * 3 &&
    ancestorOf(widget, ({ role }) => role === 'list', 3) !== undefined;
  return optionsOn(context, phase).flatMap(option => {
    const { widget, text } = option;
    const startsAlike = wordsOf(text).some(word => word.startsWith(start));
    const features = isSameChoice(text, typed) ? { wanted: 1 } : startsAlike ? { startsAlike: 1 } : undefined;
    const isAbove = field && widget.bounds[1] < field.bounds[1];
    if (isAbove || (!features && !isRightUnder(widget)) || guard.press(widget)) return [];
    const reason = `takes a suggestion for "${tracked.facts.label}"`;
    return { action: tapOn(rowOf(option)), reason, features: { option: 1, ...features }, did: [taken] };
  });
}

/**
 * A list of suggestions is a window of its own, which most callers' dumps lack. It takes any tap that falls on it, and
 * the next field's text would then go into this one. So its first row is tapped, or else a spot beside it.
 */
function blindChoices(tracked: TrackedField, look: Look): FormChoice[] {
  const { layout } = look.context;
  const bounds = fieldWithUnseenList(tracked, look)?.widget.bounds;
  if (!bounds) return [];
  const { id, label } = tracked.facts;
  const [x, y] = centreOf(bounds);
  const ifOpen = `"${label}", if a list is open that the screen does not show`;
  const onRow = mayBeSwapped(tracked) && harmlessTap(layout, gap => [x, bounds[3] + gap]);
  if (onRow)
    return [
      { action: onRow, reason: `takes the first suggestion for ${ifOpen}`, features: { blind: 1 }, did: [taken] },
    ];
  const beside = harmlessTap(layout, gap => [bounds[0] - gap, y]);
  const [reason, features] = [`closes the suggestions for ${ifOpen}`, { blind: 1, closesList: 1 }];
  return beside ? [{ action: beside, reason, features, did: [{ type: 'focused', field: id }] }] : [];
}

function fieldWithUnseenList(tracked: TrackedField, look: Look): Field | undefined {
  const field = look.screen.isSent ? look.shown(tracked) : undefined;
  return field?.value && field.widget.focused && field.widget.className.includes('AutoComplete') ? field : undefined;
}

function isAccount({ facts: { type } }: TrackedField): boolean {
  return type === 'email' || type === 'username';
}

/** The user's own value is not swapped for one that nobody has seen, until the app has refused it. */
function mayBeSwapped(tracked: TrackedField): boolean {
  return !isAccount(tracked) && (tracked.entry?.source !== 'user' || tracked.faults > 0);
}

/** A tap that does nothing if no list is open. Outside a dialog it would close that. */
function harmlessTap({ shown, line }: Layout, pointAt: (gap: number) => Point): Action | undefined {
  const responds = ({ clickable, checkable, role }: Widget): boolean => clickable || checkable || role === 'button';
  for (const [x, y] of distances.map(distance => pointAt(Math.round(line * distance)))) {
    const under = shown.filter(({ bounds }) => containsPoint(bounds, [x, y]));
    if (under.length && !under.some(responds))
      return { type: 'tap', target: { bounds: [x, y, x + 1, y + 1], resourceId: '', label: '' } };
  }
  return undefined;
}
