import { longestMatches } from '../../context/language/phrase-index.js';
import { asciiDigits, wordsOf } from '../../context/language/words.js';
import { formatPattern, momentPattern, readMoment, toFormat } from './formats.js';
import { lexiconOf, type Lexicon, type Term } from './lexicon.js';

/** A message is read as a row of these. `text` is as written, for literals, and `end` is where it ends in the message. */
export type Token = { text: string; end: number } & (
  | { is: 'term'; term: Term; followsNumber: boolean }
  | { is: 'number'; value: number }
  | { is: 'moment'; iso: string; format: string }
  | { is: 'format'; format: string }
  | { is: 'word' | 'quote' | 'address' | 'symbols' | 'comma' | 'stop' }
);

const literals = new RegExp(
  [
    String.raw`(?<address>(?:https?|ftp|wss?)://[\w./:?=&-]*[\w/]|(?:https?|ftp)://|[\w.+-]*@[\w-]+(?:\.[\w-]+)+|(?<=\s)\.[a-z]{2,8}\b)`,
    `(?<format>${formatPattern})`,
    `(?<moment>${momentPattern})`,
    String.raw`(?<span>(?<![a-z\d])(?:a ?- ?z|0 ?- ?9(?![\d.]\d|\d)|а-я))`,
    String.raw`(?<quote>(?<![a-z\d])(?:"[^"]{1,80}"|'[^']{1,80}'(?![a-z]))|[“„«‘「『\x60][^“”„«»‘’「」『』\x60]{1,80}[”“»’」』\x60])`,
    String.raw`(?<number>(?:(?<![\p{L}\d] ?)[-−]|(?<=[a-z] )[-−])?(?:\d{1,3}(?:[ .,'’]\d{3})+(?!\d)|\d+)(?:[.,]\d+)?\+?)`,
    String.raw`(?<operator>[<>]=?(?= ?[\p{Sc}\d-])|[≤≥]|(?<=\d ?[^\s\d]{0,2} ?)(?:[-–—~〜]|\.\.\.?)(?= ?\p{Sc}?\d))`,
    String.raw`(?<stop>[.!?;](?=\s|$)(?<!\b(?:e\.g|i\.e|min|max|mín|máx|mind|ex|ej|es|z\.b|z\. b|z|p|no|nr|bzw|ca)\.)(?<![\s,(]\S)|[。\n•])`,
    String.raw`(?<symbols>(?<![a-z\d])[!-+\-./:-@[-\x60{-~]+(?![a-z]))`,
    '(?<comma>[,:、،])',
  ].join('|'),
  'giu',
);

const operators: Record<string, Term> = {
  '<': 'less-than',
  '>': 'more-than',
  '<=': 'at-most',
  '≤': 'at-most',
  '>=': 'at-least',
  '≥': 'at-least',
};

export function normalizeMessage(message: string): string {
  return asciiDigits(message.slice(0, 600).normalize('NFKC'))
    .replace(/[\p{Cf}]/gu, '')
    .replace(/[^\S\n]+/g, ' ');
}

/** Takes the output of `normalizeMessage`. */
export function tokenize(message: string, lexicon: Lexicon, dateFormat: string): Token[] {
  const tokens: Token[] = [];
  let reached = 0;
  for (const match of literalsIn(message)) {
    const found = literalOf(match, dateFormat);
    if (!found) continue;
    tokens.push(...phraseTokens(message.slice(reached, match.index), reached, lexicon), ...found);
    reached = match.index + match[0].length;
  }
  return joinNumberWords([...tokens, ...phraseTokens(message.slice(reached), reached, lexicon)]);
}

/** `matchAll` would copy the pattern on each call, and this one is slow to compile. */
function literalsIn(text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = literals.exec(text); match; match = literals.exec(text)) matches.push(match);
  return matches;
}

