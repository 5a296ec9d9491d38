import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { Summary } from '../client/types.js';
import type { Bystander } from '../device/device.js';
import type { ValueMap } from '../fill/user-values.js';
import { screenLimits } from '../screen/dump-errors.js';
import type { SessionRow, SessionSummary } from '../store/store.js';
import { UnavailableError } from '../support/errors.js';
import type { ScreenEvent, SessionEvent } from '../journal/events.js';
import { withoutListMarks } from '../support/list-marks.js';
import { concealed, secretsIn } from './goal/secrets.js';
import { guestServices, OwnerOnly } from './guests.js';
import { toStep, type Step } from '../journal/journal.js';
import { NoSuchSession, type Secrets, type Services } from './services.js';
import { Session, type NextAnswer, type NextRequest, type SessionMemory, type SessionOptions } from './session.js';
import type { Derived, DeriveOptions } from '../derive/derive.js';
import { referenceTo } from '../support/references.js';

const idleMs = 10 * 60_000;
const everySession = '*';
/** Of the last screens of all the sessions in memory. Any one screen fits. */
const mostWidgets = 1.5 * screenLimits.widgets;
/** For a device that hangs, while its session is about to move. */
const lastLookMs = 3000;

export interface HandedSession {
  id: string;
  secrets: Secrets | undefined;
  memory: SessionMemory;
}

/** All sessions, live or stored. One that is idle leaves memory, and comes back from the store when it is next used. */
export class Sessions {
  /** A daemon's two threads each have their connections, and only one at a time can hold a device's UiAutomation. */
  otherThread: Pick<Services, 'standAside'> | undefined;
  private readonly live: LRUCache<string, Session>;
  /** Those with a call under way, which stay the same object however many others push them out of `live`. */
  private readonly busy = new Map<string, Session>();
  private readonly secrets = new LRUCache<string, Secrets>({ max: 20_000 });
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly listeners = new EventEmitter<Record<string, [Step, string]>>().setMaxListeners(0);
  private readonly services: Services;
  private readonly guestServices: (session: string) => Services;

  constructor(services: Omit<Services, 'onStep'>) {
    this.live = new LRUCache({
      max: 500,
      maxSize: mostWidgets,
      sizeCalculation: session => session.widgetCount + 1,
      ttl: idleMs,
      updateAgeOnGet: true,
      ttlAutopurge: true,
      ttlResolution: 0,
      perf: services,
    });
    const onStep = (id: string, step: Step): void => {
      for (const audience of [id, everySession]) this.listeners.emit(`step ${audience}`, step, id);
    };
    const opening =
      (open: Services['openDevice']): Services['openDevice'] =>
      async (name, signal) => {
        await this.otherThread?.standAside(name);
        return open(name, signal);
      };
    this.services = {
      ...services,
      onStep,
      openDevice: opening(services.openDevice),
      openSharedDevice: opening(services.openSharedDevice),
    };
    this.guestServices = guestServices(this.services);
  }

  get liveCount(): number {
    return this.live.size;
  }

  /** A guest is a caller that has no token. */
  create({ values: given, ...options }: SessionOptions, isGuest = false): string {
    if (isGuest && options.device !== undefined) throw new OwnerOnly('A session with a device');
    const secrets = secretsIn(options);
    const values = { ...secrets, ...given };
    const id = randomBytes(6).toString('hex');
    const { store, filler } = isGuest ? this.guestServices(id) : this.services;
    const app = options.app?.package ?? '';
    const now = this.services.now();
    const references = Object.fromEntries(Object.keys(values).map(key => [key, referenceTo(key)]));
    const { goal, logic } = JSON.parse(
      filler.valuesFor(app, values).stringify(
        {
          goal: options.goal && concealed(withoutListMarks(options.goal), secrets),
          logic: options.logic && { ...options.logic, summary: concealed(options.logic.summary, secrets) },
        },
        options.goal,
      ),
    ) as SessionOptions;
    const row = {
      id,
      app,
      createdAt: now,
      updatedAt: now,
      steps: 0,
      options: JSON.stringify({ ...options, goal, logic, values: references }),
      state: '{}',
    };
    if (isGuest) store.addGuestSession(row);
    else store.addSession(row);
    this.secrets.set(id, { values: { ...values }, usedCodes: [] });
    return id;
  }

  /** For a session whose explorer is about to start, and may need UiAutomation itself. */
  async makeWayOn(device: string | undefined): Promise<void> {
    const name = device ?? this.services.device;
    if (name !== undefined) await Promise.all([this.standAside(name), this.otherThread?.standAside(name)]);
  }

  /** For a caller that is done for now, so that the next tool need not wait until the device has idled. */
  async release(id: string): Promise<void> {
    if (!this.isGuest(id)) await this.makeWayOn((JSON.parse(this.rowOf(id).options) as SessionOptions).device);
  }

  /** Lets go of a device's UiAutomation, as far as this thread holds it. */
  standAside(device: string | undefined): Promise<void> {
    return this.services.standAside(device);
  }

