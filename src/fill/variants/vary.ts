import type { Variant } from '../../client/types.js';
import { boundaryProbes } from './boundary.js';
import { invalidProbes } from './invalid.js';
import type { Probe, Subject } from './subject.js';
import { validProbes } from './valid.js';

export const mostVariants = 20;

export type VariantCounts = Partial<Record<Variant['sort'], number | undefined>>;

/** At most so many of each sort, all different, and all safe to type. */
export function vary(
  subject: Subject,
  counts: VariantCounts,
  isRuledOut: (value: string, sort: Variant['sort']) => boolean,
): Variant[] {
  const seen = new Set<string>();
  const take = (sort: Variant['sort'], probesOf: (subject: Subject) => Iterable<Probe>): Variant[] => {
    const wanted = counts[sort] ?? 0;
    const taken: Variant[] = [];
    for (const { value, probes, reason } of wanted ? probesOf(subject) : []) {
      const isSound =
        sort === 'invalid' || (!subject.faultsOf(value).length && (!value || subject.isSafe(value, true)));
      if (!isSound || seen.has(value) || isRuledOut(value, sort)) continue;
      seen.add(value);
      if (taken.push({ value, sort, probes, reason }) === wanted) break;
    }
    return taken;
  };
  const boundary = take('boundary', boundaryProbes);
  return [...take('valid', validProbes), ...boundary, ...take('invalid', invalidProbes)];
}
