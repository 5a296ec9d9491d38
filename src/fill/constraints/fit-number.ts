import { clamp } from '../../support/clamp.js';
import { numberIn } from './check.js';
import type { Constraints } from './constraints.js';

const offsets = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 10, -10];

/** Numbers within the bounds, the roundest and the nearest to the natural one first. */
export function* fitNumber(natural: string, constraints: Constraints): Generator<string> {
  const { minDecimals = 0, maxDecimals = 8, step } = constraints;
  const [low, high] = rangeOf(constraints);
  const start = Number.isNaN(numberIn(natural)) ? 10 : numberIn(natural);
  const nearest = clamp(start, low, high);
  const write = (number: number): string => {
    const needed = number.toFixed(8).replace(/0+$/, '').split('.')[1]?.length ?? 0;
    return number.toFixed(Math.min(20, Math.max(minDecimals, needed)));
  };
  const grids = step ? [step] : Array.from({ length: Math.min(maxDecimals, 8) + 1 }, (_, decimals) => 10 ** -decimals);
  // A value on the very edge fails wherever the message was vague about whether the edge is included.
  const room = high - (low === -Infinity && high > 0 ? 0 : low);
  const margin = nearest === start ? 0 : Math.min(room / 2, Math.max(1, Math.abs(nearest) / 10));
  const target = nearest + (nearest > start ? margin : -margin);
  const numbers = grids.flatMap(grid => offsets.map(offset => (Math.round(target / grid) + offset) * grid));
  // Apps refuse zero and less far more often than they say so.
  const isLikely = (number: number): boolean => number > 0 || high <= 0;
  for (const number of [...numbers.filter(isLikely), ...numbers.filter(number => !isLikely(number))])
    if (Math.abs(number) < 1e21) yield write(number);
}

function rangeOf(constraints: Constraints): [low: number, high: number] {
  const { min = -Infinity, above = -Infinity, max = Infinity, below = Infinity, minDecimals = 0 } = constraints;
  const { minLength = 0, maxLength = Infinity, maxDigits = Infinity, needs } = constraints;
  const decimalsWidth = minDecimals && minDecimals + 1;
  const fewest = Math.max(minLength - decimalsWidth, (needs?.digit ?? 0) - minDecimals);
  const most = Math.min(maxLength - decimalsWidth, maxDigits - minDecimals);
  return [Math.max(min, above, fewest > 1 ? 10 ** (fewest - 1) : -Infinity), Math.min(max, below, 10 ** most - 1)];
}
