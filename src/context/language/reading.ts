import { memoize } from '../../support/once.js';
import { detectLanguage } from './detect-language.js';
import { longestMatches, type PhraseMatch } from './phrase-index.js';
import { lookUpPhrases, type Lookup, type Sections, type Sense } from './vocabulary.js';

export type Match<Section extends keyof Sections> = PhraseMatch<Sense<Section>>;

/** One text, with all that the vocabularies know of it. */
export class Reading {
  readonly words: readonly string[];
  private readonly matches: readonly PhraseMatch<Sense>[];

  constructor({ words, matches }: Lookup, language: string) {
    this.words = words;
    const rank = ({ meaning }: PhraseMatch<Sense>): number =>
      meaning.language === language ? 0 : meaning.language === 'en' ? 1 : 2;
    this.matches = matches
      .filter(match => rank(match) < 2 || this.isUnmistakable(match))
      .sort((a, b) => rank(a) - rank(b));
  }

  /** The longest phrases of a section, in reading order. The screen's own language wins a tie. */
  all<Section extends keyof Sections>(section: Section): Match<Section>[] {
    return longestMatches(this.within(section));
  }

  first<Section extends keyof Sections>(section: Section, key: Sections[Section]): Match<Section> | undefined {
    return this.matches.find(
      (match): match is Match<Section> => match.meaning.key === key && match.meaning.section === section,
    );
  }

  has<Section extends keyof Sections>(section: Section, key: Sections[Section]): boolean {
    return this.first(section, key) !== undefined;
  }

  /** The words that no phrase passing the test accounts for. */
  wordsOutside(test: (sense: Sense) => boolean): string[] {
    const covering = this.matches.filter(({ meaning }) => test(meaning));
    return this.words.filter((_, at) => !covering.some(({ start, end }) => at >= start && at < end));
  }

  private within<Section extends keyof Sections>(section: Section): Match<Section>[] {
    return this.matches.filter((match): match is Match<Section> => match.meaning.section === section);
  }

  /** A third language's short or weak words are too often something else here: "via", "data", "cap". */
  private isUnmistakable({ start, end, meaning }: PhraseMatch<Sense>): boolean {
    const text = this.words.slice(start, end).join('');
    return /\P{ASCII}/u.test(text) || (!meaning.weak && text.length >= 5);
  }
}

/** Reads the texts of one screen, each once. */
export class Reader {
  readonly language: string;
  readonly read: (text: string) => Reading;

  /** The language is that of the samples, or else the fallback. */
  constructor(samples: readonly string[], fallback: string) {
    const lookUp = memoize(lookUpPhrases);
    this.language = detectLanguage(samples, fallback, lookUp);
    this.read = memoize(text => new Reading(lookUp(text), this.language));
  }
}
