// Records one seeded walk over a web app, and writes its truth beside the video.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '../../src/support/random.js';
import { webApps } from '../web/apps/index.js';
import { toolsFolder } from '../web/install.js';
import { launchBrowser } from '../web/webview/browser.js';
import { WebViewApp } from '../web/webview/webview-app.js';
import { record } from './recorder.js';
import { Walk, type Truth } from './walk.js';

export interface RecordJob {
  app: string;
  seed: number;
  path: string;
}

export interface Script {
  width: number;
  truths: (Truth & { seconds: number })[];
  typed: string[];
}

const gestures = 20;

const job = JSON.parse(process.argv[2] ?? '') as RecordJob;
const random = new Random('video', job.app, job.seed);
const scratch = await mkdtemp(join(tmpdir(), 'fillip-video-'));
const app = await webApps.find(({ name }) => name === job.app)?.start(toolsFolder(), scratch);
if (!app) throw new Error(`There is no app "${job.app}".`);
const browser = await launchBrowser();
try {
  const { origin, localCopy } = app;
  const webView = await WebViewApp.open(browser, {
    packageName: 'com.example.webview',
    origin,
    ...(localCopy && { localCopy }),
  });
  await app.signIn?.(webView.page);
  const options = {
    seed: `${job.app} ${job.seed}`,
    width: random.pick([540, 720, 720, 1080]),
    look: random.pick(['new', 'old'] as const),
    isDark: random.pick([false, false, true]),
    framesPerSecond: random.pick([30, 60]),
    quality: random.integer(20, 30),
  };
  const walk = new Walk(app, webView, random);
  const times = await record(webView, walk.moves(gestures), job.path, options);
  const truths = [...walk.truths].map(([move, truth]) => ({ ...truth, seconds: times[move] ?? NaN }));
  await writeFile(`${job.path}.json`, JSON.stringify({ ...options, truths, typed: walk.typed } satisfies Script));
} finally {
  await browser.close();
  await app.stop();
  await rm(scratch, { recursive: true, force: true });
}
