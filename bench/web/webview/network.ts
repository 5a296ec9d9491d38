import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { CDPSession, Page } from 'playwright-core';

export interface NetworkOptions {
  /** The only origin that requests may go to. All others are aborted. */
  origin: string;
  /** Answers a request for an outside URL, such as a CDN's, with the path of a local file. */
  localCopy?: (url: string) => string | undefined;
}

const contentTypes: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** Keeps a page to its origin. Playwright's own routing would turn the HTTP cache off and let redirects through. */
export async function confine(page: Page, cdp: CDPSession, { origin, localCopy }: NetworkOptions): Promise<void> {
  const home = new URL(origin);

  async function answer(requestId: string, url: string): Promise<unknown> {
    if (new URL(url).origin === home.origin) return cdp.send('Fetch.continueRequest', { requestId });
    const path = localCopy?.(url);
    if (!path) return abort(requestId);
    const responseHeaders = [
      { name: 'Content-Type', value: contentTypes[extname(path)] ?? 'application/octet-stream' },
      // Fonts and files with an integrity hash need it.
      { name: 'Access-Control-Allow-Origin', value: '*' },
    ];
    const body = await readFile(path, 'base64');
    return cdp.send('Fetch.fulfillRequest', { requestId, responseCode: 200, responseHeaders, body });
  }

  async function abort(requestId: string): Promise<void> {
    // The page may have dropped the request already.
    await cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(() => undefined);
  }

  cdp.on('Fetch.requestPaused', ({ requestId, request }) => {
    answer(requestId, request.url).catch(() => abort(requestId));
  });
  await cdp.send('Fetch.enable');
  await page.routeWebSocket(
    url => url.host !== home.host,
    socket => socket.close(),
  );
}
