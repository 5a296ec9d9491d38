import { runRejections } from '../forms/rejections.js';
import type { Suite } from '../support/suite.js';
import { refuseDetail } from '../support/totals-only.js';

export const run: Suite = async options => {
  refuseDetail(options);
  // Naming apps, or the sealed ones, asks for those alone.
  const rejections = typeof options.web === 'string' || options.sealed ? {} : await runRejections(options);
  if (!options.web && !options.sealed) return rejections;
  const { runWebForms } = await import('../web/run.js');
  return { ...rejections, web: await runWebForms(options) };
};
