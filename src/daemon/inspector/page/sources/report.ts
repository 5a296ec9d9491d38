import type { Report } from '../../model.js';
import type { Source } from './source.js';

export function reportSource(report: Report): Source {
  return {
    journal: () => Promise.resolve(report),
    exports: () => Promise.resolve(report.exports),
    wireframe: screen => Promise.resolve(report.wireframes[screen] ?? null),
    screenshot: screen => Promise.resolve(report.screenshots[screen] ?? null),
  };
}
