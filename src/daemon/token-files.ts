import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { httpUrlOf, runtimeStem } from '../client/own-daemon.js';

/**
 * Leaves a token where the owner's clients look for it, and returns the way to take it back. One file is a header, so
 * that `curl -H @FILE` keeps the token out of the list of processes. The other is a page that opens the inspector.
 */
export function publishToken(address: string, port: number, token: string): () => void {
  const stem = runtimeStem(address, port);
  const link = JSON.stringify(`${httpUrlOf(address, port)}/#token=${token}`);
  const files = {
    [`${stem}.header`]: `Authorization: Bearer ${token}\n`,
    [`${stem}.html`]: `<!doctype html>\n<script>location.replace(${link} + location.hash.slice(1));</script>\n`,
  };
  const withdraw = (): void => Object.keys(files).forEach(path => rmSync(path, { force: true }));
  mkdirSync(dirname(stem), { recursive: true, mode: 0o700 });
  // We hold the port, so any files of this name are a dead daemon's. New ones have no mode or owner but ours.
  withdraw();
  for (const [path, content] of Object.entries(files)) writeFileSync(path, content, { flag: 'wx', mode: 0o600 });
  return withdraw;
}

/**
 * A link that opens the inspector with a published token, at a route such as `/sessions/ID`. What is not printed on a
 * terminal may be logged, so there the link is to the page that only the owner can read.
 */
export function inspectorLink(url: string, token: string, route: string, isForTerminal: boolean): string {
  if (isForTerminal) return `${url}/#token=${token}${route}`;
  const { hostname, port } = new URL(url);
  const page = pathToFileURL(`${runtimeStem(hostname.replace(/[[\]]/g, ''), Number(port || 80))}.html`).href;
  return route ? `${page}#${route}` : page;
}
