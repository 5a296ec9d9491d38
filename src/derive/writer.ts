import { memoize, once } from '../support/once.js';
import { describeStep } from '../testcase/describe.js';
import { withFlow } from '../testcase/flows.js';
import type { Assertion, Locator, Size, TestCase, TestEvent, TestStep } from '../testcase/test-case.js';
import type { Aim } from './aims.js';
import { proofOf } from './answer.js';
import { formPartOf } from './condense.js';
import { defaultsChosen } from './defaults.js';
import { entrancesOf, isRestartFrom, sharedEntrancesOn } from './entrances.js';
import { isPassed, type History } from './history.js';
import type { Leg } from './legs.js';
import { nameOfUse } from './names.js';
import { dependencies } from './needs.js';
import { onceOnly } from './once-only.js';
import { isPage, isSamePage } from './pages.js';
import { routeThrough, type Terrain } from './route.js';
import { shortcutsOf, type Shortcuts } from './shortcuts.js';
import { siteLinks } from './site-links.js';
import { wasSignedIn } from './start.js';
import { StepMaker } from './steps.js';
import { addValues, makesAccount, startsAfresh } from './values.js';
import { Variables } from './variables.js';

export interface DeriveOptions {
  /** Also a test for each refusal, which asserts its message. */
  negative?: boolean | undefined;
  /** Launch without clearing the app's data. Default: only if the session found the app signed in. */
  keepData?: boolean | undefined;
}

export interface Draft {
  test: TestCase;
  /** Says what it tests, and is the same in another session of the app. */
  key?: string | undefined;
  /** It is the test of the session's goal. */
  isGoal?: boolean | undefined;
  /** The session's goal and `deny`, which also apply when the test is replayed. */
  goal?: string | undefined;
  deny?: readonly string[] | undefined;
  /** Its way rests on guesses about screens that nobody saw. */
  isGuessed: boolean;
  /** The number of its last steps that are what is tested, and not the way there. */
  testedSteps: number;
  /** Longer ways, for when a replay shows that the first does not work. */
  alternatives: () => Iterable<TestCase>;
  shortcuts: Shortcuts;
}

/** The most steps of a fallback test. Only a crash is worth a long one. */
const longestFallback = { crash: 3000, other: 100 };

/** Makes a test of a route through one session. */
export class TestWriter {
  readonly terrain: Terrain;
  private readonly maker: StepMaker;
  private readonly clears = once(() => !(this.options.keepData ?? wasSignedIn(this.history)));

  constructor(
    private readonly app: string,
    readonly history: History,
    private readonly options: DeriveOptions,
    private readonly launcher?: string,
    start = history.stops.findIndex(({ isOutside }) => !isOutside),
  ) {
    const maker = new StepMaker(history.screens);
    const fitsOf = memoize(({ gestures, from }: Leg) =>
      memoize((screen: string) => maker.startsFrom(gestures, history.stops[from]?.screen ?? screen, screen)),
    );
    const fits = (leg: Leg, screen: string): boolean => fitsOf(leg)(screen);
    const follows = (leg: Leg, screen: string): boolean =>
      isNewSearch(leg, history)
        ? leg.gestures.every(one => maker.fits(one, screen))
        : fits(leg, screen) && !skipsChange(leg, screen, history);
    this.maker = maker;
    const restartsFrom = (leg: Leg, stop: number): boolean => stop > start && isRestartFrom(leg, stop, history);
    this.terrain = {
      ...history,
      start,
      follows,
      restartsFrom,
      ...siteLinks(history, start, maker),
      onceOnly: onceOnly(history, maker),
      needs: dependencies(history, maker, fits),
    };
  }

  /** With `sharesEntrance`, the steps from the launch to the end of the sign-up or sign-in are a flow. */
  draft(aim: Aim, route: readonly Leg[], sharesEntrance = false): Draft {
    const { test, ends } = this.write(aim, route);
    const entrances = sharesEntrance ? sharedEntrancesOn(route, aim.tested, this.history) : [];
    const flowEnd = ends[route.indexOf(entrances.at(-1)?.steps.at(-1) as Leg)];
    const [name = '', ...more] = entrances.map(use => nameOfUse(use, this.history));
    const testedFrom = ends[route.indexOf((aim.tested ?? aim.legs.at(-1)) as Leg) - 1] ?? 1;
    return {
      test: flowEnd ? withFlow(test, [name, ...more.map(one => one.toLowerCase())].join(' and '), 0, flowEnd) : test,
      key: aim.key === 'goal' ? undefined : aim.key,
      isGoal: aim.key === 'goal',
      isGuessed: route.some(leg => leg.unabridged ?? leg.gestures.some(({ isBlind }) => isBlind)),
      testedSteps: test.steps.length - testedFrom,
      alternatives: () => this.alternatives(aim, route),
      shortcuts: shortcutsOf(this.history, this.maker),
    };
  }

  startsAfresh(route: readonly Leg[]): boolean {
    return startsAfresh(route, this.clears(), this.history);
  }

