// Reads a task by the screen. Testers word one thing in many ways, but mostly with the app's own words. So where a form
// or a button accounts for every word of a task, that is what the task means, whatever its grammar seemed to say.
import { taskWords } from '../../../guide/goal/task-words.js';
import type { Task } from '../../../guide/goal/task.js';
import { tasksOf } from '../../../guide/goal/tasks.js';
import { leadingVerb, verbWords } from '../../../guide/goal/verbs.js';
import { isOnItem } from '../item.js';
import type { Look } from '../look.js';
import type { GoalState } from '../state.js';
import { buttonReadingsOf } from './buttons.js';
import { formReadingsOf, type FormReading } from './forms.js';
import { readingWords } from './reading-words.js';
import { Sentence } from './sentence.js';
import { isAbout, surroundingsOf } from './surroundings.js';
import { earlierItemOf, wordingOf } from './wording.js';
import { pattern } from '../../../context/language/word-lists.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { pressesInTestsOf } from '../precedents/press.js';
import { pressingChoices } from '../pressing.js';
import { withTask } from '../events.js';

const mostRiders = 3;
/** Of a form whose next page has not taken the rest. */
const mostSendings = 2;

export function withReading(look: Look): GoalState {
  const { state, task, work } = look;
  const wording = wordingToRead(look);
  if (wording !== undefined && task.unspent) return withNextPage(wording, look);
  const read = wording === undefined ? undefined : (asForm(wording, look) ?? asButton(wording, look));
  if (!read) return state;
  const tasks = state.tasks.toSpliced(state.met.length, read.count, ...read.tasks);
  return {
    ...state,
    tasks,
    work: { ...work, firstReading: state.tasks, act: undefined, entered: {}, item: undefined, listed: undefined },
  };
}

function withNextPage(wording: string, look: Look): GoalState {
  const { state, task, work } = look;
  const page = formReadingsOf(wording, look).find(one => one.task)?.task;
  if (!page) return state;
  const whole = { ...task, values: [...task.values, ...page.values], control: page.control, unspent: page.unspent };
  return { ...withTask(state, whole), work: { ...work, act: undefined } };
}

/** Undefined where the task is under way, or is about an item whose screen this is not. */
export function wordingToRead(look: Look): string | undefined {
  const { state, task, work } = look;
  const { act } = work;
  if (task.unspent) return act ? `${verbWords.add.first} ${task.unspent}` : undefined;
  const isBegun = work.firstReading ?? work.given ?? work.steps ?? (work.isUnsaved || work.isAdvised);
  // A press may only have opened the form for the task's values.
  const isDone =
    act !== undefined &&
    (act.saves === true || act.message !== undefined || state.search.moves > 0 || !task.values.length);
  if (isBegun || isDone || state.tasks[state.met.length - 1]?.says === task.says) return undefined;
  const it = earlierItemOf(look);
  if (it !== undefined && !isOnItem(look) && !isAbout(it, surroundingsOf(look))) return undefined;
  return wordingOf(task);
}

/** The tasks that take the place of the next `count`. */
interface Read {
  tasks: Task[];
  count: number;
}

function asForm(wording: string, look: Look): Read | undefined {
  const { task } = look;
  const readingOf = (text: string): FormReading | undefined =>
    formReadingsOf(text, look).find(
      one => one.task && (!one.task.unspent || look.timesTried(one.task.control ?? '') < mostSendings),
    );
  let [best, own] = [readingOf(wording), [task]];
  // "Book a room, and ask for a whiteboard" fills one form.
  for (const rider of ridersOf(look)) {
    const all = [...own, rider];
    const reading = readingOf([wording, ...all.slice(1).map(({ says }) => says)].join(', '));
    const isMore = (reading?.task?.values.length ?? 0) > (best?.task?.values.length ?? 0);
    if (reading?.task?.kind !== 'add' || !isMore || reading.guessed.some(({ offset }) => offset > wording.length))
      break;
    [best, own] = [reading, all];
  }
  if (best) return { tasks: [readTask(own, best.task)], count: own.length };
  // "Choose the satellite map and make Waze the default" may be for two screens.
  for (const { offset } of task.isRefused ? [] : laterVerbsOf(wording)) {
    const [first, rest] = [
      wording.slice(0, offset).replace(pattern`,?(?: ${goalWords.and})? $`, ''),
      wording.slice(offset),
    ];
    const reading = readingOf(first);
    const shown = task.shown === task.says ? undefined : task.shown;
    const later = reading?.task?.kind === 'set' ? tasksOf(rest).map(one => ({ ...one.task, shown })) : [];
    if (later.length)
      return { tasks: [readTask([{ ...task, says: first, shown }], reading?.task), ...later], count: 1 };
  }
  return undefined;
}

/** "Then change its priority" is to be done afterwards, and tests the editing. */
function ridersOf({ state: { tasks, met }, task }: Look): Task[] {
  const later = task.isRefused ? [] : tasks.slice(met.length + 1, met.length + 1 + mostRiders);
  const end = later.findIndex(one => wordingOf(one) !== one.says || taskWords.editing.has(one.verb));
  return end < 0 ? later : later.slice(0, end);
}

function laterVerbsOf(wording: string): Sentence['words'] {
  const { words } = new Sentence(wording);
  return words.filter(
    ({ at, part, text, sort }) =>
      at > 1 &&
      sort === 'plain' &&
      words[at - 2]?.part !== part &&
      (leadingVerb(text)?.isPlain === true || readingWords.arranging.has(text)),
  );
}

function asButton(wording: string, look: Look): Read | undefined {
  const { task, visit, work } = look;
  if (work.act || task.isRefused || pressingChoices(look).length) return undefined;
  const isEarlier = earlierItemOf(look) !== undefined;
  const readings = [buttonReadingsOf(wording, look), pressesInTestsOf(wording, look)].map(all =>
    all.filter(
      ({ left, item, control }) =>
        !left.length && !look.timesTried(control.key) && (item !== undefined || (isEarlier && visit?.isOfRow)),
    ),
  );
  const [reading, other] = readings.find(({ length }) => length) ?? [];
  if (!reading || other) return undefined;
  const { control, item } = reading;
  const verb = leadingVerb(control.caption)?.words ?? control.caption.toLowerCase().split(' ')[0] ?? '';
  const own: Partial<Task> = {
    kind: 'act',
    verb,
    thing: '',
    values: [],
    item: item ? { text: item.text } : { isEarlier: true },
    where: pattern` ${goalWords.to} (.+)$`.exec(control.caption)?.[1],
    subject: item?.name,
    control: control.key,
  };
  return { tasks: [readTask([task], own)], count: 1 };
}

function readTask(tasks: readonly Task[], reading: Partial<Task> | undefined): Task {
  const [first] = tasks as [Task];
  const says = tasks.map(task => task.says).join(', ');
  const shown = tasks.map(task => task.shown ?? task.says).join(', ');
  const verb = first.verb || verbWords.change.first;
  return {
    kind: first.kind,
    says,
    shown,
    verb,
    thing: '',
    values: [],
    route: first.route,
    precedents: first.precedents,
    isRefused: first.isRefused,
    isRead: true,
    ...reading,
  };
}
