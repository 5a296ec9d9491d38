import { setImmediate } from 'node:timers/promises';
import { wordsOf } from '../context/language/words.js';
import { buildFillPrompt, replyIn, type FillPrompt } from '../prompts/fill-prompt.js';
import { readChatReply } from '../prompts/fill-reply.js';
import { digest } from '../support/hash.js';
import { compare, emptyMark, type Candidate, type Findings } from './findings.js';
import type { DropReason, Pair, Split } from './pair.js';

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

/** From all that was found to a dataset. `perApp` is the most pairs of one app, and `onProgress` may throw to stop. */
export async function select(
  findings: Findings,
  seed: number,
  perApp: number,
  onProgress?: (share: number) => void,
): Promise<Selection> {
  const dropped = { ...findings.dropped };
  const drop = (reason: DropReason, count = 1): void => void (dropped[reason] = (dropped[reason] ?? 0) + count);
  const byApp = new Map<string, Omit<Example, 'split'>[]>();
  const seen = new Set<string>();
  const candidates = shuffled(findings.candidates, ({ app, form, answer }) => [seed, app, form, answer]);
  for (const [at, candidate] of candidates.entries()) {
    // Lets Ctrl-C be heard.
    if (at % 100 === 0) await setImmediate().then(() => onProgress?.(at / candidates.length));
    const { sighting, ...pair } = candidate;
    const own = byApp.get(pair.app) ?? [];
    if (sighting && isPlaceholder(sighting, findings)) drop('placeholder');
    else if (own.length >= perApp) drop('app-limit');
    else {
      const prompt = await buildFillPrompt(pair.form);
      const key = digest(prompt.user, pair.answer.toLowerCase());
      const fault = seen.has(key) ? 'duplicate' : faultIn(pair, prompt);
      seen.add(key);
      if (fault) drop(fault);
      else byApp.set(pair.app, [...own, { pair, prompt }]);
    }
  }

  const limit = limitFor([...byApp.values()].map(({ length }) => length));
  const apps = shuffled([...byApp.keys()], app => [seed, app]);
  const heldOut = apps.length < 3 ? 0 : Math.max(1, Math.round(apps.length * heldOutShare));
  const examples = apps.flatMap((app, at) => {
    const own = byApp.get(app) ?? [];
    if (own.length > limit) drop('app-limit', own.length - limit);
    const split: Split = at < heldOut ? 'test' : at < 2 * heldOut ? 'validation' : 'train';
    return own.slice(0, limit).map(example => ({ ...example, split }));
  });
  return { examples: shuffled(examples, ({ pair, prompt }) => [seed, prompt.user, pair.answer]), dropped };
}

/** What the same field shows on the app's other screens. */
function isPlaceholder({ field, mark, doubt }: NonNullable<Candidate['sighting']>, { sightings }: Findings): boolean {
  const { [mark]: times = 0, ...others } = sightings[field] ?? {};
  if (emptyMark + mark in others) return true;
  // A field shows its placeholder more often than any one value.
  if (doubt === 'unsure') return !Object.entries(others).some(([other, count]) => other === emptyMark || count > times);
  return doubt === 'words' && times >= 3 && !Object.keys(others).length;
}

function faultIn(pair: Pair, prompt: FillPrompt): DropReason | undefined {
  if (holds(prompt, pair.answer)) return 'in-prompt';
  return readChatReply(replyIn('chat', { prompt, answer: pair.answer }), pair.form)?.includes(pair.answer)
    ? undefined
    : 'unusable';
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
