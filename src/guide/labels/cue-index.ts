import { LRUCache } from 'lru-cache';
import { wordsOf } from '../../context/language/words.js';
import { conceptsOf, lexicalSimilarity } from '../lexical/lexical.js';
import { widgetWords } from '../lexical/widget-words.js';

/** A label's phrase that a text holds. */
export interface Cue {
  label: string;
  phrase: string;
  /** 1 if the text is the phrase, and less for a synonym or a longer text. */
  fit: number;
}

interface Filed {
  label: string;
  phrase: string;
  concepts: string[];
}

// A synonym counts for less than the phrase itself: "Apply" and "OK" mean the same, but have different labels.
const inexact = 0.9;
// A phrase counts for less if a longer one contains it, as "edit profile" contains "profile".
const outdone = 0.7;

/** Finds the labels' phrases in a text by meaning, without comparing it with each of them. */
export class CueIndex {
  readonly #byConcept = new Map<string, Filed[]>();
  readonly #known = new LRUCache<string, Cue[]>({ max: 10_000 });

  constructor(phrases: readonly (readonly [label: string, phrases: readonly string[]])[]) {
    for (const [label, own] of phrases)
      for (const phrase of own) {
        // The thesaurus ignores "my", which would make "My topics" the same as "Topics".
        const concepts = widgetWords.possessives.openingOf(phrase) ? [spellingOf(phrase)] : keysOf(phrase);
        const [key = ''] = concepts;
        this.#byConcept.set(key, [...(this.#byConcept.get(key) ?? []), { label, phrase, concepts }]);
      }
  }

  find(text: string): readonly Cue[] {
    let cues = this.#known.get(text);
    // A copy: a slice of a dump would keep the whole dump in memory.
    if (!cues) this.#known.set(structuredClone(text), (cues = this.#search(text)));
    return cues;
  }

  /** Each label's best fit. */
  fits(text: string): Map<string, number> {
    const fits = new Map<string, number>();
    for (const { label, fit } of this.find(text)) fits.set(label, Math.max(fit, fits.get(label) ?? 0));
    return fits;
  }

  #search(text: string): Cue[] {
    const held = keysOf(text);
    const spelling = spellingOf(text);
    const found = [...new Set([...held, spelling])]
      .flatMap(concept => this.#byConcept.get(concept) ?? [])
      .filter(({ concepts }) => concepts.every(concept => held.includes(concept) || concept === spelling));
    const isWithin = (part: Filed, whole: Filed): boolean =>
      whole.concepts.length > part.concepts.length && part.concepts.every(each => whole.concepts.includes(each));
    return found.map(filed => {
      const { label, phrase } = filed;
      const fit = spellingOf(phrase) === spelling ? 1 : inexact * lexicalSimilarity().between(text, phrase);
      return { label, phrase, fit: found.some(other => isWithin(filed, other)) ? fit * outdone : fit };
    });
  }
}

/** A symbol or a filler word has no concept, and stands for itself. */
function keysOf(text: string): string[] {
  const concepts = conceptsOf(text);
  return concepts.length ? concepts : [spellingOf(text)];
}

function spellingOf(text: string): string {
  return wordsOf(text).join(' ') || text.trim();
}
