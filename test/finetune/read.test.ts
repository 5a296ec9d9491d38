import { expect, it } from 'vitest';
import { readPairs } from '../../src/finetune/read.js';
import { scratchFolder } from '../support/scratch.js';

it.each([
  [{}, 'holds no dataset'],
  [{ 'dataset.json': '{"fillipDataset": 2,' }, 'dataset.json is not valid JSON'],
  [{ 'dataset.json': '{"fillipDataset": 99}' }, 'a newer Fillip'],
  [{ 'dataset.json': '{"fillipDataset": 2}', 'provenance.jsonl': '\n{}' }, 'provenance.jsonl:2 is no pair'],
])('says of a folder with %j: %s', (files, message) => {
  expect(() => readPairs(scratchFolder(files), 'test')).toThrow(message);
});
