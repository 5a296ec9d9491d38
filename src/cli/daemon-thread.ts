// The daemon's second thread: the same parts, put together from the same settings.
import { parentPort, workerData } from 'node:worker_threads';
import { serveJobs } from '../daemon/thread-jobs.js';
import { realClock } from '../support/clock.js';
import type { Config } from './config/load-config.js';
import { Runtime } from './runtime.js';
import { appMeansOf, type ThreadData } from './serving.js';

const { settings, access, shared } = workerData as ThreadData;
// The first thread has made sure that each variable is set.
const config: Config = {
  ...settings,
  secretAt: value => (typeof value === 'string' ? value : (process.env[value.env] ?? '')),
};
const runtime = new Runtime(config, config.dataDir, realClock, undefined, shared);
if (parentPort) serveJobs(parentPort, { ...appMeansOf(config, runtime), ...access }, () => runtime.close());
