import { mkdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { webApps } from './apps/index.js';
import type { WebApp } from './hosting/web-app.js';

/** Where the apps are installed: outside the repository, and kept between runs. */
export function toolsFolder(): string {
  return resolve(process.env.FILLIP_BENCH_TOOLS ?? join(homedir(), '.cache', 'fillip-bench'));
}

/** Installs the named apps, or all of them. Needs the network only for what is missing. */
export async function installAll(names?: readonly string[], apps: readonly WebApp[] = webApps): Promise<void> {
  const known = apps.map(app => app.name);
  const unknown = names?.find(name => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no app "${unknown}". The apps are ${known.join(', ')}.`);

  const tools = toolsFolder();
  await mkdir(tools, { recursive: true });
  for (const app of apps) if (!names || names.includes(app.name)) await app.install(tools);
}
