import { edgesOf } from './kind-edges.js';
import { isNumber } from './kind-rules.js';
import { describeRule, limitsIn } from './limits.js';
import type { Probe, Subject } from './subject.js';

/** One value on each limit, and then the well-known edges of the type. Some may break a constraint. */
export function* boundaryProbes(subject: Subject): Generator<Probe> {
  const { rules, type, naturals } = subject;
  for (const limit of limitsIn(subject)) {
    const value = limit.valuesAt(0).find(value => !subject.faultsOf(value).length && subject.isSafe(value, true));
    if (value) yield { value, probes: limit.rule, reason: `on the limit: ${describeRule(subject, limit.rule)}` };
  }
  const [first, last] = [rules.choices?.at(0), rules.choices?.at(-1)];
  if (first) yield { value: first, probes: 'choices', reason: 'the first choice' };
  if (last) yield { value: last, probes: 'choices', reason: 'the last choice' };
  if (!rules.required) yield { value: '', probes: 'required', reason: 'empty, as the field is optional' };
  for (const [reason, value] of Object.entries(edgesOf(subject)))
    // An edge that is made from the natural value may leave it as it was.
    if (value !== subject.natural || rules.format || isNumber(type)) yield { value, probes: 'type', reason };
  if (type !== 'phone') return;
  const ways = { 'a country code': /^\+\d+$/, 'a country code and spaces': /^\+.* /, 'national grouping': /^[^+].*\D/ };
  for (const [reason, way] of Object.entries(ways)) {
    const value = naturals.find(natural => way.test(natural));
    if (value) yield { value, probes: 'type', reason };
  }
}
