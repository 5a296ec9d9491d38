import { screenWords } from '../context/language/screen-words.js';
import { titleOf } from '../context/place.js';
import type { ScreenContext } from '../context/screen-context.js';
import { isChanging, locatorFor, rowOf } from '../context/selectors/generate.js';
import { findAll, findAway } from '../context/selectors/match.js';
import { sameBounds, type Bounds } from '../screen/bounds.js';
import { ancestorOf, type Widget } from '../screen/screen.js';
import { escapePattern, squash } from '../support/text.js';
import type { Assertion, Locator, Selector } from '../testcase/test-case.js';
import { showText } from '../testcase/text.js';

// What a screen shows that the one before it did not, as assertions.

/** Asserts that the app went on to this screen, by its title or else a control that is new. */
export function arrival(before: ScreenContext, after: ScreenContext, typed: readonly string[]): Assertion[] {
  const isNew = (target: Locator): boolean =>
    (target.point ?? target.index ?? target.near) === undefined && !isOn(target, before);
  const title = titleOf(after.layout)?.widget;
  const page = after.layout.shown.findLast(({ role, text }) => role === 'web-view' && text);
  const byTitle = title && isSteady(title.text, typed) ? [{ text: squash(title.text) }] : [];
  const pageTitle = page && steadyTargetOf(page, typed);
  const byPage = pageTitle ? [{ ...pageTitle, role: page.role }] : [];
  const byControl = (): Locator | undefined =>
    after.layout.shown
      .filter(widget => (widget.clickable || widget.role === 'text-field') && !rowOf(widget))
      // A "×" may close anything.
      .filter(({ text, description }) => !/^[^\p{L}]+$/u.test(text + description))
      .slice(0, 40)
      .map(widget => ({ ...locatorFor(widget, after), was: undefined }))
      .find(isNew);
  // A link on the last screen may have said just what the title says.
  const target =
    [...byTitle, ...byTitle.map(({ text }) => ({ text, role: 'text' as const })), ...byPage].find(isNew) ?? byControl();
  return target ? [{ type: 'present', target }] : [];
}

/** The text that tells most of what changed: a new one that will read the same again, or else one that went. */
export function difference(before: ScreenContext, after: ScreenContext, typed: readonly string[]): Assertion[] {
  const only = (one: ScreenContext, other: ScreenContext): Widget | undefined => {
    const known = new Set(other.screen.widgets.map(({ text }) => squash(text)));
    return textsOf(one).find(({ text }) => /\p{L}{3}/u.test(text) && !known.has(squash(text)) && isSteady(text, typed));
  };
  const [came, went] = [only(after, before), only(before, after)];
  return came ? [shown(came)] : went ? [shown(went, 'absent')] : [];
}

export function shown(widget: Widget, type: 'present' | 'absent' = 'present'): Assertion {
  // With the role, a field that still holds the text does not count.
  return { type, target: { text: squash(widget.text), role: widget.role } };
}

/** Asserts that the switch or box with these bounds is on or off, unless only its position could find it again. */
export function stateOf(
  { bounds, isOn: isChecked }: { bounds: Bounds; isOn: boolean },
  context: ScreenContext,
): Assertion[] {
  const toggle = context.layout.shown.findLast(widget => widget.checkable && sameBounds(widget.bounds, bounds));
  const target = toggle && { ...locatorFor(toggle, context), was: undefined };
  return target && !target.point ? [{ type: isChecked ? 'checked' : 'unchecked', target }] : [];
}

/** Asserts what an input shows. It is found by something else than that text, or the assertion could not fail. */
export function contentOf(
  { index, text }: { index: number; text: string },
  context: ScreenContext,
  typed: readonly string[] = [],
): Assertion[] {
  const widget = context.screen.widgets[index];
  if (!widget || isChanging(withoutValues(text, typed))) return [];
  const target = { ...locatorFor(widget, context), was: undefined };
  const isOwn = squash(widget.text) === squash(text) && !target.point && target.text === undefined;
  return [isOwn ? { type: 'has-text', target, text } : { type: 'present', target: { text: squash(text) } }];
}

/** What is written on a screen outside its fields, and outside the suggestions that a keyboard or a toast may add. */
export function textsOf({ layout }: ScreenContext): Widget[] {
  return layout.captions
    .map(({ widget }) => widget)
    .filter(
      widget =>
        widget.text !== '' &&
        widget.text.length <= 200 &&
        widget.role !== 'toast' &&
        !ancestorOf(widget, ({ role }) => role === 'text-field', 2),
    );
}

/** Whether a text will read the same on another run: any time, day or amount in it is one that the test itself types. */
export function isSteady(text: string, typed: readonly string[]): boolean {
  const rest = withoutValues(text, typed);
  return !isChanging(rest) && !screenWords.calendarNames.occursIn(rest) && !typed.some(value => holdsSlug(rest, value));
}

/** A site makes "summer-trip" of "Summer trip", and another slug of the name that the next run makes up. */
function holdsSlug(text: string, name: string): boolean {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return (
    name.includes(' ') && words.length > 1 && ['-', '_'].some(mark => text.toLowerCase().includes(words.join(mark)))
  );
}

export function withoutValues(text: string, typed: readonly string[]): string {
  const longestFirst = typed.filter(Boolean).toSorted((a, b) => b.length - a.length);
  return longestFirst.reduce((rest, value) => rest.replaceAll(value.length > 1 ? value : apart(value), '…'), text);
}

/** A single character counts only where it stands apart, as the 2 of "x2" does, and not that of "2.50". */
function apart(character: string): RegExp {
  const [before, after] = /\d/.test(character) ? ['[\\d.,:]', '[.,:]?\\d'] : ['\\S', '\\S'];
  return new RegExp(`(?<!${before})${escapePattern(character)}(?!${after})`, 'g');
}

/** A message whole or, if it has a number that the test did not type, its longest run of words. */
export function steadyPartOf(message: string, typed: readonly string[]): string | undefined {
  const text = squash(message);
  if (isSteady(text, typed) && !/\d/.test(withoutValues(text, typed))) return /\p{L}{2}/u.test(text) ? text : undefined;
  const [longest] = text
    .split(/\S*\d\S*/)
    .map(squash)
    .sort((a, b) => b.length - a.length);
  return longest && /\p{L}{4}/u.test(longest) && isSteady(longest, typed) ? longest : undefined;
}

/** Finds a widget by all of its text that will read the same again. */
export function steadyTargetOf({ text, role }: Widget, typed: readonly string[]): Selector | undefined {
  const part = steadyPartOf(text, typed)?.replace(/^\p{P}+ | \p{P}+$/gu, '');
  return part === undefined ? undefined : part === squash(text) ? { text: part, role } : { containing: part };
}

/** A new text with a figure that is no time or amount, as a calculator gives. */
export function figureOn(
  after: ScreenContext,
  earlier: readonly ScreenContext[],
  typed: readonly string[],
): Assertion[] {
  const figure = textsOf(after).find(
    ({ text }) =>
      /\d/.test(withoutValues(text, typed)) && isSteady(text, typed) && !earlier.some(one => isOn({ text }, one)),
  );
  return figure ? [shown(figure)] : [];
}

/** Whether a screen has a match, also in the part of a web page that is scrolled away. */
export function isOn(target: Selector, context: ScreenContext): boolean {
  return findAll(target, context).length > 0 || findAway(target, context, showText) !== undefined;
}
