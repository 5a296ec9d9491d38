import type { Duplex } from 'node:stream';

/** A way to reach the services of one device's adbd. It reconnects by itself. */
export interface Transport {
  readonly serial: string;
  /**
   * The deadline covers only the opening; the caller destroys the stream. `connection-lost` and `device-timeout` mean
   * that the device may have got the request, and any other error that it has not acted on it.
   */
  open(service: string, signal: AbortSignal): Promise<Duplex>;
  close(): void;
}

export interface Address {
  host: string;
  port: number;
}

/** `HOST:PORT`, with an IPv6 host in brackets. */
export function parseAddress(text: string): Address | undefined {
  const [, name, ipv6, digits] = /^(?:([\w.-]+)|\[([\da-f:.]+)\]):(\d{1,5})$/i.exec(text) ?? [];
  const host = name ?? ipv6;
  const port = Number(digits);
  return host && port > 0 && port < 65536 ? { host, port } : undefined;
}
