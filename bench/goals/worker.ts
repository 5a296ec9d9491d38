import { messageOf } from '../../src/support/errors.js';
import { launchBrowser } from '../web/webview/browser.js';
import { attempt, type Attempt } from './attempt.js';
import { goals } from './goals.js';

// The goals of one app, in a process of its own so that it can have a network of its own. Prints a line a goal.

/** `goal` is its index. */
export type Result = Attempt & { goal: number; seconds: number };

const failed = { isWritten: false, isDone: false, replays: false, calls: 0, tokens: 0, journal: [] };
const chosen = JSON.parse(process.argv[2] ?? '[]') as number[];
const browser = await launchBrowser();
try {
  for (const [index, goal] of goals.entries()) {
    if (!chosen.includes(index)) continue;
    const start = performance.now();
    const outcome = await attempt(goal, browser).catch((error: unknown) => ({ ...failed, why: messageOf(error) }));
    const result: Result = { ...outcome, goal: index, seconds: Math.round((performance.now() - start) / 1000) };
    console.log(JSON.stringify(result));
  }
} finally {
  await browser.close();
}
