import type { Phone } from '../../src/simulator/phone.js';
import type { Clock } from '../../src/support/clock.js';
import type { Stage } from './goal.js';
import { Witness } from './witness.js';

export interface Listener {
  saw(dump: string): void;
  cleared(): void;
}

const lookMs = 500;
/** Ends a run that would not end by itself. */
const mostLooks = 1500;

/** Stands between Fillip and the phone: keeps their time, and has the witness look whenever Fillip does. */
export class Watch {
  /** It moves only by waits and looks, so that waiting is free, and a busy machine or a slow model changes no result. */
  readonly clock: Clock = { now: () => this.now, pause: ms => Promise.resolve(void (this.now += ms)) };
  listener: Listener | undefined;
  looks = 0;
  private now = Date.now();
  private witness: Witness | undefined;
  private verdict: Promise<boolean> | undefined;
  private readonly stopper = new AbortController();
  readonly stopped = this.stopper.signal;

  async start({ phone, checks }: Stage): Promise<void> {
    const witness = (this.witness = await Witness.of(checks));
    const hierarchy = phone.hierarchy.bind(phone);
    phone.hierarchy = async (...options) => {
      this.now += lookMs;
      if (++this.looks > mostLooks) this.stop();
      const dump = await hierarchy(...options);
      if (!this.verdict) await witness.look();
      this.listener?.saw(dump);
      return dump;
    };
    before(phone, 'am', 'force-stop', async () => this.verdict);
    before(phone, 'pm', 'clear', async () => {
      await this.verdict;
      witness.startOver();
      this.listener?.cleared();
      // A replay takes no one-time code that is older than its start in real time.
      this.now = Math.max(this.now, Date.now());
    });
  }

  /** Asks the app once. Whatever Fillip replays afterwards waits for the answer, and does not change it. */
  async isDone(mayLag = false): Promise<boolean> {
    return (await (this.verdict ??= this.witness?.isDone(mayLag))) ?? false;
  }

  stop(): void {
    this.stopper.abort();
  }
}

function before({ commands }: Phone, name: string, verb: string, act: () => Promise<unknown>): void {
  const command = commands.get(name);
  commands.set(name, async call => {
    if (call.args[0] === verb) await act();
    return command?.(call);
  });
}
