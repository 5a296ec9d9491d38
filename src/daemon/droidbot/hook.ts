import { z } from '@hono/zod-openapi';
import type { Logger } from 'pino';
import { parseJson } from '../../screen/json.js';
import { withheld } from '../../session/guests.js';
import { FillipError } from '../../support/errors.js';
import { isObject, listOf, type JsonObject } from '../../support/json.js';
import { memoize } from '../../support/once.js';
import { textIn } from '../../support/text-file.js';
import type { Role } from '../access.js';
import { describeRoute, type Api } from '../api.js';
import { readBody } from '../body.js';
import type { Prediction } from './conversation.js';
import type { Conversations } from './conversations.js';
import { contentOf, structureOf } from './states.js';
import { fault, parseCall, reply } from './xml-rpc.js';

/** DroidBot puts a slash after whatever it is given. */
const paths = ['/', '/RPC2', '/RPC2/', '/v1/sessions/:id/droidbot', '/v1/sessions/:id/droidbot/'];
const hookPath = /^\/(?:RPC2\/?|v1\/sessions\/[^/]+\/droidbot\/?)?$/;
/** What DroidBot types by itself. Any text that varied would never count as explored. */
const ownText = 'Hello World';
const faultCodes = { notXmlRpc: -32600, noSuchMethod: -32601 };

export function isHookPath(path: string): boolean {
  return hookPath.test(path);
}

/** DroidBot can send no bearer token, but its client turns `fillip:TOKEN@HOST` into Basic authorization. */
export function hookAuthorization(path: string, authorization: string | undefined): string | undefined {
  const basic = isHookPath(path) ? /^Basic (.+)$/i.exec(authorization ?? '')?.[1] : undefined;
  return basic ? `Bearer ${Buffer.from(basic, 'base64').toString().replace(/^.*?:/s, '')}` : authorization;
}

/** Serves DroidBot's `-humanoid` option. */
export function addDroidBotHook(api: Api, conversations: Conversations, deadlineMs: number, log: Logger): void {
  const hookFor = memoize((role: Role) => new Hook(role, conversations, deadlineMs, log));
  const xml = { 'text/xml': { schema: z.string() } };
  describeRoute(api, {
    method: 'post',
    path: '/v1/sessions/{id}/droidbot',
    operationId: 'droidbot',
    summary: "XML-RPC for DroidBot's -humanoid option. At / it keeps a session of its own.",
    request: { params: z.object({ id: z.string() }), body: { content: xml } },
    responses: { 200: { description: 'The reply, or a fault.', content: xml } },
  });
  api.on('POST', paths, async context => {
    const [role, body] = [context.get('role'), textIn(await readBody(context.env.incoming), 'The request')];
    const session = context.req.param('id') ?? '';
    const response = await hookFor(role).answer(body, session);
    response.headers.set(
      'server-timing',
      `app;dur=${(conversations.find(role, session)?.takeAppMs() ?? 0).toFixed(1)}`,
    );
    // The body is in DroidBot's format, which has no place for it.
    if (role === 'guest') response.headers.set('fillip-withheld', withheld);
    return response;
  });
}

/** After any failure DroidBot asks again without end, so its three methods answer whatever happens. */
class Hook {
  private lastComplaint = '';

  constructor(
    private readonly role: Role,
    private readonly conversations: Conversations,
    private readonly deadlineMs: number,
    private readonly log: Logger,
  ) {}

  async answer(body: string, session: string): Promise<Response> {
    const call = parseCall(body);
    if (!call) return fault(faultCodes.notXmlRpc, "This address takes DroidBot's XML-RPC calls. The API is under /v1.");
    const request = await this.attempt(() => requestOf(call.argument));
    const { view_tree: tree } = request ?? {};
    switch (call.method) {
      case 'render_view_tree': {
        const conversation =
          this.conversations.find(this.role, session) ?? this.conversations.begin(this.role, session);
        return reply((await this.attempt(signal => conversation.nameState(tree, signal))) ?? contentOf(tree));
      }
      case 'render_content_free_view_tree':
        return reply(structureOf(tree));
      case 'predict':
        return reply(JSON.stringify(await this.predict(request ?? {}, session)));
      default:
        return fault(faultCodes.noSuchMethod, `There is no method ${call.method.slice(0, 80)}.`);
    }
  }

  private async predict(request: JsonObject, session: string): Promise<{ indices: number[]; text: string }> {
    const prediction: Prediction = {
      trees: listOf(request.history_view_trees),
      history: eventsOf(request.history_events),
      offered: eventsOf(request.possible_events),
    };
    const known = this.conversations.find(this.role, session);
    const conversation = !known || known.isOver(prediction) ? this.conversations.begin(this.role, session) : known;
    const allowed = await this.attempt(signal => conversation.predict(prediction, signal));
    const { offered } = prediction;
    const indices = (allowed?.events ?? offered).map(event => offered.indexOf(event));
    // An empty list throws in DroidBot, which always offers Back at least.
    return { indices: offered.length ? indices : [0], text: allowed?.text ?? ownText };
  }

  private async attempt<T>(work: (signal: AbortSignal) => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work(AbortSignal.timeout(this.deadlineMs));
    } catch (error) {
      if (!(error instanceof FillipError)) this.log.error({ err: error }, 'DroidBot goes on by itself');
      else if (error.message !== this.lastComplaint)
        this.log.warn({ code: error.code }, `DroidBot goes on by itself: ${(this.lastComplaint = error.message)}`);
      return undefined;
    }
  }
}

function requestOf(argument: string): JsonObject {
  const request = parseJson(argument, 0);
  return isObject(request) ? request : {};
}

function eventsOf(list: unknown): JsonObject[] {
  return listOf(list).map(event => (isObject(event) ? event : {}));
}
