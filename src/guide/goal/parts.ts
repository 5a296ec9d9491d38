// Cuts what follows a verb at its prepositions and commas, and tells the nouns of each part from what is meant literally.
import { pattern } from '../../context/language/word-lists.js';
import { once } from '../../support/once.js';
import { goalWords as words } from './goal-words.js';
import { taskWords } from './task-words.js';

/** "with the title Tea" has the link "with", the noun "title" and the literal "Tea". */
export interface Part {
  /** Empty for the verb's object. */
  link: string;
  text: string;
  noun: string;
  literal: string | undefined;
}

// While a goal is parsed, each quotation is replaced by one private character, so that its words are never taken for
// keywords.
export const firstMark = 0xe000;
export const mark = '[\\uE000-\\uF8FF]';

export const url = String.raw`https?://\S+|[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?:/\S*)?`;

const patterns = once(() => {
  const participle = pattern`(?:\w{2,}[^\We]${words.pastEnding}|${words.participles}) ${words.afterParticiple}`.source;
  // After a noun, and only there, "tagged" names a field.
  const bare = pattern`(?<=\S )(?<!\b${words.articles} )${words.bareParticiples}`.source;
  const link = pattern`(?:${words.relatives} )?(?:${words.beforeName}|${participle}|${bare}|${words.links})|${words.relatives}`;
  return {
    link: pattern`(?:,| ${words.and})? (${link.source}):? (?=\S)|(,|:| =) `,
    compound: new RegExp(pattern`\b${words.compounds}\b`, 'gi'),
    articles: pattern`^(?:${words.articles} )+`,
    typed: pattern`^(?:${mark}|[$€£#+-]?\d|\S+@\S|(?:${url})$|${words.dates}$)`,
    labelled: pattern`^(${words.labels}) (?!(?:${words.widgets}|${words.labels}|${words.containers})$)(\S.*)$`,
    named: pattern`^(${words.sorts}) (?!(?:${words.widgets}|${words.labels}|${words.sorts}|${taskWords.sendable})s?$)(\S+)$`,
    handle: pattern`^(${words.sorts}) (\S*[a-z][\d_./]\S*|${taskWords.qualities})$`,
    qualified: pattern`^(${words.persons}) (?!(?:${words.widgets}|${words.labels}|${words.sorts}|${words.places}|${words.again}|${taskWords.sendable}|\S+${words.nounEndings})s?$)(\S+)$`,
    held: pattern`^${words.definite} (?!(?:${words.sorts}|${words.ordinals}|${words.last}|${words.articles}|${taskWords.fillers}) )(\S+) (${words.namedHolders})$`,
    trailingNoun: pattern`^(.+?) (${words.labels}|${words.sorts}|${words.widgets})$`,
    quotation: new RegExp(mark),
  };
});

/** The verb's object comes first, even if it is empty. */
export function partsOf(text: string): [Part, ...Part[]] {
  // With a capital, a small word is part of a name: "move it to In Progress".
  const glued = text
    .replace(patterns().compound, compound => compound.replaceAll(' ', '\u00A0'))
    .replace(/(?<= )(\p{Lu}\p{Ll}+) (?=\p{L})/gu, (whole, word: string) =>
      words.links.has(word) ? `${word}\u00A0` : whole,
    );
  const [head = '', ...others] = ` ${glued}`.split(patterns().link);
  const parts: [Part, ...Part[]] = [partOf('', head)];
  for (let at = 0; at < others.length; at += 3) {
    // A comma joins as "and" does, and a colon as "is".
    let link = others[at] ?? (others[at + 1] === ',' ? words.and : words.is).first;
    // Nor is "Untitled" a participle.
    const [, name, own] = /^(\p{Lu}\S+) (\S+)$/u.exec(link) ?? [];
    if (name && own) {
      const before = parts.pop() as Part;
      parts.push(partOf(before.link, `${before.text} ${name}`));
      link = own;
    }
    const part = partOf(link, others[at + 2] ?? '');
    const last = parts.at(-1) as Part;
    if (others[at + 1] !== ',' && goesOn(last, part))
      parts[parts.length - 1] = partOf(last.link, `${last.text} ${part.link} ${part.text}`);
    else parts.push(part);
  }
  return parts;
}

export function withoutArticles(text: string): string {
  return text.replace(patterns().articles, '');
}

/** A quotation, a number, an address or a date, which no label can be. */
export function isTyped(text: string): boolean {
  return patterns().typed.test(text);
}

export function startsWithLabel(text: string): boolean {
  return patterns().labelled.test(withoutArticles(text));
}

/** A name without quotes may have small words in it: "called Trip to Rome". */
function goesOn(last: Part, { link, text, noun, literal }: Part): boolean {
  const isText = words.beforeName.has(last.link) || (last.link && last.literal && words.sentences.has(last.noun));
  if (!isText || patterns().quotation.test(last.text)) return false;
  return (
    words.withinName.has(link) &&
    withoutArticles(text) === text &&
    !isTyped(text) &&
    !/\w\/\w/.test(text) &&
    !(noun && literal)
  );
}

function partOf(link: string, written: string): Part {
  const text = written.trim().replaceAll('\u00A0', ' ');
  const bare = withoutArticles(text);
  const all = bare.split(' ');
  const part = { link: link.toLowerCase(), text };
  const quoted = all.findIndex(word => patterns().quotation.test(word));
  if (quoted >= 0) return { ...part, noun: all.toSpliced(quoted, 1).join(' '), literal: all[quoted] };

  const [, label, value] = patterns().labelled.exec(bare) ?? patterns().named.exec(bare) ?? [];
  const start = all.findIndex(word => isTyped(word) || /^\p{Lu}.|^[^\P{Lu}I]$/u.test(word));
  // "The User Manager" is a name, and no user's.
  const isTitle = bare !== text && /^\p{Lu}\S* \p{Lu}/u.test(bare);
  if (label && start <= 0 && link && !isTitle) return { ...part, noun: label, literal: value };
  // A login or a file's name has no capital.
  const [, owner, handle] = patterns().handle.exec(bare) ?? patterns().qualified.exec(bare) ?? [];
  if (owner && start < 0) return { ...part, noun: owner, literal: handle };
  const [, own, holder] = (words.beforePlace.has(link) && patterns().held.exec(text)) || [];
  if (holder && start < 0) return { ...part, noun: holder, literal: own };
  if (start < 0) return { ...part, noun: bare, literal: undefined };
  const [, name, sort] = start ? [] : (patterns().trailingNoun.exec(bare) ?? []);
  // "The Website project" ends in its noun, and "Buy milk" does not.
  if (name && sort === sort?.toLowerCase() && (bare !== text || isTyped(name) || words.labels.has(sort)))
    return { ...part, noun: sort ?? '', literal: name };
  return { ...part, noun: all.slice(0, start).join(' '), literal: all.slice(start).join(' ') };
}
