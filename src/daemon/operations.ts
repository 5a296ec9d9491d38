import type { z } from 'zod';
import type { Next, Summary } from '../client/types.js';
import { withoutAssertions } from '../export/without-assertions.js';
import { actingMs, readingMs } from '../device/deadlines.js';
import type { VetDump } from '../device/device.js';
import type { Filler } from '../fill/filler.js';
import { guardedFill } from '../guard/guarded-fill.js';
import type { Permissions } from '../guard/risks.js';
import { withActivity } from '../screen/build-screen.js';
import { readScreen } from '../screen/read-screen.js';
import type { Screen } from '../screen/screen.js';
import { OwnerOnly, withheld } from '../session/guests.js';
import { listSessions } from '../session/listing.js';
import { NoSuchSession } from '../session/services.js';
import type { Sessions } from '../session/sessions.js';
import type { Store } from '../store/store.js';
import { isObject } from '../support/json.js';
import { memoize, once } from '../support/once.js';
import type { Role } from './access.js';
import { toFillResponse } from './fill-response.js';
import { parseRequest } from './problems.js';
import { checkItemCount } from './request-limits.js';
import { fillRequestSchema } from './schemas.js';
import {
  createSessionSchema,
  eventsSchema,
  exportQuerySchema,
  listSchema,
  nextRequestSchema,
  pageSchema,
} from './session-schemas.js';

export interface Backing {
  filler: Filler;
  sessions: Sessions;
  store: Store;
  permissionsFor: (app: string) => Permissions;
  deadlineMs: number;
  /** For the dumps of a device or the store. It throws where another thread is to make the call. */
  vetDump?: VetDump | undefined;
}

/** One call, whether it came over HTTP or the WebSocket. */
export interface Call {
  role: Role;
  /** The request's JSON. */
  params: unknown;
  /** A dump that was the whole body, and stands in for `params.screen`. */
  screen?: Screen | undefined;
  session: string;
  /** When it arrived, by `performance.now()`. */
  receivedAt: number;
}

/** Over HTTP, the text is the whole body. */
export interface TextReply {
  mediaType: string;
  text: string;
}

function deadlineOf({ receivedAt }: Call, deadlineMs: number): AbortSignal {
  return AbortSignal.timeout(Math.max(0, Math.round(receivedAt + deadlineMs - performance.now())));
}

function parseParams<T>(schema: z.ZodType<T>, params: unknown): T {
  checkItemCount(params);
  return parseRequest(schema, params);
}

/** Kept, since a filler holds the personas that it has made. */
const guestFillerOf = memoize((filler: Filler) => filler.forGuest());

export function fillerFor(role: Role, filler: Filler): Filler {
  return role === 'owner' ? filler : guestFillerOf(filler);
}

/** A guest reaches only a session that a guest made, and only by its id, which nobody can guess. */
export function checkSession(role: Role, session: string, { sessions, store }: Backing): void {
  if (role === 'owner' || sessions.isGuest(session)) return;
  throw store.session(session) ? new OwnerOnly('That session') : new NoSuchSession(session);
}

const operations = {
  async fill(call, { filler, permissionsFor, deadlineMs }) {
    const deadline = once(() => deadlineOf(call, deadlineMs));
    const notes = call.role === 'guest' ? { withheld } : {};
    // A dump that is the whole body leaves every option at its default.
    const request = parseParams(fillRequestSchema, call.screen ? { screen: '' } : call.params);
    const means = { filler: fillerFor(call.role, filler), permissionsFor };
    const filled = await guardedFill(means, call.screen ?? readScreen(request.screen), request, deadline);
    return { ...(await toFillResponse(filled, request.variants)), ...notes };
  },

  async createSession({ params, role }, { sessions }) {
    const options = parseParams(createSessionSchema, params);
    const id = sessions.create(options, role === 'guest');
    if (role === 'owner') await sessions.makeWayOn(options.device);
    return { id };
  },

  listSessions: ({ params }, { store }) => ({
    sessions: listSessions(store, parseParams(listSchema, params).limit).map(session => ({
      ...session,
      ...(store.isGuest(session.id) && { isGuest: true }),
    })),
  }),

  async next(call, { sessions, deadlineMs, vetDump }): Promise<Next> {
    const { screen, ...request } = parseParams(nextRequestSchema, call.params);
    const isSent = screen !== undefined || call.screen !== undefined;
    const deviceMs = (isSent ? 0 : readingMs(deadlineMs)) + (request.perform ? actingMs : 0);
    const answer = await sessions.next(
      call.session,
      {
        ...request,
        screen: screen === undefined ? call.screen : readScreen(screen),
        modelMs: deviceMs ? deadlineMs : undefined,
        vetDump,
      },
      deadlineOf(call, deadlineMs + deviceMs),
    );
    return { ...answer, ...(sessions.isGuest(call.session) && { withheld }) };
  },

  async events({ params, session }, { sessions }) {
    const body = isObject(params) && 'events' in params ? params : { events: [params].flat() };
    const events = parseParams(eventsSchema, body).events.map(event =>
      event.type === 'screen' ? { ...event, screen: withActivity(readScreen(event.screen), event.activity) } : event,
    );
    return { step: await sessions.report(session, events) };
  },

  async release({ session }, { sessions }) {
    await sessions.release(session);
    return {};
  },

  summary: ({ session }, { sessions }): Summary => sessions.summary(session),

  async export({ params, session }, { sessions }): Promise<TextReply> {
    const { format, ...options } = parseParams(exportQuerySchema, params);
    const { exportTests, formats } = await import('../export/formats.js');
    const { mediaType, hasAssertions } = formats[format];
    const tests = (await sessions.tests(session, options)).drafts.map(({ test }) => test);
    return { mediaType, text: exportTests(hasAssertions ? tests : tests.map(withoutAssertions), format) };
  },

  getSession({ params, session }, { sessions }) {
    const { after, limit } = parseParams(pageSchema, params);
    return sessions.describe(session, after, limit);
  },
} satisfies Record<string, (call: Call, backing: Backing) => object | Promise<object>>;

export type OperationName = keyof typeof operations;
export const operationNames = Object.keys(operations) as OperationName[];

export function operate(name: OperationName, call: Call, backing: Backing): object | Promise<object> {
  if (name === 'listSessions' && call.role === 'guest') throw new OwnerOnly('The list of sessions');
  if (name !== 'fill' && name !== 'createSession') checkSession(call.role, call.session, backing);
  return operations[name](call, backing);
}
