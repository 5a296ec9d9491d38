// Loaded before a measured program, to tell what the whole process used.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => console.error(`\nusage ${JSON.stringify(process.resourceUsage())}`));
