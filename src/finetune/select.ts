import { setImmediate } from 'node:timers/promises';
import { categoryOf, isSecret } from '../context/kinds.js';
import { wordsOf } from '../context/language/words.js';
import { isTemporal } from '../fill/constraints/calendar.js';
import { idWordsIn } from '../prompts/app-text.js';
import { buildFillPrompt, replyIn, type FillPrompt } from '../prompts/fill-prompt.js';
import { readChatReply } from '../prompts/fill-reply.js';
import { digest } from '../support/hash.js';
import { answeredBy, type AskModel } from './empty-fields.js';
import { readsAs } from './extract/words.js';
import { compare, emptyMark, type Candidate, type Findings } from './findings.js';
import type { DropReason, Pair, Split } from './pair.js';
import { withQuestions } from './questions.js';
import { noTyping, typedKeyOf, typedKeysIn } from './typing.js';

export interface Example {
  pair: Pair;
  prompt: FillPrompt;
  split: Split;
}

export interface Selection {
  examples: Example[];
  dropped: Findings['dropped'];
}

/** No app has more of the pairs than this, unless there are so few apps that twice an even share is more. */
const largestShare = 0.1;
const leastLimit = 5;
/** For validation, and again for the test. */
const heldOutShare = 0.1;
/** A smaller test tells two models apart only if they differ by over ten points. It takes no more than its share of the pairs for that. */
const wantedTest = { pairs: 200, share: 1 / 3 };

/** From all that was found to a dataset. `perApp` is the most pairs of one app, and `onProgress` may throw to stop. */
export async function select(
  findings: Findings,
  seed: number,
  perApp: number,
  onProgress?: (share: number) => void,
  askModel?: AskModel,
): Promise<Selection> {
  const dropped = { ...findings.dropped };
  const drop = (reason: DropReason, count = 1): void => void (dropped[reason] = (dropped[reason] ?? 0) + count);
  const byApp = new Map<string, Omit<Example, 'split'>[]>();
  const seen = new Set<string>();
  const typed = typedKeysIn(findings.typing ?? noTyping());
  const candidates = shuffled(withQuestions(findings, typed), ({ app, form, answer }) => [seed, app, form, answer]);
  // A made-up answer takes no recorded one's place in an app's share.
  candidates.sort((a, b) => Number(a.case === 'empty') - Number(b.case === 'empty'));
  const unfinished = unfinishedIn(candidates);
  for (const [at, candidate] of candidates.entries()) {
    // Lets Ctrl-C be heard.
    if (at % 100 === 0) await setImmediate().then(() => onProgress?.(at / candidates.length));
    const { sighting, ...found } = candidate;
    const isTyped = sighting && typed.has(typedKeyOf(sighting.field, sighting.mark));
    const pair: Pair = isTyped ? { ...found, case: 'typed' } : found;
    const own = byApp.get(pair.app) ?? [];
    if (isSecret(pair.type)) drop('secret');
    else if (sighting && !isTyped && isPlaceholder(sighting, findings)) drop('placeholder');
    else if (unfinished.has(candidate)) drop('unfinished');
    else if (own.length >= perApp) drop('app-limit');
    else if (isNameless(pair)) drop('nameless');
    else {
      const whole = pair.case === 'empty' && pair.isByModel ? await answeredBy(askModel, pair) : pair;
      if (!whole) {
        drop('unanswered');
        continue;
      }
      const prompt = await buildFillPrompt(whole.form);
      const key = digest(prompt.user, whole.answer.toLowerCase());
      const fault = seen.has(key) ? 'duplicate' : faultIn(whole, prompt);
      seen.add(key);
      if (fault) drop(fault);
      else byApp.set(whole.app, [...own, { pair: whole, prompt }]);
    }
  }

  const limit = limitFor([...byApp.values()].map(({ length }) => length));
  const apps = shuffled([...byApp.keys()], app => [seed, app]);
  const heldOut = apps.length < 3 ? 0 : Math.max(1, Math.round(apps.length * heldOutShare));
  const sizes = apps.map(app => Math.min(byApp.get(app)?.length ?? 0, limit));
  const tested = heldOut && appsForTest(sizes, heldOut);
  const examples = apps.flatMap((app, at) => {
    const own = byApp.get(app) ?? [];
    if (own.length > limit) drop('app-limit', own.length - limit);
    const split: Split = at < tested ? 'test' : at < tested + heldOut ? 'validation' : 'train';
    return own.slice(0, limit).map(example => ({ ...example, split }));
  });
  return { examples: shuffled(examples, ({ pair, prompt }) => [seed, prompt.user, pair.answer]), dropped };
}

