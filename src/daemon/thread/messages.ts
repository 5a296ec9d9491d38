// What passes between the daemon's two threads.
import type { IncomingHttpHeaders } from 'node:http';
import type { HandedSession } from '../../session/sessions.js';
import type { Role } from '../access.js';
import type { HandedConversation } from '../droidbot/conversations.js';
import type { OperationName } from '../operations.js';

export interface HttpJob {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: Uint8Array;
  /** Sent with the first call of a DroidBot run that goes to the second thread. */
  conversation: HandedConversation | undefined;
}

export interface HttpReply {
  status: number;
  headers: [string, string][];
  body: ArrayBuffer;
}

export interface SocketJob {
  name: OperationName;
  role: Role;
  session: string;
  /** The whole message, whose parameters are quicker to parse again than to copy. */
  message: Uint8Array;
}

/** What either thread can be asked. */
export interface DeviceJobs {
  /** The other thread is about to take a device's UiAutomation, or to leave it to an explorer. */
  standAside(device: string | undefined): Promise<void>;
}

/** What the second thread can be asked. */
export interface Jobs extends DeviceJobs {
  http(job: HttpJob): Promise<HttpReply>;
  /** Resolves to the result as JSON. */
  socket(job: SocketJob): Promise<string>;
  /** A WebSocket's message without its parameters. */
  envelope(message: Uint8Array): unknown;
  takeOver(session: HandedSession): void;
  close(job: undefined): Promise<void>;
}
