import { ModelError } from './errors.js';
import { HttpFailure } from './http-failure.js';

const toleratedFailures = 2;
const firstPauseMs = 15_000;
const longestPauseMs = 300_000;

/** Leaves a failing server alone for a while, so that an explorer does not wait out a deadline at every step. */
export class CoolOff {
  readonly #now: () => number;
  #failures = 0;
  #nextPauseMs = firstPauseMs;
  #pause: { until: number; reason: string } | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Throws during a pause. */
  check(): void {
    const leftMs = (this.#pause?.until ?? -Infinity) - this.#now();
    if (this.#pause && leftMs > 0)
      throw new ModelError(
        'model-cooling-off',
        `the model is left alone for ${Math.ceil(leftMs / 1000)} s because ${this.#pause.reason}`,
      );
  }

  succeeded(): void {
    this.#failures = 0;
    this.#nextPauseMs = firstPauseMs;
  }

  failed(error: ModelError): void {
    if (error.code === 'model-budget-spent' || error.code === 'model-closed') return;
    const now = this.#now();
    // Calls that were under way when the pause began say nothing new.
    if (this.#pause && this.#pause.until > now) return;
    let pauseMs = (error instanceof HttpFailure ? error.retryAfterMs : undefined) ?? 0;
    if (++this.#failures > toleratedFailures) {
      pauseMs = Math.max(pauseMs, this.#nextPauseMs);
      this.#nextPauseMs *= 2;
    }
    this.#pause = { until: now + Math.min(pauseMs, longestPauseMs), reason: error.message };
  }
}
