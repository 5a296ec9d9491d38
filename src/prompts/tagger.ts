import { promptWords } from './lexicon.js';

/** Gives each lower-case English word of a label its Universal POS tag. */
export type Tagger = (words: string[]) => string[];

let tagger: Promise<Tagger> | undefined;

/** wink-nlp takes most of a second to load, and fails after some twenty instances, so there is one, made on demand. */
export function loadTagger(): Promise<Tagger> {
  return (tagger ??= createTagger());
}

async function createTagger(): Promise<Tagger> {
  const [{ default: winkNLP }, { default: model }] = await Promise.all([
    import('wink-nlp'),
    import('wink-eng-lite-web-model'),
  ]);
  const nlp = winkNLP(model, ['pos']);

  // The model was trained on sentences. Behind "the", it reads a label as the noun phrase that it usually is.
  const tagNounPhrase = (words: string[]): string[] => {
    const tokens = nlp.readDoc(`the ${words.join(' ')}`).tokens();
    const texts = tokens.out().slice(1);
    // eslint-disable-next-line @typescript-eslint/unbound-method -- wink-nlp recognises its helpers by identity.
    const tags = tokens.out(nlp.its.pos).slice(1);
    let next = 0;
    return words.map(word => {
      const first = next;
      for (let length = 0; length < word.length && next < texts.length; next++) length += texts[next]?.length ?? 0;
      if (promptWords.prepositions.has(word)) return 'ADP';
      // Words of several tokens, such as "one-way" and "driver's", qualify a noun.
      return promptWords.nouns.has(word) || next - first > 1 ? 'NOUN' : (tags[first] ?? 'NOUN');
    });
  };

  return words => (startsWithVerb(words) ? ['VERB', ...tagNounPhrase(words.slice(1))] : tagNounPhrase(words));
}

function startsWithVerb([first, second]: string[]): boolean {
  if (!promptWords.verbs.has(first)) return false;
  if (second === undefined) return !promptWords.nounsWhenAlone.has(first);
  return !(promptWords.verbsThatAreNouns.has(first) && promptWords.headNouns.has(second));
}
