import type { Duplex } from 'node:stream';
import type { Phone } from '../phone.js';

/** One connection's `adb reverse` rules. Each is a server among the phone's sockets that leads back to the host. */
export class Reverse {
  private readonly rules = new Map<string, string>();

  constructor(
    private readonly sockets: Phone['sockets'],
    /** Resolves to undefined if the host refuses. */
    private readonly dialHost: (address: string) => Promise<Duplex | undefined>,
  ) {}

  /** The reply to what follows `reverse:` in a service's address. */
  answer(request: string): string {
    const [, keeps, local, remote] = /^forward:(norebind:)?([^;]+);(.+)$/.exec(request) ?? [];
    if (local && remote) return this.add(local, remote, !keeps);
    if (request === 'list-forward')
      return counted(Array.from(this.rules, ([from, to]) => `host ${from} ${to}\n`).join(''));
    if (request === 'killforward-all') {
      this.clear();
      return 'OKAY';
    }
    const [, address] = /^killforward:(.+)$/.exec(request) ?? [];
    if (!address) return failure('not a reverse forwarding command');
    if (!this.rules.delete(address)) return failure(`listener '${address}' not found`);
    this.sockets.delete(address);
    return 'OKAY';
  }

  clear(): void {
    for (const address of this.rules.keys()) this.sockets.delete(address);
    this.rules.clear();
  }

  private add(local: string, remote: string, mayRebind: boolean): string {
    if (this.rules.has(local) && !mayRebind) return failure('cannot rebind existing socket');
    if (!this.rules.has(local) && this.sockets.has(local))
      return failure('cannot bind listener: Address already in use');
    this.rules.set(local, remote);
    this.sockets.set(local, socket => void this.join(socket, remote));
    return 'OKAY';
  }

  private async join(socket: Duplex, remote: string): Promise<void> {
    const host = await this.dialHost(remote);
    if (!host) return void socket.destroy();
    // Not piped back: what the host wrote just before it hung up must still arrive.
    host.on('data', chunk => socket.write(chunk)).on('close', () => socket.end());
    socket
      .on('error', () => host.destroy())
      .on('close', () => host.destroy())
      .pipe(host);
  }
}

function counted(text: string): string {
  return Buffer.byteLength(text).toString(16).padStart(4, '0') + text;
}

function failure(reason: string): string {
  return `FAIL${counted(reason)}`;
}
