import { setTimeout as sleep } from 'node:timers/promises';
import type { Check } from './goal.js';

const lag = { rounds: 6, pauseMs: 500 };

/** Follows signs that must come in their order, the last of which must hold at the end. */
export class Witness {
  private passed = 0;

  private constructor(private readonly checks: readonly Check[]) {}

  static async of(checks: readonly Check[]): Promise<Witness> {
    // Not through `holds`, so that a sign that cannot be read at all is an error.
    const first = [];
    for (const check of checks) first.push(await check());
    if (first.every(Boolean)) throw new Error('The goal is done before anything was.');
    return new Witness(checks);
  }

  async look(): Promise<void> {
    while (this.passed < this.checks.length - 1 && (await this.holds())) this.passed++;
  }

  /** With `mayLag`, it asks again for a while: a page may send what it shows to its server a moment later. */
  async isDone(mayLag = false): Promise<boolean> {
    for (let round = 0; ; round++) {
      await this.look();
      if (this.passed === this.checks.length - 1 && (await this.holds())) return true;
      if (!mayLag || round === lag.rounds) return false;
      await sleep(lag.pauseMs);
    }
  }

  /** Clearing an app's data must not pass for removing what was added. */
  startOver(): void {
    this.passed = 0;
  }

  /** A page that is being replaced cannot be read; the next look sees the new one. */
  private async holds(): Promise<boolean> {
    return (await this.checks[this.passed]?.().catch(() => false)) ?? false;
  }
}
