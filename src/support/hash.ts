import { hash } from 'node:crypto';

/** 64 bits of SHA-256 over the parts, in hex. Stored data is keyed by it, so it must never change. */
export function digest(...parts: unknown[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, 16);
}
