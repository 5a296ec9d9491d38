import { once } from '../../support/once.js';
import { anyOf, goalWords, leadingVerb } from './goal-words.js';

export interface GoalValue {
  /** The field that it is for. Absent: the one that the function is about. */
  label?: string | undefined;
  text: string;
}

/** One thing that a goal asks for. */
export interface Clause {
  /** Absent if it starts with no verb that we know. */
  deed?: string | undefined;
  verb: string;
  /** All that follows the verb, as it was written. */
  rest: string;
  /** What the verb acts on, without articles and values. */
  object: string;
  /** The "cart" of "add it to the cart". */
  place?: string | undefined;
  /** The item's own name: quoted, or after "called". */
  name?: string | undefined;
  /** What is to be typed or chosen. */
  values: GoalValue[];
  nth?: number | undefined;
  /** Its object is "it", or the like. */
  refersBack: boolean;
}

// While a goal is taken apart, each quotation is one private character, so that its words are never read as ours.
const firstMark = 0xe000;
const mark = '[\\uE000-\\uF8FF]';
const quotation = /"([^"]*)"|“([^”]*)”|‘([^’]*)’|`([^`]*)`|(?<![\p{L}\p{N}])'(.*?)'(?![\p{L}\p{N}])/gu;
const joint = /(\s*[,;.]?\s+(?:and then|and after that|after that|afterwards|then),?\s+|\s*;\s*|,?\s+and\s+|[,.]\s+)/i;
const literal = String.raw`${mark}|\S+@\S+|https?://\S+|[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?:/\S*)?`;

const patterns = once(() => {
  const { articles, pronouns, labels, ordinals } = goalWords();
  const article = `(?:${anyOf(articles)} )`;
  const label = String.raw`${article}*(${anyOf(labels)}|[\p{L}-]+(?= ${mark}))`;
  const stop = String.raw`(?=,? (?:and|with) ${label.replace(/\((?!\?)/, '(?:')} |, |$)`;
  return {
    articles: new RegExp(`^${article}+`, 'i'),
    pronoun: new RegExp(`^${anyOf(pronouns)}(?: again)?$`, 'i'),
    ordinal: new RegExp(String.raw`^(?:(${anyOf(ordinals)})|(\d+)(?:st|nd|rd|th)|(last)|top)(?: |$)`, 'i'),
    labelled: new RegExp(
      String.raw`(?:(?:^|,? )(?:with|using|and)|,) ${label}(?::| =| of| set to| as)? (.+?)${stop}`,
      'giu',
    ),
    leadingLabel: new RegExp(`^${article}*(${anyOf(labels)}) (\\S.*)$`, 'i'),
  };
});

export function clausesOf(goal: string): Clause[] {
  const quotes: string[] = [];
  const masked = goal
    .replace(new RegExp(mark, 'g'), '')
    .replace(quotation, (...groups: (string | undefined)[]) => {
      quotes.push(groups.slice(1, 6).find(group => group !== undefined) ?? '');
      return String.fromCharCode(firstMark + quotes.length - 1);
    })
    .replace(/\s+/g, ' ')
    .replace(/\b(press|tap) and hold\b/gi, 'long press')
    .trim()
    .replace(/[.!]$/, '');
  const unmask = (text: string): string =>
    text.replace(new RegExp(mark, 'g'), character => quotes[character.charCodeAt(0) - firstMark] ?? '');
  return shareObjects(split(masked).map(text => readClause(text, unmask)));
}

/** "Then" always parts two clauses. A comma or "and" does so only before a verb: "salt and pepper" is one thing. */
function split(goal: string): string[] {
  const [first = '', ...others] = goal.split(joint);
  const clauses = [first];
  for (let at = 0; at < others.length; at += 2) {
    const [link = '', text = ''] = others.slice(at, at + 2);
    const verb = leadingVerb(text);
    const isVerb = verb && (verb.isPlain || leadingVerb(first)?.isPlain === false);
    const isField = / with /i.test(clauses.at(-1) ?? '') && patterns().leadingLabel.test(text);
    if (/then|after|;/i.test(link) || (isVerb && !isField)) clauses.push(text);
    else clauses.push(`${clauses.pop() ?? ''}${link}${text}`);
  }
  return clauses.filter(Boolean);
}

