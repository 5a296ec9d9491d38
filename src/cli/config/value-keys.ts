import { kinds } from '../../context/kinds.js';
import type { ValueMap } from '../../fill/user-values.js';
import { printable } from '../output.js';

/** Any key may be a label or an id, so a mistyped kind is no error. It would go unused all night, though. */
export function warnOfMistypedKinds(...values: (ValueMap | undefined)[]): void {
  for (const key of new Set(values.flatMap(map => Object.keys(map ?? {})))) {
    const meant = /^[a-z-]{5,}$/.test(key) && kinds.find(kind => isOneSlipFrom(key, kind));
    if (meant && !kinds.some(kind => kind === key))
      console.error(
        printable(`fillip: the value "${key}" is taken for a label or an id. Did you mean the kind "${meant}"?`),
      );
  }
}

/** A letter is missing, added or wrong, or two are swapped. */
function isOneSlipFrom(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const agreeAfter = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && agreeAfter(2, 2);
  return agreeAfter(0, 1) || agreeAfter(1, 0) || agreeAfter(1, 1) || isSwap;
}
