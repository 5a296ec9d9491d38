// Reads a task anew where a screen shows how this app does it.
import { pattern } from '../../context/language/word-lists.js';
import { wordsOf } from '../../context/language/words.js';
import { rowOf } from '../../context/selectors/generate.js';
import { coverageOf } from '../../guide/lexical/lexical.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { isLoose } from '../../guide/goal/items.js';
import { taskWords } from '../../guide/goal/task-words.js';
import type { Task } from '../../guide/goal/task.js';
import { leadingVerb, verbWords } from '../../guide/goal/verbs.js';
import { entriesOn } from './entries.js';
import { groupsOn, type Input } from './inputs.js';
import { isForItem, isOnItem, textNaming } from './item.js';
import { enough, Look } from './look.js';
import type { Placement } from './placing.js';
import { isAdder, sameVerb, saysVerb } from './captions.js';
import { awaitsSaving } from './pressing.js';
import { withTask } from './events.js';
import {
  withItem,
  withoutItem,
  withPlaceChosen,
  withKind,
  withQualities,
  withNameChosen,
  withQuantityLater,
} from './regrouping.js';
import type { GoalScreen, GoalState } from './state.js';

export function adapted(state: GoalState, screen: GoalScreen): GoalState {
  const kinds = [asSignUp, asSwitch, asTwoSwitches, asSetting, asRenaming, asPress, asState, asPurchase];
  const parts = [withItem, withoutItem, withPlaceChosen, withKind, withQualities, withNameChosen, withQuantityLater];
  return [...kinds, ...parts].reduce((own, adapt) => adapt(new Look(own, screen)), state);
}

/** Where nobody is signed in, "an account for Kim" is made by signing up. */
function asSignUp(look: Look): GoalState {
  const { state, task, work, context, screen } = look;
  const isDue = task.kind === 'add' && task.thing === goalWords.persons.first && taskWords.accounts.occursIn(task.says);
  const isOutside = !state.isSignedIn && !screen.accountNames?.length && !look.hasControlFor('log-out');
  if (!isDue || work.act || !isOutside || context.forms[0]?.purpose !== 'sign-up') return state;
  return withTask(state, { ...task, kind: 'sign-up', thing: '' });
}

/** "Subscribe to the newsletter" turns a switch on, where the app has one of that name. */
function asSwitch(look: Look): GoalState {
  const { state, task, work, screen } = look;
  const turn = taskWords.turnsOn.has(task.verb) ? 'on' : taskWords.turnsOff.has(task.verb) ? 'off' : undefined;
  if (!turn || !task.thing || work.act || work.steps || (task.item && !isLoose(task.item))) return state;
  // What seemed to be values may be the rest of its name: "stop offers by SMS".
  const label = task.values.length ? leadingVerb(task.says)?.rest : task.thing;
  const changed = withTask(state, { ...task, kind: 'set', thing: '', item: undefined, values: [{ label, turn }] });
  const namesAll = ({ fit, input }: Placement): boolean =>
    fit >= enough && task.values.every(({ text = '' }) => coverageOf(text, input.names[0] ?? '') >= enough);
  return entriesOn(new Look(changed, screen)).some(({ placements }) => placements.some(namesAll)) ? changed : state;
}

/** "Turn off sounds and previews" may name one switch, or two. */
function asTwoSwitches(look: Look): GoalState {
  const { state, task, work } = look;
  const [{ label = '', turn } = {}, ...others] = task.values;
  const labels = label.split(pattern`,? ${goalWords.and} |, `);
  if (task.kind !== 'set' || !turn || labels.length < 2 || work.act || work.given || work.isUnsaved) return state;
  return ifAllNamed({ ...task, values: [...labels.map(one => ({ label: one, turn })), ...others] }, look);
}

