import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface ReceivedRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  /** The prompt, or the messages joined by line breaks. */
  prompt: string;
  /** Resolves once the response is over or the client has hung up. */
  closed: Promise<unknown>;
}

export type ScriptedResponse =
  /** A completion with this text, in the form that was asked for. */
  | string
  /** The same in detail. `message` adds to a chat message, and `usage: null` leaves the usage out. */
  | { text: string | null; finishReason?: string; message?: object; usage?: object | null }
  /** Any response. A body that is no string is sent as JSON. */
  | { status: number; body?: unknown; headers?: Record<string, string> }
  /** Never answers; stops halfway through the body; drops the connection. */
  | { fault: 'hang' | 'stall' | 'reset' };

export type Step =
  | ScriptedResponse
  | Promise<ScriptedResponse>
  | ((request: ReceivedRequest) => ScriptedResponse | Promise<ScriptedResponse>);

export interface ModelServer {
  /** For `model.url`. */
  url: string;
  requests: ReceivedRequest[];
  /** Replaces the script. Each request takes one step, and the last step repeats. */
  script(...steps: Step[]): void;
  /** Resolves once this many requests have arrived. */
  received(count: number): Promise<void>;
  close(): Promise<void>;
}

/** What a scripted completion reports as its cost. */
export const scriptedTokens = 30;

/** A scripted OpenAI-compatible server on loopback. Start it inside a test; it closes when the test ends. */
export async function startModelServer(...steps: Step[]): Promise<ModelServer> {
  const requests: ReceivedRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const closed = new Promise(resolve => response.once('close', resolve));
    const body = (await json(incoming).catch(() => ({}))) as ReceivedRequest['body'];
    const messages = body.messages as { content: string }[] | undefined;
    const prompt = messages?.map(message => message.content).join('\n') ?? String(body.prompt);
    const request = { path: incoming.url ?? '', headers: incoming.headers, body, prompt, closed };
    const step = (steps.length > 1 ? steps.shift() : steps[0]) ?? { status: 500, body: 'nothing is scripted' };
    requests.push(request);
    server.emit('received');
    respond(response, request, await (typeof step === 'function' ? step(request) : step));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const close = async () => {
    const closing = new Promise(resolve => server.close(resolve));
    server.closeAllConnections();
    await closing;
  };
  onTestFinished(close);
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    script: (...next) => void (steps = next),
    async received(count) {
      while (requests.length < count) await once(server, 'received');
    },
    close,
  };
}

/** A step that answers when the test says so. */
export function heldResponse(): { step: Promise<ScriptedResponse>; release: (response: ScriptedResponse) => void } {
  let release!: (response: ScriptedResponse) => void;
  const step = new Promise<ScriptedResponse>(resolve => (release = resolve));
  return { step, release };
}

/** A chat step that gives each property of the request's schema the next of these values. */
export function schemaResponse(...values: string[]): Step {
  return ({ body }) => {
    const format = body.response_format as { json_schema: { schema: { required: string[] } } };
    return JSON.stringify(Object.fromEntries(format.json_schema.schema.required.map((key, at) => [key, values[at]])));
  };
}

/** An error in OpenAI's shape. */
export function errorResponse(status: number, message: string, details: object = {}): { status: number; body: object } {
  return { status, body: { error: { message, ...details } } };
}

function respond(response: ServerResponse, request: ReceivedRequest, scripted: ScriptedResponse): void {
  const step = typeof scripted === 'string' ? { text: scripted } : scripted;
  if ('fault' in step) {
    if (step.fault === 'reset') response.destroy();
    if (step.fault === 'stall') response.writeHead(200, { 'content-type': 'application/json' }).write('{"choices":');
  } else if ('status' in step) {
    const { status, body = '', headers } = step;
    const isText = typeof body === 'string';
    response.writeHead(status, { 'content-type': isText ? 'text/html' : 'application/json', ...headers });
    response.end(isText ? body : JSON.stringify(body));
  } else {
    const { text, finishReason = 'stop', message, usage = { total_tokens: scriptedTokens } } = step;
    const isChat = request.path.endsWith('/chat/completions');
    const choice = isChat ? { message: { role: 'assistant', content: text, ...message } } : { text };
    const body = { choices: [{ index: 0, finish_reason: finishReason, ...choice }], ...(usage && { usage }) };
    respond(response, request, { status: 200, body });
  }
}
