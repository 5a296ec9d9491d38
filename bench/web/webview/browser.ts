import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const flags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--disable-smooth-scrolling',
  // Frames then share the page's process, as in a WebView, and one snapshot holds them all.
  '--disable-site-isolation-trials',
  // For what no request filter sees, such as preconnects.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

/** Starts the system's Chromium, headless and cut off from everything but loopback. */
export async function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  if (executablePath) return await chromium.launch({ executablePath, args: flags });
  throw new Error(
    process.env.CHROMIUM_PATH
      ? `CHROMIUM_PATH is ${process.env.CHROMIUM_PATH}, but there is no such file.`
      : 'Chromium is not on the PATH. Install it (on Debian, `apt install chromium`) or set CHROMIUM_PATH.',
  );
}

export function findChromium(): string | undefined {
  const { CHROMIUM_PATH: chosen, PATH = '' } = process.env;
  const names = ['chromium', 'chromium-browser', 'chromium-headless-shell'];
  const onPath = names.flatMap(name => PATH.split(delimiter).map(folder => join(folder, name)));
  return (chosen ? [chosen] : onPath).find(path => existsSync(path));
}
