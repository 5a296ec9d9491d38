// Marks the known words that stand around credentials in a clause. What lies between them is kept exactly as it is
// written, and does not go through `wordsOf`, since a password's case and punctuation are part of it.
import { anyOf, wordLists } from '../../context/language/word-lists.js';
import { once } from '../../support/once.js';
import { goalWords } from './goal-words.js';
import { leadingVerb } from './verbs.js';

const roles = [
  ...(['signIn', 'entry', 'password', 'otherSecret', 'account'] as const),
  ...(['as', 'with', 'and', 'is', 'place', 'indefinite', 'filler'] as const),
];

/** `label` names some other field, `stop` is a comma or the like, and a `word` is in none of the lists. */
export type Role = (typeof roles)[number] | 'label' | 'stop' | 'word';

export interface Token {
  role: Role;
  text: string;
  start: number;
  end: number;
}

export const credentialWords = wordLists('credentials', [
  ...roles,
  ...(['qualities', 'looseVerbs', 'alsoPasswords', 'vagueLabels', 'verbHeads', 'verbTails', 'notAccounts'] as const),
]);

/** Passwords are not typed in these scripts, which put no space before one. */
const unspaced = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}，：（）`;

const lexicon = once(() => {
  const roleOf = new Map<string, Role>([
    ...goalWords.labels.all.map(
      label => [label, credentialWords.password.occursIn(label) ? 'password' : 'label'] as const,
    ),
    ...roles.flatMap(role => credentialWords[role].all.map(phrase => [phrase, role] as const)),
  ]);
  const ends = String.raw`(?:(?<=[${unspaced}])|(?=$|[\s:=${unspaced}]|[,;.)]+(?:\s|$)))`;
  const phrase = `${anyOf([...roleOf.keys()])}${ends}`;
  const parts = [
    String.raw`\(?(?<phrase>${phrase})(?<link>[:=])?`,
    String.raw`(?<sign>[:=]+|-+>|[-–—/,;.)]+)(?=\s|$)`,
    `[${unspaced}]`,
    String.raw`(?<word>[^\s${unspaced}]+?)(?=[,;.]?(?:$|[\s${unspaced}]))`,
  ];
  return { roleOf, pattern: new RegExp(parts.join('|'), 'giu') };
});

export function tokensOf(clause: string): Token[] {
  const { roleOf, pattern } = lexicon();
  const verbEnd = clause.length - (leadingVerb(clause)?.rest ?? clause).length;
  return [...clause.matchAll(pattern)].flatMap(({ groups = {}, index: start, 0: whole }): Token[] => {
    const { phrase, link, sign, word } = groups;
    const token = (role: Role, text = whole): Token => ({ role, text, start, end: start + text.length });
    if (phrase) return [token(roleOf.get(phrase.toLowerCase()) ?? 'filler', phrase), ...(link ? [token('is')] : [])];
    if (sign) return [token(/[:=>]/.test(sign) ? 'is' : sign === '/' ? 'and' : 'stop')];
    if (!word || start < verbEnd) return [token('filler')];
    if (/^\(.+\)$/.test(word))
      return [
        token('stop'),
        { ...token('word'), text: word.slice(1, -1), start: start + 1, end: start + word.length - 1 },
      ];
    if (word.startsWith('(') && /^[^)]* .*\)/.test(clause.slice(start)))
      return [token('is'), { ...token('word'), text: word.slice(1), start: start + 1 }];
    // A bracket that opened before the word is not the word's own.
    const closes = word.endsWith(')') && !word.includes('(') && clause.slice(0, start).includes('(');
    return [token('word', closes ? word.slice(0, -1) : word)];
  });
}

export function namesAccount(clause: string): boolean {
  return tokensOf(clause)[0]?.role === 'account';
}

export function speaksOfPassword(clause: string): boolean {
  return tokensOf(clause).some(({ role, text }) => role === 'password' || (role === 'word' && looksLikePassword(text)));
}

export function isQuality(word: string): boolean {
  return credentialWords.qualities.has(word);
}

/** Letters with digits or signs, and no address, time or amount. */
export function looksLikePassword(word: string): boolean {
  const isOther = /^\S+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}$|:\/\/|^[\w.-]+\.[a-z]{2,4}$|^[$€£]?[\d:.,]+[a-z]{0,2}$/i.test(
    word,
  );
  return !isOther && !isQuality(word) && word.length >= 5 && /\p{L}/u.test(word) && /\d|[!#$%&*?@^+_~]./.test(word);
}
