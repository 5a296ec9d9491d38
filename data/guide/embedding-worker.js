// The thread of src/model/local-embedder.ts. Plain JavaScript, so that it starts the same from src/ and from dist/.
import { createRequire } from 'node:module';
import { isAbsolute } from 'node:path';
import process from 'node:process';
import { parentPort, workerData } from 'node:worker_threads';

const { library, model, cacheDir } = workerData;
const { env, pipeline } = createRequire(import.meta.url)(library);

env.cacheDir = cacheDir;
env.allowRemoteModels = !isAbsolute(model);
if (process.env.HF_ENDPOINT) env.remoteHost = process.env.HF_ENDPOINT;

// One thread leaves the other cores to the device and the explorer.
const extract = await pipeline('feature-extraction', model, {
  dtype: 'fp32',
  session_options: { intraOpNumThreads: 1 },
});

parentPort.on('message', async ({ texts, port }) => {
  try {
    const rows = (await extract(texts, { pooling: 'mean' })).tolist();
    port.postMessage({ vectors: rows.map(row => Float32Array.from(row)) });
  } catch (error) {
    port.postMessage({ failure: error.message ?? String(error) });
  }
});
