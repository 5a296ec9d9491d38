import { hash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { HttpError } from './problems.js';

/** Where the daemon listens, and whom it lets in. */
export interface Access {
  host: string;
  token: string;
  /** Callers with no token are served too. Not so where the user has set the token. */
  takesGuests: boolean;
}

export interface Caller {
  host: string | undefined;
  origin: string | undefined;
  authorization: string | undefined;
  needsNoToken?: boolean;
}

/** The owner has the token. A guest is any other program or user of the machine. */
export type Role = 'owner' | 'guest';

export function isLoopback(hostname: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

/**
 * Any web page can send requests to loopback, and with DNS rebinding read the replies. The first shows in `Origin`
 * and the second in `Host`. A daemon for other machines may be known by any name, and its token keeps pages out.
 */
export function admit(
  { host = '', origin, authorization, needsNoToken }: Caller,
  { token, takesGuests, host: boundHost }: Access,
): Role {
  if (origin !== undefined && origin.replace(/^https?:\/\//, '') !== host)
    throw new HttpError(403, 'The request comes from a web page of another origin.', {
      code: 'foreign-origin',
      remedy: 'Call Fillip from a program, which sends no Origin header.',
    });
  if (isLoopback(boundHost) && !isLoopback(host.replace(/:\d+$/, '')))
    throw new HttpError(403, 'The Host header names another machine.', {
      code: 'foreign-host',
      remedy: 'Call 127.0.0.1 or localhost. To serve other machines, set FILLIP_TOKEN and --host.',
    });
  if (authorization && isBearerOf(token, authorization)) return 'owner';
  if (needsNoToken || (takesGuests && !authorization)) return 'guest';
  throw new HttpError(401, 'The request has no valid bearer token.', {
    code: 'unauthorized',
    remedy: takesGuests
      ? 'This daemon makes a new token at each start. Unset FILLIP_TOKEN, and the commands and clients find it.'
      : 'Send the header "Authorization: Bearer TOKEN".',
  });
}

/** A page cannot give a WebSocket a header, so the inspector offers its token as a subprotocol. */
export function bearerInProtocols(headers: IncomingHttpHeaders): string | undefined {
  const hex = /\bbearer\.([\da-f]+)/.exec(headers['sec-websocket-protocol'] ?? '')?.[1];
  return hex && `Bearer ${Buffer.from(hex, 'hex').toString()}`;
}

function isBearerOf(token: string, authorization: string): boolean {
  const given = /^Bearer (.+)$/i.exec(authorization)?.[1] ?? '';
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', token, 'buffer'));
}
