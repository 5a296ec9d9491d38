import { loadConfig } from '../../src/cli/config/load-config.js';
import { verify } from '../../src/replay/verify.js';
import { Phone } from '../../src/simulator/phone.js';
import { repeatableRuntime } from '../support/runtime.js';
import { onDevice, replayOptions } from './bench-device.js';
import { fuzz } from './fuzzer.js';
import { crashButton, maze } from './maze.js';

export interface Shrunk {
  /** Random actions until the crash. */
  actions: number;
  /** Presses, without the launch. Null if the crash was not reproduced. */
  steps: number | null;
  shortest: number;
  replays: number;
}

/** Wanders through a maze, keeping off its crash for the first actions, and then shrinks the way to that crash. */
export async function shrinkMaze(seed: number, wandering: number): Promise<Shrunk> {
  const { app, shortest } = maze(seed);
  const runtime = repeatableRuntime(loadConfig({ adbPort: '1' }, {}, false));
  let actions = 0;
  try {
    const session = await fuzz(runtime.sessions, new Phone({ apps: [app] }), {
      app: app.packageName,
      seed,
      isOver: (count, crashes) => ((actions = count), crashes > 0),
      allows: (action, count) => 'target' in action && (count >= wandering || action.target.label !== crashButton),
    });
    const draft = (await runtime.sessions.tests(session, {})).drafts.find(({ test }) => test.crash);
    const verdict = draft && (await onDevice(maze(seed).app, device => verify(draft, device, replayOptions)));
    return verdict && 'test' in verdict
      ? { actions, steps: verdict.test.steps.length - 1, shortest, replays: verdict.replays }
      : { actions, steps: null, shortest, replays: 0 };
  } finally {
    await runtime.close();
  }
}
