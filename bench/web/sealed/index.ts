// Whoever reads these cases, or why one failed, has made a tuning set of them. Import this file and read only totals.
import { flaskbb } from './flaskbb.js';
import type { SealedApp } from './sealed-app.js';
import { tiddlyWiki } from './tiddlywiki.js';
import { trac } from './trac.js';
import { wagtail } from './wagtail.js';

export const sealedWebApps: SealedApp[] = [flaskbb, wagtail, trac, tiddlyWiki];

export const sealedFormCount = sealedWebApps.reduce((count, { formCount }) => count + formCount, 0);

export { sealedGoals } from './goals.js';
