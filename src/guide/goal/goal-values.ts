// Finds the object, the name, the place and the values in what follows a clause's verb. Each word ends in one of them.
import { pattern } from '../../context/language/word-lists.js';
import { widgetWords } from '../lexical/widget-words.js';
import { goalWords as words } from './goal-words.js';
import { isTyped, mark, partsOf, url, withoutArticles, type Part } from './parts.js';
import { taskWords } from './task-words.js';
import { hasIntent, type Intent } from './verbs.js';

export interface GoalValue {
  /** "With a photo" may be an option, but is no text to type. */
  isDescribed?: true | undefined;
  /** The field that it is for. Absent: the one that the function is about, or whichever it fits. */
  label?: string | undefined;
  text: string;
  /** It may name something to open first, and not something to enter: "in the project Website". */
  mayBePlace?: true | undefined;
  /** Its text is "it", which stands for what an earlier clause has named. */
  isEarlier?: true | undefined;
}

interface Phrase {
  values: GoalValue[];
  name: string | undefined;
  place: string | undefined;
  /** What is left: the verb's object. */
  rest: string;
}

export function takeApart(verb: { intent: Intent; words: string } | undefined, text: string): Phrase {
  const intent = verb?.intent;
  const is = (...intents: Intent[]): boolean => hasIntent({ intent }, ...intents);
  // The words of a button may look like a place: "Add to cart".
  if (is('tap', 'long-press', 'swipe', 'scroll', 'back', 'expect', 'calculate')) return asCaption(text);
  if (is('open') && pattern`^(?:${url})$`.test(text)) return { ...asCaption(words.website.first), name: text };
  // "Open an issue titled Typo" makes one.
  const isMaking =
    is('open') &&
    words.indefinite.openingOf(text) !== undefined &&
    pattern` (?:${words.beforeName} |${words.with} |${mark})`.test(text);
  if (is('open', 'turn-on', 'turn-off', 'toggle') && !isMaking) return withPlace(text, is('open'));
  if (is('search')) return asSearch(text, pattern` ${words.for}$`.test(verb?.words ?? ''));

  const opener = is('send', 'tell') ? pattern`${words.beforeMessage}|${words.that}` : pattern`${words.beforeMessage}`;
  const [, start = text, message] = pattern`^(.*?),? ?\b(?:${opener.source}):? (?!${mark} )(.+)$`.exec(text) ?? [];
  const [head, ...parts] = partsOf(start);
  // "Enter a bill" makes one, and "put Oslo as my city" does not.
  const isEntry = is('type', 'choose')
    ? !words.indefinite.openingOf(head.text) || words.labels.has(head.noun)
    : head.text !== '' && isLabelOf(parts[0]) && !words.indefinite.openingOf(head.text);
  const phrase = is('change', 'sort')
    ? asChange(head, parts, taskWords.renaming.has(verb?.words))
    : isEntry
      ? asEntries(head, parts)
      : withParts(asObject(intent, head), parts, intent);
  if (message) phrase.values.push({ label: (is('add') ? taskWords.bodies : words.message).first, text: message });
  return phrase;
}

function asCaption(text: string): Phrase {
  const [name] = new RegExp(mark).exec(text) ?? [];
  return { values: [], name, place: undefined, rest: name ? text.replace(name, '').replace(/ +/g, ' ').trim() : text };
}

/** What is opened or switched keeps its small words, as in "terms of use". Only a place is taken off its end. */
function withPlace(text: string, mayBeItem: boolean): Phrase {
  const isPlace = pattern`${words.definite} |${words.places}$|(?:\S+ )?${mark}|\S+[/@.]\w+$|.* ${words.widgets}$`
    .source;
  const [, object = text, tail = ''] =
    pattern`^(.+?)( (?:${words.beforeScope} (?:${isPlace}).*|${words.for} ${words.definite} ${words.places}))$`.exec(
      text,
    ) ?? [];
  const [head, ...parts] = partsOf(object);
  const isNamed =
    !parts.length &&
    head.noun &&
    head.literal &&
    (mayBeItem || (words.sorts.has(head.noun) && !words.widgets.has(head.noun)));
  const isItem = (mayBeItem && words.beforeName.has(parts[0]?.link)) || isNamed;
  const phrase =
    isItem && !words.about.has(parts[0]?.link) ? withParts(asObject('open', head), parts) : asCaption(object);
  return withParts(phrase, partsOf(tail.trim()).slice(1));
}

