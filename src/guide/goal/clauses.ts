import { pattern } from '../../context/language/word-lists.js';
import { once } from '../../support/once.js';
import type { Clause } from './clause.js';
import { readClauses } from './credential-clauses.js';
import { looksLikePassword } from './credential-words.js';
import { firstMark, mark, startsWithLabel, takeApart } from './goal-values.js';
import { goalWords as words } from './goal-words.js';
import { hasIntent, leadingVerb, verbWords } from './verbs.js';

export type { Clause };

const quotation = /"([^"]*)"|“([^”]*)”|‘([^’]*)’|`([^`]*)`|(?<![\p{L}\p{N}])'(.*?)'(?![\p{L}\p{N}])/gu;

const patterns = once(() => ({
  joint: pattern`(\s*[,;.]?\s+${words.sequence},?\s+|\s*;\s*|,?\s+${words.and}\s+|[,.]\s+)`,
  holding: new RegExp(pattern`\b${words.holding}\b`, 'gi'),
  separated: pattern`^(${words.separable}) (.+) (${words.particles})$`,
  articles: pattern`^(?:${words.articles} )+`,
  pronoun: pattern`^${words.pronouns}(?: ${words.again})?$`,
  ordinal: pattern`^(?:(${words.ordinals})|(\d+)${words.ordinalEndings}|(${words.last})|${words.top})(?: |$)`,
}));

export function clausesOf(goal: string): Clause[] {
  const quotes: string[] = [];
  const masked = goal
    .replace(new RegExp(mark, 'g'), '')
    .replace(quotation, (...groups: (string | undefined)[]) => {
      quotes.push(groups.slice(1, 6).find(group => group !== undefined) ?? '');
      return String.fromCharCode(firstMark + quotes.length - 1);
    })
    .replace(/\s+/g, ' ')
    .replace(patterns().holding, verbWords['long-press'].first)
    .trim()
    .replace(/\.$/, '')
    .replace(/(\S*)!$/, (whole, word: string) => (looksLikePassword(word) ? whole : word));
  const unmask = (text: string): string =>
    text.replace(new RegExp(mark, 'g'), character => quotes[character.charCodeAt(0) - firstMark] ?? '');
  return shareObjects(readClauses(split(masked), unmask, text => readClause(text, unmask)));
}

/** "Then" always separates two clauses. A comma or "and" does so only before a verb: "salt and pepper" is one thing. */
function split(goal: string): string[] {
  const [first = '', ...others] = goal.split(patterns().joint);
  const clauses = [first];
  for (let at = 0; at < others.length; at += 2) {
    const [link = '', text = ''] = others.slice(at, at + 2);
    const verb = leadingVerb(text);
    const isVerb = verb && (verb.isPlain || leadingVerb(first)?.isPlain === false);
    const isField = pattern` ${words.with} `.test(clauses.at(-1) ?? '') && startsWithLabel(text);
    // A password may have a semicolon in it.
    const isBreak = words.sequence.occursIn(link) || /;\s|\s;/.test(link);
    if (isBreak || (isVerb && (!isField || link === ';'))) clauses.push(text);
    else clauses.push(`${clauses.pop() ?? ''}${link}${text}`);
  }
  return clauses.filter(Boolean);
}

function readClause(text: string, unmask: (text: string) => string): Clause {
  // "Turn the sound off" is "turn off the sound".
  const found = leadingVerb(text.replace(patterns().separated, '$1 $3 $2'));
  const written = found?.rest ?? text;
  const phrase = takeApart(found?.intent, written);
  const { pronoun, ordinal } = patterns();
  const noun = pronoun.test(phrase.rest) ? '' : bare(phrase.rest);
  const nth = nthOf(noun);
  return {
    intent: found?.intent,
    verb: found?.words ?? '',
    rest: unmask(written),
    object: unmask(nth === undefined ? noun : noun.replace(ordinal, '')),
    place: phrase.place && unmask(bare(phrase.place)),
    name: phrase.name && unmask(phrase.name),
    values: phrase.values.map(({ label, text }) => ({ ...(label && { label: unmask(label) }), text: unmask(text) })),
    nth,
    refersBack: pronoun.test(phrase.rest) || words.demonstratives.openingOf(phrase.rest) !== undefined,
  };
}

function bare(phrase: string): string {
  return phrase.replace(patterns().articles, '');
}

function nthOf(phrase: string): number | undefined {
  const match = patterns().ordinal.exec(phrase);
  // "First name" is a field, and not a position.
  if (!match || pattern`^${words.labels}\b`.test(phrase)) return undefined;
  const [, word, number, last] = match;
  if (word) return words.ordinals.all.indexOf(word.toLowerCase());
  return last ? -1 : Math.max(0, Number(number ?? 1) - 1);
}

/** "Add and remove a task" is "add a task and remove it", and "it" is of the kind that the clause before names. */
function shareObjects(clauses: Clause[]): Clause[] {
  const needsObject = (clause: Clause): boolean => !clause.rest && hasIntent(clause, 'add', 'change', 'remove', 'open');
  const shared: Clause[] = [];
  for (const [at, clause] of clauses.entries()) {
    const [earlier, giver] = [clauses[at - 1], clauses.slice(at).find(other => !needsObject(other))];
    const subject = shared.findLast(other => other.intent === 'add') ?? shared.at(-1);
    if (earlier && needsObject(earlier))
      shared.push({
        ...clause,
        object: subject?.object ?? '',
        place: subject?.place,
        name: undefined,
        refersBack: true,
      });
    else if (needsObject(clause) && giver) shared.push({ ...giver, intent: clause.intent, verb: clause.verb });
    else if (clause.refersBack && subject) {
      const place = clause.place ?? (clause.intent === 'remove' ? subject.place : undefined);
      shared.push({ ...clause, object: clause.object || subject.object, place });
    } else shared.push(clause);
  }
  return shared;
}