  private *alternatives(aim: Aim, first: readonly Leg[]): Generator<TestCase> {
    const inFull = (route: readonly Leg[]): Leg[] =>
      route.map(leg => ({ ...leg, gestures: leg.unabridged ?? leg.gestures }));
    const { stops } = this.history;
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
    // The test may depend on an action that changed no screen. Each distinct action once is tried before the whole session.
    const distinct = this.firstOfEach(earlier.filter(({ crash }) => crash === undefined));
    const staysInPlace = ({ from, to }: Leg): boolean => stops[from]?.place === stops[to]?.place;
    for (const through of [distinct.filter(staysInPlace), distinct])
      yield* this.ifShort(aim, inFull(routeThrough([...through, ...aim.legs], this.terrain)));
    yield* this.ifShort(aim, inFull([...earlier.filter(({ crash }) => crash === undefined), ...aim.legs.slice(-1)]));
  }

  private firstOfEach(legs: readonly Leg[]): Leg[] {
    const firsts = new Map<string, Leg>();
    for (const leg of legs.filter(({ gestures, doubt }) => gestures.length && !doubt)) {
      const steps = this.maker.stepsOf(leg.gestures, undefined).map(describeStep);
      const key = JSON.stringify([this.history.stops[leg.from]?.place, steps]);
      firsts.set(key, firsts.get(key) ?? leg);
    }
    return [...firsts.values()];
  }

  private ifShort(aim: Aim, route: readonly Leg[]): TestCase[] {
    const longest = longestFallback[aim.crash === undefined ? 'other' : 'crash'];
    return route.flatMap(({ gestures }) => gestures).length <= longest ? [this.testOf(aim, route)] : [];
  }

  private testOf(aim: Aim, route: readonly Leg[]): TestCase {
    return this.write(aim, route).test;
  }

  /** `ends` has, for each leg, the number of steps up to its last assertion. */
  private write(aim: Aim, route: readonly Leg[]): { test: TestCase; ends: number[] } {
    const { name, tags, assertions, onNewData = [], crash } = aim;
    const clear = this.clears();
    const leavesItems = !this.startsAfresh(route);
    const variables = new Variables();
    const steps: TestStep[] = [{ type: 'launch', clear }];
    const add = (more: readonly TestStep[]): number => steps.push(...more.map(step => variables.inStep(step)));
    let scroll: Locator['scroll'];
    let ownsAccount = false;
    const ends = route.map((leg, at) => {
      if (leg.to === route[at - 1]?.to) return steps.length;
      ownsAccount ||= makesAccount(leg);
      addValues(leg, { ownsAccount, leavesItems }, variables, this.history);
      const isOnPage = leg.gestures.some(({ screen }) => isPage(this.history.screens(screen)));
      const checks = this.checksAfter(leg, aim, leg === route.at(-1));
      if (leavesItems) add(defaultsChosen(leg, checks, this.history));
      const events = this.maker.stepsOf(leg.gestures, scroll).map(step => variables.inStep(step));
      steps.push(...(isOnPage ? events.map(onFirstLink) : events));
      scroll = leg.scroll ?? (leg.gestures.length ? undefined : scroll);
      return add(checks.filter(one => !leavesItems || !onNewData.includes(one)));
    });
    add(assertions);
    const { app, launcher } = this;
    const about = { name, app, activity: launcher || undefined, tags: tags?.length ? tags : undefined, crash };
    return { test: { ...about, display: this.display(), steps, variables: variables.declared }, ends };
  }

  /** A form on the way is checked too, so that a failure is reported where it happens. */
  private checksAfter(leg: Leg, { midway, crash, tested }: Aim, isLast: boolean): readonly Assertion[] {
    const own = midway?.get(leg.to) ?? [];
    if ((tested && own.length) || (isLast && !tested)) return own;
    const entrance = entrancesOf(this.history).find(({ steps }) => steps.includes(leg));
    if (entrance) return [...own, ...(entrance.checks.get(leg) ?? [])];
    return isPassed(leg) && crash === undefined ? [...own, ...proofOf(leg, this.history)] : own;
  }

  /** A dump may hold only a dialog, or what the keyboard leaves. */
  private display(): Size {
    const all = this.history.stops.slice(0, 20).map(({ screen }) => this.history.screens(screen).screen.bounds);
    return [Math.max(...all.map(bounds => bounds[2])), Math.max(...all.map(bounds => bounds[3]))];
  }
}

/** A query replaces the last one, which matters only where its results are still in sight. */
function isNewSearch({ from, to, gestures: [first] }: Leg, { stops, screens }: History): boolean {
  const isQuery = first?.action.type === 'type' && formPartOf(first)?.purpose === 'search';
  return isQuery && !isPage(screens(first.screen)) && stops[from]?.place !== stops[to]?.place;
}

/** A press that leaves a page as it is, made on another page of that title, would not lead to this one. */
function skipsChange({ from, to, outcome }: Leg, screen: string, { stops, screens }: History): boolean {
  const [start, end] = [stops[from], stops[to]];
  if (!start || !end || outcome || start.place !== end.place) return false;
  return isSamePage(screens(start.screen), screens(end.screen)) && !isSamePage(screens(start.screen), screens(screen));
}

/** A page may link to a new item twice, in its message and in its list, and which are in sight depends on the list. */
function onFirstLink(step: TestEvent): TestEvent {
  if (step.type !== 'tap' || step.target.near || !Array.isArray(step.target.text ?? step.target.description))
    return step;
  return { ...step, target: { index: 0, ...step.target } };
}