/** After "search for", all is sought. "Search the wiki for cats" says where first. */
function asSearch(text: string, isAllSought: boolean): Phrase {
  const [, from, to] = pattern`\b${words.from} (.+?) ${words.to} (.+)$`.exec(text) ?? [];
  if (from && to) return withParts(asObject('search', partsOf(text)[0]), partsOf(text).slice(1));
  const [, scope = '', query = text] = (isAllSought ? null : pattern`^(?:(.*?) )?${words.for} (.+)$`.exec(text)) ?? [];
  const [, sought = query, tail] =
    pattern`^(.+?) (?:${words.beforeScope} ${words.definite}|${words.under}(?! [$€£]?\d)) (.+)$`.exec(query) ?? [];
  const [, head = partsOf(sought)[0], ...parts] = partsOf(`${words.for.first} ${sought}`);
  const place = tail ?? (withoutArticles(scope) || undefined);
  const phrase = { values: [], name: undefined, place, rest: '' };
  const isSort = pattern`\b(?:${words.sorts}|${words.placeholders})s?$`.test(head.noun);
  if (isSort && head.literal) return withParts({ ...phrase, name: head.literal, rest: head.noun }, parts);
  // What is searched for needs no quotes: "find coffee", "find a backpack". "Find a product" gives no text.
  if (!sought || (isSort && (parts.length || words.unspecific.openingOf(sought))))
    return withParts({ ...phrase, rest: head.text }, parts);
  const isQuoted = head.literal !== undefined && new RegExp(mark).test(head.literal);
  return isQuoted
    ? withParts({ ...phrase, name: head.literal, rest: head.noun }, parts)
    : { ...phrase, name: withoutArticles(sought) };
}

/** A count or a sum of money before the noun is a value of its own: "two mugs", "a $20 expense". */
function asObject(intent: Intent | undefined, { text, noun, literal }: Part): Phrase {
  const phrase = { values: [], name: literal, place: undefined, rest: literal ? noun : text };
  const [, sum, item] =
    pattern`^([$€£]\d[\d.,]*|\d[\d.,]* ${words.currencies})(?: (.+))?$`.exec(withoutArticles(text)) ?? [];
  // "A 7:30 alarm" is not called so.
  const [, measure, measured] =
    pattern`^(\d+[:.]\d\d(?: ?[ap]m)?|\d[\d.,]*[ -]?${words.units}s?) (.+)$`.exec(withoutArticles(text)) ?? [];
  if (measure && measured && words.indefinite.openingOf(text))
    return { ...asObject(intent, partsOf(measured)[0]), values: [{ text: measure }] };
  // "Log 3 hours" names nothing that is made.
  if (intent === 'add' && pattern`^\d[\d.,]* ${words.units}s?$`.test(text))
    return { ...phrase, name: undefined, rest: '', values: [{ text }] };
  const [, number, counted] = pattern`^(\d{1,3}|${words.numbers})(?: (.+))?$`.exec(text) ?? [];
  if (!(sum ?? number) || hasIntent({ intent }, 'open', 'search', 'remove')) return phrase;
  const count = String(words.numbers.all.indexOf(number?.toLowerCase() ?? '') + 1 || number);
  const [object] = partsOf((sum ? item : counted) ?? '');
  const value = { label: (sum ?? !counted) ? words.amount.first : words.quantity.first, text: sum ?? count };
  return { ...asObject('open', object), values: count === '1' && counted ? [] : [value] };
}

