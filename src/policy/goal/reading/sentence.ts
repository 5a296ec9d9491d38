// The words of a task, each of which is to be accounted for by something on a screen.
import { stemmer } from 'stemmer';
import { wordsOf } from '../../../context/language/words.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { leadingVerb } from '../../../guide/goal/verbs.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import { enough } from '../look.js';
import { plainWordsOf } from '../options.js';
import { readingWords } from './reading-words.js';
import { once } from '../../../support/once.js';
import { pattern } from '../../../context/language/word-lists.js';

export interface Word {
  /** A quotation is one word, without its marks. */
  text: string;
  sort: 'plain' | 'name' | 'figure' | 'quotation';
  at: number;
  /** Where it starts in the sentence. */
  offset: number;
  /** How many commas come before it, and how many commas, "and"s and "but"s. */
  clause: number;
  part: number;
}

/** A word is a value or a part of one, names an input that gets a value, or says where that is. */
type Role = 'value' | 'label' | 'around';

const [longestSpan, shortestStem] = [7, 3];
// What a thing is called needs no quotation marks, and "non-billable" is two words.
const token = once(() => {
  const idle = `(?:${readingWords.light.toString()}|${readingWords.vague.toString()})`;
  // "Things to do" goes on past its small word, as nothing else follows.
  const end =
    pattern`[,;]| (?:${goalWords.and}|${goalWords.beforeMessage}|${goalWords.relatives}) | ${goalWords.links} (?!(?:${idle} )*${idle}(?:$|[,;]))|$`
      .source;
  const called = pattern`(?<=\b${readingWords.calling} )(?!")(.+?)(?=${end})`.source;
  return new RegExp(
    String.raw`(?:"([^"]*)"|${called})[,;:.]?|\b${readingWords.denying}(?=-)|-?\d[^\s"]*|[^\s"-][^\s"]*`,
    'gi',
  );
});
const derived = once(() => pattern`(?<=\w{4})${readingWords.endings}$`);
const presents = once(() => new Map(readingWords.irregular.all.map(pair => pair.split(' ') as [string, string])));

export class Sentence {
  readonly words: Word[];
  readonly #roles = new Map<Word, Role>();

  constructor(readonly text: string) {
    this.words = split(text);
  }

  roleOf(word: Word): Role | undefined {
    return this.#roles.get(word);
  }

  give(role: Role, words: readonly Word[]): void {
    for (const word of words) if (this.roleOf(word) !== 'value') this.#roles.set(word, role);
  }

  before(span: readonly Word[]): Word | undefined {
    return this.words[(span[0]?.at ?? 0) - 1];
  }

  after(span: readonly Word[]): Word | undefined {
    return this.words[(span.at(-1)?.at ?? Infinity) + 1];
  }

  /** The words that nothing accounts for yet, less those that need nothing. */
  left(): Word[] {
    return this.words.filter(word => !this.roleOf(word) && !isLight(word));
  }

  /** The words that may still name an input. */
  naming(): Word[] {
    return this.words.filter(word => this.roleOf(word) !== 'value' && !isLight(word) && word.sort !== 'figure');
  }

  /** Each run of words that may be one name, the longest first. */
  spans(): Word[][] {
    const all = this.words.flatMap(({ at }) =>
      this.words.slice(at, at + longestSpan).map((_, count) => this.words.slice(at, at + count + 1)),
    );
    return all.filter(isOnePhrase).sort((a, b) => b.length - a.length);
  }

  /** "Green" is no option in "Green Tea", nor "2:00" in "2:00 PM". */
  isCut(span: readonly Word[]): boolean {
    const [first, last] = [span[0], span.at(-1)];
    if (!first || !last) return false;
    const areJoined = (a: Word | undefined, b: Word | undefined): boolean =>
      a?.part === b?.part && ((a?.sort === 'name' && b?.sort === 'name') || readingWords.halfDay.has(b?.text));
    return areJoined(this.before(span), first) || areJoined(last, this.after(span));
  }

