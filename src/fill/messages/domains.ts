import type { LiteralRule } from './affixes.js';
import type { Clause } from './clauses.js';
import type { Code } from './codes.js';
import type { Subject } from './subject.js';

const domain = /^(?:[\w.+-]*@)?(?:[a-z\d-]+\.)+[a-z]{2,}$|^\.[a-z]{2}/i;
const site = /^(?:[a-z\d-]+\.)+[a-z]{2,}(?:\/[\w/-]*)?$/i;

/** "Only example.edu addresses", "must be a link to example.org". */
export function readDomains(clause: Clause, codes: readonly Code[], { type, refused }: Subject): LiteralRule[] {
  // "Like example.com" shows a sample, but "does not look like an example.com link" a rule.
  if (!refused || clause.has('start', 'example', 'help') || (clause.has('format') && !clause.isNegated)) return [];
  if (type === 'url') {
    const places = clause.has('end') && !clause.has('only') ? [] : codes.filter(({ text }) => site.test(text));
    const isSecureOnly = clause.has('only', 'must') && !clause.isNegated && /https(?!:)/i.test(clause.message);
    if (isSecureOnly && !places.length && refused.startsWith('http:'))
      return [{ reading: { prefixes: ['https://'] }, places }];
    const hosts = places.map(({ text }) => text);
    const wanted = { prefixes: hosts.map(host => `https://${host}`) };
    return places.length ? [{ ...clause.rule(0, wanted, { excludes: hosts }), places }] : [];
  }
  // A whole address beside "valid" is a sample, and beside "taken" an echo.
  const places = codes.filter(
    ({ text }) => domain.test(text) && !(clause.has('valid', 'taken') && /^[^@]+@/.test(text)),
  );
  if (type !== 'email' || !places.length) return [];
  const suffixes = places.map(({ text }) => (text.startsWith('.') ? text : text.replace(/^(?:[^@]*@)?/, '@')));
  return [{ ...clause.rule(0, { suffixes }, { notSuffixes: suffixes }), places }];
}
