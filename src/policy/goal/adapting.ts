// Reads a task anew where a screen shows how this app does it.
import { wordsOf } from '../../context/language/words.js';
import { rowOf } from '../../context/selectors/generate.js';
import { coverageOf } from '../../guide/lexical/lexical.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { isSort } from '../../guide/goal/items.js';
import { taskWords } from '../../guide/goal/task-words.js';
import type { Task } from '../../guide/goal/task.js';
import { leadingVerb, verbWords } from '../../guide/goal/verbs.js';
import { entriesOn } from './entries.js';
import { textsOf } from './meant.js';
import { groupsOn, type Input } from './inputs.js';
import { isForItem, isOnItem, textNaming } from './item.js';
import { enough, Look, tellingOf } from './look.js';
import { isSameOption } from './shown-values.js';
import { awaitsSaving, isAdder, sameVerb, saysVerb } from './pressing.js';
import type { GoalScreen, GoalState } from './state.js';

export function adapted(state: GoalState, screen: GoalScreen): GoalState {
  return [asSwitch, asRenaming, asPress, asState, asPurchase, withKind, withQualities, withQuantityLater].reduce(
    (own, adapt) => adapt(new Look(own, screen)),
    state,
  );
}

/** "Subscribe to the newsletter" turns a switch on, where the app has one of that name. */
function asSwitch(look: Look): GoalState {
  const { state, task, work, screen } = look;
  const turn = taskWords.turnsOn.has(task.verb) ? 'on' : taskWords.turnsOff.has(task.verb) ? 'off' : undefined;
  if (!turn || !task.thing || task.values.length || work.act || work.steps || (task.item && !('isLoose' in task.item)))
    return state;
  const own: Task = { ...task, kind: 'set', thing: '', item: undefined, values: [{ label: task.thing, turn }] };
  const changed = withTask(state, own);
  return entriesOn(new Look(changed, screen)).some(({ placements }) => (placements[0]?.fit ?? 0) >= enough)
    ? changed
    : state;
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

function withTask(state: GoalState, task: Task): GoalState {
  return { ...state, tasks: state.tasks.with(state.met.length, task) };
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

/** "Record an income" chooses that, on a form that has a choice of kinds. */
function withKind(look: Look): GoalState {
  const { state, task, work, context } = look;
  const isDue = (task.kind === 'add' || task.isDictated) && !work.act && !work.steps && !work.given;
  const said = [tellingOf(task.thing), ...task.values.flatMap(({ label, turn }) => (turn ? [] : (label ?? [])))];
  const words = isDue && context.fields.length ? said.join(' ').split(' ') : [];
  const kinds = context.layout.shown.filter(({ role, text }) => role === 'radio' && text).map(({ text }) => text);
  const kind = words.find(word => kinds.some(text => isSameOption(text, word)));
  if (!kind || task.values.some(({ text }) => text === kind)) return state;
  // In "200 as income" the kind has stood in for the field's name.
  const values = task.values.map(value => (value.label === kind ? { ...value, label: undefined } : value));
  return withTask(state, { ...task, values: [...values, { text: kind }] });
}

/** "A critical bug" is a bug with that option, where the form is not itself called so. The word is never dropped. */
function withQualities(look: Look): GoalState {
  const { state, task, work, context, screen } = look;
  if (task.kind !== 'add' || work.act || work.given || !context.forms.length) return state;
  const texts = context.forms.flatMap(textsOf);
  const words = tellingOf(task.thing).split(' ');
  const isQuality = (word: string): boolean =>
    !taskWords.genres.has(word) &&
    (!isSort(word) || goalWords.persons.has(word)) &&
    !look.says(word, ...texts) &&
    !task.values.some(({ text }) => text === word);
  const qualities = look.says(task.thing, ...texts, context.app.name) ? [] : words.slice(0, -1).filter(isQuality);
  if (!qualities.length) return state;
  const changed = withTask(state, {
    ...task,
    thing: words.filter(word => !qualities.includes(word)).join(' '),
    values: [...task.values, ...qualities.map(text => ({ text, isDescribed: true as const }))],
  });
  return [look, new Look(changed, screen)].some(one => entriesOn(one).length) ? changed : state;
}

/** Where an item's page has no quantity, that is set in the cart. */
function withQuantityLater(look: Look): GoalState {
  const { state, task, work } = look;
  const [quantity, ...others] = task.values;
  if (
    !taskWords.collections.has(task.where) ||
    task.kind !== 'act' ||
    !goalWords.quantity.has(quantity?.label) ||
    work.act ||
    work.given
  )
    return state;
  const isPlaced = entriesOn(look).some(({ placements }) => placements.some(({ at }) => at === 0));
  if (!quantity || isPlaced || !isOnItem(look) || !look.controls.some(control => saysVerb(control, look))) return state;
  const later: Task = {
    ...task,
    kind: 'set',
    verb: verbWords.change.first,
    thing: '',
    item: { isEarlier: true },
    values: [quantity],
    route: [],
  };
  return { ...state, tasks: state.tasks.toSpliced(state.met.length, 1, { ...task, values: others }, later) };
}
