import { runRejections } from '../forms/rejections.js';
import type { Suite } from '../support/suite.js';

export const run: Suite = async options => {
  // Naming apps is for work on those apps, so the rest is left out.
  const rejections = typeof options.web === 'string' ? {} : await runRejections(options);
  if (!options.web) return rejections;
  const { runWebForms } = await import('../web/run.js');
  return { ...rejections, web: await runWebForms(options) };
};
