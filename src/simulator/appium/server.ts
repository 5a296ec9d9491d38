import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { messageOf } from '../../support/errors.js';
import type { Android, AppiumCommands } from '../android/android.js';
import { waitFor } from '../streams.js';
import { DriverError } from './errors.js';
import { AppiumSession } from './session.js';

const sessionRequest = z.object({ capabilities: z.object({}).loose() });

/** The HTTP side of Appium's UiAutomator2 server. It listens nowhere: connections come to it from ADB streams. */
export class AppiumServer {
  private readonly http = createServer((request, response) => void this.respond(request, response));
  private readonly closing = new AbortController();
  private readonly sockets = new Set<Duplex>();
  private session: AppiumCommands | undefined;
  private sessionCount = 0;

  constructor(
    private readonly android: Android,
    private readonly quit: () => Promise<void>,
  ) {}

  accept(socket: Duplex): void {
    this.sockets.add(socket.on('close', () => this.sockets.delete(socket)));
    this.http.emit('connection', socket);
  }

  close(): void {
    this.closing.abort();
    for (const socket of this.sockets) socket.end();
  }

  private async respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, sessionId, path = ''] = /^(?:\/session\/([^/]+))?(.*)$/s.exec(request.url ?? '') ?? [];
    const route = `${request.method ?? ''} ${path}`.trim();
    let value: unknown;
    try {
      const body = await text(request);
      await this.delay(route);
      value = await this.handle(route, sessionId, body ? JSON.parse(body) : {});
      if (route === 'DELETE') response.on('finish', () => void this.quit());
    } catch (cause) {
      const { status, code, message } = asDriverError(cause);
      response.statusCode = status;
      value = { error: code, message, stacktrace: '' };
    }
    if (this.closing.signal.aborted) return;
    response.setHeader('Content-Type', 'application/json');
    response.end(JSON.stringify({ sessionId: sessionId ?? this.session?.id ?? 'None', value: value ?? null }));
  }

  private async delay(route: string): Promise<void> {
    for (const [start, milliseconds] of Object.entries(this.android.faults.delays))
      if (route.startsWith(start)) await waitFor(this.closing.signal, milliseconds);
  }

  private handle(route: string, sessionId: string | undefined, body: unknown): unknown {
    if (route === 'GET /status') return { ready: true, message: 'UiAutomator2 Server is ready to accept commands' };
    if (route === 'POST /session') return this.createSession(body);
    if (sessionId === undefined)
      throw new DriverError('unknown command', `The requested resource could not be found: ${route}`);
    if (sessionId !== this.session?.id)
      throw new DriverError('invalid session id', `The session identified by ${sessionId} is not known`);
    return route === 'DELETE' ? null : this.session.handle(route, body);
  }

  private createSession(body: unknown): unknown {
    const { data } = sessionRequest.safeParse(body);
    if (!data) throw new DriverError('session not created', "'capabilities' are mandatory for session creation");
    const id = `session-${this.android.clock.now()}-${++this.sessionCount}`;
    this.session = this.android.appiumCommands(new AppiumSession(id, this.android));
    return { sessionId: this.session.id, capabilities: data.capabilities };
  }
}

function asDriverError(cause: unknown): DriverError {
  if (cause instanceof DriverError) return cause;
  const malformed = cause instanceof z.ZodError || cause instanceof SyntaxError;
  return new DriverError(malformed ? 'invalid argument' : 'unknown error', messageOf(cause));
}
