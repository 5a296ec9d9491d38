import { z, type RouteConfig } from '@hono/zod-openapi';
import { parseDump, toScreen } from '../screen/read-screen.js';
import { InputError } from '../support/errors.js';
import { isObject } from '../support/json.js';
import { textIn } from '../support/text-file.js';
import { describeRoute, json, type Api } from './api.js';
import { readBody } from './body.js';
import { operate, type Backing, type Call, type OperationName, type TextReply } from './operations.js';
import { checkJsonSize } from './request-limits.js';
import { fillRequestSchema, fillResponseSchema, withheldSchema } from './schemas.js';
import {
  createSessionSchema,
  eventsSchema,
  exportQuerySchema,
  listSchema,
  nextRequestSchema,
  nextResponseSchema,
  pageSchema,
  sessionListSchema,
  sessionSchema,
  summarySchema,
} from './session-schemas.js';

interface Route {
  operation: OperationName;
  method: 'get' | 'post';
  path: string;
  summary: string;
  body?: z.ZodObject;
  query?: z.ZodObject;
  /** Absent for text. */
  response?: z.ZodType;
  status?: 201;
}

const isGuest = z.literal(true).optional().openapi({ description: 'A caller with no token made it.' });

const routes: Route[] = [
  {
    operation: 'fill',
    method: 'post',
    path: '/v1/fill',
    summary: 'What to type into each field of a screen. Records nothing.',
    body: fillRequestSchema,
    response: fillResponseSchema,
  },
  {
    operation: 'createSession',
    method: 'post',
    path: '/v1/sessions',
    summary: 'Starts a session.',
    body: createSessionSchema,
    response: z.object({ id: z.string() }),
    status: 201,
  },
  {
    operation: 'listSessions',
    method: 'get',
    path: '/v1/sessions',
    summary: 'The sessions, the latest first.',
    query: listSchema,
    response: z.object({ sessions: z.array(sessionListSchema.shape.sessions.element.extend({ isGuest })) }),
  },
  {
    operation: 'getSession',
    method: 'get',
    path: '/v1/sessions/{id}',
    summary: "A session's journal.",
    query: pageSchema,
    response: sessionSchema,
  },
  {
    operation: 'summary',
    method: 'get',
    path: '/v1/sessions/{id}/summary',
    summary: 'The screens, forms, crashes and model cost of a session so far.',
    response: summarySchema,
  },
  {
    operation: 'export',
    method: 'get',
    path: '/v1/sessions/{id}/export',
    summary: "The session's tests, as text in a format.",
    query: exportQuerySchema,
  },
  {
    operation: 'next',
    method: 'post',
    path: '/v1/sessions/{id}/next',
    summary: 'The next action on a screen.',
    body: nextRequestSchema,
    response: nextResponseSchema.extend({ withheld: withheldSchema }),
  },
  {
    operation: 'events',
    method: 'post',
    path: '/v1/sessions/{id}/events',
    summary: 'Tells a session what the screen does not show.',
    body: eventsSchema,
    response: z.object({ step: z.int() }),
  },
  {
    operation: 'release',
    method: 'post',
    path: '/v1/sessions/{id}/release',
    summary: "Leaves the session's device to other tools, until its next call.",
    response: z.object({}),
  },
];

export function addOperations(api: Api, backing: Backing): void {
  for (const route of routes) {
    const { operation, method, path, summary, body, status = 200 } = route;
    describeRoute(api, {
      method,
      path,
      summary,
      operationId: operation,
      request: requestOf(route),
      responses: {
        [status]: route.response
          ? json(summary, route.response)
          : { description: summary, content: { '*/*': { schema: z.string() } } },
      },
    });
    api[method](path.replace('{id}', ':id'), async context => {
      const receivedAt = performance.now();
      const input = body
        ? parseBody(await readBody(context.env.incoming), operation, body)
        : { params: context.req.query() };
      const call = { ...input, role: context.get('role'), session: context.req.param('id') ?? '', receivedAt };
      const reply = await operate(operation, call, backing);
      if (!isText(reply)) return context.json(reply, status);
      const headers = { 'content-type': `${reply.mediaType}; charset=utf-8`, 'x-content-type-options': 'nosniff' };
      return context.body(reply.text, status, headers);
    });
  }
}

function isText(reply: object): reply is TextReply {
  return 'mediaType' in reply;
}

function requestOf({ path, body, query, operation }: Route): NonNullable<RouteConfig['request']> {
  const dump = {
    '*/*': { schema: z.string().openapi({ format: 'binary', description: 'A dump itself, under any content type.' }) },
  };
  return {
    ...(path.includes('{id}') && { params: z.object({ id: z.string() }) }),
    ...(query && { query }),
    ...(body && {
      body: {
        required: operation === 'fill' || operation === 'events',
        content: { 'application/json': { schema: body }, ...('screen' in body.shape && dump) },
      },
    }),
  };
}

/** Where a request may hold a screen, the body may be just the dump. */
function parseBody(bytes: Buffer, operation: OperationName, { shape }: z.ZodObject): Pick<Call, 'params' | 'screen'> {
  if (!bytes.length && operation !== 'fill') return { params: {} };
  if (!('screen' in shape)) return { params: parseJson(textIn(bytes, 'The request')) };
  const parsed = parseDump(bytes);
  const isRequest =
    'json' in parsed &&
    isObject(parsed.json) &&
    ('screen' in parsed.json || Object.keys(parsed.json).every(key => key in shape));
  return isRequest ? { params: parsed.json } : { params: {}, screen: toScreen(parsed) };
}

export function parseJson(text: string): unknown {
  checkJsonSize(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError('The request is not valid JSON.', {
      code: 'invalid-request',
      remedy: 'GET /v1/openapi.json describes each request.',
    });
  }
}
