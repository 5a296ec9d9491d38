import { findOwnDaemon } from './own-daemon.js';
import type {
  Dump,
  ExportFormat,
  Fill,
  FillOptions,
  Next,
  NextOptions,
  SessionEvent,
  SessionOptions,
  Summary,
} from './types.js';

export interface ClientOptions {
  /** Default: `FILLIP_URL`, or else http://127.0.0.1:7437. */
  url?: string | undefined;
  /** Default: `FILLIP_TOKEN`, or else the one that your own daemon at this URL wrote. */
  token?: string | undefined;
  /** The longest to wait for any reply. Default: 60,000. */
  timeoutMs?: number | undefined;
}

/** The daemon refused a request, or could not be reached. */
export class ClientError extends Error {
  override readonly name = 'ClientError';

  constructor(
    message: string,
    /** The problem document's, or `unreachable`. */
    readonly code: string,
    readonly remedy: string,
    /** Absent if there was no reply. */
    readonly status?: number,
  ) {
    super(message);
  }
}

interface Reply {
  status: number;
  text: string;
}

type Call = <T>(method: 'GET' | 'POST', path: string, body?: object) => Promise<T>;

/** Talks to a running `fillip serve`. */
export class Client {
  readonly url: string;
  readonly #token: string | undefined;
  readonly #timeoutMs: number;

  constructor({ url = process.env.FILLIP_URL, token = process.env.FILLIP_TOKEN, timeoutMs }: ClientOptions = {}) {
    this.url = (url || 'http://127.0.0.1:7437').replace(/\/+$/, '');
    this.#token = token;
    this.#timeoutMs = timeoutMs ?? 60_000;
  }

  health(): Promise<{ status: 'ok'; version: string }> {
    return this.#call('GET', '/v1/health');
  }

  /** What to type into each field of a screen. Records nothing. */
  fill(screen: Dump, options: FillOptions = {}): Promise<Fill> {
    return this.#call('POST', '/v1/fill', { ...options, screen });
  }

  async createSession(options: SessionOptions = {}): Promise<Session> {
    return this.session((await this.#call<{ id: string }>('POST', '/v1/sessions', options)).id);
  }

  /** A session that exists already. */
  session(id: string): Session {
    const call: Call = (method, path, body) =>
      this.#call(method, `/v1/sessions/${encodeURIComponent(id)}/${path}`, body);
    return {
      id,
      next: (screen, options) => call('POST', 'next', { ...options, screen }),
      report: (...events) => call('POST', 'events', { events }),
      summary: () => call('GET', 'summary'),
      release: () => call('POST', 'release'),
      export: async (format = 'fillip') => {
        const path = `/v1/sessions/${encodeURIComponent(id)}/export?format=${encodeURIComponent(format)}`;
        const reply = await this.#send('GET', path);
        if (reply.status !== 200) throw this.#refusal(reply);
        return reply.text;
      },
    };
  }

  async #call<T>(method: string, path: string, body?: object): Promise<T> {
    const reply = await this.#send(method, path, body);
    const result = reply.status < 300 ? parseObject(reply.text) : undefined;
    if (!result) throw this.#refusal(reply);
    return result as T;
  }

  #refusal({ status, text }: Reply): ClientError {
    const { detail, code, remedy } = (parseObject(text) ?? {}) as Partial<Record<string, string>>;
    return new ClientError(
      detail ?? `${this.url} answered ${status}, but not as Fillip does.`,
      code ?? 'not-fillip',
      remedy ?? 'Check the URL.',
      status,
    );
  }

  async #send(method: string, path: string, body?: object): Promise<Reply> {
    try {
      const signal = AbortSignal.timeout(this.#timeoutMs);
      // Found anew for each call, since a daemon that was restarted has another token.
      const own = this.#token ? undefined : await findOwnDaemon(this.url, signal);
      const { url, token } = own ?? { url: this.url, token: this.#token };
      const response = await fetch(url + path, {
        method,
        headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
        body: body ? JSON.stringify(body) : null,
        signal,
      });
      return { status: response.status, text: await response.text() };
    } catch (cause) {
      const isSlow = cause instanceof Error && cause.name === 'TimeoutError';
      const remedy = isSlow ? 'Give it longer with timeoutMs.' : 'Start `fillip serve`.';
      const error = new ClientError(`Fillip does not answer at ${this.url}.`, 'unreachable', remedy);
      throw Object.assign(error, { cause });
    }
  }
}

/** One run of an explorer. */
export interface Session {
  readonly id: string;
  /** The next action. With no screen, the daemon reads it from the device. */
  next(screen?: Dump, options?: NextOptions): Promise<Next>;
  /** Tells it what the screen does not show. */
  report(...events: SessionEvent[]): Promise<{ step: number }>;
  summary(): Promise<Summary>;
  /** Leaves its device to other tools, until the next call. */
  release(): Promise<object>;
  /** Its tests, as text. */
  export(format?: ExportFormat): Promise<string>;
}

function parseObject(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value ? value : undefined;
  } catch {
    return undefined;
  }
}
