import type { Risk } from '../../src/guard/risks.js';
import { withActivity } from '../../src/screen/build-screen.js';
import { readScreen } from '../../src/screen/read-screen.js';
import type { Action } from '../../src/policy/action.js';
import type { Sessions } from '../../src/session/sessions.js';
import type { Phone } from '../../src/simulator/phone.js';
import { Random } from '../../src/support/random.js';
import { carryOut, reportNotices } from '../support/phone-driver.js';

export interface Fuzzing {
  app: string;
  seed: number;
  allow?: readonly Risk[];
  /** Asked before each action. */
  isOver: (actions: number, crashes: number) => boolean;
  allows?: (action: Action, actions: number) => boolean;
}

/** A custom fuzzer: it does as Fillip says, and else picks among the candidates at random. Returns its session. */
export async function fuzz(
  sessions: Sessions,
  phone: Phone,
  { app, seed, allow, isOver, allows }: Fuzzing,
): Promise<string> {
  const random = new Random('fuzzer', seed);
  const session = sessions.create({ app: { package: app }, seed, allow });
  const crashes: string[] = [];
  let reported = 0;
  phone.logcat.followers.add(({ level, message }) => {
    if (level === 'E' && /^(?:java\.|Reason: )/.test(message)) crashes.push(message.replace(/^Reason: /, ''));
  });
  await phone.launch(app);
  for (let actions = 0; ; actions++) {
    await sessions.report(
      session,
      crashes.slice(reported).map(text => ({ type: 'crash', text })),
    );
    reported = crashes.length;
    const screen = withActivity(readScreen(await phone.dump()), phone.activity);
    if (isOver(actions, crashes.length)) {
      await sessions.report(session, [{ type: 'screen', screen }]);
      return session;
    }
    await reportNotices(phone, sessions, session);
    const { action, candidates = [] } = await sessions.next(
      session,
      { screen, candidates: 50 },
      AbortSignal.timeout(60_000),
    );
    if (action.type !== 'none') {
      await carryOut(action, phone);
    } else if (phone.windows.app) {
      const own = random.pick(candidates.filter(({ action }) => allows?.(action, actions) ?? true)).action;
      await sessions.report(session, [{ type: 'action', action: own }]);
      await carryOut(own, phone);
    } else {
      await sessions.report(session, [{ type: 'action', action: { type: 'launch' } }]);
      await phone.windows.stop(app);
      await phone.launch(app);
    }
  }
}
