import { clausesOf, type Clause } from '../goal/clauses.js';
import { goalWords } from '../goal/goal-words.js';
import { hasIntent } from '../goal/verbs.js';
import { shareable, type Similarity } from '../similarity.js';
import { anyCategory, thing, type LibraryEntry } from './entry.js';

export interface Scope {
  /** Takes the user's values out of what a model is shown. */
  redact?: ((text: string) => string) | undefined;
  similarity: Similarity;
  /** Its own past tasks are preferred. */
  app?: string | undefined;
  category?: string | undefined;
  excludeApp?: string | undefined;
}

export interface Hit {
  entry: LibraryEntry;
  /** From 0 to 1: how near its function is to the one asked for. */
  score: number;
  /** It fits by its verb alone, as "add a {thing}" does. */
  isGeneric: boolean;
}

/** An entry that scores less does another function. */
const sameFunction = 0.7;
/** Two nouns that are this near name the same thing. */
export const sameNoun = 0.85;
/** An entry is used only if it scores within this of the best. */
const mostBehind = 0.2;
/** The score of an entry with the right verb, where the goal or the entry names no particular object. */
const withoutObject = { generic: 0.8, likely: 0.75, otherCategory: 0.4 };
/** What is left of a score where the two differ in a qualifier or a place. */
const kept = { qualifier: 0.8, placeNotOffered: 0.9, placeNotAsked: 0.65 };
/** Where both name a place, as in "add it to the cart", that counts more than the object. */
const placeWeight = 0.85;
const preference = { app: 0.2, category: 0.1, otherCategory: -0.05, own: 0.02 };

const phrasings = new WeakMap<LibraryEntry, Clause[]>();

/** The entries by their nearness to a clause, with those of the same app and category ahead of their equals. */
export async function rank(
  clause: Clause,
  entries: readonly LibraryEntry[],
  scope: Scope,
  signal: AbortSignal,
): Promise<Hit[]> {
  const allowed = entries.filter(({ app }) => app === undefined || app !== scope.excludeApp);
  const texts = [clause, ...allowed.flatMap(phrasingsOf)].flatMap(one => [one.object, one.place ?? '', headOf(one)]);
  await scope.similarity.prepare(shareable([...new Set(texts)], scope.redact), signal);

  const weightOf = (hit: Hit): number => hit.score + preferenceFor(hit.entry, scope);
  const best = (hits: Hit[]): Hit[] => hits.sort((a, b) => weightOf(b) - weightOf(a));
  const starters = best(allowed.filter(entry => entry.isStarter).map(entry => hitOf([clause], entry, scope)));
  // A test named "Create account" answers "sign up", because a starter entry has both names.
  const known = starters.find(({ score, isGeneric }) => score >= sameNoun && !isGeneric);
  const synonyms = known ? phrasingsOf(known.entry) : [];
  const own = allowed
    .filter(entry => !entry.isStarter)
    .map(entry => {
      const hit = hitOf([clause], entry, scope);
      return { ...hit, score: Math.max(hit.score, (known?.score ?? 0) * hitOf(synonyms, entry, scope).score) };
    });
  const hits = best([...own, ...starters]).filter(({ score }) => score > 0);
  return [...hits.filter(({ score }) => score >= sameFunction), ...hits.filter(({ score }) => score < sameFunction)];
}

/** The nearest three that do the same. A starter entry is general already, so one of those is enough. */
export function nearest(hits: readonly Hit[]): Hit[] {
  const least = Math.max(sameFunction, (hits[0]?.score ?? 0) - mostBehind);
  const near = hits.filter(({ score }) => score >= least);
  const starter = near.find(({ entry }) => entry.isStarter);
  return near.filter(hit => !hit.entry.isStarter || hit === starter).slice(0, 3);
}

export function isPlaceholder(noun: string): boolean {
  return goalWords.placeholders.has(noun);
}

/** The last action of its summary and of each alias: "add a task and remove it" is a test of removing. */
export function phrasingsOf(entry: LibraryEntry): Clause[] {
  let clauses = phrasings.get(entry);
  if (!clauses) {
    const isAction = ({ intent }: Clause): boolean => intent !== 'expect';
    clauses = [entry.summary, ...(entry.aliases ?? [])].flatMap(text => clausesOf(text).findLast(isAction) ?? []);
    phrasings.set(entry, clauses);
  }
  return clauses;
}

function hitOf(asked: readonly Clause[], entry: LibraryEntry, scope: Scope): Hit {
  const scores = phrasingsOf(entry).flatMap(phrasing =>
    asked.map(clause => ({
      score: missesIdiom(clause, phrasing, entry)
        ? 0
        : nearness(clause, phrasing, scope.similarity, entry.category === scope.category),
      isGeneric: phrasing.object === thing,
    })),
  );
  const [best = { score: 0, isGeneric: false }] = scores.sort((a, b) => b.score - a.score);
  return { entry, ...best };
}

/** "Open an account" signs up and "write an email" sends one, but "open the account" and "add a mailbox" do neither. */
function missesIdiom(asked: Clause, offered: Clause, entry: LibraryEntry): boolean {
  if (!offered.object || offered.intent === phrasingsOf(entry)[0]?.intent) return false;
  const isDefinite = ({ rest }: Clause): boolean => goalWords.definite.openingOf(rest) !== undefined;
  if (isDefinite(asked) && !isDefinite(offered)) return true;
  return asked.verb !== offered.verb && asked.object.toLowerCase() !== offered.object.toLowerCase();
}

/** Adding a task and removing one share most of their words and none of their steps, so the verbs must agree. */
function nearness(asked: Clause, offered: Clause, similarity: Similarity, isOfCategory: boolean): number {
  const isGeneric = offered.object === thing;
  if (!asked.intent || !offered.intent) return isGeneric ? 0 : similarity.between(headOf(asked), headOf(offered));
  if (asked.intent !== offered.intent) return 0;
  const isVague = !asked.object || isPlaceholder(asked.object);
  if (isGeneric) return isVague ? withoutObject.generic : sameFunction;

  let objects = similarity.between(asked.object, offered.object);
  if (!offered.object) objects = asked.object ? withoutObject.likely : 1;
  else if (isVague) objects = Math.max(objects, withoutObject[isOfCategory ? 'likely' : 'otherCategory']);
  // "Open display settings" asks for more than "open settings" does.
  else if (objects < sameNoun && hasIntent(asked, 'open', 'change', 'turn-on', 'turn-off', 'choose'))
    objects *= kept.qualifier;
  if (!offered.place) return asked.place ? kept.placeNotOffered * objects : objects;
  if (!asked.place) return kept.placeNotAsked * objects;
  return placeWeight * similarity.between(asked.place, offered.place) + (1 - placeWeight) * objects;
}

function preferenceFor({ app, category, isStarter }: LibraryEntry, scope: Scope): number {
  const isForeign = scope.category !== undefined && category !== anyCategory;
  return (
    (app !== undefined && app === scope.app ? preference.app : 0) +
    (category === scope.category ? preference.category : isForeign ? preference.otherCategory : 0) +
    (isStarter ? 0 : preference.own)
  );
}

function headOf({ verb, object, place }: Clause): string {
  return [verb, object, place].filter(Boolean).join(' ');
}
