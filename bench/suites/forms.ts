import { runRejections } from '../forms/rejections.js';
import type { Suite } from '../support/suite.js';

export const run: Suite = async options => runRejections(options);
