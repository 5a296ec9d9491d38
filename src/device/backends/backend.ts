import { readAndroidXml } from '../../screen/readers/android-xml.js';
import type { Screen } from '../../screen/screen.js';
import { parseElement } from '../../screen/xml.js';
import { InputError } from '../../support/errors.js';
import type { Device, VetDump } from '../device.js';
import { DeviceError } from '../errors.js';
import { retry } from '../waiting.js';

/** What differs between the back ends: how they read the screen, and how text gets into the focused field. */
export interface Backend {
  readonly name: Device['backend'];
  /** One attempt, which may give something other than a hierarchy. */
  dump(signal: AbortSignal): Promise<string>;
  /** The app's topmost window in place of its active one, where the back end can see that. */
  dumpTopmost?(signal: AbortSignal): Promise<string>;
  /** Whether it can deliver characters that have no key. */
  typesUnicode(signal: AbortSignal): Promise<boolean>;
  /** Runs the task with the device ready to take this text. */
  readyFor<T>(text: string, task: () => Promise<T>, signal: AbortSignal): Promise<T>;
  /** The quick way to empty the field, which may do nothing. */
  clear(length: number, signal: AbortSignal): Promise<void>;
  /** Into an empty field. */
  write(text: string, pace: { slowly: boolean }, signal: AbortSignal): Promise<void>;
  /** Lets go of UiAutomation, where the back end holds that between two reads. */
  release?(): Promise<void>;
  close(): Promise<void>;
}

export interface Hierarchy {
  screen: Screen;
  dump: string;
}

/** Between two windows Android has no root to give, so this tries for some seconds. */
export function readHierarchy(backend: Backend, signal: AbortSignal, vet?: VetDump): Promise<Hierarchy> {
  const patience = { tries: 20, pauseMs: 150 };
  return retry(
    async () => {
      const dump = await backend.dump(signal);
      vet?.(dump);
      return parseHierarchy(dump);
    },
    { ...patience, after: ['screen-not-ready', 'connection-lost'] },
    signal,
  );
}

export function parseHierarchy(dump: string): Hierarchy {
  const root = dump.indexOf('<hierarchy');
  if (root < 0) throw screenNotReady('it gave no hierarchy');
  try {
    // Not `readScreen`, which masks passwords and rewrites references: reading a field back needs it as it is.
    return { screen: readAndroidXml(parseElement(dump, root)), dump };
  } catch (error) {
    throw error instanceof InputError ? screenNotReady('its hierarchy is empty or incomplete', error) : error;
  }
}

export function screenNotReady(detail: string, cause?: unknown): DeviceError {
  return new DeviceError(
    'screen-not-ready',
    `The device's screen cannot be read: ${detail}.`,
    'Wake the device and unlock it.',
    cause,
  );
}
