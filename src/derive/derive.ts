import { readJournal } from '../journal/journal.js';
import { screensOf } from '../journal/screens.js';
import type { Store } from '../store/store.js';
import { describeStep } from '../testcase/describe.js';
import { inlined } from '../testcase/flows.js';
import { isAssertion } from '../testcase/test-case.js';
import { crashAims, lastAim, rejectionAims, type Aim } from './aims.js';
import { sharedEntrancesOn } from './entrances.js';
import { functionAims } from './function-aims.js';
import { goalAim } from './goal-aim.js';
import { isStuck } from './history.js';
import { legsOf, unrepeatable, type Leg } from './legs.js';
import { routeThrough, type Terrain } from './route.js';
import { startOf } from './start.js';
import { trailOf } from './trail.js';
import { TestWriter, type DeriveOptions, type Draft } from './writer.js';

export type { DeriveOptions, Draft };

export interface Derived {
  drafts: Draft[];
  /** What could not be made into a test, and why. */
  skipped: { name: string; why: string }[];
}

/** If a thing was done several times, the shortest test among this many of them is taken. */
const mostInstances = 3;

type Plan = { aim: Aim; route: Leg[] } | { aim: Aim; why: string };

/** One test for each function that a session used, and for each distinct crash that it met. */
export function deriveTests(store: Store, session: { id: string; app: string }, options: DeriveOptions = {}): Derived {
  const screens = screensOf(store);
  const stops = trailOf(readJournal(store, session.id), screens, session.app);
  const { state = '{}', options: given = '{}' } = store.session(session.id) ?? {};
  const { launcher } = JSON.parse(state) as { launcher?: string };
  const history = { stops, legs: legsOf(stops, screens), screens };
  const writer = new TestWriter(session.app, history, options, launcher, startOf(history, launcher));
  const { goal, deny } = JSON.parse(given) as Pick<Draft, 'goal' | 'deny'>;
  const aims = [
    ...(goal ? goalAim(history, goal) : []),
    ...functionAims(history),
    ...(options.negative ? rejectionAims(history) : []),
    ...crashAims(history),
  ];
  const plans = [...new Set(aims.map(({ key }) => key))]
    .map(key => planFor(aims.filter(aim => aim.key === key) as [Aim, ...Aim[]], writer.terrain))
    .map(plan => repeatable(plan, writer));
  if (!plans.some(plan => 'route' in plan || plan.aim.objection !== undefined)) {
    const last = lastAim(history).map(aim => routed(aim, writer.terrain));
    plans.push(...last.filter(plan => 'route' in plan || !plans.length));
  }

  const { drafts, skipped } = written(plans, writer);
  // Said only where it explains why there is no test.
  const stuck = drafts.length ? undefined : history.legs.findLast(isStuck)?.outcome;
  if (stuck) skipped.push({ name: stuck.name, why: `it was not passed, as ${stuck.why}` });
  return { drafts: drafts.map(draft => ({ ...draft, goal, deny })), skipped };
}

/** The plan, unless it could pass only once on the data that its own run leaves. */
function repeatable(plan: Plan, writer: TestWriter): Plan {
  if (!('route' in plan) || writer.startsAfresh(plan.route)) return plan;
  const { aim, route } = plan;
  const why = aim.onlyOnce ?? (aim.tested && route.map(writer.terrain.onceOnly).find(Boolean));
  return why ? { aim, why } : plan;
}

