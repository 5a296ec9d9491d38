import { longestMatches, type PhraseMatch } from './phrase-index.js';
import { phrases, type Sections, type Sense } from './vocabulary.js';
import { wordsOf } from './words.js';

export type Match<Section extends keyof Sections> = PhraseMatch<Sense<Section>>;

/** One text, with all that the vocabularies know of it. */
export class Reading {
  readonly words: readonly string[];
  private readonly matches: readonly PhraseMatch<Sense>[];

  constructor(text: string, language: string) {
    this.words = wordsOf(text);
    const rank = ({ meaning }: PhraseMatch<Sense>): number =>
      meaning.language === language ? 0 : meaning.language === 'en' ? 1 : 2;
    this.matches = phrases()
      .find(this.words)
      .filter(match => rank(match) < 2 || this.isUnmistakable(match))
      .sort((a, b) => rank(a) - rank(b));
  }

  /** The longest phrases of a section, in reading order. The screen's own language wins a tie. */
  all<Section extends keyof Sections>(section: Section): Match<Section>[] {
    return longestMatches(this.within(section));
  }

  first<Section extends keyof Sections>(section: Section, key: Sections[Section]): Match<Section> | undefined {
    return this.within(section).find(({ meaning }) => meaning.key === key);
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
  private readonly readings = new Map<string, Reading>();

  constructor(readonly language: string) {}

  read(text: string): Reading {
    const reading = this.readings.get(text) ?? new Reading(text, this.language);
    this.readings.set(text, reading);
    return reading;
  }
}
