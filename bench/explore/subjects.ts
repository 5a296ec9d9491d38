import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { VirtualApp } from '../../src/simulator/app.js';
import { loadApp } from '../../src/simulator/data-app/load.js';

/** An app to explore, in its first state. It keeps its own record of what was reached, so Fillip's view plays no part. */
export interface Subject {
  app: VirtualApp;
  /** The test account, where the app comes with one. */
  account?: Record<string, string> | undefined;
  locale?: string | undefined;
  screens: () => ReadonlySet<string>;
  close: () => Promise<void>;
}

export function virtualSubject(name: string): Subject {
  const app = loadApp(name);
  return { app, screens: () => app.state.visited, close: () => Promise.resolve() };
}

export async function installWebApps(web: string | true): Promise<string[]> {
  const [{ webApps }, { installAll }] = await Promise.all([
    import('../web/apps/index.js'),
    import('../web/install.js'),
  ]);
  const names = web === true ? webApps.map(({ name }) => name) : web.split(',');
  await installAll(names);
  return names;
}

export async function webSubject(name: string): Promise<Subject> {
  const [{ webApps }, { toolsFolder }, { launchBrowser }, { WebViewApp }] = await Promise.all([
    import('../web/apps/index.js'),
    import('../web/install.js'),
    import('../web/webview/browser.js'),
    import('../web/webview/webview-app.js'),
  ]);
  const scratch = await mkdtemp(join(tmpdir(), 'fillip-explore-'));
  const running = await webApps.find(webApp => webApp.name === name)?.start(toolsFolder(), scratch);
  if (!running) throw new Error(`There is no web app called ${name}.`);
  const { origin, localCopy, account } = running;
  const browser = await launchBrowser();
  const options = { packageName: 'com.example.webview', origin, home: `${origin}/`, ...(localCopy && { localCopy }) };
  const app = await WebViewApp.open(browser, options);

  const pages = new Map<string, string>();
  app.page.on('response', response => {
    const isPage = response.request().isNavigationRequest() && response.frame() === app.page.mainFrame();
    if (isPage && response.status() === 200) pages.set(pageOf(new URL(response.url())), response.url());
  });
  return {
    app,
    account,
    screens: () => new Set(pages.keys()),
    async close() {
      await browser.close();
      await running.stop();
      await rm(scratch, { recursive: true, force: true });
    },
  };
}

/** Pages that differ only in a number, or in a parameter other than the one that names the action, are one screen. */
function pageOf({ pathname, searchParams }: URL): string {
  const actions = ['do', 'action', 'page', 'tab', 'table'].map(name => searchParams.get(name) ?? '');
  return [pathname, ...actions].join(' ').replace(/\d+/g, '#');
}
