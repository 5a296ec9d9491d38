import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import type { Shell } from '../commands/shell.js';
import { connectionLost, DeviceError } from '../errors.js';
import { within } from '../waiting.js';

const devicePort = 6790;

const replySchema = z.object({ sessionId: z.string().nullish(), value: z.unknown().optional() });
const failureSchema = z.object({ error: z.string() });

export interface AppiumRequest {
  method: 'GET' | 'POST' | 'DELETE';
  path: string;
  body?: object;
}

export interface AppiumReply extends z.infer<typeof replySchema> {
  /** WebDriver's name for what went wrong. The message beside it is dropped, since it quotes the typed text. */
  error: string | undefined;
}

/** One request over a stream of its own, so that no port on this computer has to be forwarded. */
export async function callAppium(
  shell: Shell,
  { method, path, body }: AppiumRequest,
  signal: AbortSignal,
): Promise<AppiumReply> {
  const stream = await shell.open(`tcp:${devicePort}`, signal);
  const response = new Promise<IncomingMessage>((resolve, reject) => {
    const headers = { 'content-type': 'application/json; charset=utf-8' };
    request({ method, path, headers, createConnection: () => stream }, resolve)
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
  try {
    const reply = replySchema.parse(JSON.parse(await within(response.then(text), 'the Appium server', signal)));
    return { ...reply, error: failureSchema.safeParse(reply.value).data?.error };
  } catch (error) {
    throw error instanceof DeviceError ? error : connectionLost(shell.serial);
  } finally {
    stream.destroy();
  }
}
