// The floor for a build: reads and parses each file of a folder, on so many threads.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { URL } from 'node:url';
import { isMainThread, Worker, workerData } from 'node:worker_threads';

if (isMainThread) {
  const [folder, threads] = [process.argv[2], Number(process.argv[3])];
  const paths = readdirSync(folder).map(name => join(folder, name));
  for (let thread = 0; thread < threads; thread++)
    new Worker(new URL(import.meta.url), { workerData: paths.filter((_, at) => at % threads === thread) });
} else for (const path of workerData) JSON.parse(readFileSync(path, 'utf8'));
