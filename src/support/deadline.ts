/**
 * Aborts when the time is up, or with `stopped`. `AbortSignal.any` holds its sources weakly, so on Node 20 an
 * `AbortSignal.timeout` that is given to it never fires once the garbage collector has run.
 */
export function deadlineAfter(milliseconds: number, stopped: AbortSignal): AbortSignal {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(new DOMException('The deadline passed.', 'TimeoutError')), milliseconds).unref();
  return AbortSignal.any([stopped, timeout.signal]);
}
