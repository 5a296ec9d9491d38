import type { InputError } from '../support/errors.js';
import { cutOffDump, failedDump, notADump } from './dump-errors.js';

// Says what a file is when it is not a dump, since that is what tells the user their mistake.

const signatures: [hex: string, what: string][] = [
  ['89504e47', 'a PNG image'],
  ['ffd8ff', 'a JPEG image'],
  ['47494638', 'a GIF image'],
  ['504b0304', 'a ZIP archive or an APK'],
  ['1f8b', 'a gzip archive'],
  ['25504446', 'a PDF document'],
  ['03000800', "Android's binary XML"],
];

export function identifyBinary(bytes: Uint8Array): InputError | undefined {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  const what = signatures.find(([hex]) => start.startsWith(hex))?.[1];
  return what ? notADump(what) : undefined;
}

const savedMessages: [RegExp, remedy: string][] = [
  [/ERROR: could not get idle state\.?/, 'The screen never stood still. Turn animations off, and dump again.'],
  [/ERROR: null root node[\w .]{0,60}/, 'No window was ready. Wake the screen, and dump again.'],
  [/UI hier\w+ dumped to: \S{1,100}/, 'The dump is in that file on the device. Fetch it with adb pull.'],
  [/^Killed\b|already registered/, 'Another tool holds UiAutomation. Stop it, or send the hierarchy that it has.'],
  [/^(?:adb|error): [^\r\n]{0,100}/m, 'Check the connection with: adb devices'],
  [/^cat: [^\r\n]{0,100}No such file or directory/m, 'The dump was not written. Run uiautomator dump again.'],
];

export function identifyText(text: string): InputError {
  const start = text.slice(0, 4096).trim();
  for (const [pattern, remedy] of savedMessages) {
    const message = pattern.exec(start)?.[0];
    if (message) return failedDump(message, remedy);
  }
  if (/^(?:<\?xml[^<>]*>?\s*)?(?:<[\w.?]*)?$/.test(start)) return cutOffDump('it ends before its first element');
  if (/<!doctype html|<html[\s>]/i.test(start)) return notADump('an HTML page');
  const root = /^(?:<[?!][^<>]*>\s*)*<([\w.:-]{1,80})/.exec(start)?.[1];
  if (root) return notADump(`an XML document whose root is <${root}>`);
  if (/^@?[\w./\\:~-]+\.(?:xml|json|uix)$/.test(start))
    return notADump('a file name', 'To send the file itself: curl --data-binary @FILE');
  return notADump('plain text');
}
