import { once } from 'node:events';
import { createRequire } from 'node:module';
import { MessageChannel, Worker } from 'node:worker_threads';
import { packagePath } from '../support/data-files.js';
import { messageOf, systemCodeOf } from '../support/errors.js';
import type { Embedder } from './embedder.js';
import { ModelError } from './errors.js';

const npmPackage = '@huggingface/transformers';

export interface LocalModel {
  /** A name on the Hugging Face hub, or the absolute path of a folder laid out as there. */
  model: string;
  /** Where downloads are kept. */
  cacheDir: string;
  /** Default: the optional package, installed beside Fillip. */
  library?: string;
}

type Reply = { vectors: Float32Array[] } | { failure: string };

/** An ONNX model in a worker thread, which starts on first use and never keeps the process alive. */
export class LocalEmbedder implements Embedder {
  readonly id: string;
  #thread: { worker: Worker; ended: AbortSignal } | undefined;

  constructor(private readonly settings: LocalModel) {
    this.id = settings.model;
  }

  async embed(texts: readonly string[], signal: AbortSignal): Promise<Float32Array[]> {
    signal.throwIfAborted();
    const { worker, ended } = (this.#thread ??= this.#start());
    // With a channel of its own, a reply that comes too late reaches no other caller.
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ texts, port: port2 }, [port2]);
    try {
      const [reply] = (await once(port1, 'message', { signal: AbortSignal.any([signal, ended]) })) as [Reply];
      if ('vectors' in reply) return reply.vectors;
      throw this.#failure(reply.failure);
    } catch (error) {
      signal.throwIfAborted();
      ended.throwIfAborted();
      throw error;
    } finally {
      port1.close();
    }
  }

  #start(): { worker: Worker; ended: AbortSignal } {
    const workerData = { ...this.settings, library: findLibrary(this.settings.library ?? npmPackage) };
    // The runtime's native code reads this from the process, not from the thread.
    process.env.ORT_DISABLE_TELEMETRY ??= '1';
    const worker = new Worker(packagePath('data', 'guide', 'embedding-worker.js'), { workerData, execArgv: [] });
    const end = new AbortController();
    worker.on('error', error => end.abort(this.#failure(messageOf(error))));
    worker.on('exit', () => {
      this.#thread = undefined;
      end.abort(this.#failure('its thread ended'));
    });
    worker.unref();
    return { worker, ended: end.signal };
  }

  #failure(cause: string): ModelError {
    return new ModelError('model-refused', `the model ${this.id} cannot be run: ${cause.split('\n')[0] ?? ''}`);
  }
}

function findLibrary(name: string): string {
  try {
    return createRequire(import.meta.url).resolve(name);
  } catch (error) {
    if (systemCodeOf(error) !== 'MODULE_NOT_FOUND') throw error;
    throw new ModelError(
      'model-unreachable',
      `a local model needs a package beside Fillip: npm install --ignore-scripts ${npmPackage}@4.3.2`,
    );
  }
}
