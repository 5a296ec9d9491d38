import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { OpenAPIHono, z } from '@hono/zod-openapi';
import type { Logger } from 'pino';
import { proofOf } from '../client/own-daemon.js';
import { FillipError } from '../support/errors.js';
import { version } from '../support/version.js';
import { admit, type Access } from './access.js';
import { describeRoute, json, type Api } from './api.js';
import { Conversations } from './droidbot/conversations.js';
import { addDroidBotHook, hookAuthorization } from './droidbot/hook.js';
import { addInspector, type InspectorOptions } from './inspector/routes.js';
import { addOperations } from './routes.js';
import { HttpError, problemResponse } from './problems.js';
import { forwardLongWork } from './thread/forwarding.js';
import type { SecondThread } from './thread/second-thread.js';

export interface AppOptions extends InspectorOptions, Access {
  log: Logger;
  thread?: SecondThread | undefined;
}

const proofSchema = z.string().optional().openapi({
  description: 'The HMAC-SHA256 of `challenge` under the token that the daemon made, in hexadecimal.',
});

export function serverFor(options: AppOptions): Server {
  const listener = getRequestListener(createApp(options).fetch);
  return createServer((request, response) => void listener(request, response));
}

export function createApp(options: AppOptions, conversations = new Conversations(options, options.log)): Api {
  const { log, token, takesGuests, host, thread, ...backing } = options;
  const access = { token, takesGuests, host };
  const api: Api = new OpenAPIHono();
  api.use((context, next) => {
    const { host, origin, authorization } = context.env.incoming.headers;
    const { method, path } = context.req;
    // The inspector's page holds no data, and is where a person gives the token.
    const needsNoToken = method === 'GET' && path === '/';
    const caller = { host, origin, authorization: hookAuthorization(path, authorization), needsNoToken };
    context.set('role', admit(caller, access));
    return next();
  });
  if (thread) forwardLongWork(api, thread, conversations);

  describeRoute(api, {
    method: 'get',
    path: '/v1/health',
    operationId: 'health',
    summary: 'Answers once the daemon is ready.',
    request: { query: z.object({ challenge: z.string().optional() }) },
    responses: { 200: json('Ready.', z.object({ status: z.literal('ok'), version: z.string(), proof: proofSchema })) },
  });
  api.get('/v1/health', context => {
    const challenge = context.req.query('challenge');
    return context.json({
      status: 'ok',
      version,
      ...(takesGuests && challenge && { proof: proofOf(token, challenge) }),
    });
  });
  addOperations(api, backing);
  addDroidBotHook(api, conversations, backing.deadlineMs, log);
  addInspector(api, backing);
  describeRoute(api, {
    method: 'get',
    path: '/v1/ws',
    operationId: 'ws',
    summary: 'The same operations over one WebSocket, and steps as they happen.',
    responses: { 101: { description: 'Switching protocols.' } },
  });
  api.get('/v1/ws', () => {
    throw new HttpError(426, 'This route is a WebSocket.', {
      code: 'upgrade-required',
      remedy: 'Connect with a WebSocket client.',
    });
  });

  api.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  api.doc31('/v1/openapi.json', {
    openapi: '3.1.0',
    info: { title: 'Fillip', version, license: { name: 'MIT' } },
    security: takesGuests ? [{ token: [] }, {}] : [{ token: [] }],
  });

  api.notFound(({ req: { method, path } }) => noRoute(api, method, path));
  api.onError((error, { req: { method, path } }) => {
    if (error instanceof FillipError) log.debug({ method, path, code: error.code }, 'refused');
    else log.error({ method, path, err: error }, 'failed');
    return problemResponse(error);
  });
  return api;
}

function noRoute(api: Api, method: string, path: string): Response {
  const matches = (route: string): boolean => new RegExp(`^${route.replace(/:\w+/g, '[^/]+')}$`).test(path);
  const allow = [
    ...new Set(api.routes.filter(route => route.method !== 'ALL' && matches(route.path)).map(route => route.method)),
  ].join(', ');
  if (allow)
    return problemResponse(
      new HttpError(405, `${path} does not take ${method}.`, { code: 'method-not-allowed', remedy: `Use ${allow}.` }),
      { allow },
    );
  return problemResponse(
    new HttpError(404, `There is nothing at ${path.slice(0, 200)}.`, {
      code: 'not-found',
      remedy: 'GET /v1/openapi.json lists the routes.',
    }),
  );
}
