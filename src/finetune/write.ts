import { closeSync, mkdirSync, mkdtempSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { replyIn } from '../prompts/fill-prompt.js';
import { InputError, messageOf } from '../support/errors.js';
import { checkOutput } from '../support/output-files.js';
import { cardOf } from './card.js';
import type { Manifest } from './manifest.js';
import { splits, type Split } from './pair.js';
import { manifestFile, provenanceFile, manifestIn } from './read.js';
import type { Example } from './select.js';

const cardFile = 'README.md';
const ownFiles = [...splits.map(split => `${split}.jsonl`), provenanceFile, cardFile, manifestFile];

/** An earlier dataset is replaced, but nothing else is. */
export function checkFolder(folder: string, force?: boolean): void {
  const kind = { name: 'a part of a dataset that Fillip built', isReplaceable: () => manifestIn(folder) !== undefined };
  for (const name of ownFiles) checkOutput(join(folder, name), kind, force);
}

/** No file is put in its place before all are whole. */
export function writeDataset(folder: string, examples: readonly Example[], manifest: Manifest): void {
  const inSplit = (split: Split): Example[] => examples.filter(example => example.split === split);
  const provenance = splits.flatMap(split => inSplit(split).map(({ pair }, at) => ({ split, line: at + 1, ...pair })));
  let drafts: string | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    drafts = mkdtempSync(join(folder, '.draft-'));
    for (const split of splits)
      writeLines(
        join(drafts, `${split}.jsonl`),
        inSplit(split).map(example => recordOf(example, manifest.format)),
      );
    writeLines(join(drafts, provenanceFile), provenance);
    writeFileSync(join(drafts, cardFile), cardOf(manifest));
    writeFileSync(join(drafts, manifestFile), `${JSON.stringify(manifest, null, 2)}\n`);
    // The manifest first, since it marks the others as ours.
    for (const name of ownFiles.toReversed()) renameSync(join(drafts, name), join(folder, name));
  } catch (error) {
    throw new InputError(`Cannot write to ${folder}: ${messageOf(error)}.`, {
      code: 'file-unwritable',
      remedy: 'Check the path, and the free space there.',
    });
  } finally {
    if (drafts !== undefined) rmSync(drafts, { recursive: true, force: true });
  }
}

function recordOf({ prompt, pair: { answer } }: Example, format: Manifest['format']): object {
  const reply = replyIn(format, { prompt, answer });
  if (format === 'completion') return { prompt: prompt.completion, completion: reply };
  const turns = { system: prompt.system, user: prompt.user, assistant: reply };
  return { messages: Object.entries(turns).map(([role, content]) => ({ role, content })) };
}

/** For the owner alone, since the records may quote the screens of sessions. */
function writeLines(path: string, records: readonly object[]): void {
  const file = openSync(path, 'w', 0o600);
  try {
    for (const record of records) writeFileSync(file, `${JSON.stringify(record)}\n`);
  } finally {
    closeSync(file);
  }
}
