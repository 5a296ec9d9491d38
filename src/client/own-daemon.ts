// How a client that knows only a URL finds the token of the user's own daemon. The Python and Java clients do the same.
import { createHmac, randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';

export interface Destination {
  url: string;
  token: string | undefined;
}

/** The path, less its extension, of the files that the daemon on an address and a port keeps while it runs. */
export function runtimeStem(address: string, port: number): string {
  const folder = process.env.FILLIP_RUNTIME_DIR || join(homedir(), '.fillip');
  return join(folder, `${address.replaceAll(':', '_')}-${port}`);
}

export function httpUrlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Shows that a listener knows a token, without giving the token away. */
export function proofOf(token: string, challenge: string): string {
  return createHmac('sha256', token).update(challenge).digest('hex');
}

/**
 * A daemon that was killed leaves its file behind, and anyone may have its port by now, so the listener has to prove
 * that it knows the token first. The result names the address that did, since `localhost` stands for two.
 */
export async function findOwnDaemon(url: string, signal: AbortSignal): Promise<Destination | undefined> {
  const { protocol, hostname, port: given, pathname } = new URL(url);
  if (protocol !== 'http:' || pathname !== '/') return undefined;
  const port = Number(given || 80);
  for (const address of hostname === 'localhost' ? ['127.0.0.1', '::1'] : [hostname.replace(/[[\]]/g, '')]) {
    const header = await readFile(`${runtimeStem(address, port)}.header`, 'utf8').catch(() => '');
    const token = /Bearer (\w+)/.exec(header)?.[1];
    const own = httpUrlOf(address, port);
    if (token && (await knows(own, token, signal))) return { url: own, token };
  }
  return undefined;
}

async function knows(url: string, token: string, signal: AbortSignal): Promise<boolean> {
  const challenge = randomBytes(16).toString('hex');
  try {
    const response = await fetch(`${url}/v1/health?challenge=${challenge}`, { redirect: 'manual', signal });
    return (await response.text()).includes(proofOf(token, challenge));
  } catch (error) {
    // Any other failure may be our own daemon's, which must not then be called as by a stranger.
    if ((error as { cause?: { code?: string } }).cause?.code === 'ECONNREFUSED') return false;
    throw error;
  }
}
