import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RigPhone } from '../rig-phone.js';
import { fieldsOn, waitOut } from './route.js';

/** A shorter text is in any database by chance. */
const shortestEvidence = 4;

/** Says whether the app has accepted the form, given the texts that were typed. */
export type Verdict = (typed: readonly string[]) => Promise<boolean>;

/**
 * Watches the form that is on the screen from inside the app, apart from Fillip's own judgement. It is accepted when
 * the app, without crashing, has stored a typed text or has left the form. A dialog over the form has not left it.
 */
export async function watchForm(phone: RigPhone): Promise<Verdict> {
  const { app, activity, logcat } = phone;
  const keys = (await fieldsOn(phone)).map(({ key }) => key);
  const storedBefore = storedIn(app.dataFolder);
  return async typed => {
    await waitOut(phone);
    if (!typed.length || logcat.entries.some(({ message }) => message.startsWith(`Process: ${app.packageName},`)))
      return false;
    const stored = storedIn(app.dataFolder);
    if (typed.some(text => text.length >= shortestEvidence && stored.includes(text) && !storedBefore.includes(text)))
      return true;
    return phone.activity !== activity || !(await app.ask<boolean>('shows-any', { keys }));
  };
}

function storedIn(folder: string): Buffer {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const files = entries.filter(entry => entry.isFile());
  return Buffer.concat(files.map(({ parentPath, name }) => readFileSync(join(parentPath, name))));
}
