import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FillipError } from '../../src/support/errors.js';
import { scratchFolder } from '../support/scratch.js';
import { damaged, fuzzing, misshapen, timeLimit } from './mutate.js';
import { parsers } from './parsers.js';

test.each(Object.entries(parsers))(
  '%s: what is damaged is read, or refused with a FillipError',
  async (_, { samples, isJson, read }) => {
    const folder = scratchFolder();
    // Damage to a sample that is refused anyway would reach little of the parser.
    for (const sample of samples) await read(sample, folder);

    const reshaped = isJson ? [misshapen(fc.constantFrom(...samples.map(JSON.parse))).map(JSON.stringify)] : [];
    const property = fc.asyncProperty(fc.oneof(damaged(samples), ...reshaped), async text => {
      try {
        await read(text, folder);
      } catch (error) {
        if (!(error instanceof FillipError)) throw error;
      }
      expect(Object.keys(Object.prototype)).toEqual([]);
    });
    await fc.assert(property, fuzzing(30));
  },
  timeLimit,
);
