import { ClientError } from '../../client/client.js';
import type { Next } from '../../client/types.js';
import { deadlineAfter } from '../../support/deadline.js';
import { InputError } from '../../support/errors.js';
import type { Expedition, Explorer } from '../explorer.js';

const defaultSteps = 300;
/** So many turns in a row that fail or do nothing end the run. */
const mostIdleTurns = 10;
/** In fields on one screen. With fewer steps left than that, they are typed one by one. */
const longestForm = 20;

/** Fillip's own explorer. The session decides and acts, and this only keeps asking it. */
export const auto: Explorer = {
  beyondGuard: () =>
    'Every action passes the guard, which goes by the words on the screen and misses some harm. Use a test account.',

  plan(args, { app, steps, minutes }) {
    const refuse = (message: string, remedy: string): InputError =>
      new InputError(message, { code: 'bad-usage', remedy });
    if (args.length) throw refuse('The auto explorer takes no arguments after --.', 'Name the app with --app PACKAGE.');
    if (!app)
      throw refuse('The auto explorer needs an app.', 'Add --app PACKAGE; `adb shell pm list packages -3` lists them.');
    if (steps && minutes) throw refuse('--steps and --minutes cannot both be given.', 'Give one of them.');
    return { app };
  },

  async run(expedition) {
    const { options, stopped, warn } = expedition;
    const { minutes, steps = minutes ? Infinity : defaultSteps } = options;
    const ended = minutes ? deadlineAfter(minutes * 60_000, stopped) : stopped;
    // A test can start only from a way that is known, so the run starts where the app does.
    await stopApp(expedition);
    let [made, idle] = [0, 0];
    while (made < steps && !ended.aborted) {
      const answer = await nextStep(expedition, idle, steps - made > longestForm);
      const type = answer?.action.type ?? 'none';
      if (answer && type === 'done') {
        warn(`The run ends after ${made} steps, as ${answer.reason}.`);
        return answer.isReached ? 0 : 1;
      }
      if (type !== 'none' && type !== 'wait') made += answer?.typed ?? 1;
      idle = type === 'none' ? idle + 1 : 0;
      if (idle === mostIdleTurns) return 1;
    }
    return 0;
  },
};

/** Undefined where the step failed. One screen that cannot be read must not end a night's run. */
async function nextStep(expedition: Expedition, idle: number, isAlone: boolean): Promise<Next | undefined> {
  try {
    const answer = await expedition.session.next(undefined, { perform: true, isAlone, explore: true });
    const { action, reason } = answer;
    expedition.log(`${action.type} ${('target' in action && action.target?.label) || ''}: ${reason}`);
    return answer;
  } catch (error) {
    if (!(error instanceof ClientError)) throw error;
    if (idle) await stopApp(expedition);
    else expedition.warn(`${error.message} ${error.remedy}`);
    return undefined;
  }
}

function stopApp({ device, options }: Expedition): Promise<void> {
  return device.stop(options.app ?? '', AbortSignal.timeout(30_000));
}
