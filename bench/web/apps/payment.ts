import { join } from 'node:path';
import { unpackNpmPackage } from '../hosting/packages.js';
import { serveFolder } from '../hosting/static-server.js';
import { whenPageHas } from '../hosting/watchers.js';
import type { WebApp } from '../hosting/web-app.js';

const version = '2.4.7';
const spec = `payment@${version}`;

export const payment: WebApp = {
  name: 'payment',
  heldOut: true,
  install: tools => unpackNpmPackage(tools, spec),
  start: async tools => ({
    ...(await serveFolder(join(tools, spec))),
    version,
    forms: [
      {
        name: 'Card',
        path: '/example/index.html',
        group: 'hard',
        category: 'numeric',
        watch: whenPageHas('.validation.passed'),
      },
    ],
  }),
};
