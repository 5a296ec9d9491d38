// What a test of the same function says of how an app does a task: the way there, each value's field, and the button.
import { tasksOf } from '../goal/tasks.js';
import type { Task, Value } from '../goal/task.js';
import { coverageOf } from '../lexical/lexical.js';
import type { LibraryEntry } from '../library/library.js';
import type { Way } from '../logic.js';

/** The share of two phrases from which they say the same. */
const same = 0.85;
/** The same for a task and a test's, without their values. */
const alike = 0.7;
const mostWays = 30;

/** The task with the hints of the first of the tests that does the same with other values. Its requirements stay its own. */
export function withPrecedent(given: Task, tests: readonly LibraryEntry[]): Task {
  const task = withLesson(given, tests);
  for (const { summary, steps } of tests) {
    const acts = tasksOf(summary).flatMap(({ task }) => (task.kind === 'expect' ? [] : task));
    const past = acts.find(one => isSameFunction(one, task));
    if (!past) continue;
    const ways = steps.flatMap(step => step.ways.slice(0, 1));
    const values = task.values.map(value => {
      const field = fieldOf(counterpartOf(value, task, past), ways);
      return field ? { ...value, field } : value;
    });
    // Of a test that does several things, it is not known where one ends.
    const button = past === acts.at(-1) && past.kind !== 'open' ? ways.findLast(isPress)?.widget : undefined;
    const route = steps.filter(({ ways: [way] }) => isPress(way));
    const presses = ways.flatMap(way => (isPress(way) && way.widget) || []);
    return { ...task, values, button, presses, route: [...route, ...task.route] };
  }
  return task;
}

/** The test that has most of the task's words, however little either's grammar was understood. */
function withLesson(task: Task, tests: readonly LibraryEntry[]): Task {
  const lessons = tests.flatMap(({ summary, steps }) => {
    const ways = steps
      .flatMap(step => step.ways.slice(0, 1))
      .filter(({ action }) => action === 'click' || action === 'edit');
    return tasksOf(summary).flatMap(({ task: { kind, says } }, at) => {
      const [own, others] = [task.says, says].map(withoutLiterals) as [string, string];
      const fit = kind === 'expect' ? 0 : Math.min(coverageOf(own, others), coverageOf(others, own));
      return fit >= alike ? { says, ways: ways.slice(-mostWays), fit, isFirst: at === 0 } : [];
    });
  });
  const [best] = lessons.sort((a, b) => b.fit - a.fit);
  if (!best) return task;
  const presses = best.ways.flatMap(way => (isPress(way) && way.widget) || []);
  // What the test pressed before it typed anything of its own only led to the form.
  const typed = best.isFirst ? best.ways.findIndex(({ value }) => value !== undefined && best.says.includes(value)) : 0;
  const openers = best.ways.slice(0, Math.max(0, typed)).flatMap(way => (isPress(way) && way.widget) || []);
  return { ...task, presses, lesson: { says: best.says, ways: best.ways, openers } };
}

function withoutLiterals(text: string): string {
  return text.replace(/"[^"]*"|\S*[\d@]\S*|(?<= )\p{Lu}\S*/gu, '');
}

function isSameFunction(past: Task, task: Task): boolean {
  // What is set is named by its values alone.
  const isAbout = task.kind !== 'set' || task.values.some(value => counterpartOf(value, task, past));
  const isAct = task.kind !== 'act' || isSame(past.verb, task.verb);
  return past.kind === task.kind && isAct && isAbout && isSame(past.thing, task.thing);
}

/** Values with no label are told apart by their order, and by whether they are figures. */
function counterpartOf(value: Value, task: Task, past: Task): Value | undefined {
  const isAlike = ({ label, isName, text = '' }: Value): boolean =>
    isName === value.isName &&
    isSame(label, value.label) &&
    (label !== undefined || /^\P{L}/u.test(text) === /^\P{L}/u.test(value.text ?? ''));
  const [own, others] = [task.values.filter(isAlike), past.values.filter(isAlike)];
  return own.length === others.length ? others[own.indexOf(value)] : undefined;
}

function isSame(a = '', b = ''): boolean {
  return a.toLowerCase() === b.toLowerCase() || Math.min(coverageOf(a, b), coverageOf(b, a)) >= same;
}

/** The field into which a value was typed, or the list from which it was chosen. */
function fieldOf(value: Value | undefined, ways: readonly Way[]): Way['widget'] {
  const is = (text: string | undefined): boolean =>
    text !== undefined && text.toLowerCase() === value?.text?.toLowerCase();
  const typed = ways.find(way => way.action === 'edit' && is(way.value));
  const chosen = ways.findIndex(way => isPress(way) && is(way.widget?.text));
  return (typed ?? ways[chosen - 1])?.widget;
}

function isPress(way: Way | undefined): boolean {
  return way?.action === 'click' && way.widget !== undefined;
}
