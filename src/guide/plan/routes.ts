// Makes a goal's tasks ready to be pursued: each with the library's hints about its route, and with no secret in its words.
import { doubtfulIn, hiderOf, secretsOf } from '../abstraction/secrets.js';
import { mapWays } from '../abstraction/steps.js';
import type { Task } from '../goal/task.js';
import { tasksOf } from '../goal/tasks.js';
import type { LibraryEntry } from '../library/library.js';
import { Composer } from './compose.js';
import { testsLike, withPrecedents } from './precedents.js';
import { checkGoal, hitsFor, withNames, type PlanOptions } from './plan.js';

export async function tasksFor(goal: string, options: PlanOptions): Promise<Task[]> {
  checkGoal(goal);
  const readings = tasksOf(goal);
  const all = readings.flatMap(({ clauses }) => clauses);
  const hide = hiderOf(secretsOf(all));
  // A value may turn out to be a secret only on the screen, and by then a line of progress cannot be taken back.
  const withhold = hiderOf([...secretsOf(all), ...doubtfulIn(all)]);
  const redact = (text: string): string => (options.redact ?? String)(withhold(text));
  const [ownTests, otherTests] = pastTestsOf(options);
  const tasks: Task[] = [];
  for (const { task, clauses } of readings) {
    const isDirect = task.kind === 'steps';
    const { from: named = [] } = options;
    // Of a whole suite, most tests are about something else.
    const from = named.length > 1 ? testsLike(task, named) : named;
    const found = isDirect || task.kind === 'expect' ? [] : await hitsFor(clauses, { ...options, from, redact });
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
      route,
    };
    tasks.push(isDirect || task.kind === 'expect' ? own : withPrecedents(own, ownTests, otherTests));
  }
  return tasks;
}

/** The user's tests of this app, and those of other apps, with the ones that the user has named first. */
function pastTestsOf({ library, app, excludeApp, ablate, from = [] }: PlanOptions): [LibraryEntry[], LibraryEntry[]] {
  const isUsed = (entry: LibraryEntry): boolean =>
    !entry.isStarter && (entry.app === undefined || entry.app !== excludeApp) && !ablate?.includes('retrieval');
  const all = [...from, ...library.entries().filter(isUsed)];
  const isOwn = (entry: LibraryEntry): boolean => app !== undefined && entry.app === app;
  return [all.filter(isOwn), all.filter(entry => !isOwn(entry))];
}

/** The one task of a goal that is made by the steps of a logic or a usage. Its last act says what evidence it needs. */
export function taskOfSteps(summary: string): Task {
  const last = tasksOf(summary).findLast(({ task }) => task.kind !== 'expect')?.task;
  const plain: Task = { kind: 'steps', says: summary, verb: '', thing: '', values: [], route: [] };
  return !last || last.kind === 'unread' ? plain : { ...last, says: summary, values: [], isRefused: undefined };
}