  /** The values that a session was given, with the secrets of its goal. */
  valuesOf(id: string): ValueMap {
    return this.secrets.get(id)?.values ?? {};
  }

  isGuest(id: string): boolean {
    return this.services.store.isGuest(id);
  }

  next(id: string, request: NextRequest, signal: AbortSignal): Promise<NextAnswer> {
    return this.inTurn(id, session => session.next(request, signal));
  }

  /** Resolves to the number of the last step. */
  report(id: string, events: readonly (SessionEvent | ScreenEvent)[]): Promise<number> {
    return this.inTurn(id, async session => {
      let step = session.stepCount;
      for (const event of events) step = event.type === 'screen' ? await session.show(event) : session.report(event);
      return step;
    });
  }

  /** Waits for no call that is under way, so that progress can be shown beside a slow device. */
  summary(id: string): Summary {
    // Another process, such as `fillip generate`, may be the one that writes it.
    if (!this.busy.has(id) && this.live.peek(id)?.stepCount !== this.rowOf(id).steps) this.live.delete(id);
    return this.load(id).summary();
  }

  describe(
    id: string,
    after: number,
    limit: number,
  ): Omit<SessionSummary, 'steps'> & { stepCount: number; steps: Step[] } {
    const { app, createdAt, updatedAt, steps } = this.rowOf(id);
    return {
      id,
      app,
      createdAt,
      updatedAt,
      stepCount: steps,
      steps: this.services.store.steps(id, after, limit).map(toStep),
    };
  }

  /** The device that a session names, or else the daemon's, for what needs no UiAutomation. */
  async bystanderOf(id: string, signal: AbortSignal): Promise<Bystander | undefined> {
    const services = this.servicesOf(id);
    const name = (JSON.parse(this.rowOf(id).options) as SessionOptions).device ?? services.device;
    return name === undefined ? undefined : services.openBystander(name, signal);
  }

  /** For another thread, which answers the session from now on. It gets what the store does not have. */
  async handOver(id: string): Promise<HandedSession> {
    const memory = await this.inTurn(id, session => session.handOver(AbortSignal.timeout(lastLookMs)));
    this.live.delete(id);
    return { id, secrets: this.secrets.get(id), memory };
  }

  takeOver({ id, secrets, memory }: HandedSession): void {
    this.live.delete(id);
    if (secrets) this.secrets.set(id, secrets);
    this.load(id).takeOver(memory);
  }

  /** The code for this loads only when it is asked for. */
  async tests(id: string, options: DeriveOptions): Promise<Derived> {
    const { deriveTests } = await import('../derive/derive.js');
    return deriveTests(this.services.store, this.rowOf(id), options);
  }

  /** The id `*` stands for all sessions. Returns the way to stop listening. */
  subscribe(id: string, listener: (step: Step, session: string) => void): () => void {
    if (id !== everySession) this.rowOf(id);
    this.listeners.on(`step ${id}`, listener);
    return () => this.listeners.off(`step ${id}`, listener);
  }

  /** Resolves once no call is under way. */
  async settle(): Promise<void> {
    await Promise.allSettled(this.queues.values());
    this.live.clear();
  }

  /** Calls on one session wait for each other, and for no other session's. */
  private inTurn<T>(id: string, work: (session: Session) => T | Promise<T>): Promise<T> {
    const attempt = async (): Promise<T> => {
      const session = this.load(id);
      this.busy.set(id, session);
      try {
        return await work(session);
      } catch (error) {
        // Its state may be ahead of the journal now, and the journal is what counts. A device may be away
        // for hours, and reading a long journal again at each call would hold up the other sessions.
        if (error instanceof UnavailableError) session.rewind();
        else this.live.delete(id);
        throw error;
      } finally {
        this.busy.delete(id);
        // Its size is counted as it is put in.
        if (this.live.delete(id)) this.live.set(id, session);
      }
    };
    const result = (this.queues.get(id) ?? Promise.resolve()).then(attempt);
    const queue: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.queues.get(id) === queue && this.queues.delete(id));
    this.queues.set(id, queue);
    return result;
  }

  private load(id: string): Session {
    // Asking for them keeps the secrets of a session that is in use from being the next to go.
    const known = this.secrets.get(id);
    let session = this.live.get(id) ?? this.busy.get(id);
    if (!session) {
      const row = this.rowOf(id);
      // After a restart only the references are left. They stand in, so that no made-up value is typed instead.
      const secrets = known ?? { values: { ...(JSON.parse(row.options) as SessionOptions).values }, usedCodes: [] };
      this.secrets.set(id, secrets);
      session = new Session(row, secrets, this.servicesOf(id));
      this.live.set(id, session);
    }
    return session;
  }

  private servicesOf(id: string): Services {
    return this.services.store.isGuest(id) ? this.guestServices(id) : this.services;
  }

  private rowOf(id: string): SessionRow {
    const row = this.services.store.session(id);
    if (!row) throw new NoSuchSession(id);
    return row;
  }
}
