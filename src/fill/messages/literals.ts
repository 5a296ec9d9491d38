import { categoryOf } from '../../context/kinds.js';
import { isTemporal } from '../constraints/calendar.js';
import type { Constraints } from '../constraints/constraints.js';
import { isTerm, type Clause, type Rule, type Subject } from './clauses.js';
import { toMask } from './formats.js';
import { classTerms } from './lexicon.js';

/** The formats, examples, prefixes and choices that a clause spells out. `message` is the normalized whole. */
export function readLiterals(clause: Clause, message: string, subject: Subject): Rule[] {
  const source = new Source(clause, message, subject);
  return [...source.formats(), ...source.ends(), ...source.examples(), ...source.choices(), ...source.parts()];
}

// What follows "start with" unquoted is a literal only if it cannot be an ordinary word.
const code = /[+#@.]?[A-Z\d][A-Z\d_./:-]*(?![a-z])|[+#@/]|[a-z]+[_:/-]+/g;

class Source {
  constructor(
    private readonly clause: Clause,
    private readonly message: string,
    private readonly subject: Subject,
  ) {}

  formats(): Rule[] {
    const showsExample = this.clause.has('example', 'format') || this.clause.tokens.length === 1;
    const tokens = this.clause.tokens.filter(({ text }) => text !== this.subject.refused);
    const token = tokens.find(({ is }) => is === 'format') ?? tokens.find(({ is }) => is === 'moment' && showsExample);
    return token && 'format' in token ? [{ reading: { format: token.format } }] : [];
  }

  ends(): Rule[] {
    return this.clause.tokens.flatMap((token, at): Rule[] => {
      if (!isTerm(token, 'start', 'end')) return [];
      const parts = this.literalsAt(at);
      if (!parts.length) return [];
      if (isTerm(token, 'end')) {
        const [wanted, unwanted]: Constraints[] = [{ suffixes: parts }, { excludes: parts }];
        return [this.clause.has('not') ? { reading: unwanted ?? {}, opposite: wanted } : { reading: wanted ?? {} }];
      }
      return [
        this.clause.has('not')
          ? { reading: { notPrefixes: parts }, opposite: { prefixes: parts } }
          : { reading: { prefixes: parts }, opposite: { notPrefixes: parts } },
      ];
    });
  }

  examples(): Rule[] {
    if (isTemporal(this.subject.type) || this.clause.tokens.some(({ is }) => is === 'format' || is === 'moment'))
      return [];
    const marker = this.clause.has('example') ? 'example' : 'format';
    const at = this.clause.tokens.findLastIndex(token => isTerm(token, marker));
    if (at < 0) return [];
    const quoted = this.quotes().at(-1);
    const after =
      /^[\s.:,(]*(?:(?:is|of|be|as|should be|must be)\b[\s:]*)*((?:\(\S+\) ?)?[^,;()、。\n]+)/.exec(
        this.textAfter(at),
      )?.[1] ?? '';
    const written = quoted ?? after.replace(/ (?:or|etc|oder|ou|o)\b.*|[.!…]+\s*$|\. .*/, '').trim();
    const shown = /[\d@_#]|^[A-Z ().-]+$/.test(written)
      ? written
      : marker === 'example'
        ? written
        : (this.codesBefore(at).at(-1) ?? '');
    const mask = toMask(shown);
    if (mask && !(marker === 'example' && /^[\d\W]+$/.test(shown))) return [{ reading: { mask } }];
    const namesAClass = this.clause.tokens
      .slice(at)
      .some(token => isTerm(token, ...classTerms, 'characters') && !shown.includes('@'));
    const isSample = shown && shown.length <= 60 && shown !== this.subject.refused && (Boolean(quoted) || !namesAClass);
    return isSample && /[\p{L}\d]/u.test(shown) ? [{ reading: { example: shown } }] : [];
  }

  choices(): Rule[] {
    if (this.clause.has('start', 'end', 'contain', 'example', 'nearest', ...classTerms)) return [];
    const at = this.clause.tokens.findLastIndex(token => isTerm(token, 'one-of'));
    const quotes = this.quotes();
    if (quotes.length > 1 || (at >= 0 && quotes.length)) return [this.listed(quotes)];
    const start = at >= 0 ? at : this.clause.tokens.findLastIndex(token => isTerm(token, 'must', 'only'));
    const text = start < 0 ? '' : this.textAfter(start);
    const items = text
      .replace(/^[^:]*: ?|^ ?(?:the following|these|are|be|is) |[[\](){}]|[.。]\s*$/g, '')
      .split(/\s*(?:[,|、،/]|\s(?=(?:or|oder|ou|o|или|atau|أو) ))\s*(?:(?:or|oder|ou|o|или|atau|أو) )?|或|または/)
      .map(item => item.trim())
      .filter(Boolean);
    // Without "one of", only short items make a list: "must be S, M or L".
    const isItem = (item: string): boolean => (at >= 0 ? item.length <= 30 : /^\S{1,12}$/.test(item));
    const compares = this.clause.has('at-least', 'at-most', 'more-than', 'less-than', 'between', 'valid', 'format');
    return items.length > 1 && items.every(isItem) && (at >= 0 || (!compares && this.subject.refused !== undefined))
      ? [this.listed(items)]
      : [];
  }

  /** "Must contain 'x'" and "cannot contain 'admin'". */
  parts(): Rule[] {
    const words = this.quotes().filter(quote => /[\p{L}\d]/u.test(quote));
    const contain = this.clause.indexOf('contain');
    const isObject =
      this.clause.verbs === 'after' || this.clause.tokens.slice(contain).some(({ is }) => is === 'quote');
    if (
      contain < 0 ||
      !words.length ||
      !isObject ||
      this.clause.has('start', 'end', 'example', 'format', ...classTerms)
    )
      return [];
    const [wanted, unwanted]: Constraints[] = [{ contains: words.slice(-1) }, { excludes: words }];
    return [
      this.clause.has('not', 'no')
        ? { reading: unwanted ?? {}, opposite: wanted }
        : { reading: wanted ?? {}, opposite: unwanted },
    ];
  }

  private listed(choices: string[]): Rule {
    return this.clause.has('not') && !this.clause.has('one-of', 'valid')
      ? { reading: { excludes: choices }, opposite: { choices } }
      : { reading: { choices } };
  }

  /** Apps also quote the refused value back. */
  private quotes(): string[] {
    return this.clause.tokens
      .filter(({ is, text }) => is === 'quote' && text !== this.subject.refused)
      .map(({ text }) => text);
  }

  private textAfter(at: number): string {
    const { tokens } = this.clause;
    const rest = this.message.slice(tokens[at]?.end);
    return rest.slice(0, rest.slice(2).search(/[.!] |[。\n]|$/) + 2);
  }

  private codesBefore(at: number): string[] {
    return (
      this.message
        .slice(0, this.clause.tokens[at]?.end)
        .match(code)
        ?.filter(part => part.length > 1 || /\d/.test(part)) ?? []
    );
  }

  private literalsAt(at: number): string[] {
    const { tokens, verbs } = this.clause;
    const next = tokens.findIndex(
      (token, other) => other > at && isTerm(token, 'start', 'end', 'contain', 'must', 'characters', ...classTerms),
    );
    const following = tokens.slice(at + 1, next < 0 ? undefined : next);
    const preceding = tokens.slice(Math.max(0, at - 6), at);
    for (const side of verbs === 'before' ? [following, preceding] : [preceding, following]) {
      const marked = side.filter(
        ({ is, text }) => (is === 'quote' || is === 'address') && text !== this.subject.refused,
      );
      if (marked.length) return marked.map(({ text }) => text);
      const [first, last] = [side[0], side.at(-1)];
      if (!first || !last || categoryOf(this.subject.type) === 'query') continue;
      const from = side === following ? (tokens[at]?.end ?? 0) : first.end - first.text.length;
      const text = this.message
        .slice(from, last.end + (side === following ? 1 : 0))
        .split(/ (?:and|und|et|y|e|и|dan|followed) /, 1)
        .join('');
      const codes = text
        .match(code)
        ?.map(part => part.replace(/[.:]$/, ''))
        .filter(part => side === following || part.length > 1 || /\d/.test(part));
      if (codes?.length) return codes;
    }
    return [];
  }
}
