import { ClientError } from '../../client/client.js';
import type { Next, SessionEvent } from '../../client/types.js';
import { isLanguageName } from '../../context/language/language-names.js';
import { launchingMs } from '../../device/deadlines.js';
import { noBounds } from '../../screen/bounds.js';
import { isLauncherPackage } from '../../screen/packages.js';
import type { Action } from '../../policy/action.js';
import { performTouch } from '../../session/perform.js';
import { Random } from '../../support/random.js';
import type { Expedition } from '../explorer.js';

/** On a `risky` screen one touch could do harm. A `near` one has led to such a screen before. */
export type Outlook = 'clear' | 'near' | 'risky';

const choices = 4;
/** Looks on or near risky screens that show no new place. */
const mostIdleLooks = 30;
const deadline = (): AbortSignal => AbortSignal.timeout(30_000);

/** Fillip's side, between bursts. Where the daemon fails, Monkey carries on. */
export class Companion {
  private lastWarning = '';
  /** The answer for the screen that is up. */
  private last: Next | undefined;
  /** The last place that had nothing held back, and all from which a risky one was reached. */
  private lastSafe: string | undefined;
  private readonly near = new Set<string>();
  private readonly seen = new Set<string>();
  private idleLooks = 0;
  private readonly random: Random;

  constructor(
    private readonly app: string,
    seed: number,
    private readonly expedition: Expedition,
  ) {
    this.random = new Random('companion', seed);
  }

  async launch(): Promise<void> {
    await this.expedition.device.launch(this.app, AbortSignal.timeout(launchingMs));
    await this.report([{ type: 'action', action: { type: 'launch' } }]);
  }

  report(events: SessionEvent[]): Promise<void> {
    return this.attempt(async () => {
      for (let at = 0; at < events.length; at += 100)
        await this.expedition.session.report(...events.slice(at, at + 100));
    });
  }

  /** Acts until Fillip has nothing to add, and says what Monkey would find. */
  async clearTheWay(): Promise<Outlook> {
    // A checkout whose last step is held back is a dead end, and Monkey seldom goes back far enough.
    if (this.idleLooks >= mostIdleLooks) {
      this.idleLooks = 0;
      await this.expedition.device.stop(this.app, deadline());
      await this.launch();
    }
    await this.follow();
    // A burst would bring the app back by itself, on a screen that nobody has looked at.
    if (this.last && (await this.isOutside(this.last))) {
      await this.launch();
      await this.follow();
    }
    if (!this.last) return this.near.size ? 'near' : 'clear';
    const outlook = isRisky(this.last) ? 'risky' : this.near.has(this.last.place) ? 'near' : 'clear';
    if (outlook !== 'clear') this.idleLooks++;
    return outlook;
  }

  /** One of the actions that the guard lets through, the less tried the likelier. */
  async takeMonkeysTurn(): Promise<void> {
    const actions = (this.last?.candidates ?? []).map(({ action }) => action as Action);
    // In a language that has no vocabulary, Fillip could not tell which controls are risky.
    const known = actions.filter(action => action.type !== 'tap' || !isLanguageName(action.target.label));
    const action: Action = known.length ? this.random.pick(known.slice(0, choices)) : { type: 'back' };
    await performTouch(action, this.expedition.device, noBounds, deadline());
    await this.report([{ type: 'action', action }]);
  }

  private async follow(): Promise<void> {
    const { stopped, device } = this.expedition;
    const progress = { hasTypedUsersValue: false };
    this.last = undefined;
    await this.attempt(async () => {
      while (!stopped.aborted && !this.last) {
        const answer = await this.ask();
        this.notePlace(answer);
        progress.hasTypedUsersValue ||= answer.source === 'user';
        if (answer.action.type === 'none' || answer.action.type === 'done') this.last = answer;
      }
    });
    // Cut off in the middle of a form, the session could not take a password out of its field.
    if (progress.hasTypedUsersValue && !(this.last as Next | undefined)) await device.stop(this.app, deadline());
  }

  /** A countdown can keep the shell from reading the screen for longer than one answer may take. */
  private async ask(): Promise<Next> {
    const next = (): Promise<Next> =>
      this.expedition.session.next(undefined, { perform: true, steer: true, avoid: true, candidates: 12 });
    try {
      return await next();
    } catch (error) {
      if (error instanceof ClientError && error.code === 'screen-not-idle') return next();
      throw error;
    }
  }

  private notePlace(answer: Next): void {
    if (!this.seen.has(answer.place)) this.idleLooks = 0;
    this.seen.add(answer.place);
    if (isElsewhere(answer)) this.lastSafe = undefined;
    else if (!isRisky(answer)) this.lastSafe = answer.place;
    else if (this.lastSafe !== undefined) this.near.add(this.lastSafe);
  }

  private async isOutside(answer: Next): Promise<boolean> {
    const { device, permissions } = this.expedition;
    if (!permissions?.allow?.includes('other-apps')) return isElsewhere(answer);
    return isLauncherPackage((await device.foreground(deadline())).packageName);
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ClientError)) throw error;
      if (error.code !== this.lastWarning)
        this.expedition.warn(`${error.message} Monkey carries on by itself, and may press anything.`);
      this.lastWarning = error.code;
    }
  }
}

/** A box that nobody asked for does nothing until its form is sent, and is no reason to keep Monkey away. */
function isRisky({ avoid = [] }: Next): boolean {
  return avoid.some(({ cause }) => cause !== 'optional');
}

function isElsewhere({ avoid = [] }: Next): boolean {
  return avoid.some(({ cause, label }) => cause === 'other-apps' && !label);
}
