import { appearanceOf } from '../context/flow/changes.js';
import { findInterruption } from '../context/flow/interruptions/find.js';
import { isBusy } from '../context/flow/loading.js';
import { scrollerOf, swipeTowards, viewportOf } from '../context/flow/scrolling.js';
import { readContext, type ScreenContext } from '../context/screen-context.js';
import { launchingMs } from '../device/deadlines.js';
import type { Device, Observation } from '../device/device.js';
import { isWithin, type Widget } from '../screen/screen.js';
import { swipeIn, targetOf, type Direction } from '../policy/action.js';
import { nameOf, type Obstacle } from '../policy/obstacle/obstacle.js';
import { performTouch, performTyping, type Touch, type TypeAction, type Typing } from '../session/perform.js';
import { nextLookMs, pressOf } from '../session/slow-press.js';
import type { AwaitedPress } from '../session/state.js';
import { realClock, type Clock } from '../support/clock.js';
import { deadlineAfter } from '../support/deadline.js';
import { Answer } from './answer.js';
import { AppCrash, HeldBack, StepFailure } from './failure.js';
import { Obstacles } from './obstacles.js';
import type { Origin, StepGuard } from './step-guard.js';

/** For one command to the device. A dump may have to outlast a countdown, and typing reads the screen several times. */
const commandMs = 90_000;
/** Between two looks, at first and at most. */
const [pollMs, longestPollMs] = [100, 500];
/** For so long, an app that is loading after its launch uses up none of a step's time. */
const startingMs = 30_000;
const mostSwipes = 30;
const mostBusyLooks = 100;
/** Appium keeps a toast in its dumps for 3.5 s. */
const toastMs = 4000;

export interface Patience {
  clock?: Clock | undefined;
  /** The presses that were waited for in vain. Replays that share it wait for each only once. */
  unanswered?: Set<string> | undefined;
}

export type Probe<T> = (context: ScreenContext) => T | undefined;

/** Watches one app on a device: waits for things, scrolls to them, and notices when the app has crashed. */
export class Lookout {
  /** The screen as it was last seen. */
  latest: ScreenContext | undefined;
  /** What the search for a target would have done, but for the guard. */
  heldBack: HeldBack | undefined;
  /** What the app has shown since the last step's action. */
  answer = new Answer();
  /** When the app was started, until anything is touched. */
  launchedAt: number | undefined;
  readonly obstacles: Obstacles;
  private toasts: readonly string[] = [];
  /** False once anything has been done since. */
  private isCurrent = false;
  /** The last step's, until the app has answered it. */
  private press: (AwaitedPress & { key: string }) | undefined;
  private readonly clock: Clock;
  private readonly unanswered: Set<string>;

  constructor(
    readonly device: Device,
    private readonly app: string,
    private readonly stopped: AbortSignal,
    private readonly guard: StepGuard,
    { clock = realClock, unanswered = new Set() }: Patience = {},
  ) {
    this.obstacles = new Obstacles(app);
    this.clock = clock;
    this.unanswered = unanswered;
  }

  deadline(): AbortSignal {
    return deadlineAfter(commandMs, this.stopped);
  }

  /** A screen that has not answered the last press yet may hold the next step's target too: "Continue", and "Continue" again. */
  async look(): Promise<ScreenContext> {
    const { press, clock } = this;
    this.press = undefined;
    for (;;) {
      const context = await this.read();
      const leftMs = press && nextLookMs(press, context, clock.now());
      if (leftMs === undefined) {
        if (press?.appearance === appearanceOf(context)) this.unanswered.add(press.key);
        return context;
      }
      await clock.pause(leftMs, this.stopped);
    }
  }

  private async read(): Promise<ScreenContext> {
    return this.see(await this.device.observe(this.deadline()));
  }

  private async see({ screen, toasts }: Observation): Promise<ScreenContext> {
    this.latest = readContext(screen);
    this.isCurrent = true;
    this.toasts = toasts;
    this.answer.see(this.latest, toasts);
    this.guard.see(this.latest);
    if (screen.packageName !== this.app) await this.checkForCrash();
    return this.latest;
  }

  current(): Promise<ScreenContext> {
    return this.isCurrent && this.latest ? Promise.resolve(this.latest) : this.look();
  }

  async checkForCrash(): Promise<void> {
    const [crash] = await this.device.crashes(this.app, this.deadline());
    if (crash) throw new AppCrash(crash);
  }

  /** Every touch and key of a replay goes through here, or through `type`. `what` names it if it is held back. */
  async act(action: Touch, origin: Origin, what: string): Promise<void> {
    this.answer = new Answer(await this.touch(action, origin, what), this.toasts);
  }

