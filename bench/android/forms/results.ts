import { table } from '../../../src/cli/output.js';
import { fraction, groupBy, share } from '../../support/suite.js';
import type { Contender } from '../../web/contenders.js';
import type { Trial } from '../../web/trial.js';

export interface Job {
  path: string;
  part: 'tuning' | 'sealed';
  contenders: string[];
}

/** One app. `forms` is absent if it did not start. */
export interface Result extends Job {
  forms?: { name: string; trials: Record<string, Trial> }[];
}

/** Prints a row for each part, and returns the same figures. */
export function report(results: readonly Result[], contenders: readonly Contender[]): Record<string, unknown> {
  const parts = groupBy(results, ({ part }) => part).map(([part, apps]) => {
    const forms = apps.flatMap(app => app.forms ?? []);
    return {
      part,
      counts: {
        apps: apps.length,
        started: apps.filter(app => app.forms).length,
        withForms: apps.filter(app => app.forms?.length).length,
        forms: forms.length,
        passedByAny: forms.filter(({ trials }) => Object.values(trials).some(trial => trial.passedAt)).length,
      },
      passed: contenders.map(({ name }) => [name, forms.filter(form => form.trials[name]?.passedAt).length] as const),
    };
  });
  const headings = ['Part', 'Apps', 'Started', 'With forms', 'Forms', 'Passed by any'];
  const rows = parts.map(({ part, counts, passed }) => [
    part,
    ...Object.values(counts).map(String),
    ...passed.map(([, count]) => share(count, counts.forms)),
  ]);
  console.log(`${table([[...headings, ...contenders.map(({ title }) => title)], ...rows])}\n`);
  return Object.fromEntries(
    parts.map(({ part, counts, passed }) => [
      part,
      { ...counts, ...Object.fromEntries(passed.map(([name, count]) => [name, fraction(count, counts.forms)])) },
    ]),
  );
}
