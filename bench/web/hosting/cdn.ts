import { join } from 'node:path';
import { unpackNpmPackage } from './packages.js';

/** For each part of a CDN URL, the npm package and the folder in it that hold the same files. */
export type CdnCopies = Record<string, [spec: string, folder: string]>;

export async function installCdnCopies(tools: string, copies: CdnCopies): Promise<void> {
  for (const [spec] of Object.values(copies)) await unpackNpmPackage(tools, spec);
}

export function findCdnCopy(tools: string, copies: CdnCopies, url: string): string | undefined {
  const { pathname } = new URL(url);
  for (const [part, [spec, folder]] of Object.entries(copies)) {
    const file = pathname.split(part)[1];
    if (file) return join(tools, spec, folder, file);
  }
  return undefined;
}
