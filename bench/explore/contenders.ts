import { contests, exploreAlone, type Entry, type Run } from './contests.js';
import { Rig } from './rig.js';
import { openSubject, type Entrant } from './subjects.js';
import { watchTries, type Try } from './tries.js';

type Outing = Omit<Entry, 'withFillip'>;

/** `+text` has Fillip for forms and obstacles, and no steering. */
const contenders = {
  auto: exploreAlone,
  droidbot: outing => contests.droidbot({ ...outing, withFillip: false }),
  'droidbot+text': outing => contests.droidbot({ ...outing, withFillip: true }, 'forms'),
  'droidbot+fillip': outing => contests.droidbot({ ...outing, withFillip: true }),
  monkey: outing => contests.monkey({ ...outing, withFillip: false }),
  'monkey+fillip': outing => contests.monkey({ ...outing, withFillip: true }),
} satisfies Record<string, (outing: Outing) => Promise<Run>>;

export type Contender = keyof typeof contenders;

export interface Reach {
  /** By the app's own record. */
  screens: number;
  crashes: number;
  /** That Fillip saw accepted. */
  forms: number;
  events: number;
  /** Absent where the app has no test account. */
  isSignedIn: boolean | undefined;
  tries: Try[] | undefined;
}

export async function enter(contender: Contender, entrant: Entrant, outing: Omit<Outing, 'rig'>): Promise<Reach> {
  const subject = await openSubject(entrant);
  const rig = await Rig.start(subject);
  try {
    const tries = contender === 'auto' ? watchTries(rig) : undefined;
    const { session, events } = await contenders[contender]({ rig, ...outing });
    const forms = session ? rig.runtime.sessions.summary(session).forms : [];
    outing.log([...subject.screens()].join('\n'));
    return {
      screens: subject.screens().size,
      crashes: rig.crashes.size,
      forms: forms.filter(({ result }) => result === 'accepted').length,
      events,
      isSignedIn: subject.login?.isSignedIn(),
      tries: tries?.(),
    };
  } finally {
    await rig.close();
  }
}
