// What a screen, and the way to it, say of where a task would be done.
import { pattern } from '../../../context/language/word-lists.js';
import { holdsWords, wordsOf } from '../../../context/language/words.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { isSort } from '../../../guide/goal/items.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { groupsOn, inputHolding } from '../inputs.js';
import { controlHolding, separator } from '../item.js';
import type { Look } from '../look.js';
import { keyerOf, says, textOf, type Sentence, type Word } from './sentence.js';
import { questionsAmong } from './questions.js';
import { memoize } from '../../../support/once.js';

/** In words. A longer text is prose, which mentions many things that the screen is not about. */
const longestHeading = 10;
const mostHeadings = 8;

/** A span of the sentence that is the name of something: "Market Street" of the row "4102 Market Street · open". */
export interface Mention {
  span: Word[];
  name: string;
  /** The whole text that has the name. */
  text: string;
}

/** The screen's title and headings, and then what was pressed on the way here. */
export function surroundingsOf(look: Look): string[] {
  const inputs = groupsOn(look).flatMap(group => group.inputs);
  const labels = [...inputs, ...questionsAmong(inputs, look)].flatMap(({ names }) => names);
  const own = look.isPage()
    ? look.context.forms.flatMap(({ headings }) => headings.slice(0, 2))
    : look.texts
        .filter(({ widget }) => !rowOf(widget) && !controlHolding(widget, look) && !inputHolding(widget, look))
        .map(({ text }) => text);
  const headings = own.filter(
    text => wordsOf(text).length <= longestHeading && !/[.!]$/.test(text) && !labels.includes(text),
  );
  return [...new Set([...headings.slice(0, mostHeadings), ...look.about().split(' | ')])].filter(Boolean);
}

/** A name counts only as a whole: "Tea" does not mention "Green tea". */
export function mentionsIn(sentence: Sentence, texts: readonly string[]): Mention[] {
  const spans = sentence.spans().filter(span => !sentence.isCut(span));
  const keys = spans.map(span => keyerOf(span)(textOf(span)));
  return texts.flatMap(text =>
    [text, ...text.split(separator)].flatMap(part => {
      const name = part.trim();
      const keysBy = memoize((keyer: (text: string) => string) => shortNamesOf(name).map(one => keyer(one)));
      // "Aspirin 20 mg" is not "Aspirin 10 mg".
      const isOtherSize = (span: Word[]): boolean => /\D \d/.test(name) && sentence.after(span)?.sort === 'figure';
      // "The Octavia" is the Skoda Octavia.
      const isSurname = (span: Word[]): boolean =>
        span.every(({ sort }) => sort === 'name') &&
        sentence.before(span)?.text === goalWords.definite.first &&
        name.replace(/^\p{Lu}\S* /u, '') === textOf(span);
      const span = spans.find((own, at) => {
        const found = keys[at] ? keysBy(keyerOf(own)).indexOf(keys[at]) : -1;
        return found === 0 || (found > 0 && !isOtherSize(own)) || isSurname(own);
      });
      return span ? { span, name, text } : [];
    }),
  );
}

/** A tester may leave out a number, a measure or the sort of thing, or may give the number alone. */
function shortNamesOf(name: string): string[] {
  const bare = name.replace(pattern`^(?:(?:${taskWords.editing}|${goalWords.about}) )?(?:${goalWords.sorts} )?`, '');
  const [, number = '', words = ''] = /^(?:#?(\d{2,}) )?(.*?)(?: \d[\d.,/]* ?[\p{Ll}%]{1,3})?$/u.exec(bare) ?? [];
  return [name, bare, words, number.length > 2 ? number : ''];
}

/** Gives a mention's words their part. Those that are no names may still name an input too. */
export function takeMention({ span }: Mention, sentence: Sentence): void {
  sentence.give('around', span);
  sentence.give(
    'value',
    span.filter(({ sort }) => sort !== 'plain'),
  );
  // "The Data Analyst job".
  const beside = [sentence.before(span), sentence.after(span)];
  sentence.give(
    'around',
    beside.flatMap(word => (word?.sort === 'plain' && isSort(word.text) && !sentence.roleOf(word) ? word : [])),
  );
}

/** The plain words that are left, as far as these texts have them. */
export function takeWordsOf(texts: readonly string[], sentence: Sentence): void {
  for (const text of texts)
    sentence.give(
      'around',
      sentence.saidBy(
        text,
        sentence.left().filter(({ sort }) => sort === 'plain'),
      ),
    );
}

/** Whether the screen is about all that a phrase says. */
export function isAbout(phrase: string, texts: readonly string[]): boolean {
  return wordsOf(` ${phrase}`).every(word => texts.some(text => holdsWords(text, word) || says(text, word)));
}
