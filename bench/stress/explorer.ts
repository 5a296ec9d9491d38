import type { Action } from '../../src/policy/action.js';
import type { NextAnswer } from '../../src/session/session.js';
import { DataApp } from '../../src/simulator/data-app/data-app.js';
import { readApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { dataFiles } from '../../src/support/data-files.js';
import { once } from '../../src/support/once.js';
import { Random } from '../../src/support/random.js';
import { carryOut } from '../support/phone-driver.js';

/** Sends one request to the daemon: a POST if there is a body. */
export type Call = <T>(path: string, body?: object) => Promise<T>;

export function jsonCall(send: (path: string, body?: Buffer) => Promise<string>): Call {
  return async <T>(path: string, body?: object) =>
    JSON.parse(await send(path, body && Buffer.from(JSON.stringify(body)))) as T;
}

const apps = once(() => [...dataFiles('apps').keys()].map(readApp));

/** A caller with a phone of its own. It does as Fillip says, and else picks among the candidates at random. */
export class Explorer {
  /** Told of each step that the daemon has answered, with what the step must hold. */
  onStep: (number: number, content: object) => void = () => undefined;
  private readonly random: Random;
  private readonly app: string;
  private readonly phone: Phone;
  private id: string | undefined;

  /** `extras` are added to the session's options, and to each request for an action. */
  constructor(
    private readonly seed: number,
    private readonly extras: { session?: object; next?: object } = {},
  ) {
    this.random = new Random('explorer', seed);
    const app = new DataApp(this.random.pick(apps()));
    this.app = app.packageName;
    this.phone = new Phone({ apps: [app] });
  }

  get session(): string | undefined {
    return this.id;
  }

  /** One screen, one action, and the events that follow from it. Resolves to the screen. */
  async turn(call: Call): Promise<string> {
    const { app, phone, seed, extras } = this;
    this.id ??= (await call<{ id: string }>('/v1/sessions', { app: { package: app }, seed, ...extras.session })).id;
    if (!phone.windows.app) {
      await phone.windows.stop(app);
      await phone.launch(app);
    }
    const screen = await phone.dump();
    const request = { screen, activity: phone.activity, candidates: 20, ...extras.next };
    const { step, action, place, candidates = [] } = await call<NextAnswer>(`/v1/sessions/${this.id}/next`, request);
    // Typed text may be the user's, which is stored as a reference.
    this.onStep(step, { kind: 'answer', place, action: { ...action, ...('text' in action && { text: undefined }) } });

    const isFree = action.type === 'none' || action.type === 'done';
    const own: Action = candidates.length ? this.random.pick(candidates).action : { type: 'back' };
    await carryOut(isFree ? own : action, phone);
    const events = [
      ...(isFree ? [{ type: 'action', action: own }] : []),
      ...phone.takeToasts().map(text => ({ type: 'toast', text })),
      ...phone.notices.notifications.splice(0).map(({ text }) => ({ type: 'notification', text })),
    ];
    if (events.length) {
      const { step } = await call<{ step: number }>(`/v1/sessions/${this.id}/events`, { events });
      this.onStep(step, { kind: 'event', event: { type: events.at(-1)?.type } });
    }
    return screen;
  }
}
