import { wordsOf } from './words.js';

/** A phrase found among words, from `start` up to but not including `end`. */
export interface PhraseMatch<Meaning> {
  start: number;
  end: number;
  meaning: Meaning;
}

// Wildcard words are filed under this many letters, which is therefore the shortest useful stem.
const keyLength = 3;

class Node<Meaning> {
  readonly meanings: Meaning[] = [];
  words?: Map<string, Node<Meaning>>;
  stems?: Map<string, Map<string, Node<Meaning>>>;
  endings?: Map<string, Map<string, Node<Meaning>>>;
  parts?: Map<string, Map<string, Node<Meaning>>>;
}

/** Finds phrases in a list of words, in time that does not grow with the number of phrases. */
export class PhraseIndex<Meaning> {
  private readonly root = new Node<Meaning>();

  /** `stem*` matches any word that starts so, `*ending` any that ends so, and `*part*` any that holds it. */
  add(phrase: string, meaning: Meaning): void {
    let node = this.root;
    for (const chunk of phrase.toLowerCase().split(' ')) {
      const words = wordsOf(chunk);
      for (const [position, word] of words.entries()) {
        const canBeWild = word.length >= keyLength;
        if (canBeWild && chunk.startsWith('*') && chunk.endsWith('*'))
          node = childOf(bucketOf((node.parts ??= new Map()), word.slice(0, keyLength)), word);
        else if (canBeWild && chunk.endsWith('*') && position === words.length - 1)
          node = childOf(bucketOf((node.stems ??= new Map()), word.slice(0, keyLength)), word);
        else if (canBeWild && chunk.startsWith('*') && position === 0)
          node = childOf(bucketOf((node.endings ??= new Map()), word.slice(-keyLength)), word);
        else node = childOf((node.words ??= new Map()), word);
      }
    }
    if (node !== this.root) node.meanings.push(meaning);
  }

  /** Every occurrence of every phrase, ordered by start. At one start, whole words come before wildcards. */
  find(words: readonly string[]): PhraseMatch<Meaning>[] {
    const matches: PhraseMatch<Meaning>[] = [];
    for (let start = 0; start < words.length; start++) walk(this.root, words, start, start, matches);
    return matches;
  }
}

function walk<Meaning>(
  node: Node<Meaning>,
  words: readonly string[],
  start: number,
  end: number,
  matches: PhraseMatch<Meaning>[],
): void {
  if (end > start) node.meanings.forEach(meaning => matches.push({ start, end, meaning }));
  const word = words[end];
  if (word === undefined) return;
  const exact = node.words?.get(word);
  if (exact) walk(exact, words, start, end + 1, matches);
  node.stems?.get(word.slice(0, keyLength))?.forEach((next, stem) => {
    if (word.startsWith(stem)) walk(next, words, start, end + 1, matches);
  });
  node.endings?.get(word.slice(-keyLength))?.forEach((next, ending) => {
    if (word.endsWith(ending)) walk(next, words, start, end + 1, matches);
  });
  for (let at = 0; node.parts && at + keyLength <= word.length; at++)
    node.parts.get(word.slice(at, at + keyLength))?.forEach((next, part) => {
      if (word.indexOf(part) === at) walk(next, words, start, end + 1, matches);
    });
}

/** Drops each match that lies inside a longer one, and keeps the first of those that cover the same words. */
export function longestMatches<Match extends PhraseMatch<unknown>>(matches: readonly Match[]): Match[] {
  let reached = 0;
  return matches
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter(match => match.end > reached && (reached = match.end));
}

function bucketOf<T>(buckets: Map<string, Map<string, T>>, key: string): Map<string, T> {
  const bucket = buckets.get(key) ?? new Map<string, T>();
  buckets.set(key, bucket);
  return bucket;
}

function childOf<Meaning>(children: Map<string, Node<Meaning>>, word: string): Node<Meaning> {
  const child = children.get(word) ?? new Node<Meaning>();
  children.set(word, child);
  return child;
}
