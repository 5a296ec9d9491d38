import type { Shell } from '../../device/commands/shell.js';
import { UnavailableError } from '../../support/errors.js';

/** The method of Android's that the explorer died for want of, if the line tells of one. */
export function missingMethodIn(line: string): string | undefined {
  return /^java\.lang\.NoSuchMethodError: No \w+ method (\w+)\(.* in class Landroid\//.exec(line)?.[1];
}

/** Ape and Fastbot call hidden methods, such as `freezeRotation`, which Android 15 changed. */
export async function tooOld(
  explorer: string,
  method: string,
  shell: Shell,
  signal: AbortSignal,
): Promise<UnavailableError> {
  const version = (await shell.read(['getprop', 'ro.build.version.release'], signal)).trim();
  return new UnavailableError(
    `This build of ${explorer} does not run on Android ${version}, which has changed ${method}.`,
    {
      code: 'explorer-too-old',
      remedy:
        'Use a device with an earlier Android, a build that was made for this one, or Kea2, which carries Fastbot on.',
    },
  );
}
