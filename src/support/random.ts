import { digest } from './hash.js';

/** A small repeatable generator: the same seed parts give the same sequence. Not for anything that must be secret. */
export class Random {
  private state: number;

  constructor(...seed: unknown[]) {
    this.state = Number.parseInt(digest(...seed).slice(0, 8), 16);
  }

  /** From `min` to `max`, both included. */
  integer(min: number, max: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return min + Math.floor((this.state / 2 ** 32) * (max - min + 1));
  }

  pick<T>(items: ArrayLike<T>): T {
    if (!items.length) throw new RangeError('There is nothing to pick from.');
    return items[this.integer(0, items.length - 1)] as T;
  }

  /** All the items in their order, starting from a random one. */
  rotate<T>(items: readonly T[]): T[] {
    const start = this.integer(0, Math.max(0, items.length - 1));
    return [...items.slice(start), ...items.slice(0, start)];
  }

  characters(alphabet: string, length: number): string {
    return Array.from({ length }, () => this.pick(alphabet)).join('');
  }

  /** With no leading zero. */
  digits(length: number): string {
    return this.characters('123456789', Math.min(1, length)) + this.characters('0123456789', length - 1);
  }
}
