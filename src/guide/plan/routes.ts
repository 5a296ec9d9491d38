// Makes a goal's tasks ready to be pursued: each with the library's hints about its route, and with no secret in its words.
import { doubtfulIn, hiderOf, secretsOf } from '../abstraction/secrets.js';
import { mapWays, nameOf } from '../abstraction/steps.js';
import type { Task } from '../goal/task.js';
import { tasksOf } from '../goal/tasks.js';
import { coverageOf } from '../lexical/lexical.js';
import type { LibraryEntry } from '../library/library.js';
import type { LogicStep } from '../logic.js';
import { Composer } from './compose.js';
import { withPrecedent } from './precedents.js';
import { checkGoal, hitsFor, withNames, type PlanOptions } from './plan.js';

const leastFit = 0.7;
const [mostPastTests, mostPresses] = [2, 5];

export async function tasksFor(goal: string, options: PlanOptions): Promise<Task[]> {
  checkGoal(goal);
  const readings = tasksOf(goal);
  const all = readings.flatMap(({ clauses }) => clauses);
  const hide = hiderOf(secretsOf(all));
  // A value may turn out to be a secret only on the screen, and by then a line of progress cannot be taken back.
  const withhold = hiderOf([...secretsOf(all), ...doubtfulIn(all)]);
  const redact = (text: string): string => (options.redact ?? String)(withhold(text));
  const tasks: Task[] = [];
  for (const { task, clauses } of readings) {
    const isDirect = task.kind === 'steps';
    const found = isDirect || task.kind === 'expect' ? [] : await hitsFor(clauses, { ...options, redact });
    const hits = isDirect ? clauses.map(clause => ({ clause, hits: [] })) : found.filter(one => one.hits.length);
    const route = mapWays(new Composer(hits, options.similarity).steps, way =>
      withNames(isDirect ? way : { ...way, value: undefined }, hide),
    );
    const { says, attempt, thing, where } = task;
    const own: Task = {
      ...task,
      says: hide(says),
      shown: withhold(says),
      attempt: attempt && hide(attempt),
      thing: hide(thing),
      where: where && hide(where),
      route: isDirect ? route : [...pastRouteOf(task, options), ...route],
    };
    tasks.push(isDirect || task.kind === 'expect' ? own : withPrecedent(own, testsFor(options)));
  }
  return tasks;
}

/** The app's own tests say more of it than those that the user has named. */
function testsFor(options: PlanOptions): LibraryEntry[] {
  return [...pastTestsOf(options), ...(options.from ?? [])];
}

function pastTestsOf({ library, app, excludeApp, ablate }: PlanOptions): LibraryEntry[] {
  const isUnused = app === undefined || app === excludeApp || ablate?.includes('retrieval');
  return isUnused ? [] : library.entries().filter(entry => entry.app === app);
}

/** The presses by which the app's own tests came to a widget with the task's words, whatever those tests were about. */
function pastRouteOf({ thing, where, values }: Task, options: PlanOptions): LogicStep[] {
  const phrases = [thing, where, ...values.map(({ label }) => label)].flatMap(phrase => phrase || []);
  const fitOf = ({ ways: [way] }: LogicStep): number =>
    Math.max(0, ...phrases.map(phrase => coverageOf(phrase, way?.widget ? nameOf(way.widget) : '')));
  const routes = pastTestsOf(options).map(({ steps }) => {
    const end = steps.findLastIndex(step => fitOf(step) >= leastFit) + 1;
    return { steps: steps.slice(0, end), fit: steps.reduce((sum, step) => sum + fitOf(step), 0) };
  });
  return routes
    .sort((a, b) => b.fit - a.fit)
    .slice(0, mostPastTests)
    .flatMap(({ steps }) => steps.filter(({ ways: [way] }) => way?.action === 'click').slice(-mostPresses));
}

/** The one task of a goal that is made by the steps of a logic or a usage. Its last act says what evidence it needs. */
export function taskOfSteps(summary: string): Task {
  const last = tasksOf(summary).findLast(({ task }) => task.kind !== 'expect')?.task;
  const plain: Task = { kind: 'steps', says: summary, verb: '', thing: '', values: [], route: [] };
  return !last || last.kind === 'unread' ? plain : { ...last, says: summary, values: [], isRefused: undefined };
}
