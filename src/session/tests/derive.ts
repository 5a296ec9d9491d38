import type { Store } from '../../store/store.js';
import { memoize } from '../../support/once.js';
import type { Locator, Size, TestCase, TestStep } from '../../testcase/test-case.js';
import { readJournal } from '../journal.js';
import { crashAims, formAims, goalAim, isPassed, lastAim, proofOf, rejectionAims, removalAims } from './aims.js';
import type { Aim, History } from './aims.js';
import { formPartOf } from './condense.js';
import { legsOf, unrepeatable, type Leg } from './legs.js';
import { dependencies } from './needs.js';
import { routeThrough, type Terrain } from './route.js';
import { screensOf } from './screens.js';
import { shortcutsOf, type Shortcuts } from './shortcuts.js';
import { StepMaker } from './steps.js';
import { trailOf } from './trail.js';
import { Variables } from './variables.js';

export interface DeriveOptions {
  /** Also a test for each refusal, which asserts its message. */
  negative?: boolean | undefined;
  /** Launch without clearing the app's data. Default: only if the session found the app signed in. */
  keepData?: boolean | undefined;
}

export interface Draft {
  test: TestCase;
  /** It is the test of the session's goal. */
  isGoal?: boolean | undefined;
  /** Its way rests on guesses about screens that nobody saw. */
  isGuessed: boolean;
  /** The number of its last steps that are the deed itself, and not the way there. */
  deed: number;
  /** Longer ways, for when a replay shows that the first does not work. */
  alternatives: () => Iterable<TestCase>;
  shortcuts: Shortcuts;
}

export interface Derived {
  drafts: Draft[];
  /** What could not be made into a test, and why. */
  skipped: { name: string; why: string }[];
}

/** Of the times that one thing was done, this many are weighed for the shortest. */
const mostInstances = 3;
/** In steps. Only a crash is worth a long search. */
const longestFallback = { crash: 3000, other: 100 };

/** One test for each form passed, item removed and distinct crash of a session. */
export function deriveTests(store: Store, session: { id: string; app: string }, options: DeriveOptions = {}): Derived {
  const screens = screensOf(store);
  const stops = trailOf(readJournal(store, session.id));
  const writer = new TestWriter(session.app, { stops, legs: legsOf(stops, screens), screens }, options);
  const { history } = writer;
  const { goal } = JSON.parse(store.session(session.id)?.options ?? '{}') as { goal?: string };
  const aims = [
    ...(goal ? goalAim(history, goal) : []),
    ...formAims(history),
    ...removalAims(history),
    ...(options.negative ? rejectionAims(history) : []),
    ...crashAims(history),
  ];

  const derived: Derived = { drafts: [], skipped: [] };
  const names = new Set<string>();
  for (const key of new Set(aims.map(aim => aim.key))) {
    const instances = aims.filter(aim => aim.key === key);
    const [best] = instances
      .filter(({ assertions, crash }) => assertions.length || crash !== undefined)
      .slice(0, mostInstances)
      .map(aim => ({ aim, route: routeThrough(aim.legs, writer.terrain) }))
      .sort((a, b) => costOf(a.route) - costOf(b.route));
    const name = unusedName(instances[0]?.name || 'Form', names);
    if (!best) derived.skipped.push({ name, why: 'nothing that lasts shows on the screen that it worked' });
    else if (costOf(best.route) >= unrepeatable)
      derived.skipped.push({ name, why: 'the explorer did not say which actions led there' });
    else derived.drafts.push(writer.draft({ ...best.aim, name }, best.route));
  }
  for (const aim of derived.drafts.length ? [] : lastAim(history)) {
    const route = routeThrough(aim.legs, writer.terrain);
    if (costOf(route) < unrepeatable) derived.drafts.push(writer.draft(aim, route));
  }
  return derived;
}

function costOf(route: readonly Leg[]): number {
  return route.reduce((sum, { gestures, doubt }) => sum + gestures.length + doubt, 0);
}

function unusedName(name: string, used: Set<string>): string {
  let unused = name;
  for (let count = 2; used.has(unused.toLowerCase()); count++) unused = `${name} ${count}`;
  used.add(unused.toLowerCase());
  return unused;
}

class TestWriter {
  readonly terrain: Terrain;
  private readonly maker: StepMaker;

