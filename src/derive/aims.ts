import { crashKeyOf } from '../journal/tally.js';
import { digest } from '../support/hash.js';
import type { Assertion } from '../testcase/test-case.js';
import { arrival, shown, textsOf } from './changes.js';
import { formPartOf } from './condense.js';
import { isLaunch, isStuck, typedIn, type History } from './history.js';
import { formLeg, type Leg } from './legs.js';
import { nameOfLeg, titleAt } from './names.js';

/** Something that a session did and that is worth a test. */
export interface Aim {
  /** It is the same each time that the same thing was done. */
  key: string;
  name: string;
  /** The screen's title, for when another test has the same name. */
  where?: string | undefined;
  tags?: string[] | undefined;
  /** The legs that the test must have. */
  legs: Leg[];
  /** The first of those that are what is tested, and not the way there. Default: the last. */
  tested?: Leg | undefined;
  /** What must hold at the end. */
  assertions: Assertion[];
  /** What must hold on the way, by the index of the stop where it held. */
  midway?: ReadonlyMap<number, Assertion[]> | undefined;
  /** Those of its assertions that hold only while nobody else's data is in the app. */
  onNewData?: readonly Assertion[] | undefined;
  /** How well its effect was seen, from 0 for only the app's answer. */
  proof?: number | undefined;
  /** Why it can be repeated only on new data. */
  onlyOnce?: string | undefined;
  /** Why it must not become a test. */
  objection?: string | undefined;
  crash?: string | undefined;
}

/** One for each refusal whose message is on a recorded screen. */
export function rejectionAims(history: History): Aim[] {
  const { stops, legs, screens } = history;
  return legs.flatMap(({ from, to }) =>
    stops.slice(from + 1, to + 1).flatMap((stop, offset): Aim[] => {
      const said = stop.outcome?.result === 'rejected' && stop.outcome.message;
      if (!said) return [];
      const whole = formLeg(stops, from, from + 1 + offset);
      // A dialog with the message has been closed by the time that the form is judged.
      const submit = whole.gestures.findLastIndex(gesture => formPartOf(gesture)?.role === 'submit');
      const leg = { ...whole, gestures: submit < 0 ? whole.gestures : whole.gestures.slice(0, submit + 1) };
      const { screen } = whole.gestures[leg.gestures.length] ?? stop;
      const message = textsOf(screens(screen)).find(({ text }) => text.includes(said));
      if (!message) return [];
      const name = `${nameOfLeg(leg, history)} is refused: ${said.slice(0, 60)}`;
      return [
        {
          key: `refusal ${digest(stop.outcome?.form, said).slice(0, 12)}`,
          name,
          tags: ['negative'],
          legs: [leg],
          assertions: [shown(message)],
        },
      ];
    }),
  );
}

export function crashAims(history: History): Aim[] {
  return history.legs.flatMap(leg => {
    if (leg.crash === undefined || !leg.gestures.length) return [];
    const { action, isBlind } = leg.gestures.at(-1) ?? {};
    const [title, control] = [
      titleAt(leg.from, history),
      isBlind || action?.type !== 'tap' ? '' : action.target?.label,
    ];
    const name = `No ${causeOf(leg.crash)} ${control ? `after "${control}" ` : ''}on ${title || 'an untitled screen'}`;
    return {
      key: `crash ${crashKeyOf(leg.crash)}`,
      name,
      tags: ['crash'],
      legs: [leg],
      assertions: [],
      crash: leg.crash,
    };
  });
}

function causeOf(crash: string): string {
  // eslint-disable-next-line fillip/no-words -- This is how Android's log reports an app that does not respond.
  return /\b\w+(?:Exception|Error)\b/.exec(crash)?.[0] ?? (/timed out/i.test(crash) ? 'freeze' : 'crash');
}

/** For a session that passed no form: the way to where it ended. One that got stuck has none, as that test would pass. */
export function lastAim({ legs, stops, screens }: History): Aim[] {
  const leg = legs.some(isStuck) ? undefined : legs.findLast(one => one.gestures.length && !isLaunch(one));
  const [first, last] = [stops[leg?.from ?? -1], stops[leg?.to ?? -1]];
  if (!leg || !first) return [];
  const hasMoved = last !== undefined && last.place !== first.place && !last.isOutside;
  const assertions = hasMoved ? arrival(screens(first.screen), screens(last.screen), typedIn(leg)) : [];
  const key = `last ${(hasMoved ? last : first).place}`;
  return [{ key, name: hasMoved ? `Reach ${last.title}` : `Use ${first.title}`, legs: [leg], assertions }];
}
