// Finds the values in what follows a clause's verb.
import { once } from '../../support/once.js';
import { anyOf, goalWords } from './goal-words.js';

export interface GoalValue {
  /** The field that it is for. Absent: the one that the function is about. */
  label?: string | undefined;
  text: string;
}

interface Phrase {
  values: GoalValue[];
  name: string | undefined;
  place: string | undefined;
  /** What is left: the verb's object. */
  rest: string;
}

// While a goal is parsed, each quotation is replaced by one private character, so that its words are never taken for
// keywords.
export const firstMark = 0xe000;
export const mark = '[\\uE000-\\uF8FF]';

const url = String.raw`https?://\S+|[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?:/\S*)?`;
const amount = String.raw`[$€£]?\d[\d:.,]*(?: ?[ap]m\b)?`;

const patterns = once(() => {
  const articles = `(?:${anyOf(goalWords().articles)} )*`;
  const known = anyOf(goalWords().labels);
  // Any word is a label before a quotation.
  const label = String.raw`(?:${known}|(?!and )[\p{L}-]+(?= ${mark}))`;
  const link = '(?::| =| of| set to| as)? ';
  const end = `(?=,? (?:and|with) ${articles}${label}${link}|, |$)`;
  const sort = anyOf([...goalWords().sorts, ...goalWords().placeholders]);
  return {
    particular: new RegExp(`^an? (?!(?:\\S+ )*${sort}\\b)([a-z-]+(?: [a-z-]+){0,2})$`, 'i'),
    labelled: new RegExp(`(?:(?:^|,? )(?:with|using|and)|,) ${articles}(${label})${link}(.+?)${end}`, 'giu'),
    leadingLabel: new RegExp(`^${articles}(${known})${link}(?!${anyOf(goalWords().widgets)}\\b)(\\S.*)$`, 'i'),
    literal: new RegExp(String.raw`(?:^| )(?:(?:for|with|of) )?(${mark}|\S+@\S+|${url})(?= |$)`, 'i'),
  };
});

/** Whether a text starts with the name of a field and a value, as "title Hello" does. */
export function startsWithLabel(text: string): boolean {
  return patterns().leadingLabel.test(text);
}

export function takeApart(intent: string | undefined, text: string): Phrase {
  const values: GoalValue[] = [];
  let rest = text;
  const take = (pattern: RegExp): (string | undefined)[] => {
    const match = pattern.exec(rest);
    if (match) rest = rest.replace(pattern, ' ').replace(/ +/g, ' ').trim();
    return match?.slice(1) ?? [];
  };
  const give = (texts: readonly (string | undefined)[], ...labels: (string | undefined)[]): void => {
    for (const [at, text] of texts.entries()) if (text !== undefined) values.push({ label: labels[at], text });
  };

  rest = rest.replace(patterns().labelled, (_, label: string, text: string) => (give([text], label), ''));
  switch (intent ?? '') {
    case 'sign-in':
    case 'sign-up':
      give(take(new RegExp(String.raw`(?:^| )(?:as (?!an? )|with (?=${mark}|\S+@))(\S+)`, 'i')));
      break;
    case 'change':
    case 'sort': {
      const [label] = take(/^(?:its|their) (.+?)(?= to )/i);
      give(take(/(?:^| )(?:to|by) (.+?)(?= in (?:the )?settings$|$)/i), label);
      if (label) rest = 'it';
      break;
    }
    case 'type': {
      give(take(/(?:^| )with (.+)$/i));
      if (!values.length) give(take(/^(.+?)(?= (?:in|into|as|for) )/i));
      const [label, text] = values.length ? [] : take(patterns().leadingLabel);
      give([text], label);
      break;
    }
    case 'search':
    case 'get':
    case 'book':
      give(take(/(?:^| )from (.+?) to (.+)$/i), 'from', 'to');
      if (intent === 'search' && !values.length) give(take(/(?:^| )for (?!an? )(.+?)(?= (?:in|on) (?:the|my) |$)/i));
      break;
    case 'transfer':
    case 'pay':
    case 'send':
      give(take(new RegExp(`^(${amount})(?: \\w+)?? to (.+)$`, 'i')), 'amount', 'to');
  }

  const naming =
    /(?:^| )(?:called|named|titled|saying|that says|labell?ed|about) (.+?)(?= (?:to|from|in) (?:the|my) |$)/i;
  let [name] = /^(?:open|tap)$/.test(intent ?? '') && / about /i.test(` ${rest} `) ? [] : take(naming);
  give(take(/(?:^| )to (\S+@\S+)/i), 'to');
  give(take(new RegExp(`(?:^| )(?:for|at|of|to) (${amount})`, 'i')));
  if (intent === 'add') give(take(new RegExp(`(?:^| )(?:for|to|with) (${url})$`, 'i')), 'URL');
  if (intent === 'open' && new RegExp(`^(?:${url})$`, 'i').test(rest)) [name, rest] = [rest, 'website'];
  const [place] = take(/(?:^| )(?:to|from|in|into|on|under|as) (?!and )(.+)$/i);
  name ??= take(patterns().literal)[0];
  // What is searched for needs no quotes: "find coffee", "find a backpack". "Find a product" gives no text.
  if (intent === 'search' && !values.length && name === undefined) {
    if (/^(?:an?|some|any|the) |^$/i.test(rest)) [name] = take(patterns().particular);
    else [name, rest] = [rest, ''];
  }
  return { values, name, place, rest };
}
