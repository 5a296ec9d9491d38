// Takes apart a sentence that says what the app is to show: its subject, what is said of that, and where.
import { pattern } from '../../context/language/word-lists.js';
import { wordsOf } from '../../context/language/words.js';
import { goalWords } from './goal-words.js';
import { taskWords as words } from './task-words.js';

export interface Statement {
  /** Quotations keep their marks. */
  subject: string;
  /** Empty where the subject is only said to be there. */
  complement: string;
  where: string | undefined;
  isNegated: boolean;
  /** It is said to be saved, and not to be shown. */
  isSaved: boolean;
}

export function statementOf(sentence: string): Statement {
  const quotes: string[] = [];
  const masked = sentence.replace(/"[^"]*"/g, quote => `"${quotes.push(quote) - 1}"`);
  const unmask = (text: string): string => text.replace(/"(\d+)"/g, (_, at: string) => quotes[Number(at)] ?? '');
  // A capital makes a name of it: "Read book is listed".
  const verbs = new RegExp(
    String.raw`^(.+?)(?<!\b${goalWords.definite})(?! ${goalWords.containers} ${goalWords.afterSubject} )((?: (?:${goalWords.afterSubject}|${words.inVerbGroup})(?!\S))+)(.*)$`,
  );
  const [, before = masked, verb = '', after = ''] = verbs.exec(masked) ?? [];
  const [complement, later] = withoutScope(after);
  // Of two places, the first is part of a name: "Death on the Nile is in the results".
  const [subject, where] = later === undefined ? withoutScope(before) : [before, later];
  const isNegated = goalWords.absence.occursIn(`${subject} ${verb} ${complement}`.replace(/ \p{Lu}\S*/gu, ''));
  // "The list shows Tea" is "Tea is shown in the list".
  const isContainer = pattern`\b(?:${words.anywhere}|${goalWords.containers})$`.test(subject);
  const isCount = /^\d+$/.test(complement);
  const isTurned =
    (isContainer || goalWords.objectPronouns.has(complement)) &&
    words.holding.occursIn(verb) &&
    complement !== '' &&
    !isCount;
  const place = isTurned ? subject.replace(pattern`^${goalWords.definite} `, '') : where;
  const [, turn] = pattern`^(?:${words.switched} )?(${words.on}|${words.off})$`.exec(complement) ?? [];
  return {
    subject: unmask(isTurned ? complement : subject),
    complement: isTurned
      ? ''
      : (turn ?? unmask(contentOf(complement.replace(pattern`^${goalWords.from} \S+(?= )`, '')))),
    where: place === undefined || words.anywhere.has(place) ? undefined : unmask(place).replaceAll('"', ''),
    isNegated,
    isSaved: words.saved.occursIn(`${verb} ${complement}`) && !isTurned,
  };
}

/** A place has an article or a capital. "Due on Friday" names none. */
function withoutScope(text: string): [rest: string, where: string | undefined] {
  const scope = [goalWords.beforeScope, words.towards].join('|');
  const [, rest, link, where] =
    new RegExp(
      String.raw`^(.*?) (${scope}) (?:${goalWords.definite} |(?=\p{Lu}|")|(?<=${goalWords.under} )(?!${goalWords.pronouns}\b))(.+)$`,
      'u',
    ).exec(text) ?? [];
  const isPlace = where && !goalWords.of.has(link) && !goalWords.dates.has(where) && !/(?<!")\d(?!")/.test(where);
  return isPlace ? [rest?.trim() ?? '', where] : [text.trim(), undefined];
}

/** Without the words that any expectation has. */
export function contentOf(sentence: string): string {
  const { articles, afterSubject, absence, beforeSubject, pronouns, possessives, links, widgets } = goalWords;
  const grammar = [
    goalWords.subjects,
    articles,
    afterSubject,
    absence,
    beforeSubject,
    pronouns,
    possessives,
    links,
    widgets,
  ];
  const lists = [...grammar, words.shown, words.saved, words.anywhere, words.inVerbGroup];
  const isCommon = (word: string): boolean => lists.some(list => list.has(word));
  // With a capital, "Sent" is a name, and so is the first word of "On loan".
  const isName = (word: string): boolean =>
    /^\p{Lu}./u.test(word) && ![goalWords.subjects, articles, possessives].some(list => list.has(word));
  return (sentence.match(/"[^"]*"|\S+/g) ?? [])
    .map(word => word.replace(/[,.]$/, ''))
    .filter(
      (word, _, all) =>
        word.startsWith('"') ||
        isName(word) ||
        (all.length === 1 && words.states.has(word)) ||
        (wordsOf(word).length && !isCommon(word)),
    )
    .join(' ');
}
