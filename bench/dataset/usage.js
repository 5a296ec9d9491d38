// Loaded before a measured program, to tell what the whole process used.
import console from 'node:console';
import process from 'node:process';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => console.error(`\nusage ${JSON.stringify(process.resourceUsage())}`));
