import { InputError } from '../../../src/support/errors.js';
import { contenders } from '../../web/contenders.js';
import type { Trial } from '../../web/trial.js';
import { openApk, type Apk } from '../apk.js';
import { findForms } from './find-forms.js';
import type { Job, Result } from './results.js';
import type { Form } from './route.js';
import { tryForm } from './trial.js';

// One app and every contender. Prints one line.

const job = JSON.parse(process.argv[2] ?? '{}') as Job;

/** A form counts only if every contender was brought to it. */
async function tryAll(apk: Apk, form: Form): Promise<Record<string, Trial> | undefined> {
  const trials: Record<string, Trial> = {};
  for (const contender of contenders.filter(({ name }) => job.contenders.includes(name))) {
    const trial = await tryForm(apk, form, contender);
    if (!trial) return undefined;
    trials[contender.name] = trial;
  }
  return trials;
}

async function tryApp(): Promise<Result> {
  const apk = await openApk(job.path).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
  });
  const found = apk && (await findForms(apk));
  if (!apk || !found) return job;
  const forms = [];
  for (const form of found) {
    const trials = await tryAll(apk, form);
    if (trials) forms.push({ name: form.name, trials });
  }
  return { ...job, forms };
}

console.log(JSON.stringify(await tryApp()));
