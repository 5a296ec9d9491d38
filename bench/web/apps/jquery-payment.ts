import { join } from 'node:path';
import { findCdnCopy, installCdnCopies, type CdnCopies } from '../hosting/cdn.js';
import { unpackNpmPackage } from '../hosting/packages.js';
import { serveFolder } from '../hosting/static-server.js';
import { whenPageHas } from '../hosting/watchers.js';
import type { WebApp } from '../hosting/web-app.js';

const version = '3.0.0';
const spec = `jquery.payment@${version}`;

const cdnCopies: CdnCopies = {
  '/jquery/1.12.3/': ['jquery@1.12.3', 'dist'],
  '/bootstrap/3.3.6/': ['bootstrap@3.3.6', 'dist'],
};

export const jqueryPayment: WebApp = {
  name: 'jquery-payment',
  heldOut: true,
  async install(tools) {
    await unpackNpmPackage(tools, spec);
    await installCdnCopies(tools, cdnCopies);
  },
  start: async tools => ({
    ...(await serveFolder(join(tools, spec))),
    version,
    localCopy: url => findCdnCopy(tools, cdnCopies, url),
    forms: [
      {
        name: 'Card',
        path: '/example/index.html',
        group: 'hard',
        category: 'numeric',
        watch: whenPageHas('.validation.text-success'),
      },
    ],
  }),
};
