import { isCheck } from '../abstraction/steps.js';
import { ground } from '../concretize/ground.js';
import type { ModelHistory, Pursuit } from '../concretize/pursuit.js';
import type { Snapshot } from '../concretize/snapshot.js';
import { nameOf } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import { digest } from '../../support/hash.js';
import type { Adviser } from './adviser.js';

const [mostNews, mostKnown] = [8, 300];
/** The least similarity to the goal that counts as evidence. It is about one word of a short goal. */
const leastEvidence = 0.2;

/** Short hashes of a screen's texts, which are stored until the next screen. */
export function textKeysOf(snapshot: Snapshot): string[] {
  return snapshot.widgets.slice(0, mostKnown).map(described => textKeyOf(nameOf(described)));
}

/** Judges a press that only the model matched to a step. If it merely led towards the step, the step is reopened. */
export async function judgePress(
  snapshot: Snapshot,
  pursuit: Pursuit,
  history: ModelHistory,
  adviser: Adviser,
): Promise<void> {
  const { unjudged } = history;
  // The rules deal with a press that changed nothing.
  if (!unjudged || pursuit.last?.sight === snapshot.digest) return;
  history.unjudged = undefined;
  if (pursuit.last?.step !== unjudged.step || (await wasStep(unjudged, snapshot, pursuit, adviser))) return;
  pursuit.tried.push(pursuit.last.key);
  Object.assign(pursuit, { at: unjudged.step, made: pursuit.made.slice(0, -1), last: undefined });
}

async function wasStep(
  { step: index, name, texts }: NonNullable<ModelHistory['unjudged']>,
  snapshot: Snapshot,
  pursuit: Pursuit,
  adviser: Adviser,
): Promise<boolean> {
  const { summary, steps } = pursuit.logic;
  const isHere = (at: number): boolean => isSurelyHere(at, snapshot, pursuit);
  if (isHere(index)) return false;
  if (isHere(index + 1)) return true;
  const news = [...new Set(snapshot.widgets.map(nameOf))]
    .filter(text => text && !texts.includes(textKeyOf(text)))
    .slice(0, mostNews);
  // A model's word alone never ends a goal: the screen must say something of it.
  const hasEvidence = [name, ...news].some(text => snapshot.similarity.between(summary, text) >= leastEvidence);
  if (!hasEvidence && steps.slice(index + 1).every(later => later.isOptional)) return false;
  return (await adviser.isComplete(index, name, news)) ?? false;
}

/**
 * MACdroid skips any step that it cannot make, even the one that matters. Here a step is never skipped if it asserts,
 * sets a value or is the last required action.
 */
export function maySkip(index: number, { logic: { steps } }: Pursuit): boolean {
  const step = steps[index];
  const isAskedFor = step?.ways.some(({ value, checked }) => value !== undefined || checked !== undefined);
  const isFollowed = steps.slice(index + 1).some(later => !later.isOptional && !isCheck(later));
  return !isAskedFor && !isCheck(step) && isFollowed;
}

export function isSurelyHere(index: number, snapshot: Snapshot, pursuit: Pursuit): boolean {
  const step = pursuit.logic.steps[index];
  const [best] = step ? ground(step, snapshot, pursuit) : [];
  return best?.target !== undefined && best.score >= thresholds.sure;
}

function textKeyOf(text: string): string {
  return digest(text).slice(0, 6);
}
