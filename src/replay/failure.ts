import type { Crash } from '../device/device.js';
import { describeHold, type Hold } from '../guard/hold.js';

/** A step did not go as the test says. */
export class StepFailure extends Error {
  constructor(
    message: string,
    /** What was on the screen that came nearest, each as a selector that would work. */
    readonly candidates: readonly string[] = [],
  ) {
    super(message);
  }
}

export class HeldBack extends StepFailure {
  /** `what` was held back, such as "The repair". */
  constructor(what: string, hold: Hold) {
    super(`${what} is held back: ${describeHold(hold)}.`);
  }
}

export class AppCrash extends StepFailure {
  constructor(readonly crash: Crash) {
    super(`The app ${crash.kind === 'anr' ? 'stopped responding' : 'crashed'}: ${crash.summary}`);
  }
}
