import { hash } from 'node:crypto';

/** 64 bits of SHA-256 over the parts, in hex. Stored data is keyed by it, so it must never change. */
export function digest(...parts: unknown[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, 16);
}

/** Stands for a text in a stored state, which may list hundreds. */
export function textKeyOf(text: string): string {
  return digest(text).slice(0, 8);
}
