import { launchingMs } from '../device/deadlines.js';
import type { Device } from '../device/device.js';
import type { Chooser } from '../rank/person.js';
import type { Answer, Step } from '../journal/journal.js';
import type { SessionOptions } from '../session/session.js';
import type { Sessions } from '../session/sessions.js';
import { envNameOf } from '../derive/variables.js';
import { deadlineAfter } from '../support/deadline.js';
import type { TestCase } from '../testcase/test-case.js';
import type { ReplayOptions } from './replay.js';
import { verify } from './verify.js';

export interface GenerateOptions {
  session: SessionOptions & { app: { package: string }; device: string };
  keepData?: boolean | undefined;
  /** For one answer. */
  deadlineMs: number;
  replay: ReplayOptions;
  /** It is told the session's id at once, as a run that is stopped gives no result. */
  onSession?: (session: string) => void;
  onStep: (step: Step) => void;
  choose?: Chooser | undefined;
}

/** A run that was stopped has no verdict. */
export type Generated = { session: string } & Ending & ({ test: TestCase } | { why: string });

export type Ending = Pick<Answer, 'verdict' | 'requirements'>;

const actingMs = 60_000;

/** Drives an app towards a goal. There is a test only if the goal was reached, and the test then passed. */
export async function generate(sessions: Sessions, device: Device, options: GenerateOptions): Promise<Generated> {
  const { keepData, replay } = options;
  const app = options.session.app.package;
  const deadline = (): AbortSignal => AbortSignal.timeout(options.deadlineMs + actingMs);
  const launch = (): Promise<void> => device.launch(app, deadlineAfter(launchingMs, replay.stopped));
  const session = sessions.create(options.session);
  options.onSession?.(session);
  let ending: Ending;
  const unsubscribe = sessions.subscribe(session, options.onStep);
  try {
    replay.stopped.throwIfAborted();
    await (keepData ? device.stop(app, deadline()) : device.clearData(app, deadline()));
    await launch();
    await sessions.report(session, [{ type: 'action', action: { type: 'launch' } }]);
    for (;;) {
      if (replay.stopped.aborted) return { session, why: 'the run was stopped' };
      const { action, reason, verdict, requirements } = await sessions.next(
        session,
        { perform: true, isAlone: true, choose: options.choose, modelMs: options.deadlineMs },
        deadline(),
      );
      ending = { verdict, requirements };
      if (action.type === 'done' && verdict !== 'reached') return { session, ...ending, why: reason };
      if (action.type === 'done') break;
      if (action.type !== 'none') continue;
      await sessions.report(session, [{ type: 'action', action: { type: 'launch' } }]);
      await launch();
    }
  } finally {
    unsubscribe();
  }
  const draft = (await sessions.tests(session, { keepData })).drafts.find(({ isGoal }) => isGoal);
  if (!draft)
    return {
      session,
      ...ending,
      why: 'the goal was reached, but a test could assert nothing that lasts and needs its last action',
    };
  // The code that the app has sent was good once, and the replay is sent its own.
  const { otp, ...lasting } = sessions.valuesOf(session);
  const values = otp === options.session.values?.otp ? sessions.valuesOf(session) : lasting;
  const given = Object.entries(values).map(([key, value]) => [envNameOf(key), value] as const);
  const env = { ...replay.env, ...Object.fromEntries(given) };
  const verified = await verify(draft, device, { ...replay, env });
  return 'why' in verified
    ? { session, ...ending, why: `the goal was reached, but ${verified.why}` }
    : { session, ...ending, test: verified.test };
}
