import { statSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, loopback, originAt, run, startService, type HttpService } from './processes.js';
import { whenChanged, type Watcher } from './watchers.js';

const modules = ['cli', 'sqlite3', 'mbstring', 'xml', 'intl', 'gd', 'curl', 'zip', 'mysql'];
export const phpPackages = modules.map(name => `php-${name}`);

/** Accepted once PHP's `mail()` has sent something more. */
export function whenPhpMailArrives(scratch: string): Watcher {
  return whenChanged(() => statSync(mailbox(scratch), { throwIfNoEntry: false })?.size);
}

/** Makes a web root of our own from a Debian package, whose configuration is linked to files under `/etc`. */
export async function copyWebRoot(source: string, root: string, leaveOut: string[] = []): Promise<void> {
  const entries = (await readdir(source)).filter(name => !leaveOut.includes(name));
  await mkdir(root);
  await run('cp', ['--recursive', '--dereference', ...entries, root], { cwd: source });
}

export function runPhp(scratch: string, args: string[]): Promise<string> {
  return run('php', [...settings(scratch), ...args], { cwd: scratch });
}

export async function servePhp(scratch: string, root: string, flags: string[] = []): Promise<HttpService> {
  const port = await freePort();
  const args = [...settings(scratch), ...flags, '-S', `${loopback}:${port}`, '-t', root];
  const { stop } = await startService('php', args, port);
  return { origin: originAt(port), stop };
}

function settings(scratch: string): string[] {
  return [
    '-dallow_url_fopen=0',
    `-dsession.save_path="${scratch}"`,
    // The `#` swallows the flags that callers add for a real sendmail.
    `-dsendmail_path="cat >> '${mailbox(scratch)}' #"`,
  ];
}

function mailbox(scratch: string): string {
  return join(scratch, 'mailbox');
}
