import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../support/errors.js';
import { jsonOrNothing } from '../support/json.js';
import { readTextFile } from '../support/text-file.js';
import { datasetVersion } from './manifest.js';
import { pairSchema } from './pair-schema.js';
import { splits, type Pair, type Split } from './pair.js';

export const [manifestFile, provenanceFile] = ['dataset.json', 'provenance.jsonl'];
const maxBytes = 500 * 2 ** 20;

const provenanceSchema = pairSchema.extend({ split: z.enum(splits) });

export function readPairs(folder: string, split: Split): Pair[] {
  const manifest = join(folder, manifestFile);
  if (!existsSync(manifest))
    throw badDataset(`${folder} holds no dataset.`, 'Name the folder that `fillip dataset build --out` wrote.');
  const version = manifestIn(folder)?.fillipDataset;
  if (!version) throw badDataset(`${manifest} is not valid JSON, or names no version of a dataset.`);
  if (version > datasetVersion) throw badDataset(`${folder} is a dataset of a newer Fillip.`, 'Update Fillip.');
  const path = join(folder, provenanceFile);
  return readTextFile(path, maxBytes)
    .split(/\r\n?|\n/)
    .flatMap((line, at) => {
      if (!line.trim()) return [];
      const { data } = provenanceSchema.safeParse(jsonOrNothing(line));
      if (!data) throw badDataset(`${path}:${at + 1} is no pair.`);
      return data.split === split ? (data as unknown as Pair) : [];
    });
}

export function manifestIn(folder: string): { fillipDataset: number; format?: string | undefined } | undefined {
  const path = join(folder, manifestFile);
  const manifest = existsSync(path) ? jsonOrNothing(readTextFile(path, maxBytes)) : undefined;
  return z.looseObject({ fillipDataset: z.number(), format: z.string().optional() }).safeParse(manifest).data;
}

function badDataset(message: string, remedy = 'Build the dataset again.'): InputError {
  return new InputError(message, { code: 'bad-dataset', remedy });
}
