// Reads a task anew where a screen shows how this app does it.
import { wordsOf } from '../../context/language/words.js';
import { rowOf } from '../../context/selectors/generate.js';
import { coverageOf } from '../../guide/lexical/lexical.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { isLoose } from '../../guide/goal/items.js';
import { taskWords } from '../../guide/goal/task-words.js';
import type { Task, Value } from '../../guide/goal/task.js';
import { leadingVerb, verbWords } from '../../guide/goal/verbs.js';
import { entriesOn } from './entries.js';
import { groupsOn, isChoice, type Input } from './inputs.js';
import { isForItem, isOnItem, textNaming } from './item.js';
import { enough, Look } from './look.js';
import type { Placement } from './placing.js';
import { isAdder, sameVerb, saysVerb } from './captions.js';
import { awaitsSaving } from './pressing.js';
import { withTask } from './events.js';
import { withItem, withoutItem, withKind, withQualities, withQuantityLater } from './regrouping.js';
import type { GoalScreen, GoalState } from './state.js';
import { withReading } from './reading/reading.js';
import { withDescribedItem } from './reading/described.js';

export function adapted(state: GoalState, screen: GoalScreen): GoalState {
  const read = withReading(new Look(withFirstValues(new Look(state, screen)), screen));
  if (read.tasks[read.met.length]?.isRead) return read;
  const kinds = [asSignUp, asSwitch, asRenaming, asPress, asState, asPurchase];
  const parts = [withItem, withDescribedItem, withoutItem, withKind, withQualities, withQuantityLater];
  return [...kinds, ...parts].reduce((own, adapt) => adapt(new Look(own, screen)), read);
}

/** "The name should not change" is to show what it shows before anything is done to its form. */
function withFirstValues(look: Look): GoalState {
  const { state, work } = look;
  if (work.act || work.isUnsaved || !state.tasks.some(({ expects }) => expects === 'unchanged')) return state;
  const inputs = groupsOn(look).flatMap(group => group.inputs.filter(input => !isChoice(input)));
  const tasks = state.tasks.map((task, at): Task => {
    const input = inputs.find(
      ({ names: [name = ''] }) => Math.min(coverageOf(name, task.thing), coverageOf(task.thing, name)) >= sameVerb,
    );
    if (task.expects !== 'unchanged' || at === state.met.length || !input || input.widget.password) return task;
    const value: Value = input.sort === 'tick' ? { turn: input.widget.checked ? 'on' : 'off' } : { text: input.value };
    return { ...task, expects: 'shown', values: [{ ...value, label: input.names[0] }] };
  });
  return { ...state, tasks };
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
