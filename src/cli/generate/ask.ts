import { createInterface } from 'node:readline';
import type { Chooser } from '../../rank/person.js';
import { table } from '../output.js';

/** Lets a person pick each step. Once the input ends, Fillip picks. */
export function askOnTerminal(stopped: AbortSignal): { choose: Chooser; close: () => void } {
  const input = createInterface({ input: process.stdin, terminal: false, signal: stopped });
  const lines = input[Symbol.asyncIterator]();
  const choose: Chooser = async suggestions => {
    const rows = suggestions.map(({ name, why, score }, at) => [
      `${at + 1}`,
      name || '(no name)',
      score.toFixed(2),
      why,
    ]);
    console.error(`\n${table(rows)}`);
    for (;;) {
      process.stderr.write(`A number, Enter for Fillip's choice, or "done" if the goal is reached: `);
      const line = await lines.next();
      // Stopping ends the input too, and must not be taken for leave to pick.
      stopped.throwIfAborted();
      const answer = line.done ? '' : line.value.trim().toLowerCase();
      if (!process.stdin.isTTY) process.stderr.write('\n');
      if (answer === '' || answer === 'done') return answer || undefined;
      const picked = /^\d+$/.test(answer) ? suggestions[Number(answer) - 1] : undefined;
      if (picked) return picked;
      console.error(`There are suggestions 1 to ${suggestions.length}.`);
    }
  };
  return { choose, close: () => input.close() };
}
