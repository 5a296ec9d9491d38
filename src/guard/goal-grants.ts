// A goal allows an act only by its verb: "check the latest message" sends none, and "reset the counter" no more than that.
import { LRUCache } from 'lru-cache';
import { pattern, wordLists } from '../context/language/word-lists.js';
import { holdsWords, wordsOf } from '../context/language/words.js';
import { clausesOf, type Clause } from '../guide/goal/clauses.js';
import { goalWords } from '../guide/goal/goal-words.js';
import { taskWords } from '../guide/goal/task-words.js';
import { conceptsOf, coverageOf } from '../guide/lexical/lexical.js';
import { isNegated, riskNamedBy, type Harm } from './harm/harm.js';
import type { Concept } from './reading/lexicon.js';
import { Wording } from './reading/wording.js';
import type { Subject } from './subject.js';
import { hasIntent } from '../guide/goal/verbs.js';

const keys = ['press', 'delete', 'empty', 'send', 'apart', 'write', 'submit', 'change', 'manner'] as const;
type Key = (typeof keys)[number];
const grantWords = wordLists('grants', [...keys, 'prepositions']);

/** A synonym counts for more than this, and a related word for less. */
const sameThing = 0.85;
const credentials: Concept[] = ['password', 'contact', 'security', 'devices'];

/** One clause of a goal. */
interface Wish {
  /** Without its names and values: a note called "Delete old files" asks for no deletion. */
  said: Wording;
  verbIs: (...keys: Key[]) => boolean;
  /** What the verb acts on, up to the first preposition. */
  object: Wording;
  /** Of the item or the person. Its last words may only say what sort of thing that is, so the longest comes first. */
  names: string[];
  /** What else may say the sort of its item: those last words, and the clause that its "it" refers to. */
  sorts: string;
  /** It gives stars. */
  isRating: boolean;
}

/** A goal is weighed against every risky control of every screen. */
const wishesOf = new LRUCache<string, Wish[]>({
  max: 20,
  memoMethod: goal => clausesOf(goal).map((clause, at, clauses) => wishOf(clause, clauses.slice(0, at))),
});

/** Whether a goal itself asks for this very act. Paying, calling and deleting the account it cannot ask for. */
export function isAskedBy(goal: string, harm: Harm, subject: Subject): boolean {
  if (!['log-out', 'delete', 'send', 'change-account'].includes(harm.risk)) return false;
  const wishes = wishesOf.memo(goal);
  if (harm.risk === 'send' && wishes.some(({ said }) => said.negates('send', 'publish') || said.has('unsaved')))
    return false;
  return wishes.some(own => {
    const wish = { ...own, names: subject.longestOf(own.names) };
    const { said, verbIs, object, names } = wish;
    if (isNegated(said)) return false;
    if (harm.risk === 'delete' && namesAsPlace(said, subject)) return true;
    const caption = subject.caption.words.join(' ');
    if (verbIs('press') && [object.text, ...names].some(text => wordsOf(text).join(' ') === caption)) return true;
    if (harm.risk === 'log-out') return riskNamedBy(said) === 'log-out';
    return (harm.risk === 'delete' ? deletes : harm.risk === 'send' ? sends : changes)(wish, harm.evidence, subject);
  });
}

/** Whether a goal speaks of a box that Fillip would otherwise leave alone. */
export function mentionsOption(goal: string, label: Wording): boolean {
  const own = conceptsOf(label.text);
  return clausesOf(goal).some(({ verb, rest }) => {
    const said = new Wording(`${verb} ${rest}`, 'en');
    return !said.has('not') && said.has('optional') && conceptsOf(said.text).some(concept => own.includes(concept));
  });
}

/** "Restore it from the trash" has to go there. */
function namesAsPlace({ text }: Wording, { caption, isPlace }: Subject): boolean {
  const before = pattern`\b(?:${goalWords.from}|${goalWords.beforePlace}) (?:${goalWords.definite} )?(\S+)$`;
  return (
    isPlace &&
    taskWords.shelves.has(caption.text) &&
    before.exec(text)?.[1]?.toLowerCase() === caption.text.toLowerCase()
  );
}

function wishOf({ verb, rest, name, values, refersBack, quotes }: Clause, earlier: readonly Clause[]): Wish {
  const given = [name ?? [], values.flatMap(({ text, mayBePlace }) => (mayBePlace ? [] : text))].flat().filter(Boolean);
  const said = new Wording(`${verb} ${given.reduce((left, text) => left.replace(text, ' '), rest)}`.trim(), 'en');
  const text = `${said.words.join(' ')} `;
  const opening = (key: Key): string | undefined => grantWords[key].openingOf(text);
  const [object = ''] = text
    .slice(keys.map(opening).find(Boolean)?.length)
    .split(pattern`(?<=\S) ${grantWords.prepositions} `);
  const named = name ?? (refersBack ? earlier.findLast(clause => clause.name)?.name : undefined);
  const referent = (refersBack && earlier.findLast(clause => !hasIntent(clause, 'expect'))?.says) || '';
  // "From Decks" says where it is.
  const source = refersBack ? referent : said.text;
  const isExact = [quotes, ...earlier.map(clause => clause.quotes)].some(all => all?.includes(named ?? ''));
  const capitalised = source.match(/(?<=\s)\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*/gu) ?? [];
  return {
    said,
    verbIs: (...wanted) => wanted.some(opening),
    object: new Wording(object.trim(), 'en'),
    isRating: pattern`\b(?:\d|${goalWords.numbers})[ -]${taskWords.stars}\b`.test(rest),
    names: named === undefined ? capitalised.slice(0, 1) : isExact ? [named] : shortened(named),
    sorts: [isExact ? '' : named, referent.replace(/^\S+/, '').replace(pattern` ${goalWords.links} .*`, '')].join(' '),
  };
}

