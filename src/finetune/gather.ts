import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { startWorker } from '../support/start-worker.js';
import { digest } from '../support/hash.js';
import type { ExtractSettings } from './extract/extractor.js';
import { Harvest, type Findings } from './findings.js';
import type { Item, Source } from './inputs/item.js';

/** Part `index` of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

export interface GatherOptions extends ExtractSettings {
  workers: number;
  shard?: Shard | undefined;
  signal: AbortSignal;
  /** `share` is from 0 to 1. */
  onProgress: (share: number, files: number) => void;
}

const batchLimits = { items: 64, bytes: 4 * 2 ** 20 };

/** Reads all inputs on worker threads. A batch is read only once a thread is free for it, which bounds the memory. */
export async function gather(sources: readonly Source[], options: GatherOptions): Promise<Findings> {
  const { seed, apps, emptyFields, workers, signal } = options;
  const harvest = new Harvest();
  const batches = batchesOf(sources, options);
  const work = async (): Promise<void> => {
    let worker: Worker | undefined;
    try {
      for await (const batch of batches) {
        worker ??= startExtractor({ seed, apps, emptyFields });
        worker.postMessage(
          batch,
          batch.flatMap(item => ('bytes' in item ? (item.bytes.buffer as ArrayBuffer) : [])),
        );
        const [findings] = (await once(worker, 'message', { signal })) as [Findings];
        harvest.add(findings);
      }
    } finally {
      await worker?.terminate();
    }
  };
  await Promise.all(Array.from({ length: workers }, work));
  return harvest.findings();
}

async function* batchesOf(
  sources: readonly Source[],
  { shard, signal, onProgress }: GatherOptions,
): AsyncGenerator<Item[]> {
  const isWanted = (name: string): boolean =>
    !shard || Number.parseInt(digest(name).slice(0, 8), 16) % shard.count === shard.index - 1;
  const total = sources.reduce((sum, { weight }) => sum + weight, 0);
  let [batch, bytes, files, behind]: [Item[], number, number, number] = [[], 0, 0, 0];
  for (const source of sources) {
    const done = (share: number): void => onProgress((behind + share * source.weight) / total, files);
    for await (const item of source.items(isWanted, done)) {
      signal.throwIfAborted();
      files++;
      bytes += 'bytes' in item ? item.bytes.length : 0;
      if (batch.push(item) < batchLimits.items && bytes < batchLimits.bytes) continue;
      yield batch;
      [batch, bytes] = [[], 0];
    }
    behind += source.weight;
  }
  if (batch.length) yield batch;
}

function startExtractor(workerData: ExtractSettings): Worker {
  // Left alone, V8 lets the garbage of each thread grow to hundreds of megabytes.
  const resourceLimits = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 512 };
  return startWorker('dataset-thread', { workerData, resourceLimits });
}
