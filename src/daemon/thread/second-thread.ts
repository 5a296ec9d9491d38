// Work that takes long is done on a second thread, which has the same routes and the same store, so that the other
// callers are answered meanwhile.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import type { Logger } from 'pino';
import { mayBeOneDevice } from '../../device/transport/names.js';
import { NoSuchSession } from '../../session/services.js';
import { FillipError } from '../../support/errors.js';
import type { Role } from '../access.js';
import { checkSession, type Backing } from '../operations.js';
import { Line } from './line.js';
import type { DeviceJobs, Jobs } from './messages.js';

/** A thread that holds no session gives its memory back after this long. */
const idleMs = 60_000;
/** How long a daemon that is stopping waits for the work under way, and for devices to be put back. */
const graceMs = 10_000;

/** Starts when it is first needed, and again if it has died. */
export class SecondThread {
  #running: { worker: Worker; line: Line<Jobs, DeviceJobs> } | undefined;
  #idle: NodeJS.Timeout | undefined;
  /** A session keeps state in memory, so one that has moved here stays. Its promise resolves when the move is done. */
  readonly #sessions = new Map<string, Promise<void>>();
  readonly #droidBots = new Set<Role>();
  /** The devices whose UiAutomation this thread may hold. The first thread waits for it only before using one of these. */
  readonly #devices = new Set<string | undefined>();

  constructor(
    private readonly start: () => Worker,
    private readonly backing: Backing,
    private readonly log: Logger,
  ) {
    backing.sessions.otherThread = { standAside: device => this.#standAside(device) };
  }

  /** Whether a call on a session is to be made on this thread. A large call moves its session here. */
  takes(session: string, role: Role, isLarge: boolean): boolean {
    if (this.#sessions.has(session)) return true;
    if (!isLarge) return false;
    try {
      checkSession(role, session, this.backing);
      if (!this.backing.store.session(session)) throw new NoSuchSession(session);
    } catch (error) {
      // The second thread will refuse the call in the same words, without the first having to parse it. No session moves.
      if (error instanceof FillipError) return true;
      throw error;
    }
    const moved = this.backing.sessions.handOver(session).then(handed => this.ask('takeOver', handed));
    this.#sessions.set(session, moved);
    // The calls that wait for the move report its failure.
    moved.catch(() => this.#sessions.delete(session));
    return true;
  }

  /** The same for the calls of a DroidBot that names no session. */
  takesDroidBot(role: Role, isLarge: boolean): boolean {
    if (isLarge) this.#droidBots.add(role);
    return this.#droidBots.has(role);
  }

  /** The calls on one session keep their order. */
  async ask<Kind extends keyof Jobs>(
    kind: Kind,
    job: Parameters<Jobs[Kind]>[0],
    session?: string,
  ): Promise<Awaited<ReturnType<Jobs[Kind]>>> {
    if (session !== undefined) await this.#sessions.get(session);
    clearTimeout(this.#idle);
    const { line } = (this.#running ??= this.#started());
    try {
      return await line.ask(kind, job);
    } finally {
      const isInUse = line.isWaiting || this.#sessions.size + this.#droidBots.size > 0;
      clearTimeout(this.#idle);
      if (!isInUse) this.#idle = setTimeout(() => void this.#stop(), idleMs).unref();
    }
  }

  async close(): Promise<void> {
    if (!this.#running) return;
    await Promise.race([
      this.ask('close', undefined).catch(() => undefined),
      sleep(graceMs, undefined, { ref: false }),
    ]);
    await this.#stop();
  }

  async #standAside(device: string | undefined): Promise<void> {
    if (![...this.#devices].some(held => mayBeOneDevice(held, device))) return;
    await this.ask('standAside', device);
    this.#devices.delete(device);
  }

  async #stop(): Promise<void> {
    clearTimeout(this.#idle);
    const running = this.#running;
    this.#running = undefined;
    await running?.worker.terminate();
  }

  #started(): { worker: Worker; line: Line<Jobs, DeviceJobs> } {
    const worker = this.start();
    const standAside = (device: string | undefined): Promise<void> => {
      this.#devices.add(device);
      return this.backing.sessions.standAside(device);
    };
    const line = new Line<Jobs, DeviceJobs>(worker, { standAside }, this.log);
    worker.on('error', error => this.log.error({ err: error }, 'the second thread failed'));
    worker.on('exit', () => {
      line.cut();
      if (this.#running?.worker !== worker) return;
      this.#running = undefined;
      // Its sessions continue from the store, as after a restart.
      for (const held of [this.#sessions, this.#droidBots, this.#devices]) held.clear();
    });
    return { worker, line };
  }
}