  /** Returns the screen that it was made on. */
  private async touch(action: Touch, origin: Origin, what: string): Promise<ScreenContext> {
    const context = await this.current();
    const hold = this.guard.admit(action, context, origin);
    if (hold) throw new HeldBack(what, hold);
    this.isCurrent = false;
    this.launchedAt = undefined;
    await performTouch(action, this.device, context.screen.bounds, this.deadline());
    const press = pressOf(action, context, this.clock.now(), true);
    const key = JSON.stringify([press?.appearance, action]);
    this.press = press && !this.unanswered.has(key) ? { ...press, key } : undefined;
    return context;
  }

  /** Types the first, and of the others, which are the author's, as many as the guard passes and the device can take with it. */
  async type(first: TypeAction, origin: Origin, what: string, others: readonly TypeAction[]): Promise<Typing['typed']> {
    const context = await this.current();
    const hold = this.guard.admit(first, context, origin);
    if (hold) throw new HeldBack(what, hold);
    const held = others.findIndex(action => this.guard.admit(action, context, { by: 'author' }));
    const actions = [first, ...others.slice(0, held < 0 ? undefined : held)] as const;
    this.isCurrent = false;
    this.press = undefined;
    this.answer = new Answer(context, this.toasts);
    const { typed, after } = await performTyping(actions, this.device, context.screen, this.deadline());
    if (after) await this.see(after);
    return typed;
  }

  async openDeepLink(url: string): Promise<void> {
    const context = await this.current();
    const hold = this.guard.holdOfLink(url, context);
    if (hold) throw new HeldBack('The step', hold);
    this.isCurrent = false;
    this.answer = new Answer(context, this.toasts);
    if (!(await this.device.openInApp(url, this.app, this.deadline())))
      throw new StepFailure(`${this.app} does not take this link.`);
  }

  /** The guard weighs an entry on the keypad as a whole, since no single key says what it does. */
  async admitKeypad(): Promise<void> {
    const hold = this.guard.holdOfKeypad(await this.current());
    if (hold) throw new HeldBack('The step', hold);
  }

  async relaunch(clear: boolean): Promise<void> {
    const { device, app } = this;
    this.isCurrent = false;
    this.press = undefined;
    this.answer = new Answer(undefined, this.toasts);
    this.guard.noteLaunch();
    await (clear ? device.clearData(app, this.deadline()) : device.stop(app, this.deadline()));
    await device.launch(app, deadlineAfter(launchingMs, this.stopped));
    this.launchedAt = this.clock.now();
  }

  /**
   * Looks until the probe finds something. Each screen that has come to rest is scrolled through once, and any
   * obstacle in the way is passed. Even with no time to wait, a screen that is still changing is given its chance.
   * `away` finds what is sought among the widgets that a web page has out of sight.
   */
  async waitFor<T>(
    probe: Probe<T>,
    timeoutMs: number,
    first: 'up' | 'down' = 'down',
    away?: Probe<Widget>,
  ): Promise<T | undefined> {
    let end = this.clock.now() + timeoutMs;
    const searched = new Set<string>();
    let before: string | undefined;
    for (let looks = 0; ; looks++) {
      if (looks) await this.look();
      const startedAt = this.clock.now();
      await this.uncover();
      end += this.clock.now() - startedAt;
      const context = await this.current();
      const found = probe(context);
      if (found !== undefined) return found;
      if (isBusy(context) && startedAt < (this.launchedAt ?? -Infinity) + startingMs)
        end = Math.max(end, startedAt + timeoutMs);
      const viewport = viewportOf(context.layout);
      const isAtRest = viewport === before && !isBusy(context);
      before = viewport;
      if (isAtRest && looks < mostBusyLooks && (await this.goThroughPassages())) continue;
      if (isAtRest && !searched.has(viewport)) {
        const scrolledTo = (away && (await this.approach(probe, away))) ?? (await this.sweep(probe, first));
        if (scrolledTo !== undefined) return scrolledTo;
        searched.add(viewport).add((before = viewportOf((await this.current()).layout)));
      }
      if (this.clock.now() >= end && (isAtRest || looks >= 5)) return undefined;
      if (looks) await this.clock.pause(Math.min(looks * pollMs, longestPollMs), this.stopped);
      this.stopped.throwIfAborted();
    }
  }

  /** Only looks, until the probe finds something. Even with no time to wait, it looks once more. */
  async watch<T>(probe: Probe<T>, timeoutMs: number): Promise<T | undefined> {
    const end = this.clock.now() + timeoutMs;
    for (let looks = 0; ; looks++) {
      const found = probe(await this.current());
      if (found !== undefined || (looks && this.clock.now() >= end)) return found;
      await this.pause(Math.min((looks + 1) * pollMs, longestPollMs));
    }
  }

  /** So that a toast of the next action can be told from an earlier one with the same text. */
  async letToastsFade(): Promise<void> {
    await this.watch(() => !this.toasts.length || undefined, toastMs);
  }

  async pause(milliseconds: number): Promise<void> {
    await this.clock.pause(milliseconds, this.stopped);
    this.stopped.throwIfAborted();
    this.isCurrent = false;
  }

