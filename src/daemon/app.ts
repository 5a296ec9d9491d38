import { OpenAPIHono, z } from '@hono/zod-openapi';
import type { Logger } from 'pino';
import { FillipError } from '../support/errors.js';
import { version } from '../support/version.js';
import { describeRoute, json, type Api } from './api.js';
import { addDroidBotHook, hookAuthorization } from './droidbot/hook.js';
import { checkCaller, type Access } from './guard.js';
import { addInspector } from './inspector/routes.js';
import type { Backing } from './operations.js';
import { addOperations } from './routes.js';
import { HttpError, problemResponse } from './problems.js';

export interface AppOptions extends Backing, Access {
  log: Logger;
}

export function createApp({ log, token, host, ...backing }: AppOptions): Api {
  const access = { token, host };
  const api: Api = new OpenAPIHono();
  api.use((context, next) => {
    const { host, origin, authorization } = context.env.incoming.headers;
    const { method, path } = context.req;
    // The inspector's page holds no data, and is where a person gives the token.
    const needsNoToken = method === 'GET' && path === '/';
    checkCaller({ host, origin, authorization: hookAuthorization(path, authorization), needsNoToken }, access);
    return next();
  });

  describeRoute(api, {
    method: 'get',
    path: '/v1/health',
    operationId: 'health',
    summary: 'Answers once the daemon is ready.',
    responses: { 200: json('Ready.', z.object({ status: z.literal('ok'), version: z.string() })) },
  });
  api.get('/v1/health', context => context.json({ status: 'ok', version }));
  addOperations(api, backing);
  addDroidBotHook(api, backing, log);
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
    security: token ? [{ token: [] }] : [],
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
