import type { Command } from './quote.js';
import type { Shell } from './shell.js';

const whitelist = ['dumpsys', 'deviceidle', 'whitelist'];

/** Doze suspends the wake locks and sockets of other apps. Returns the command that undoes this, if anything changed. */
export async function exemptFromDoze(
  shell: Shell,
  packageName: string,
  signal: AbortSignal,
): Promise<Command | undefined> {
  // Each line is such as "user,com.example.shop,10150".
  if ((await shell.read(whitelist, signal)).includes(`,${packageName},`)) return undefined;
  const printed = await shell.read([...whitelist, `+${packageName}`], signal);
  return printed.startsWith('Added') ? [...whitelist, `-${packageName}`] : undefined;
}