  /** Scrolls the page to one end and then to the other, and stops where the probe finds something. */
  async sweep<T>(probe: Probe<T>, first: 'up' | 'down' = 'down'): Promise<T | undefined> {
    // The keyboard may cover what is sought, and would take the swipes.
    if ((await this.device.focusedField(this.deadline()))?.keyboardShown) {
      await this.device.hideKeyboard(this.deadline());
      const found = probe(await this.look());
      if (found !== undefined) return found;
    }
    for (const finger of first === 'down' ? (['up', 'down'] as const) : (['down', 'up'] as const))
      for (let swipes = 0; swipes < mostSwipes && (await this.scroll(finger)); swipes++) {
        const found = probe(await this.current());
        if (found !== undefined) return found;
      }
    return undefined;
  }

  /** Scrolls straight to a widget of a web page, sideways too. */
  private async approach<T>(probe: Probe<T>, away: Probe<Widget>): Promise<T | undefined> {
    for (let swipes = 0; swipes < mostSwipes; swipes++) {
      const context = await this.current();
      const [found, widget] = [probe(context), away(context)];
      const direction = widget && swipeTowards(widget, context.layout);
      if (found !== undefined || !direction || !(await this.scroll(direction, widget))) return found;
    }
    return undefined;
  }

  /** Returns whether anything moved. */
  async scroll(direction: Direction, around?: Widget): Promise<boolean> {
    const { layout } = await this.current();
    const scroller = scrollerOf(around, layout);
    if (!scroller) return false;
    if (!(await this.attempt(swipeIn(scroller, direction, around), 'Scrolling'))) return false;
    this.answer.noteScroll();
    return viewportOf((await this.look()).layout) !== viewportOf(layout);
  }

  /** Like scrolling, it is no action that the app answers. Returns whether the screen has changed. */
  async turnPage(link: Widget): Promise<boolean> {
    const before = appearanceOf(await this.current());
    if (!(await this.attempt({ type: 'tap', target: targetOf(link, '') }, 'Turning the page'))) return false;
    this.answer.noteScroll();
    return appearanceOf(await this.look()) !== before;
  }

  /** Passes what lies over the app, unless the next steps are about it. Returns whether anything did. */
  async uncover(): Promise<boolean> {
    const { count, left } = await this.passAll(context => this.obstacles.coverOn(context));
    const { layout } = await this.current();
    // A banner that stays leaves the rest of its page in reach. Anything else hides the app, and all would seem absent.
    if (left && 'exits' in left && layout.captions.every(({ widget }) => isWithin(widget, left.frame)))
      throw new StepFailure(`The app is covered by ${nameOf(left)}, which does not go away.`);
    return count > 0;
  }

  /** The same straight after a step. A crash is left for the next look, which blames the right step for it. */
  async uncoverAfterStep(): Promise<boolean> {
    if (!this.isCurrent) {
      const observation = await this.device.observe(this.deadline());
      const { screen } = observation;
      if (screen.packageName !== this.app && !findInterruption(readContext(screen), this.app)) return false;
      await this.see(observation);
    }
    return this.uncover();
  }

  private async goThroughPassages(): Promise<boolean> {
    return (await this.passAll(context => this.obstacles.passageOn(context))).count > 0;
  }

  private async passAll(find: Probe<Obstacle>): Promise<{ count: number; left: Obstacle | undefined }> {
    for (let count = 0; ; count++) {
      const context = await this.current();
      const obstacle = find(context);
      if (!obstacle) return { count, left: undefined };
      const what =
        obstacle.kind === 'permission' ? 'Allowing the permission' : `Getting past the ${obstacle.kind} screen`;
      const allows = (action: Touch): boolean => {
        const hold = this.guard.weigh(action, context);
        if (hold) this.heldBack = new HeldBack(what, hold);
        return !hold;
      };
      const choice = this.obstacles.choose({
        layout: context.layout,
        obstacle,
        mayPress: widget => allows({ type: 'tap', target: targetOf(widget, '') }),
        mayScroll: () => allows({ type: 'swipe', direction: 'up' }),
      });
      if (!choice || choice.action.type === 'type') return { count, left: obstacle };
      if ('exits' in obstacle) await this.setAside(choice.action, choice.pauseMs, context);
      else if (!(await this.attempt(choice.action, what))) return { count, left: obstacle };
    }
  }

  /** The guard has weighed it, but is not to take it for the press that leads to the next screen. */
  private async setAside(action: Touch, pauseMs: number | undefined, { screen }: ScreenContext): Promise<void> {
    this.isCurrent = false;
    if (pauseMs) await this.clock.pause(pauseMs, this.stopped);
    else await performTouch(action, this.device, screen.bounds, this.deadline());
  }

  /** For what no step asks for. The target may come without it, so being held back is no failure yet. */
  private async attempt(action: Touch, what: string): Promise<boolean> {
    try {
      await this.touch(action, { by: 'fillip' }, what);
      return true;
    } catch (error) {
      if (!(error instanceof HeldBack)) throw error;
      this.heldBack = error;
      return false;
    }
  }
}
