import { z } from 'zod';
import { packagePath } from '../../support/data-files.js';
import { once } from '../../support/once.js';
import { escapePattern } from '../../support/text.js';
import { YamlFile } from '../../support/yaml-file.js';

const list = z.string().transform(words => words.split(/,\s+/));
const schema = z.strictObject({
  verbs: z.record(z.string(), list),
  preambles: list,
  articles: list,
  pronouns: list,
  placeholders: list,
  sorts: list,
  widgets: list,
  labels: list,
  ordinals: list,
  controls: z.strictObject({ settings: list, save: list, submit: list }),
  keys: z.record(z.string(), list),
});

export const goalWords = once(() => new YamlFile(packagePath('data', 'library', 'goals', 'en.yaml')).parse(schema));

/** For a regular expression: any of the phrases, the longest first. */
export function anyOf(phrases: readonly string[]): string {
  const escaped = phrases.map(escapePattern);
  return `(?:${escaped.sort((a, b) => b.length - a.length).join('|')})`;
}

export interface Verb {
  /** The same for verbs that mean the same. */
  intent: string;
  /** In its plain form. */
  words: string;
}

const verbs = once(() => {
  const forms = new Map<string, Verb>();
  const all = Object.entries(goalWords().verbs).flatMap(([intent, phrases]) =>
    phrases.map(words => ({ intent: intent === 'other' ? words : intent, words })),
  );
  for (const verb of all) {
    const [word = '', ...rest] = verb.words.split(' ');
    const inflected = [`${word}s`, `${word}es`, `${word.replace(/e$/, '')}ing`, `${word}${word.slice(-1)}ing`];
    for (const form of inflected) forms.set([form, ...rest].join(' '), verb);
  }
  for (const noun of ['news', 'setting', 'drawing', 'settings']) forms.delete(noun);
  for (const verb of all) forms.set(verb.words, verb);
  return forms;
});

const preamble = once(() => new RegExp(`^${anyOf(goalWords().preambles)}[ ,]+`, 'i'));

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