  /** The words that a text says, with those that mean something only in pairs: "text message". */
  saidBy(text: string, among: readonly Word[] = this.naming()): Word[] {
    const isInPair = (word: Word, other: Word | undefined): boolean => {
      const pair = other ? textOf(other.at < word.at ? [other, word] : [word, other]) : '';
      return other !== undefined && !isLight(other) && coverageOf(pair, text) >= enough && !says(text, other.text);
    };
    return among.filter(
      word => says(text, word.text) || [-1, 1].some(step => isInPair(word, this.words[word.at + step])),
    );
  }
}

export function textOf(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(' ');
}

/** Several words, a capital or a figure set a name apart from a word that may be there by chance. */
export function isMarked({ span }: { span: readonly Word[] }): boolean {
  return span.length > 1 || span[0]?.sort !== 'plain';
}

export function isLight({ text, sort }: Pick<Word, 'text' | 'sort'>): boolean {
  return sort === 'plain' && (readingWords.light.has(text) || !/[\p{L}\d]/u.test(text));
}

/** The words of a screen's text that mean something. */
export function contentOf(text: string): string[] {
  return wordsOf(` ${text.replace(/\(.*\)/, '')}`).filter(word => word.length > 1 && !readingWords.light.has(word));
}

/** Whether a text has a word, in any of its forms or as apps say it otherwise. */
export function says(text: string, word: string): boolean {
  const [own, sought] = [formsOf(text), formsOf(word)];
  return (sought.length > 0 && sought.every(form => own.includes(form))) || coverageOf(word, text) >= enough;
}

/** The same for "Sign damaged" and "a damaged sign", and for "Instantly" and "instant". */
export function keyOf(text: string): string {
  return formsOf(text).sort().join(' ');
}

/** A name is the same only in the same words and order: "Market" is not "Marketing". */
function exactKeyOf(text: string): string {
  // "Room A" is not "Room".
  return plainWordsOf(text.replace(/(?<=\S )A$/, 'a1'))
    .filter(word => !readingWords.small.has(word))
    .join(' ');
}

/** How a span is to be compared with a screen's texts. */
export function keyerOf(span: readonly Word[]): (text: string) => string {
  return span.every(({ sort }) => sort === 'plain') ? keyOf : exactKeyOf;
}

function formsOf(text: string): string[] {
  const words = plainWordsOf(text).filter(word => !readingWords.small.has(word));
  // "Mrs" is no plural.
  return words.map(word =>
    word.length <= shortestStem ? word : stemmer(presents().get(word) ?? word.replace(derived(), '')).replace(/e$/, ''),
  );
}

function isOnePhrase(span: readonly Word[]): boolean {
  const [first, last] = [span[0], span.at(-1)];
  const isSmall = (word: Word | undefined): boolean => word?.sort === 'plain' && readingWords.small.has(word.text);
  const hasQuotation = span.some(({ sort }) => sort === 'quotation');
  return first?.clause === last?.clause && !isSmall(first) && !isSmall(last) && (!hasQuotation || span.length === 1);
}

function split(sentence: string): Word[] {
  const words: Word[] = [];
  let [clause, part] = [0, 0];
  for (const { 0: written, 1: marked, 2: called, index: offset } of sentence.matchAll(token())) {
    const quoted = marked ?? called;
    const text = quoted ?? written.replace(/^\(|(?:['’]s)?[,;:.)!?]*$/g, '');
    if ([goalWords.and, goalWords.but, readingWords.without].some(list => list.has(written))) part++;
    const isOpening = !words.length || (words.at(-1)?.clause !== clause && leadingVerb(text) !== undefined);
    const sort = quoted === undefined ? sortOf(text, isOpening) : 'quotation';
    if (text || sort === 'quotation') words.push({ text, sort, at: words.length, offset, clause, part });
    if (/[,;:]$/.test(written)) [clause, part] = [clause + 1, part + 1];
  }
  return words;
}

function sortOf(text: string, isOpening: boolean): Word['sort'] {
  const isCount = goalWords.numbers.has(text) && text !== goalWords.numbers.first;
  if (isCount || /^[\p{Sc}+-]?\d/u.test(text)) return 'figure';
  const hasCapital = !isOpening && /^\p{Lu}/u.test(text) && !goalWords.speaker.has(text) && !goalWords.dates.has(text);
  return hasCapital || /[@\d]|\w[./_]\w/.test(text) ? 'name' : 'plain';
}