/** "Set the title of the note Tea to Coffee": the object is a field, and an item may own it. */
function asChange(head: Part, parts: readonly Part[], isRenaming: boolean): Phrase {
  const at =
    [words.beforeNewValue, words.beforeSetNumber]
      .map(links =>
        parts.findIndex(
          ({ link, text }) =>
            links.has(link) && (links === words.beforeNewValue || pattern`^(?:\d|${words.numbers} )`.test(text)),
        ),
      )
      .find(index => index >= 0) ?? -1;
  const given = parts[at];
  if (!given) return withParts(asObject('change', head), parts);
  const [, pronoun, owner, owned] = pattern`^(?:(${words.possessives})|(.+?)['’]s) (.+)$`.exec(head.text) ?? [];
  const places = parts.slice(0, at).filter(({ link, noun }) => words.beforePlace.has(link) && words.places.has(noun));
  const between = parts.slice(0, at).filter(one => !places.includes(one));
  const isOwner = ({ link, noun }: Part): boolean => words.of.has(link) && pattern`^\S+ ${words.sorts}$`.test(noun);
  const named = between.find(one => (one.literal !== undefined && !words.from.has(one.link)) || isOwner(one));
  const qualifiers = between.filter(
    one => one !== named && !words.from.has(one.link) && !words.beforeName.has(one.link),
  );
  const field = [owned ?? head.text, ...qualifiers.map(({ link, text }) => `${link} ${text}`)].join(' ');

  const value: GoalValue = { text: given.text };
  let phrase: Phrase = { values: [value], name: undefined, place: undefined, rest: field };
  if (named && words.beforeName.has(named.link) && !qualifiers.length) {
    phrase = { ...phrase, name: named.text, rest: head.text };
  } else if (pronoun ?? owner ?? named) {
    const [own] = named?.literal && !owner ? [named] : partsOf(owner ?? named?.text ?? '');
    const [name, sort = ''] = own.noun.split(' ');
    const item = named && !own.literal && isOwner(named) ? { literal: name, noun: sort } : own;
    const isKind = pattern`^(?:${words.sorts}|${words.placeholders})$`.test(item.noun) && !item.literal;
    value.label = withoutArticles(field);
    phrase = { ...phrase, name: isKind ? undefined : (item.literal ?? (item.noun || undefined)) };
    phrase.rest = pronoun ? words.pronouns.first : (item.literal ?? isKind) ? item.noun : '';
  } else if (
    head.literal &&
    (isRenaming ||
      (isTyped(head.literal)
        ? head.noun && !words.widgets.has(head.noun)
        : words.sorts.has(head.noun) && !words.labels.has(head.noun)))
  ) {
    phrase = { ...phrase, name: head.literal, rest: head.noun };
  }
  const others = [...parts.slice(at + 1)];
  // An unquoted value goes on up to the next field or place: "set the title to War and Peace".
  const isMore = (part: Part | undefined, next: Part | undefined): part is Part =>
    part !== undefined &&
    !new RegExp(mark).test(value.text + part.text) &&
    words.withinName.has(part.link) &&
    withoutArticles(part.text) === part.text &&
    !(part.noun && part.literal) &&
    !words.beforeNewValue.has(next?.link);
  while (isMore(others[0], others[1])) value.text += ` ${others[0].link} ${others.shift()?.text ?? ''}`;
  return withParts(phrase, [...others, ...places]);
}

/** "Enter 70 as the weight and 180 as the height", "fill the title with Tea", "enter the title Tea". */
function asEntries(head: Part, parts: readonly Part[]): Phrase {
  const [next, ...later] = parts;
  const phrase = { values: [], name: undefined, place: undefined, rest: '' };
  // "Fill in the form as Kim" does not type "the form".
  const isForm = words.widgets.has(head.noun.split(' ').at(-1)) && !head.literal;
  if (isForm && next && words.as.has(next.link)) return withParts({ ...phrase, ...asCaption(head.text) }, parts);
  if (
    next &&
    words.beforeField.has(next.link) &&
    !(head.noun && head.literal) &&
    !words.places.has(withoutOwner(next.text))
  ) {
    const value = { label: withoutOwner(next.text).replace(pattern` ${words.widgets}$`, ''), text: head.text };
    const [another, ...rest] = later;
    const more = another && !words.beforePlace.has(another.link) ? asEntries(another, rest) : withParts(phrase, later);
    return { ...more, values: [value, ...more.values] };
  }
  if (next && words.with.has(next.link) && !(next.noun && next.literal))
    return withParts({ ...phrase, values: [{ label: withoutArticles(head.text), text: next.text }] }, later);
  const [labelled] = partsOf(`${words.with.first} ${head.text}`).slice(1);
  const isValue = labelled && ((labelled.noun && labelled.literal) || words.beforeValue.has(next?.link));
  return isValue ? withParts(phrase, [labelled, ...parts]) : withParts({ ...phrase, ...asCaption(head.text) }, parts);
}

