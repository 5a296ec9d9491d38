import { setTimeout as sleep } from 'node:timers/promises';
import { ModelError } from './errors.js';

/** How long a call runs on once nobody waits. A slow model's reply is then in the cache for the next visit. */
const lingerMs = 60_000;

/** One call to the model and the callers waiting for it, each with a deadline of its own. */
export class SharedCall<T> {
  readonly result: Promise<T>;
  readonly #life = new AbortController();
  readonly #onDeserted: (error: ModelError) => void;
  #waiters = 0;
  #wasDeserted = false;
  #lingering: NodeJS.Timeout | undefined;
  #backOff: { failure: ModelError; controller: AbortController } | undefined;

  /** `onDeserted` is told each time that every caller has given up. */
  constructor(run: (call: SharedCall<T>) => Promise<T>, onDeserted: (error: ModelError) => void) {
    this.#onDeserted = onDeserted;
    this.result = run(this).finally(() => clearTimeout(this.#lingering));
  }

  get signal(): AbortSignal {
    return this.#life.signal;
  }

  get wasDeserted(): boolean {
    return this.#wasDeserted;
  }

  abort(reason: ModelError): void {
    this.#life.abort(reason);
    this.#backOff?.controller.abort();
  }

  wait(deadline: AbortSignal): Promise<T> {
    this.#waiters++;
    clearTimeout(this.#lingering);
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        const error = this.#backOff?.failure ?? timeoutError();
        if (--this.#waiters === 0) this.#desert(error);
        reject(error);
      };
      deadline.addEventListener('abort', giveUp, { once: true });
      this.result.finally(() => deadline.removeEventListener('abort', giveUp)).then(resolve, reject);
    });
  }

  /** Sleeps before a retry. Retries are only for callers who still wait: without any, it throws `failure`. */
  async backOff(failure: ModelError, delayMs: number): Promise<void> {
    if (this.#waiters === 0) throw failure;
    this.#backOff = { failure, controller: new AbortController() };
    try {
      await sleep(delayMs, undefined, { signal: this.#backOff.controller.signal });
    } catch {
      this.signal.throwIfAborted();
      throw failure;
    } finally {
      this.#backOff = undefined;
    }
  }

  #desert(error: ModelError): void {
    this.#backOff?.controller.abort();
    this.#lingering = setTimeout(() => this.abort(timeoutError()), lingerMs).unref();
    this.#onDeserted(error);
    this.#wasDeserted = true;
  }
}

export function timeoutError(): ModelError {
  return new ModelError('model-timeout', 'the model did not answer before the deadline');
}
