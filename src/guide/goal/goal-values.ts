// Finds the values in what follows a clause's verb.
import { pattern } from '../../context/language/word-lists.js';
import { once } from '../../support/once.js';
import { widgetWords } from '../lexical/widget-words.js';
import { goalWords as words } from './goal-words.js';
import type { Intent } from './verbs.js';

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

const patterns = once(() => {
  const { and, labels, widgets } = words;
  const articles = pattern`(?:${words.articles} )*`.source;
  // Any word is a label before a quotation.
  const label = String.raw`(?:${labels}|(?!${and} )[\p{L}-]+(?= ${mark}))`;
  const link = pattern`(?::| =| ${words.beforeValue})? `.source;
  const start = pattern`(?:(?:^|,? )(?:${words.using}|${and})|,) `.source;
  const end = pattern`(?=,? (?:${and}|${words.with}) ${articles}${label}${link}|, |$)`.source;
  const sort = pattern`(?:${words.sorts}|${words.placeholders})\b`.source;
  return {
    amount: pattern`[$€£]?\d[\d:.,]*(?: ?${words.meridiems}\b)?`.source,
    particular: pattern`^${words.indefinite} (?!(?:\S+ )*${sort})([a-z-]+(?: [a-z-]+){0,2})$`,
    labelled: new RegExp(`${start}${articles}(${label})${link}(.+?)${end}`, 'giu'),
    leadingLabel: pattern`^${articles}(${labels})${link}(?!${widgets}\b)(\S.*)$`,
  };
});

/** Whether a text starts with the name of a field and a value, as "title Hello" does. */
export function startsWithLabel(text: string): boolean {
  return patterns().leadingLabel.test(text);
}

export function takeApart(intent: Intent | undefined, text: string): Phrase {
  const { as, definite, from, indefinite, to } = words;
  const { amount } = patterns();
  const values: GoalValue[] = [];
  let rest = text;
  /** Removes from `rest` the first match that starts at a word, and returns its groups. */
  const take = ({ source }: RegExp): (string | undefined)[] => {
    const atWord = pattern`(?:^| )${source}`;
    const match = atWord.exec(rest);
    if (match) rest = rest.replace(atWord, ' ').replace(/ +/g, ' ').trim();
    return match?.slice(1) ?? [];
  };
  const give = (texts: readonly (string | undefined)[], ...labels: (string | undefined)[]): void => {
    for (const [at, text] of texts.entries()) if (text !== undefined) values.push({ label: labels[at], text });
  };

  rest = rest.replace(patterns().labelled, (_, label: string, text: string) => (give([text], label), ''));
  switch (intent) {
    case 'sign-in':
    case 'sign-up':
      give(take(pattern`(?:${as} (?!${indefinite} )|${words.with} (?=${mark}|\S+@))(\S+)`));
      break;
    case 'change':
    case 'sort': {
      const [label] = take(pattern`^${words.possessives} (.+?)(?= ${to} )`);
      give(
        take(pattern`(?:${to}|${words.by}) (.+?)(?= ${words.in} (?:${definite} )?${widgetWords.settings}$|$)`),
        label,
      );
      if (label) rest = words.pronouns.first;
      break;
    }
    case 'type': {
      give(take(pattern`${words.with} (.+)$`));
      if (!values.length) give(take(pattern`^(.+?)(?= ${words.beforeField} )`));
      const [label, text] = values.length ? [] : take(patterns().leadingLabel);
      give([text], label);
      break;
    }
    case 'search':
    case 'get':
    case 'book':
      give(take(pattern`${from} (.+?) ${to} (.+)$`), from.first, to.first);
      if (intent === 'search' && !values.length)
        give(take(pattern`${words.for} (?!${indefinite} )(.+?)(?= ${words.beforeScope} ${definite} |$)`));
      break;
    case 'transfer':
    case 'pay':
    case 'send':
      give(take(pattern`^(${amount})(?: \w+)?? ${to} (.+)$`), 'amount', to.first);
      break;
    default:
  }

  // "Open the page about us" names a widget, and not an item.
  const isCaption = (intent === 'open' || intent === 'tap') && pattern` ${words.about} `.test(` ${rest} `);
  let [name] = isCaption ? [] : take(pattern`${words.beforeName} (.+?)(?= ${words.afterName} ${definite} |$)`);
  give(take(pattern`${to} (\S+@\S+)`), to.first);
  give(take(pattern`${words.beforeAmount} (${amount})`));
  if (intent === 'add') give(take(pattern`${words.beforeUrl} (${url})$`), widgetWords.urlField.first);
  if (intent === 'open' && pattern`^(?:${url})$`.test(rest)) [name, rest] = [rest, words.website.first];
  const [place] = take(pattern`${words.beforePlace} (?!${words.and} )(.+)$`);
  name ??= take(pattern`(?:${words.beforeLiteral} )?(${mark}|\S+@\S+|${url})(?= |$)`)[0];
  // What is searched for needs no quotes: "find coffee", "find a backpack". "Find a product" gives no text.
  if (intent === 'search' && !values.length && name === undefined) {
    if (!rest || words.unspecific.openingOf(rest)) [name] = take(patterns().particular);
    else [name, rest] = [rest, ''];
  }
  return { values, name, place, rest };
}
