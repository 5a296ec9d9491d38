import { pattern } from '../../context/language/word-lists.js';
import { defined } from '../../support/json.js';
import { once } from '../../support/once.js';
import type { Clause } from './clause.js';
import { readClauses } from './credential-clauses.js';
import { looksLikePassword } from './credential-words.js';
import { takeApart } from './goal-values.js';
import { goalWords as words } from './goal-words.js';
import { firstMark, mark, withoutArticles } from './parts.js';
import { reworded } from './rewordings.js';
import { clauseTextsOf } from './sentences.js';
import { hasIntent, leadingVerb, verbWords, withoutPreamble, type Intent } from './verbs.js';

export type { Clause };

const quotation = /"([^"]*)"|“([^”]*)”|‘([^’]*)’|`([^`]*)`|(?<![\p{L}\p{N}])'(.*?)'(?![\p{L}\p{N}])/gu;

const patterns = once(() => ({
  holding: new RegExp(pattern`\b${words.holding}\b`, 'gi'),
  separated: pattern`^(${words.separable}) (.+?)(?: ${words.again})? (${words.particles})((?: ${words.again}| ${words.afterParticle} .+)?)$`,
  unknownVerb: pattern`^([a-z]{3,}) (?:${words.afterVerb}\b|${mark}|(?!${words.afterSubject} |${words.participles} |\w+${words.pastEnding} )\S+ \S+ )`,
  aside: pattern` ${words.beforeScope} (?:${words.definite} )?(?:[\w-]+ ){0,2}${words.apps}(?= ${words.to} |$)|(?<=${words.sorts}) ${words.speaker} \w+(?= ${words.links} |$)`,
  bestowal: pattern`^${words.bestowing} (.+?) (${words.indefinite}|${words.definite}) (.+)$`,
  // Any verb after a singular subject ends in an s.
  sentence: pattern` (?:${words.afterSubject}|${words.modals})\b|^(?:${words.subjects}|${words.only}) |^\S+ \S+ (?!${words.sorts}s )[a-z]+[^s]s \S`,
  replacement: pattern` ${words.with} (?=${mark}|(?!.* ${words.with} ))`,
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
    .replace(new RegExp(`:(?=${mark})`, 'g'), ': ')
    .replace(/\s+/g, ' ')
    .replace(patterns().holding, verbWords['long-press'].first)
    .trim()
    .replace(/\.$/, '')
    .replace(/(\S*)!$/, (whole, word: string) => (looksLikePassword(word) ? whole : word));
  const unmask = (text: string): string =>
    text.replace(new RegExp(mark, 'g'), character => quotes[character.charCodeAt(0) - firstMark] ?? '');
  const texts = clauseTextsOf(masked, unmask);
  return shareObjects(readClauses(texts, unmask, text => readClause(text, unmask)));
}

function readClause(text: string, unmask: (text: string) => string): Clause {
  const found = verbOf(reworded(withoutPreamble(text), 'clauses'));
  const written = (found?.rest ?? text).replace(patterns().aside, '');
  const phrase = takeApart(found, written);
  const { pronoun, ordinal } = patterns();
  const noun = pronoun.test(phrase.rest) ? '' : withoutArticles(phrase.rest);
  const nth = nthOf(noun);
  const quoted = (own: string): string => unmask(own.replace(new RegExp(mark, 'g'), '"$&"'));
  return {
    says: quoted(text),
    sentence: hasIntent(found, 'expect') ? quoted(written) : undefined,
    intent: found?.intent,
    verb: found?.words ?? '',
    rest: unmask(written),
    object: unmask(nth === undefined ? noun : noun.replace(ordinal, '')),
    place: phrase.place && unmask(phrase.place),
    name: phrase.name && unmask(phrase.name),
    values: phrase.values.map(({ label, text, ...rest }) =>
      defined({ ...rest, label: label && unmask(label), text: unmask(text) }),
    ),
    quotes: text.match(new RegExp(mark, 'g'))?.map(unmask),
    nth,
    refersBack: pronoun.test(phrase.rest) || words.demonstratives.openingOf(phrase.rest) !== undefined,
  };
}

function verbOf(text: string): { intent: Intent; words: string; rest: string } | undefined {
  const { separated, unknownVerb, sentence, bestowal } = patterns();
  const forbidding = words.forbidding.openingOf(text);
  // It keeps its own words, by which the guard knows that "do not log out" allows nothing.
  if (forbidding) return { intent: 'turn-off', words: forbidding, rest: text.slice(forbidding.length + 1) };
  const [, owner, ...given] = bestowal.exec(text) ?? [];
  if (owner)
    return { intent: 'change', words: words.bestowing.first, rest: [owner, words.with.first, ...given].join(' ') };
  const [, act, object] = pattern`^${words.lightVerbs} (\w+) ${words.of} (.+)$`.exec(text) ?? [];
  const meant = act && leadingVerb(`${act} ${object ?? ''}`);
  if (meant && meant.intent.startsWith('other/')) return meant;
  // "Turn the sound off" is "turn off the sound".
  const [joined, plain] = [text.replace(separated, '$1 $3 $2$4'), text].map(leadingVerb);
  const known = joined && joined.words.length > (plain?.words.length ?? 0) ? joined : plain;
  if (known && words.replacing.has(known.words))
    return { ...known, rest: known.rest.replace(patterns().replacement, ` ${words.to.first} `) };
  // "Order them by name" buys nothing.
  const isSorting =
    known &&
    pattern` ${words.by} `.test(known.rest) &&
    !words.indefinite.openingOf(known.rest) &&
    verbWords.sort.has(`${known.words} ${words.by.first}`);
  if (isSorting) return { ...known, intent: 'sort' };
  if (known)
    return words.checking.has(known.words) && sentence.test(known.rest) ? { ...known, intent: 'expect' } : known;
  const verb = unknownVerb.exec(text)?.[1]?.toLowerCase();
  // "Kim Lee joins us" starts with a name.
  const isName = /^\p{Lu}\S* \p{Lu}\S* \p{Ll}+s\b/u.test(text);
  if (!verb || isName || [words.links, words.articles, words.subjects].some(list => list.has(verb))) return undefined;
  return { intent: `other/${verb}`, words: verb, rest: text.slice(verb.length + 1) };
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
    const subject =
      shared.findLast(other => other.intent === 'add') ?? shared.findLast(other => !hasIntent(other, 'expect'));
    if (hasIntent(clause, 'expect')) shared.push(clause);
    else if (earlier && needsObject(earlier))
      shared.push({
        ...clause,
        object: subject?.object ?? '',
        place: subject?.place,
        name: undefined,
        refersBack: true,
      });
    else if (needsObject(clause) && giver && !hasIntent(giver, 'expect'))
      shared.push({ ...giver, says: `${clause.says} ${giver.rest}`, intent: clause.intent, verb: clause.verb });
    else if (clause.refersBack && subject) {
      const place = clause.place ?? (clause.intent === 'remove' ? subject.place : undefined);
      shared.push({ ...clause, object: clause.object || subject.object, place });
    } else shared.push(clause);
  }
  return shared;
}
