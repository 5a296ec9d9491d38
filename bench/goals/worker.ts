import { messageOf } from '../../src/support/errors.js';
import { sealedGoals } from '../web/sealed/index.js';
import { launchBrowser } from '../web/webview/browser.js';
import { attempt, SetUpError } from './attempt.js';
import { goals } from './goals.js';
import type { Job, Result } from './results.js';

// The goals of one app, in a process of its own so that it can have a network of its own. Prints a line a goal.

const failed = { isWritten: false, isDone: false, replays: false, calls: 0, tokens: 0, journal: [] };
const job = JSON.parse(process.argv[2] ?? '{}') as Job;
const browser = await launchBrowser();
try {
  for (const [index, goal] of (job.sealed ? sealedGoals : goals).entries()) {
    if (!job.goals.includes(index)) continue;
    const start = performance.now();
    const outcome = await attempt(goal, browser).catch((error: unknown) => ({
      ...failed,
      why: messageOf(error),
      isBroken: error instanceof SetUpError,
    }));
    const result: Result = { ...outcome, goal: index, seconds: Math.round((performance.now() - start) / 1000) };
    console.log(JSON.stringify(result));
  }
} finally {
  await browser.close();
}
