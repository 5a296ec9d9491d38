// A classic dump has no hint for a field that is filled in. The screen before its form has often said whose value that is.
import { textKeyOf } from '../../support/hash.js';
import type { Look } from './look.js';
import type { GoalState } from './state.js';

const mostLabels = 30;

export function withShownLabels({ state, texts, context, isPage, dialog }: Look): GoalState {
  if (isPage() || dialog() || context.fields.length) return state;
  const pairs = texts.flatMap(({ text }) => {
    const [, label, value] = /^(\p{L}[^:]{1,30}): (.+)$/u.exec(text) ?? [];
    return label && value ? [[textKeyOf(value), label] as const] : [];
  });
  const isOnlyOne = ([key]: readonly [string, string]): boolean =>
    pairs.filter(([other]) => other === key).length === 1;
  return { ...state, labels: Object.fromEntries(pairs.filter(isOnlyOne).slice(0, mostLabels)) };
}