/** "Move my check-out to 1 pm" sets a field of that name, where the screen has one. */
function asSetting(look: Look): GoalState {
  const { state, task, work } = look;
  const [value, ...others] = task.values;
  if (task.kind !== 'set' || !isLoose(task.item) || value?.label !== task.verb || work.act || work.given) return state;
  const values = [{ ...value, label: task.thing }, ...others];
  return ifAllNamed({ ...task, thing: '', item: undefined, values }, look);
}

/** 'Change "Tea" to "Coffee"' names no field, where a list to which one can add has that item. */
function asRenaming(look: Look): GoalState {
  const { state, task, work, controls } = look;
  const [{ label = '', text } = {}, ...others] = task.values;
  if (task.kind !== 'set' || task.item || others.length || work.act || work.given || !task.says.includes(`"${label}"`))
    return state;
  const item = textNaming(label, look);
  const isListed = item && rowOf(item.widget) && controls.some(({ caption }) => isAdder(caption));
  return isListed ? withTask(state, { ...task, item: { text: label }, values: [{ text, isName: true }] }) : state;
}

/** "Deactivate it" and "move it to Work" press that word, where the item has such a control and no input for it. */
function asPress(look: Look): GoalState {
  const { state, task, work, controls } = look;
  const isByVerb = task.values.some(({ label }) => label === task.verb || taskWords.activeField.has(label));
  if (task.kind !== 'set' || !task.item || !isByVerb || work.act || work.given || Object.keys(work.entered).length)
    return state;
  const values = task.values.flatMap(value =>
    value.turn ? [] : { ...value, label: value.label === task.verb ? undefined : value.label },
  );
  const changed = withTask(state, { ...task, kind: 'act', values });
  const own = new Look(changed, look.screen);
  const isOffered = controls.some(
    control => !control.widget.checkable && saysVerb(control, own) && isForItem(control.widget, own),
  );
  return isOffered && !entriesOn(look).length ? changed : state;
}

/** "Close it" and "make it the default" choose that state, where the item's own form has it and no button does it. */
function asState(look: Look): GoalState {
  const { state, task, work, controls } = look;
  if (task.kind !== 'act' || !task.item || work.act || work.given || !isOnItem(look)) return state;
  const [verb = ''] = task.verb.split(' ');
  const namesState = ({ sort, names: [name = ''] }: Input): boolean =>
    sort === 'tick' && wordsOf(name).length <= 4 && coverageOf(verb, name) >= sameVerb;
  const tick = groupsOn(look)
    .flatMap(({ inputs }) => inputs)
    .find(input => namesState(input) && awaitsSaving(input.widget, look));
  if (!tick || controls.some(control => !control.widget.checkable && saysVerb(control, look))) return state;
  return withTask(state, { ...task, kind: 'set', values: [{ label: tick.names[0], turn: 'on' }, ...task.values] });
}

/** In an app with a cart, "order a pizza" puts it there and checks out. */
function asPurchase(look: Look): GoalState {
  const { state, task, work, controls } = look;
  const isDue = task.kind === 'act' && taskWords.buying.has(task.verb) && task.item && !work.act && !work.given;
  if (!isDue || !isOnItem(look) || controls.some(control => saysVerb(control, look))) return state;
  if (!controls.some(({ caption }) => leadingVerb(caption)?.intent === 'add')) return state;
  const adding: Task = { ...task, verb: verbWords.add.first, where: taskWords.collections.first };
  const paying: Task = { ...task, verb: verbWords['check-out'].first, thing: '', item: undefined, values: [] };
  return { ...state, tasks: state.tasks.toSpliced(state.met.length, 1, adding, paying) };
}

/** The other reading, if the screen names an input for each of its values. */
function ifAllNamed(reading: Task, { state, screen }: Look): GoalState {
  const changed = withTask(state, reading);
  const [entry] = entriesOn(new Look(changed, screen));
  return entry && !entry.open.length && entry.placements.every(({ fit }) => fit >= enough) ? changed : state;
}