function withParts(given: Phrase, parts: readonly Part[], intent?: Intent): Phrase {
  const phrase = { ...given, values: [...given.values] };
  for (let at = 0; at < parts.length; at++) {
    const [{ link, text, noun, literal }, next] = [parts[at] as Part, parts[at + 1]];
    const isPlace = words.beforePlace.has(link);
    const isVenue = words.at.has(link) && /^\p{Lu}/u.test(literal ?? '');
    const place = (isPlace || isVenue) && !/^[\d$€£]/.test(literal ?? '') && { mayBePlace: true as const };
    const bare = withoutOwner(text);
    const isJoint = words.joints.has(link) || words.relatives.has(link);
    const [, count = '', counted] = pattern`^(\d{1,2}|${words.numbers}) (${words.travellers})$`.exec(bare) ?? [];
    const [, before, day] = (link && pattern`^(.+) (${words.dates})$`.exec(literal ?? '')) || [];
    const [, ownDay, onDay] = pattern`^(${words.dates})['’]s (.+)$`.exec(text) ?? [];
    if (words.beforeName.has(link) && phrase.name === undefined) phrase.name = text;
    else if (isPlace && pattern`^(?:${words.earlierPlaces}|${words.demonstratives} ${words.namedHolders})$`.test(text))
      phrase.values.push({ text, mayBePlace: true, isEarlier: true });
    else if (counted)
      phrase.values.push({ label: words.quantity.first, text: String(words.numbers.all.indexOf(count) + 1 || count) });
    else if (before && day && !noun && !words.dates.has(before))
      phrase.values.push(
        { label: labelBy(link, before, intent), text: before, ...(words.silentLinks.has(link) && place) },
        { text: day },
      );
    else if (ownDay && /^\d/.test(onDay ?? '')) phrase.values.push({ text: ownDay }, { text: onDay ?? '' });
    else if (next && isJoint && isLabelOf(next))
      phrase.values.push({ label: withoutOwner(parts[++at]?.text ?? ''), text });
    else if (words.as.has(link) && words.articles.openingOf(text) && hasIntent({ intent }, 'sign-up', 'sign-in'))
      phrase.place ??= bare;
    else if (next && (isJoint || isPlace) && !isTyped(literal ?? '') && isValueOf(next, isJoint, noun, literal)) {
      phrase.values.push({ label: bare, text: next.text, ...place });
      at++;
    } else if (isPlace && (literal ? words.places.has(bare) || words.widgets.has(noun) : namesPlace(text)))
      phrase.place = [phrase.place, bare].filter(Boolean).join(' ');
    else if (literal && noun) phrase.values.push({ label: noun, text: literal, ...place });
    else {
      const label = labelBy(link, bare, intent);
      const isDescribed = !literal &&
        (bare !== text || words.by.has(link)) &&
        !isTyped(bare) && { isDescribed: true as const };
      phrase.values.push({ label, text: literal ?? bare, ...place, ...isDescribed });
    }
  }
  return phrase;
}

/** With no article, a word is somebody's name or an option, unless any app may have such a place: "to kim", "to favorites". */
function namesPlace(text: string): boolean {
  const lists = [words.places, words.containers, words.widgets, taskWords.collections, taskWords.usualPlaces];
  const isKnown = lists.some(list => list.occursIn(text)) || pattern`\b${words.sorts}s$`.test(text);
  return !text.includes('/') && (withoutOwner(text) !== text || isKnown || words.objectPronouns.has(text));
}

/** Whether a part names the field of the one before it: "Oslo as my city". */
function isLabelOf(part: Part | undefined): boolean {
  return (
    part !== undefined &&
    words.as.has(part.link) &&
    pattern`^(?:${words.definite}|${words.possessives}) `.test(part.text)
  );
}

function withoutOwner(text: string): string {
  return withoutArticles(text).replace(pattern`^${words.possessives} `, '');
}

/** Whether a part gives the value of the noun before it: "a priority of 3", "the project called Website". */
function isValueOf({ link, text }: Part, isAfterJoint: boolean, noun: string, literal: string | undefined): boolean {
  if (words.beforeName.has(link)) return literal === undefined && (isAfterJoint || words.sorts.has(noun));
  return isAfterJoint && words.beforeValue.has(link) && withoutArticles(text) === text;
}

/** "Assigned to" and "from" say which field is meant. "With" and "of" do not. */
function labelBy(link: string, text: string, intent: Intent | undefined): string | undefined {
  if (intent === 'add' && pattern`^(?:${url})$`.test(text)) return widgetWords.urlField.first;
  const own = link.replace(pattern`^${words.relatives} `, '');
  return words.joints.has(own) || words.relatives.has(own) || words.silentLinks.has(own) ? undefined : own;
}