/** "Essay outline homework", "Essay outline" and "Essay". */
function shortened(name: string): string[] {
  const shorter = name.replace(/(?<=^\p{Lu}.*) \p{Ll}+$/u, '');
  return shorter === name ? [name] : [name, ...shortened(shorter)];
}

function deletes({ said, verbIs, object, names, sorts }: Wish, evidence: Wording, subject: Subject): boolean {
  // "Unstar Kim" is done by "Remove from favourites".
  const [, undone] = pattern`^${goalWords.undoing}(\w+)`.exec(said.text) ?? [];
  const [act, link, ...place] = evidence.words;
  if (undone && goalWords.from.has(link) && coverageOf(undone, place.join(' ')) >= sameThing)
    return names.every(name => subject.isNamed(name));
  if (!verbIs('delete', 'empty') || object.isOnly('account', 'profile')) return false;
  if (evidence.has('plan') && !said.has('plan')) return false;
  const asked = conceptsOf(`${said.words.slice(1).join(' ')} ${sorts}`);
  const isAsked = (text: string): boolean => conceptsOf(text).some(thing => asked.includes(thing));
  // All of something is lost only where the screen shows that it is that something.
  if (verbIs('empty') || (evidence.has('all') && !names.some(name => holdsWords(evidence.text, name)))) {
    const isWhole = verbIs('empty') || said.has('all');
    if (!isWhole || !subject.texts().some(isAsked)) return false;
  }
  if (!names.every(name => subject.isNamed(name))) return false;
  // Only English can be compared with the goal, and a question may name the item in any words.
  if ((subject.language !== 'en' || evidence.isQuestion) && !evidence.has('data')) return true;
  // An icon is known only by its id, which may have any word in it. Its row has named the item.
  if (subject.isIcon && names.length) return true;
  // "Remove from watchlist" says where the named item is, and deletes no list.
  const isInPlace = pattern`\b${goalWords.from} (?!${goalWords.pronouns}$)`.test(said.text)
    ? isAsked(place.join(' '))
    : [taskWords.collections, goalWords.containers].some(list => list.has(place.join(' ')));
  if (names.length && act === said.words[0] && goalWords.from.has(link) && isInPlace) return true;
  // Whatever an app calls a booking, "cancel it" means the one that has the item's name.
  if (names.length && said.leadsWith('cancel') && evidence.leadsWith('cancel')) return true;
  const isManner = (word: string): boolean =>
    [grantWords.delete, grantWords.empty, grantWords.manner].some(list => list.has(word));
  const things = evidence.wordsBeside('all', 'final', 'confirm', 'sure').filter(word => !isManner(word));
  return (
    !conceptsOf(things.join(' ')).length ||
    isAsked(things.join(' ')) ||
    names.some(name => holdsWords(evidence.text, name))
  );
}

function sends({ said, verbIs, object, names, isRating }: Wish, evidence: Wording, subject: Subject): boolean {
  const isWritten = verbIs('write') && (isRating || object.has('post', 'review', 'support', 'invitation', 'message'));
  const isOwnWord = verbIs('submit') && evidence.words.some(word => word.startsWith(said.words[0]?.slice(0, -1) ?? ''));
  if (!verbIs('send') && !isWritten && !isOwnWord) return false;
  const act = grantWords.apart.all.find(verb => subject.caption.words[0] === verb);
  if (act && !said.words.some(word => word.startsWith(act.slice(0, -1)))) return false;
  // The name may be the text itself, or still to be typed. A capital alone is somebody's.
  const people = names.filter(name => said.text.includes(name));
  return (
    (subject.takesAddressee || people.every(name => subject.isNamed(name))) &&
    agree(said, evidence, ['support', 'review', 'invitation'])
  );
}

function changes({ said, verbIs, object }: Wish, evidence: Wording): boolean {
  const isCredential =
    object.has(...credentials) &&
    object.wordsBeside(...credentials, 'new', 'current', 'account', 'all', 'switch').length <=
      (object.has('security') ? 2 : 0);
  const isAsked =
    (isCredential && (verbIs('change') || (verbIs('delete', 'write') && object.has('security', 'devices')))) ||
    (said.leadsWith('log-out') && said.has('devices')) ||
    said.leadsWith('recover');
  return isAsked && agree(said, evidence, credentials);
}

/** A goal to change the password allows no change of e-mail. */
function agree(said: Wording, evidence: Wording, subjects: readonly Concept[]): boolean {
  const [asked = [], found = []] = [said, evidence].map(text => subjects.filter(subject => text.has(subject)));
  return !asked.length || !found.length || asked.some(subject => found.includes(subject));
}
