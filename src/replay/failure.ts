import type { Crash } from '../device/device.js';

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

export class AppCrash extends StepFailure {
  constructor(readonly crash: Crash) {
    super(`The app ${crash.kind === 'anr' ? 'stopped responding' : 'crashed'}: ${crash.summary}`);
  }
}
