import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Request } from 'playwright-core';
import { webSubject } from '../../explore/web-subject.js';
import { faketimeEnv, offsetOf } from '../../support/faketime.js';
import { serverEnv } from '../../web/hosting/processes.js';
import { datesAhead } from '../../web/webview/page-scripts.js';
import type { PlantedBug, Specimen } from './specimen.js';

/** A write is a POST that the server answers with a redirect. A swallowed one gets that answer, and never reaches the server. */
export async function webSpecimen(name: string): Promise<Specimen> {
  const scratch = await mkdtemp(join(tmpdir(), 'fillip-clock-'));
  const file = join(scratch, 'offset');
  await writeFile(file, offsetOf(0));
  Object.assign(serverEnv, await faketimeEnv({ file }));
  const subject = await webSubject(name);
  const { page } = subject.app;
  const sites = new Map<string, PlantedBug>();
  let planted: PlantedBug | undefined;
  page.on('response', response => {
    const { location } = response.headers();
    const where = writeOf(response.request());
    if (!where || !location) return;
    // Each copy of the app has a port of its own.
    const { pathname, search } = new URL(location, response.url());
    sites.set(where, { kind: 'dropped write', where, location: pathname + search });
  });
  const swallow: Parameters<typeof page.route>[1] = route =>
    planted?.location && writeOf(route.request()) === planted.where
      ? route.fulfill({ status: 303, headers: { location: planted.location } })
      : route.fallback();
  return {
    subject: { ...subject, close: () => subject.close().finally(() => rm(scratch, { recursive: true })) },
    async setClockAhead(aheadMs) {
      await writeFile(file, offsetOf(aheadMs));
      await page.addInitScript(datesAhead(aheadMs));
      // By then each server has read the file again.
      await sleep(2100);
    },
    takeSites() {
      const taken = [...sites.values()];
      sites.clear();
      return taken;
    },
    async plant(bug) {
      planted = bug;
      // Routing turns the browser's cache off, so it is on only for a bug.
      await page.unroute('**', swallow);
      if (bug) await page.route('**', swallow);
    },
  };
}

/** The same for each use of one form, on any item: the end of its path, and the names of its first fields. */
function writeOf(request: Request): string | undefined {
  if (request.method() !== 'POST') return undefined;
  const body = request.postData() ?? '';
  const parts = [...body.matchAll(/form-data; name="([^"]*)"/g)].map(([, name]) => name);
  const names = new Set(parts.length ? parts : new URLSearchParams(body).keys());
  const end = new URL(request.url()).pathname.split('/').findLast(part => /[a-z]/i.test(part));
  return [end, ...[...names].slice(0, 3)].join(' ').replace(/\d+/g, '#');
}
