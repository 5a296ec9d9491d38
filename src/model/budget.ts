import { sharedCount } from '../support/shared-count.js';
import { ModelError } from './errors.js';
import type { ModelRequest } from './request.js';

/** What a chat template puts around the messages. */
const templateTokens = 32;
/** About the most that a hosted model charges for a phone's screen. */
const imageTokens = 1500;

export class TokenBudget {
  readonly #limit: number;
  readonly #spent: BigInt64Array;
  #reserved = 0;

  constructor(limit: number, spent = sharedCount()) {
    this.#spent = spent;
    this.#limit = limit;
  }

  get spent(): number {
    return Number(Atomics.load(this.#spent, 0));
  }

  /** Sets aside the most that a call can cost, so that concurrent calls cannot overspend. Returns how to settle up. */
  reserve(tokens: number): (cost: number) => void {
    if (this.spent + this.#reserved + tokens > this.#limit)
      throw new ModelError('model-budget-spent', `too little is left of the budget of ${this.#limit} tokens`);
    this.#reserved += tokens;
    return cost => {
      this.#reserved -= tokens;
      Atomics.add(this.#spent, 0, BigInt(Math.ceil(cost)));
    };
  }
}

/** Errs on the high side: English takes about four bytes to a token, and other scripts two or three. */
export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 2);
}

/** Hosted models are paid for reading the schema too. */
export function estimatePromptTokens(request: ModelRequest): number {
  if (request.form === 'completion') return estimateTokens(request.prompt);
  return (
    templateTokens +
    (request.image ? imageTokens : 0) +
    estimateTokens(request.system + request.user + JSON.stringify(request.schema ?? ''))
  );
}