/** How many of the first apps, whose pairs number `sizes`, make the test. */
function appsForTest(sizes: readonly number[], least: number): number {
  const pairsOf = (apps: number): number => sizes.slice(0, apps).reduce((sum, size) => sum + size, 0);
  const most = pairsOf(sizes.length) * wantedTest.share;
  let apps = least;
  while (pairsOf(apps) < wantedTest.pairs && pairsOf(apps + 1) <= most && apps + least + 1 < sizes.length) apps++;
  return apps;
}

/** A recording may catch a field halfway through a word: "piz", and later "pizza". */
function unfinishedIn(candidates: readonly Candidate[]): Set<Candidate> {
  const byField = new Map<string, Candidate[]>();
  for (const one of candidates)
    if (one.sighting && !one.isReplaced)
      (byField.get(one.sighting.field) ?? byField.set(one.sighting.field, []).get(one.sighting.field))?.push(one);
  const isStartOf = (start: string, text: string): boolean =>
    text.startsWith(start) && /^\p{Ll}/u.test(text.slice(start.length));
  return new Set(
    [...byField.values()].flatMap(own => own.filter(one => own.some(({ answer }) => isStartOf(one.answer, answer)))),
  );
}

/** What the same field shows on the app's other screens. */
function isPlaceholder({ field, mark, doubt }: NonNullable<Candidate['sighting']>, { sightings }: Findings): boolean {
  const { [mark]: times = 0, ...others } = sightings[field] ?? {};
  if (doubt === 'refuted') return false;
  if (emptyMark + mark in others) return true;
  // A field shows its placeholder more often than any one value.
  if (doubt === 'unsure') return !Object.entries(others).some(([other, count]) => other === emptyMark || count > times);
  return doubt === 'words' && times >= 3 && !Object.keys(others).length;
}

function isNameless({ form, type }: Pair): boolean {
  const [{ widget, id = '' } = { widget: '' }] = form.fields;
  return !/\p{L}{2}/u.test(widget + idWordsIn(id).join('')) && type !== 'search';
}

function faultIn(pair: Pair, prompt: FillPrompt): DropReason | undefined {
  const misfit = pair.case === 'filled-content' || pair.case === 'typed' ? misfitOf(pair) : undefined;
  if (misfit) return misfit;
  if (holds(prompt, pair.answer)) return 'in-prompt';
  return readChatReply(replyIn('chat', { prompt, answer: pair.answer }), pair.form)?.includes(pair.answer)
    ? undefined
    : 'unusable';
}

/** Judged this late because a filled field's kind may be known only from a screen that shows it empty. */
function misfitOf({ type, answer, isReplaced }: Pair): DropReason | undefined {
  if (isReplaced) return undefined;
  if (categoryOf(type) === 'numeric') {
    // An app's own words in a field for numbers are a label or a result.
    if (!/\d/.test(answer)) return 'placeholder';
    return !isTemporal(type) && /^\p{L}{4}|^-/u.test(answer) && type !== 'number/temperature' ? 'filler' : undefined;
  }
  const lacksWords = ['title', 'message', 'search'].includes(type) && !/\p{L}/u.test(answer);
  return lacksWords || readsAs('trial', answer) ? 'filler' : undefined;
}

/** "CA" is in "category", and "38" in the worked examples, without giving anything away. */
function holds({ system, user, completion }: FillPrompt, answer: string): boolean {
  if (answer.length >= 4) return [system, user, completion].join('\n').toLowerCase().includes(answer.toLowerCase());
  return ` ${wordsOf(`${user} ${completion}`).join(' ')} `.includes(` ${wordsOf(answer).join(' ')} `);
}

function limitFor(counts: readonly number[]): number {
  const share = Math.max(largestShare, 2 / counts.length);
  const totalWith = (limit: number): number => counts.reduce((sum, count) => sum + Math.min(count, limit), 0);
  let limit = counts.reduce((most, count) => Math.max(most, count), 0);
  while (limit > leastLimit && limit > share * totalWith(limit)) limit--;
  return limit;
}

function shuffled<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  return items
    .map(item => ({ item, key: digest(keyOf(item)) }))
    .sort((a, b) => compare(a.key, b.key))
    .map(({ item }) => item);
}
