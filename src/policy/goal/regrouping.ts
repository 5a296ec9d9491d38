// Tells a task's item from its values anew, where a screen lists the one or offers the other.
import { isInPage } from '../../context/layout.js';
import { rowOf } from '../../context/selectors/generate.js';
import { coverageOf } from '../../guide/lexical/lexical.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { isLoose, isSort } from '../../guide/goal/items.js';
import { taskWords } from '../../guide/goal/task-words.js';
import type { Task, Value } from '../../guide/goal/task.js';
import { verbWords } from '../../guide/goal/verbs.js';
import { entriesOn } from './entries.js';
import { textsOf } from './meant.js';
import { isOnItem, itemOn, nameOfItem, textNaming } from './item.js';
import { Look, tellingOf } from './look.js';
import { isSameOption } from './options.js';
import { sameVerb, saysVerb } from './captions.js';
import type { GoalState } from './state.js';
import { withTask } from './events.js';

/** In "renew my loan of Emma", the item is the one that a list has. */
export function withItem(look: Look): GoalState {
  const { state, task, work } = look;
  const isNamed = task.item && !isLoose(task.item);
  if (task.kind !== 'act' || isNamed || work.act || work.given || work.item !== undefined) return state;
  const isListed = (text: string): boolean => {
    const found = textNaming(text, look);
    return found !== undefined && rowOf(found.widget) !== undefined && !isInPage(found.widget);
  };
  const named = task.values.find(
    ({ label, text = '' }) =>
      (label === undefined || (!task.thing && goalWords.links.has(label))) && /\p{Lu}/u.test(text) && isListed(text),
  );
  // "A window seat" is a seat with that option.
  const words = tellingOf(task.thing).split(' ');
  const qualities = words.length > 1 ? [{ text: words.slice(0, -1).join(' '), isDescribed: true as const }] : [];
  const values = [...qualities, ...task.values.filter(value => value !== named)];
  if (named?.text) return withTask(state, { ...task, thing: words.at(-1) ?? '', item: { text: named.text }, values });
  // "Request a dental kit".
  const isOwnRow = !task.item && !isSort(task.thing) && task.thing !== '' && isListed(task.thing);
  return isOwnRow ? withTask(state, { ...task, item: { text: task.thing, isLoose: true } }) : state;
}

/** "Reserve Premier seats" is about no item, where a button says "Reserve seats". The name is then an option. */
export function withoutItem(look: Look): GoalState {
  const { state, task, work, controls } = look;
  const [, text, thing] = /^(\p{Lu}.*) (\p{Ll}+)$/u.exec(nameOfItem(look) ?? '') ?? [];
  if (task.kind !== 'act' || !text || !thing || work.act || work.given || work.item !== undefined || itemOn(look))
    return state;
  const isOffered = controls.some(
    ({ caption }) =>
      Math.min(coverageOf(`${task.verb} ${thing}`, caption), coverageOf(caption, `${task.verb} ${thing}`)) >= sameVerb,
  );
  const values: Value[] = [{ text, isDescribed: true }, ...task.values];
  return isOffered && look.visit?.isOfRow && state.met.length
    ? withTask(state, { ...task, thing, item: undefined, values })
    : state;
}

/** "Record an income" chooses that, on a form that has a choice of kinds. */
export function withKind(look: Look): GoalState {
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
export function withQualities(look: Look): GoalState {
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
export function withQuantityLater(look: Look): GoalState {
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
