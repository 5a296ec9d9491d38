import { once } from '../../support/once.js';
import { screenWords } from './screen-words.js';
import { pattern } from './word-lists.js';
import { wordsOf } from './words.js';

const prefix = once(() => pattern`^${screenWords.languagePrefixes}`);

const names = once(() => {
  const letters = 'abcdefghijklmnopqrstuvwxyz'.split('');
  const codes = Intl.DisplayNames.supportedLocalesOf(letters.flatMap(first => letters.map(second => first + second)));
  const inEnglish = new Intl.DisplayNames('en', { type: 'language' });
  const both = codes.flatMap(code => [new Intl.DisplayNames(code, { type: 'language' }).of(code), inEnglish.of(code)]);
  return new Set(both.flatMap(name => (name ? plainName(name) : [])));
});

/** As a picker lists it: "Deutsch", "German" or "Português (Brasil)". */
export function isLanguageName(text: string): boolean {
  return names().has(plainName(text));
}

function plainName(text: string): string {
  const name = text.split(/[(（,]/)[0] ?? '';
  return wordsOf(name.replace(prefix(), '')).join('');
}