/** A goal's test stands alone, as `generate` writes it to one file. The others share their way in, if two have one. */
function written(plans: readonly Plan[], writer: TestWriter): Derived {
  const { history } = writer;
  const routes = plans.filter(plan => 'route' in plan);
  const sharesEntrance =
    routes.filter(({ aim, route }) => aim.key !== 'goal' && sharedEntrancesOn(route, aim.tested, history).length)
      .length > 1;
  const derived: Derived = { drafts: [], skipped: [] };
  const [names, actions] = [new Set<string>(), new Set<string>()];
  // A form that showed no more than the next screen is only a step, if another test goes on from there.
  const unproven = new Set<Draft>();
  for (const plan of plans) {
    const aim = { ...plan.aim, name: unusedName(plan.aim, names) };
    const draft = 'route' in plan ? writer.draft(aim, plan.route, sharesEntrance && aim.key !== 'goal') : undefined;
    if (draft && actions.has(actionsOf(draft))) continue;
    names.add(aim.name.toLowerCase());
    if ('why' in plan) derived.skipped.push({ name: aim.name, why: plan.why });
    if (!draft) continue;
    actions.add(actionsOf(draft));
    derived.drafts.push(draft);
    if (aim.proof === 0) unproven.add(draft);
  }
  const isOnTheWay = (draft: Draft): boolean =>
    unproven.has(draft) && derived.drafts.some(other => other.test.crash === undefined && beginsWith(other, draft));
  return { ...derived, drafts: derived.drafts.filter(draft => !isOnTheWay(draft)) };
}

/** Whether a test does and asserts all that a shorter one does. */
function beginsWith({ test: whole }: Draft, { test: start }: Draft): boolean {
  const [all = [], first = []] = [whole, start].map(test => inlined(test).steps.map(describeStep));
  return all.length > first.length && first.every((line, at) => line === all[at]);
}

/** Of the times that one thing was done: one whose effect was seen, and of those the one with the fewest actions for its assertions. */
function planFor(instances: readonly [Aim, ...Aim[]], terrain: Terrain): Plan {
  const [first] = instances;
  const checksOf = ({ assertions, midway }: Aim): number =>
    assertions.length + [...(midway?.values() ?? [])].flat().length;
  const sound = instances.filter(
    aim => !aim.objection && (aim.crash !== undefined || (aim.tested ? checksOf(aim) : aim.assertions.length)),
  );
  const isKnown = ({ legs }: Aim): boolean => legs.every(({ from }) => from >= terrain.start);
  const meritOf = (aim: Aim): number => Number(isKnown(aim)) * 4 + (aim.proof ?? 0);
  const best = Math.max(...sound.map(meritOf));
  const plans = sound
    .filter(aim => meritOf(aim) === best)
    .slice(0, mostInstances)
    .map(aim => routed(aim, terrain));
  const [shortest] = plans
    .filter(plan => 'route' in plan)
    .sort((a, b) => costOf(a.route) - checksOf(a.aim) - (costOf(b.route) - checksOf(b.aim)));
  return shortest ?? plans[0] ?? { aim: first, why: first.objection ?? 'no screen or toast showed that it worked' };
}

function routed(aim: Aim, terrain: Terrain): Plan {
  const route = routeThrough(aim.legs, terrain);
  if (route.some(({ from }) => from < terrain.start))
    return { aim, why: 'the session began in the middle of the app, so the way from its launch is not known' };
  return costOf(route) < unrepeatable
    ? { aim, route }
    : { aim, why: 'the explorer did not say which actions led there' };
}

/** Two tests that do the same are one, whatever they are called. A crash is a test of its own. */
function actionsOf({ test }: Draft): string {
  const events = inlined(test).steps.filter(step => !isAssertion(step));
  return JSON.stringify([test.crash, events.map(describeStep)]);
}

function costOf(route: readonly Leg[]): number {
  return route.reduce((sum, { gestures, doubt }) => sum + gestures.length + doubt, 0);
}

function unusedName({ name: given, where }: Aim, used: ReadonlySet<string>): string {
  const name = given || 'Form';
  const isFree = (one: string): boolean => !used.has(one.toLowerCase());
  const stem = isFree(name) || !where || name.includes(where) ? name : `${name} on ${where}`;
  let unused = stem;
  for (let count = 2; !isFree(unused); count++) unused = `${stem} ${count}`;
  return unused;
}
