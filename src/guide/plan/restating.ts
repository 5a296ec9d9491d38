// What a test of the same function says that a task means: which act it is, and which field each value is for.
import { kindOf } from '../../context/kinds.js';
import { wordsOf } from '../../context/language/words.js';
import { typesOf } from '../abstraction/reduce.js';
import { nameOf } from '../abstraction/steps.js';
import { goalWords } from '../goal/goal-words.js';
import { taskWords } from '../goal/task-words.js';
import type { Task, Value } from '../goal/task.js';
import { hasIntent, leadingVerb } from '../goal/verbs.js';
import { coverageOf } from '../lexical/lexical.js';
import type { Way } from '../logic.js';
import { buttonOf, isEntry, isPress, same, type Episode } from './episodes.js';

/** Whether the test does what the task does, to whichever item and with whatever values. */
export function isSameFunction({ task: past }: Episode, task: Task): boolean {
  const hasCounterparts = task.values.some(value => counterpartOf(value, task, past));
  // What is set is named by its values alone. Those of "report it as spam" say which act it is.
  if (task.kind === 'set' && !hasCounterparts) return false;
  if (task.kind === 'act' && !(isSame(past.verb, task.verb) && past.values.length === task.values.length)) return false;
  // "Pin Tea" leaves out what sort of thing that is.
  const isNamed = task.item !== undefined && task.thing === '';
  const isPlaced = task.kind !== 'act' || isSame(past.where, task.where);
  return past.kind === task.kind && isPlaced && (isNamed || isSame(past.thing, task.thing));
}

/** The task as the test shows it to be meant. Its item and its values stay its own. */
export function restated(task: Task, episode: Episode): Task {
  const entries = task.values.map(value => entryFor(value, task, episode));
  const button = task.kind === 'open' ? undefined : buttonOf(episode);
  const hinted = task.values.map((value, at) => ({ ...value, field: entries[at]?.widget ?? value.field }));
  // Such values are choices, of which the test may have made another.
  const isOther = task.kind === 'act' && entries.includes(undefined) && !isEntry(episode.ways[episode.act]);
  const own = { ...task, values: hinted, button: isOther ? undefined : button?.widget };
  if (task.isRefused) return own;
  if (!task.values.length)
    return task.kind === 'act' && !isEntry(episode.ways[episode.act]) ? withVerb(own, button) : own;

  // The test's words have every text that it types, so they mean no more than that those are saved.
  const presses = episode.ways.slice(episode.act).filter(isPress);
  const isWhole =
    new Set([...entries, undefined]).size > entries.length &&
    episode.ways.filter(isEntry).length === entries.length &&
    task.values.every(value => counterpartOf(value, task, episode.task)?.text !== undefined) &&
    presses[0] === button &&
    episode.ways.slice(0, episode.act).every(({ checked }) => checked === undefined) &&
    episode.ways.some(({ action, shows }) => action === 'present' && shows !== undefined);
  if (!isWhole || episode.hasItem !== (task.item !== undefined) || (!episode.hasItem && task.kind !== 'add'))
    return own;
  const values = task.values.map(({ text }, at) => ({ text, ...roleOf(entries[at] as Way, episode) }));
  return { ...own, kind: episode.hasItem ? 'set' : 'add', values, isRestated: true };
}

/** "Scrap" is what the test's "Delete" does. */
function withVerb(task: Task, button: Way | undefined): Task {
  const words = wordsOf(nameOf(button?.widget));
  const isWorded = Boolean(button?.widget?.text ?? button?.widget?.description);
  // An id has its maker's own words around the verb.
  const verbs = (isWorded ? words.slice(0, Number(words.length === 1)) : words).flatMap(
    word => leadingVerb(word) ?? [],
  );
  const [verb, other] = verbs.filter(({ isPlain }) => isPlain);
  if (!verb || other || taskWords.agreeing.has(verb.words) || taskWords.saving.has(verb.words)) return task;
  return { ...task, verb: verb.words, kind: hasIntent(verb, 'remove') && task.item ? 'remove' : task.kind };
}

function roleOf({ widget }: Way, { naming, itemEntries }: Episode): Value {
  const isOwn = (way: Way | undefined): boolean => nameOf(way?.widget) === nameOf(widget);
  if (isOwn(naming)) return { isName: true, field: widget };
  return { label: isOwn(bodyOf(itemEntries, naming)) ? taskWords.bodies.first : nameOf(widget), field: widget };
}

/** The one field beside an item's name, unless it is known to take something else than its text. */
function bodyOf(entries: readonly Way[], naming: Way | undefined): Way | undefined {
  const [body, other] = entries.filter(way => way !== naming);
  return !other && typesOf(body?.widget).every(type => ['message', 'other'].includes(kindOf(type))) ? body : undefined;
}

/** The step by which the test entered or chose its counterpart of a value. */
function entryFor(value: Value, task: Task, { task: past, ways, naming, itemEntries }: Episode): Way | undefined {
  const text = counterpartOf(value, task, past)?.text?.toLowerCase();
  if (text !== undefined) {
    const chosen = ways.findIndex(way => isPress(way) && way.widget?.text?.toLowerCase() === text);
    return ways.find(way => isEntry(way) && way.value?.toLowerCase() === text) ?? ways[chosen - 1];
  }
  const isName = value.isName ?? taskWords.nameField.has(value.label);
  const isBody = taskWords.bodies.has(value.label) && !goalWords.links.has(value.label);
  // Of many fields, the one that the test finds again need not be the name.
  const own = itemEntries.length > 2 ? undefined : isName ? naming : isBody ? bodyOf(itemEntries, naming) : undefined;
  return own && ways.find(way => isEntry(way) && nameOf(way.widget) === nameOf(own.widget));
}

/** Values with no label are told apart by their order, and by whether they are figures. */
function counterpartOf(value: Value, task: Task, past: Task): Value | undefined {
  const isAlike = ({ label, isName, text = value.text ?? '' }: Value): boolean =>
    isName === value.isName &&
    isSame(label, value.label) &&
    (label !== undefined || /^\P{L}/u.test(text) === /^\P{L}/u.test(value.text ?? ''));
  const [own, others] = [task.values.filter(isAlike), past.values.filter(isAlike)];
  return own.length === others.length ? others[own.indexOf(value)] : undefined;
}

function isSame(a = '', b = ''): boolean {
  return a.toLowerCase() === b.toLowerCase() || Math.min(coverageOf(a, b), coverageOf(b, a)) >= same;
}
