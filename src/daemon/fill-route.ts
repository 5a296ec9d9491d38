import { z } from '@hono/zod-openapi';
import type { Filler, FillRequest } from '../fill/filler.js';
import { parseDump, readScreen, toScreen } from '../screen/read-screen.js';
import { isObject } from '../screen/readers/json-values.js';
import type { Screen } from '../screen/screen.js';
import { once } from '../support/once.js';
import { describeRoute, json, type Api } from './api.js';
import { readBody } from './body.js';
import { toFillResponse } from './fill-response.js';
import { parseRequest } from './problems.js';
import { fillRequestSchema, fillResponseSchema, preferences } from './schemas.js';

export function addFillRoute(api: Api, filler: Filler, deadlineMs: number): void {
  describeRoute(api, {
    method: 'post',
    path: '/v1/fill',
    operationId: 'fill',
    summary: 'What to type into each field of a screen. Records nothing.',
    request: {
      body: {
        required: true,
        description: 'A request, or a dump itself under any content type.',
        content: {
          'application/json': { schema: fillRequestSchema },
          '*/*': { schema: z.string().openapi({ format: 'binary' }) },
        },
      },
    },
    responses: { 200: json('A value for each field.', fillResponseSchema) },
  });

  api.post('/v1/fill', async context => {
    const endsAt = performance.now() + deadlineMs;
    const deadline = once(() => AbortSignal.timeout(Math.max(0, Math.round(endsAt - performance.now()))));
    const { screen, ...request } = readFillBody(await readBody(context.env.incoming));
    return context.json(toFillResponse(await filler.fill(screen, request, deadline)));
  });
}

/** The body is a dump, or a request that holds one. */
function readFillBody(body: Buffer): FillRequest & { screen: Screen } {
  const parsed = parseDump(body);
  if (!('json' in parsed) || !isRequest(parsed.json)) return { screen: toScreen(parsed) };
  const request = parseRequest(fillRequestSchema, parsed.json);
  return { ...request, screen: readScreen(request.screen) };
}

function isRequest(json: unknown): boolean {
  return isObject(json) && ('screen' in json || Object.keys(json).every(key => key in preferences));
}