function literalOf(match: RegExpExecArray, dateFormat: string): Token[] | undefined {
  const [text] = match;
  const place = { text, end: match.index + text.length };
  const term = (term: Term, followsNumber = false): Token => ({ ...place, is: 'term', term, followsNumber });
  const kind = Object.keys(match.groups ?? {}).find(name => match.groups?.[name] !== undefined);
  switch (kind) {
    case 'format': {
      const format = toFormat(text);
      return format ? [{ ...place, is: 'format', format }] : undefined;
    }
    case 'moment': {
      const moment = readMoment(text, dateFormat);
      return moment && [{ ...place, is: 'moment', ...moment }];
    }
    case 'span':
      return [term(/\d/.test(text) ? 'digit' : /\p{Lu}/u.test(text) ? 'upper' : 'lower')];
    case 'quote': {
      const inner = text.slice(1, -1).trim();
      const whole = literalsIn(inner).find(([found]) => found === inner);
      const literal =
        whole?.groups && (whole.groups.format ?? whole.groups.moment ?? whole.groups.number) && !/^0\d|^\+/.test(inner)
          ? literalOf(whole, dateFormat)
          : undefined;
      return literal?.map(token => ({ ...token, end: place.end })) ?? [{ ...place, is: 'quote', text: inner }];
    }
    case 'number':
      return [
        { ...place, is: 'number', value: parseNumber(text) },
        ...(text.endsWith('+') ? [term('at-least', true)] : []),
      ];
    case 'operator':
      return [term(operators[text] ?? 'to')];
    default:
      return [{ ...place, is: kind as 'address' | 'symbols' | 'comma' | 'stop' }];
  }
}

/** "1,000.50", "1.000,50" and "1 000". A lone separator before three digits groups thousands, unless it follows a zero. */
function parseNumber(written: string): number {
  const text = written.replace('−', '-').replace(/[ '’+]/g, '');
  const isGrouped = /^-?[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+)$/.test(text);
  return Number(isGrouped ? text.replace(/[.,]/g, '') : text.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'));
}

function phraseTokens(text: string, offset: number, lexicon: Lexicon): Token[] {
  // The space keeps inner capitals from being split.
  const words = wordsOf(` ${text}`);
  const found = lexicon.phrases.find(words);
  // Many apps in other languages show their libraries' English messages in part.
  const english =
    lexicon.language === 'en'
      ? []
      : lexiconOf('en')
          .phrases.find(words)
          .filter(({ start, end }) => words.slice(start, end).join('').length > 4);
  const matches = new Map(longestMatches([...found, ...english]).map(match => [match.start, match]));
  const tokens: Token[] = [];
  let [cursor, covered] = [0, 0];
  const lowered = text.toLowerCase();
  for (const [at, word] of words.entries()) {
    const match = matches.get(at);
    const position = lowered.indexOf(word, cursor);
    // A word that lost an accent is not found again, but is as long as it was.
    cursor =
      position < 0 || position > cursor + 6 ? Math.min(text.length, cursor + word.length + 1) : position + word.length;
    const place = { text: word, end: offset + cursor };
    if (match) {
      const { meaning } = match;
      const text = words.slice(match.start, match.end).join(' ');
      tokens.push(
        'term' in meaning
          ? { ...place, text, is: 'term', term: meaning.term, followsNumber: meaning.followsNumber }
          : { ...place, is: 'number', value: meaning.number },
      );
      covered = match.end;
    } else if (at >= covered) tokens.push({ ...place, is: 'word' });
    else Object.assign(tokens.at(-1) ?? {}, { end: place.end });
  }
  return tokens;
}

/** "twenty five", "two hundred", "5 million" and 十二 are each one number. */
function joinNumberWords(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    if (token.is !== 'number' || last?.is !== 'number' || /\d/.test(token.text)) {
      joined.push(token);
      continue;
    }
    const scale = 10 ** String(token.value).length;
    const rest = token.value >= 1000 ? last.value : last.value % 100;
    if (/^10+$/.test(String(token.value)) && rest && rest < token.value) last.value += rest * (token.value - 1);
    else if (last.value && last.value % scale === 0) last.value += token.value;
    else joined.push(token);
  }
  return joined;
}
