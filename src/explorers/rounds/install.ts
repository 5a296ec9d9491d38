import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { kindAt, pushFile } from '../../device/commands/files.js';
import type { Shell } from '../../device/commands/shell.js';
import { InputError } from '../../support/errors.js';
import { readUserFile } from '../../support/files.js';
import type { StockExplorer } from './stock-explorer.js';

const largestPart = 256 * 2 ** 20;

/** Pushes the explorer from the user's copy or, with none, checks that it is on the device. */
export async function install(
  explorer: StockExplorer,
  home: string | undefined,
  shell: Shell,
  signal: AbortSignal,
): Promise<void> {
  const missing = (message: string): InputError =>
    new InputError(message, {
      code: 'explorer-missing',
      remedy: `Name your checkout of ${explorer.name} with --home or ${explorer.homeVariable}.`,
    });
  for (const { from, to } of await explorer.parts(shell, signal)) {
    if (home) {
      const path = from.map(name => join(home, name)).find(existsSync);
      if (!path) throw missing(`${home} has no ${from.join(' or ')}.`);
      await pushFile(shell, to, readUserFile(path, largestPart), signal);
    } else if (!(await kindAt(shell, to, signal))) {
      throw missing(`${explorer.name} is not on the device: there is no ${to}.`);
    }
  }
}
