import { listOf } from '../../support/json.js';
import { noBounds, type Bounds } from '../bounds.js';

// JSON dumps leave out any key, or make it null, so each value is read on its own terms.

export function textsOf(value: unknown): string[] {
  return listOf(value).filter(item => typeof item === 'string');
}

/** NaN for anything else. Some exporters write numbers as text. */
export function numberOf(value: unknown): number {
  return typeof value === 'number' || (typeof value === 'string' && value) ? Number(value) : NaN;
}

/** Takes `[l, t, r, b]` and `[[l, t], [r, b]]`. */
export function boundsOf(value: unknown): Bounds {
  const edges = listOf(value).flat().map(numberOf);
  return edges.length === 4 && edges.every(Number.isFinite) ? (edges as unknown as Bounds) : noBounds;
}