  constructor(
    private readonly app: string,
    readonly history: History,
    private readonly options: DeriveOptions,
  ) {
    const maker = new StepMaker(history.screens);
    const fitsOf = memoize(({ gestures }: Leg) => memoize((screen: string) => maker.startsFrom(gestures, screen)));
    const fits = (leg: Leg, screen: string): boolean => fitsOf(leg)(screen);
    this.maker = maker;
    this.terrain = { ...history, fits, needs: dependencies(history, fits) };
  }

  draft(aim: Aim, route: readonly Leg[]): Draft {
    const deed = aim.legs.slice(-1).flatMap(({ gestures }) => this.maker.stepsOf(gestures, undefined));
    return {
      test: this.testOf(aim, route),
      isGoal: aim.key === 'goal',
      isGuessed: route.some(leg => leg.unabridged ?? leg.gestures.some(({ isBlind }) => isBlind)),
      deed: deed.length + aim.assertions.length,
      alternatives: () => this.alternatives(aim, route),
      shortcuts: shortcutsOf(this.history, this.maker),
    };
  }

  private *alternatives(aim: Aim, first: readonly Leg[]): Generator<TestCase> {
    const inFull = (route: readonly Leg[]): Leg[] =>
      route.map(leg => ({ ...leg, gestures: leg.unabridged ?? leg.gestures }));
    const guessed = first.filter(({ doubt }) => doubt > 0);
    if (guessed.length) yield this.testOf(aim, inFull(first));
    const earlier = this.history.legs.filter(({ to }) => to <= (aim.legs.at(-1)?.from ?? 0));
    for (const route of [
      routeThrough(aim.legs, this.terrain, new Set(guessed)),
      routeThrough([...earlier.filter(isPassed), ...aim.legs], this.terrain),
    ]) {
      yield this.testOf(aim, route);
      yield this.testOf(aim, inFull(route));
    }
    // What made the difference may show on no screen at all, so in the end nothing is cut.
    const whole = inFull([...earlier.filter(({ crash }) => crash === undefined), ...aim.legs.slice(-1)]);
    if (
      whole.flatMap(({ gestures }) => gestures).length <= longestFallback[aim.crash === undefined ? 'other' : 'crash']
    )
      yield this.testOf(aim, whole);
  }

  private testOf({ name, assertions, crash }: Aim, route: readonly Leg[]): TestCase {
    const steps: TestStep[] = [{ type: 'launch', clear: !(this.options.keepData ?? this.wasSignedIn()) }];
    const variables = new Variables();
    let scroll: Locator['scroll'];
    for (const leg of route) {
      for (const gesture of leg.gestures) {
        const { fresh, type = 'value' } = formPartOf(gesture) ?? {};
        // A refusal may be of this very value.
        const isRefused = leg.outcome?.result === 'rejected';
        if (fresh && !isRefused) variables.addFresh(gesture.action.text ?? '', type, { type: 'fresh', ...fresh });
      }
      steps.push(...this.maker.stepsOf(leg.gestures, scroll));
      scroll = leg.scroll ?? (leg.gestures.length ? undefined : scroll);
      if (leg !== route.at(-1) && isPassed(leg) && crash === undefined) steps.push(...proofOf(leg, this.history));
    }
    return {
      name,
      app: this.app,
      activity: this.history.stops.find(({ isOutside }) => !isOutside)?.activity || undefined,
      crash,
      display: this.display(),
      steps: [...steps, ...assertions].map(step => variables.inStep(step)),
      variables: variables.declared,
    };
  }

  /** Cleared, the app would then ask for an account that the session never gave it. */
  private wasSignedIn(): boolean {
    const { stops, legs, screens } = this.history;
    const firstForm = legs.find(({ gestures }) => gestures.some(({ action }) => action.type === 'type'))?.from;
    return stops.slice(0, Math.min(firstForm ?? Infinity, 200)).some(({ screen }) => {
      const { layout, reader } = screens(screen);
      return layout.captions.some(({ text }) => text.length <= 30 && reader.read(text).has('risks', 'log-out'));
    });
  }

  /** A dump may hold only a dialog, or what the keyboard leaves. */
  private display(): Size {
    const all = this.history.stops.slice(0, 20).map(({ screen }) => this.history.screens(screen).screen.bounds);
    return [Math.max(...all.map(bounds => bounds[2])), Math.max(...all.map(bounds => bounds[3]))];
  }
}
