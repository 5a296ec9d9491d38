// Calls between the daemon's two threads, in either direction.
import type { MessagePort, Worker } from 'node:worker_threads';
import type { Logger } from 'pino';
import { FillipError, UnavailableError } from '../../support/errors.js';
import { HttpError, toProblem, type Problem } from '../problems.js';

type Calls<Side> = Record<keyof Side, (job: never) => unknown>;
interface Asked {
  id: number;
  kind: PropertyKey;
  job: unknown;
}
type Answered = { id: number; result: unknown } | { id: number; problem: Problem };

/** One thread's end of the connection. `Theirs` is what the other end can be asked, and `own` what this one can. */
export class Line<Theirs extends Calls<Theirs>, Own extends Calls<Own>> {
  #lastId = 0;
  readonly #waiting = new Map<number, (answer: Answered | undefined) => void>();

  constructor(
    private readonly port: MessagePort | Worker,
    private readonly own: Own,
    private readonly log: Logger,
  ) {
    port.on('message', (message: Asked | Answered) => {
      if ('kind' in message) void this.#answer(message);
      else this.#waiting.get(message.id)?.(message);
    });
  }

  get isWaiting(): boolean {
    return this.#waiting.size > 0;
  }

  async ask<Kind extends keyof Theirs>(
    kind: Kind,
    job: Parameters<Theirs[Kind]>[0],
  ): Promise<Awaited<ReturnType<Theirs[Kind]>>> {
    const id = ++this.#lastId;
    this.port.postMessage({ id, kind, job } satisfies Asked);
    const answer = await new Promise<Answered | undefined>(resolve => this.#waiting.set(id, resolve));
    this.#waiting.delete(id);
    if (!answer)
      throw new UnavailableError('The thread that was working on this request has ended.', {
        code: 'thread-ended',
        remedy: "Send it again. The daemon's log has the cause.",
      });
    if ('problem' in answer) throw new HttpError(answer.problem.status, answer.problem.detail, answer.problem);
    return answer.result as Awaited<ReturnType<Theirs[Kind]>>;
  }

  /** Fails the calls that wait for a thread that has ended. */
  cut(): void {
    for (const resolve of this.#waiting.values()) resolve(undefined);
  }

  async #answer({ id, kind, job }: Asked): Promise<void> {
    try {
      this.port.postMessage({ id, result: await this.own[kind as keyof Own](job as never) } satisfies Answered);
    } catch (error) {
      if (!(error instanceof FillipError)) this.log.error({ err: error }, 'failed');
      this.port.postMessage({ id, problem: toProblem(error) } satisfies Answered);
    }
  }
}
