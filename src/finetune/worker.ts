// A thread that reads batches of screens, and answers each with its findings.
import { readFileSync, statSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { dumpPastLimit, screenLimits } from '../screen/dump-errors.js';
import { readScreen } from '../screen/read-screen.js';
import type { Screen } from '../screen/screen.js';
import { deserializeScreen } from '../screen/serialize.js';
import { InputError, messageOf, systemCodeOf } from '../support/errors.js';
import { isObject } from '../support/json.js';
import { textIn } from '../support/text-file.js';
import { Extractor, type ExtractSettings } from './extract/extractor.js';
import { isGestureFile, readGestures } from './extract/gestures.js';
import { Harvest, type Findings } from './findings.js';
import type { Item } from './inputs/item.js';

const extractor = new Extractor(workerData as ExtractSettings);

parentPort?.on('message', (batch: Item[]) => parentPort?.postMessage(findingsIn(batch)));

function findingsIn(batch: readonly Item[]): Findings {
  const harvest = new Harvest();
  for (const item of batch) {
    try {
      if (isGestureFile(item.name) && !('stored' in item)) {
        readGestures(item.name, bytesOf(item), harvest);
        continue;
      }
      const screen = screenOf(item);
      if (screen) extractor.extract(screen, item.name, harvest, 'typed' in item ? item.typed : undefined);
      harvest.count(item.name);
    } catch (error) {
      const code = systemCodeOf(error);
      const isSystems = code !== undefined && !(error instanceof InputError);
      // A system's message has the path, which would make the dataset depend on where its input lies.
      harvest.count(item.name, isSystems ? `It cannot be read (${code}).` : messageOf(error));
    }
  }
  return harvest.findings();
}

function bytesOf(item: Exclude<Item, { stored: string }>): Buffer {
  if ('fault' in item) throw new Error(item.fault);
  if ('path' in item && statSync(item.path).size > screenLimits.bytes) throw dumpPastLimit('bytes');
  return 'path' in item ? readFileSync(item.path) : Buffer.from(item.bytes.buffer);
}

/** Undefined for a sound screen that is known to have no input. */
function screenOf(item: Item): Screen | undefined {
  if ('stored' in item) return deserializeScreen(item.stored);
  const bytes = bytesOf(item);
  if (bytes.length < 10 && bytes.toString().trim() === 'null') throw new Error('No hierarchy was recorded for it.');
  const root = ricoIn(bytes);
  if (!root) return readScreen(bytes);
  return showsInput(root.activity.root) ? readScreen(root) : undefined;
}

/** Nearly all of a corpus is well-formed Rico, which needs none of the repairs that saved dumps get. */
function ricoIn(bytes: Buffer): { activity: { root: unknown } } | undefined {
  if (bytes[0] !== 0x7b) return undefined;
  try {
    const json: unknown = JSON.parse(textIn(bytes, 'It'));
    const isRico = isObject(json) && isObject(json.activity) && isObject(json.activity.root);
    return isRico ? (json as { activity: { root: unknown } }) : undefined;
  } catch {
    return undefined;
  }
}

function showsInput(root: unknown): boolean {
  const views = [root];
  for (const view of views) {
    if (!isObject(view)) continue;
    const classes = view['visible-to-user'] === false ? [] : [view.class, view.ancestors].flat();
    if (classes.some(name => typeof name === 'string' && /(?:EditText|Spinner|AutoCompleteTextView)$/.test(name)))
      return true;
    if (Array.isArray(view.children)) for (const child of view.children) views.push(child);
  }
  return false;
}
