import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { localeTag } from '../../fill/values/locale.js';
import { guardedFill } from '../../guard/guarded-fill.js';
import { readScreen } from '../../screen/read-screen.js';
import { OwnerOnly, withheld } from '../../session/guests.js';
import { listSessions } from '../../session/listing.js';
import { NoSuchSession } from '../../session/services.js';
import type { ListedSession } from '../../store/store.js';
import { packagePath } from '../../support/data-files.js';
import { once } from '../../support/once.js';
import type { Api } from '../api.js';
import { readBody } from '../body.js';
import { toFillResponse } from '../fill-response.js';
import { fillerFor, type Backing } from '../operations.js';
import { parseRequest } from '../problems.js';
import { inspectorHtml } from './html.js';
import type { Trial } from './model.js';
import { wireframeOf } from './wireframe.js';

const playgroundPaths = ['/inspector/example', '/inspector/trial'];
const trialQuerySchema = z.object({ seed: z.coerce.number().int().optional(), locale: localeTag.optional() });

export interface InspectorOptions extends Backing {
  /** Runs the demo into the store, and resolves to the id of its session. */
  runDemo(): Promise<string>;
}

/** The page, and what it needs beyond `/v1`. These routes are its own, and may change with it. */
export function addInspector(api: Api, options: InspectorOptions): void {
  const { filler, permissionsFor, sessions, store, deadlineMs } = options;
  const sessionOf = (id: string): ListedSession => {
    const [session] = listSessions(store, 1, id);
    if (session?.id !== id) throw new NoSuchSession(id);
    return session;
  };
  const page = once(() => inspectorHtml());
  // It brings the exporters, which most daemons never need.
  const stored = (): Promise<typeof import('./stored.js')> => import('./stored.js');

  api.use('/inspector/*', (context, next) => {
    if (context.get('role') === 'guest' && !playgroundPaths.includes(context.req.path))
      throw new OwnerOnly('What the inspector shows of sessions');
    return next();
  });
  api.get('/', context => context.html(page(), 200, { 'x-frame-options': 'DENY', 'cache-control': 'no-cache' }));
  api.get('/inspector/sessions/:id', context => {
    const session = sessionOf(context.req.param('id'));
    return context.json({ session, summary: sessions.summary(session.id) });
  });
  api.get('/inspector/differences/:a/:b', async context => {
    const { diffSessions } = await import('../../diff/diff.js');
    const { a, b } = context.req.param();
    return context.json(await diffSessions(store, sessionOf(a), sessionOf(b)));
  });
  api.post('/inspector/demo', async context => context.json(await options.runDemo()));
  api.get('/inspector/wireframes/:id', async context =>
    context.json((await stored()).storedWireframe(store, context.req.param('id'), options.vetDump) ?? null),
  );
  api.get('/inspector/screenshots/:id', async context =>
    context.json((await stored()).storedScreenshot(store, context.req.param('id')) ?? null),
  );
  api.get('/inspector/exports/:id', async context => {
    const session = context.req.param('id');
    return context.json((await stored()).exportsOf(session, await sessions.tests(session, {})));
  });
  api.get('/inspector/example', context => context.json(readFileSync(packagePath('examples', 'sign-up.xml'), 'utf8')));
  api.post('/inspector/trial', async context => {
    const preferences = parseRequest(trialQuerySchema, context.req.query());
    const screen = readScreen(await readBody(context.env.incoming));
    const deadline = once(() => AbortSignal.timeout(deadlineMs));
    const role = context.get('role');
    const filled = await guardedFill(
      { filler: fillerFor(role, filler), permissionsFor },
      screen,
      preferences,
      deadline,
    );
    const answer = await toFillResponse(filled, { valid: 3, boundary: 4, invalid: 4 });
    const fill = role === 'guest' ? { ...answer, withheld } : answer;
    return context.json({ wireframe: wireframeOf(screen), fill } satisfies Trial);
  });
}
