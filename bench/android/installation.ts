import { spawnSync } from 'node:child_process';
import { z } from 'zod';
import { packagePath } from '../../src/support/data-files.js';
import { UnavailableError } from '../../src/support/errors.js';

const foldersSchema = z.object({ downloads: z.string(), runtime: z.string(), host: z.string(), testApp: z.string() });

/** The rig's folders in the cache. */
export type Installation = z.infer<typeof foldersSchema>;

/** Nothing when the rig is not installed, or was built from other sources than these. */
export function findInstallation(): Installation | undefined {
  const { status, stdout } = spawnSync(packagePath('bench/android/install'), ['--where'], { encoding: 'utf8' });
  return status === 0 ? foldersSchema.parse(JSON.parse(stdout)) : undefined;
}

export function requireInstallation(): Installation {
  const installation = findInstallation();
  if (installation) return installation;
  throw new UnavailableError('The Android rig is not installed, or is out of date.', {
    code: 'rig-not-installed',
    remedy: 'Run bench/android/install.',
  });
}
