// The texts by which an app shows a value back.
import { writtenOn } from '../context/written.js';
import { titleOf } from '../context/place.js';
import type { ScreenContext } from '../context/screen-context.js';
import { rowOf } from '../context/selectors/generate.js';
import { showsAsItem } from '../policy/explore/lists.js';
import type { Widget } from '../screen/screen.js';
import { escapePattern, squash } from '../support/text.js';
import type { Selector } from '../testcase/test-case.js';
import { isOn, isSteady, withoutValues } from './changes.js';

export interface Echo {
  value: string;
  widget: Widget;
  /** The whole text where all of it will read the same again, and else only the value. */
  target: Selector;
  /** It is the item itself, and no sentence about it. */
  isItem: boolean;
}

const longestWhole = 80;

/** A value by which an item can be told from others, as a number or a single letter cannot. */
export function isTelling(value: string): boolean {
  return /\p{L}{3}|‹/u.test(value);
}

/** Finds a value as a whole word, in any case. */
export function wordPattern(values: readonly string[]): string {
  const apart = (value: string, edge: RegExp, look: string): string => (edge.test(value) ? look : '');
  return values
    .toSorted((a, b) => b.length - a.length)
    .map(
      value =>
        apart(value, /^[\p{sc=Latn}\d]/u, '(?<![\\p{sc=Latn}\\d])') +
        escapePattern(value) +
        apart(value, /[\p{sc=Latn}\d]$/u, '(?![\\p{sc=Latn}\\d])'),
    )
    .join('|');
}

/**
 * For each value, the best text on a screen that shows it and that none of the `earlier` screens had: an item before a
 * sentence, and a row before any other. `known` are all the values that the test itself enters.
 */
export function echoesOn(
  context: ScreenContext,
  values: readonly string[],
  earlier: readonly ScreenContext[],
  known: readonly string[] = values,
): Echo[] {
  const title = titleOf(context.layout)?.widget;
  const texts = writtenOn(context).filter(widget => widget !== title);
  const rank = ({ isItem, widget }: Echo): number => Number(isItem) * 2 + Number(rowOf(widget) !== undefined);
  const found = [...new Set(values.map(squash))].filter(Boolean).flatMap(value => {
    const pattern = new RegExp(wordPattern([value]), 'iu');
    const echoes = texts.flatMap((widget): Echo | [] => {
      const text = squash(widget.text);
      if (!pattern.test(text)) return [];
      const rest = withoutValues(text, known);
      const isWhole = isSteady(text, known) && !/\d/.test(rest) && rest.length <= longestWhole;
      // "2" is in many texts, so a short value counts only in a row whose whole text can be asserted.
      if (value.length < 3 && !(isWhole && rowOf(widget))) return [];
      const target = isWhole ? { text, role: widget.role } : { containing: value };
      return { value, widget, target, isItem: showsAsItem(widget, value) };
    });
    const ranked = echoes.sort((a, b) => rank(b) - rank(a) || a.widget.text.length - b.widget.text.length);
    return ranked.find(({ target }) => !earlier.some(screen => isOn(target, screen))) ?? [];
  });
  return found
    .filter((echo, at) => !found.slice(0, at).some(other => other.widget === echo.widget && other.target.text))
    .sort((a, b) => Number(isTelling(b.value)) - Number(isTelling(a.value)));
}
