import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { WarmHome } from '../app-home.js';
import { RigPhone } from '../rig-phone.js';
import { findForms } from './find-forms.js';
import { probe, type Form } from './probe.js';
import type { Result } from './results.js';
import { describeCrash } from './trace.js';

/** Raise it when the search or the probe would find something else. */
const version = 2;

/** Finds and probes an app's forms. They are kept beside its translation; an app that gave none is tried again. */
export async function survey(home: WarmHome): Promise<{ forms?: Form[] } & Pick<Result, 'crash'>> {
  const file = join(home.apk.folder, `forms-${version}.json`);
  if (existsSync(file)) return { forms: JSON.parse(await readFile(file, 'utf8')) as Form[] };
  const start = Date.now();
  const phone = new RigPhone(home, () => start);
  try {
    const places = await findForms(phone);
    const forms = [];
    for (const place of places ?? []) forms.push(await probe(phone, place));
    if (forms.length) {
      await writeFile(file, JSON.stringify(forms));
      return { forms };
    }
    return { ...(places && { forms }), crash: describeCrash(phone).join('\n') };
  } finally {
    await phone.app.uninstall();
  }
}
