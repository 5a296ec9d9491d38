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
  return await chromium.launch({ executablePath: findChromium(), args: flags });
}

function findChromium(): string {
  const { CHROMIUM_PATH: chosen, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap(folder => [join(folder, 'chromium'), join(folder, 'chromium-browser')]);
  const found = (chosen ? [chosen] : onPath).find(path => existsSync(path));
  if (found) return found;
  throw new Error(
    chosen
      ? `CHROMIUM_PATH is ${chosen}, but there is no such file.`
      : 'Chromium is not on the PATH. Install it (on Debian, `apt install chromium`) or set CHROMIUM_PATH.',
  );
}
