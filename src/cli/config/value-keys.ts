import { kinds } from '../../context/kinds.js';
import type { ValueMap } from '../../fill/user-values.js';
import { isOneSlipFrom } from '../../support/text.js';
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
