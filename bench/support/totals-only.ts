import { InputError } from '../../src/support/errors.js';
import type { SuiteOptions } from './suite.js';

/** Whoever has read the misses of a sealed set, or run a part of it alone, has made a tuning set of it. */
export function refuseDetail({ sealed, verbose, web }: SuiteOptions): void {
  if (sealed && (verbose || typeof web === 'string'))
    throw new InputError('The sealed apps are run together, and only their totals are shown.', {
      code: 'bad-usage',
      remedy: verbose ? 'Leave out --verbose.' : 'Name no apps after --web.',
    });
}