function readClause(text: string, unmask: (text: string) => string): Clause {
  // "Turn the sound off" is "turn off the sound".
  const found = leadingVerb(text.replace(/^(turn|switch|toggle) (.+) (on|off)$/i, '$1 $3 $2'));
  const deed = found?.deed;
  const values: GoalValue[] = [];
  let rest = found?.rest ?? text;
  const take = (pattern: RegExp): string | undefined => {
    const match = pattern.exec(rest);
    if (match) rest = rest.replace(pattern, ' ').replace(/ +/g, ' ').trim();
    return match?.[1];
  };
  const give = (value: string | undefined, label?: string): void => {
    if (value !== undefined) values.push({ ...(label && { label: unmask(label) }), text: unmask(value) });
  };

  const written = unmask(rest);
  rest = rest.replace(patterns().labelled, (_, label: string, value: string) => (give(value, label), ''));
  if (deed === 'change' || deed === 'sort') give(take(/(?:^| )(?:to|by) (.+?)(?= in (?:the )?settings$|$)/i));
  if (deed === 'sign-in' || deed === 'sign-up')
    give(take(new RegExp(`(?:^| )(?:as|with(?= (?:${literal}))) (\\S+)`, 'i')));
  let name = take(
    /(?:^| )(?:called|named|titled|entitled|saying|that says|labell?ed|about) (.+?)(?= (?:to|from|in) (?:the|my) |$)/i,
  );
  if (deed === 'type') give(take(/(?:^| )with (.+)$/i) ?? take(/^(.+?)(?= (?:in|into|as|for) )/i));
  if (deed === 'search') give(take(/(?:^| )for (.+?)(?= (?:in|on) (?:the|my) |$)/i));
  const recipient = take(new RegExp(`(?:^| )to (\\S+@\\S+)`, 'i'));
  give(recipient, 'to');
  give(take(/(?:^| )(?:for|at|of|to) ([$€£]?\d[\d:.,]*(?: ?[ap]m\b)?)/i));
  const place = take(/(?:^| )(?:to|from|in|into|on|under|as) (?!and )(.+)$/i);
  name ??= take(new RegExp(`(?:^| )(?:(?:for|with|of) )?(${literal})(?= |$)`, 'i'));

  const refersBack = patterns().pronoun.test(rest) || /^(?:that|this) /i.test(rest);
  const isIndefinite = /^(?:an?|some|any) /i.test(rest);
  rest = patterns().pronoun.test(rest) ? '' : bare(rest);
  const nth = nthOf(rest);
  if (nth !== undefined) rest = rest.replace(patterns().ordinal, '');
  // What is searched for needs no quotes: "find coffee". "Find a product" gives no text.
  if (deed === 'search' && !values.length && name === undefined && rest && !isIndefinite && !/^the /i.test(written))
    [name, rest] = [rest, ''];
  return {
    deed,
    verb: found?.words ?? '',
    rest: written,
    object: unmask(rest),
    place: place && unmask(bare(place)),
    name: name && unmask(name),
    values,
    nth,
    refersBack,
  };
}

function bare(phrase: string): string {
  return phrase.replace(patterns().articles, '');
}

function nthOf(phrase: string): number | undefined {
  const match = patterns().ordinal.exec(phrase);
  if (!match || /^(?:first|last) name\b/i.test(phrase)) return undefined;
  const [, word, number, last] = match;
  if (word) return goalWords().ordinals.indexOf(word.toLowerCase());
  return last ? -1 : Math.max(0, Number(number ?? 1) - 1);
}

/** "Add and remove a task" is "add a task and remove it", and "it" is of the kind that the clause before names. */
function shareObjects(clauses: Clause[]): Clause[] {
  const needsObject = (clause: Clause): boolean =>
    !clause.rest && /^(?:add|change|remove|open)$/.test(clause.deed ?? '');
  const shared: Clause[] = [];
  for (const [at, clause] of clauses.entries()) {
    const [earlier, giver] = [clauses[at - 1], clauses.slice(at).find(other => !needsObject(other))];
    const subject = shared.findLast(other => other.deed === 'add') ?? shared.at(-1);
    if (earlier && needsObject(earlier))
      shared.push({
        ...clause,
        object: subject?.object ?? '',
        place: subject?.place,
        name: undefined,
        refersBack: true,
      });
    else if (needsObject(clause) && giver) shared.push({ ...giver, deed: clause.deed, verb: clause.verb });
    else if (clause.refersBack && subject) {
      const place = clause.place ?? (clause.deed === 'remove' ? subject.place : undefined);
      shared.push({ ...clause, object: clause.object || subject.object, place });
    } else shared.push(clause);
  }
  return shared;
}
