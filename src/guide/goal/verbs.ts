import { pattern, wordLists } from '../../context/language/word-lists.js';
import { once } from '../../support/once.js';
import { goalWords } from './goal-words.js';

// prettier-ignore
const intents = [
  'tap', 'choose', 'long-press', 'swipe', 'scroll', 'back', 'type', 'turn-on', 'turn-off', 'toggle', 'expect', 'open',
  'add', 'remove', 'clear', 'change', 'complete', 'search', 'sign-up', 'sign-in', 'sign-out', 'check-out', 'calculate',
  'reset', 'send', 'start', 'stop', 'save', 'favorite', 'sort', 'reload', 'book', 'connect', 'get', 'pay', 'transfer',
  'unlock', 'use', 'tell', 'mark',
] as const;

/** What a verb asks for. Synonyms have the same intent. */
export type Intent = (typeof intents)[number] | `other/${string}`;

export const verbWords = wordLists('verbs', [...intents, 'other']);

interface Verb {
  intent: Intent;
  /** In its plain form. */
  words: string;
}

/** `undefined` among the intents stands for a clause with no known verb. */
export function hasIntent(
  clause: { intent?: Intent | undefined } | undefined,
  ...wanted: (Intent | undefined)[]
): boolean {
  return wanted.includes(clause?.intent);
}

const verbs = once(() => {
  const forms = new Map<string, Verb>();
  const all: Verb[] = [
    ...intents.flatMap(intent => verbWords[intent].all.map(words => ({ intent, words }))),
    ...verbWords.other.all.map(words => ({ intent: `other/${words}` as const, words })),
  ];
  for (const verb of all) {
    const [word = '', ...rest] = verb.words.split(' ');
    const inflected = [`${word}s`, `${word}es`, `${word.replace(/e$/, '')}ing`, `${word}${word.slice(-1)}ing`];
    for (const form of inflected) forms.set([form, ...rest].join(' '), verb);
  }
  for (const noun of goalWords.notVerbs.all) forms.delete(noun);
  for (const { words } of all)
    forms.set(goalWords.undoing.first + words, {
      intent: `other/${goalWords.undoing.first}${words}`,
      words: goalWords.undoing.first + words,
    });
  for (const verb of all) forms.set(verb.words, verb);
  return forms;
});

const preamble = once(() => pattern`^${goalWords.preambles}[ ,]+`);

/** The verb that a text starts with, and what follows it. */
export function leadingVerb(text: string): (Verb & { rest: string; isPlain: boolean }) | undefined {
  const words = text.split(' ');
  for (let count = Math.min(3, words.length); count > 0; count--) {
    const form = words.slice(0, count).join(' ').toLowerCase();
    const verb = verbs().get(form);
    if (verb) return { ...verb, rest: words.slice(count).join(' '), isPlain: form === verb.words };
  }
  return preamble().test(text) ? leadingVerb(text.replace(preamble(), '')) : undefined;
}

/** "Then I add a note" is "add a note". */
export function withoutPreamble(text: string): string {
  const rest = text.replace(preamble(), '');
  return rest !== text && leadingVerb(rest) ? withoutPreamble(rest) : text;
}
