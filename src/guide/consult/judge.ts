import { isCheck } from '../abstraction/steps.js';
import { ground } from '../concretize/ground.js';
import type { Counsel, Pursuit } from '../concretize/pursuit.js';
import type { Sight } from '../concretize/sight.js';
import { nameOf } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import { digest } from '../../support/hash.js';
import type { Adviser } from './adviser.js';

const [mostNews, mostKnown] = [8, 300];
/** About one word of a short goal. */
const leastEvidence = 0.2;

/** What a screen says, small enough to be stored until the next. */
export function textKeysOf(sight: Sight): string[] {
  return sight.widgets.slice(0, mostKnown).map(described => textKeyOf(nameOf(described)));
}

/** Judges a press that only the model took for a step. If it merely led towards the step, that is still to be made. */
export async function judgePress(sight: Sight, pursuit: Pursuit, counsel: Counsel, adviser: Adviser): Promise<void> {
  const { unjudged } = counsel;
  // A press that changed nothing is for the rules to take back.
  if (!unjudged || pursuit.last?.sight === sight.digest) return;
  counsel.unjudged = undefined;
  if (pursuit.last?.step !== unjudged.step || (await wasStep(unjudged, sight, pursuit, adviser))) return;
  pursuit.tried.push(pursuit.last.key);
  Object.assign(pursuit, { at: unjudged.step, made: pursuit.made.slice(0, -1), last: undefined });
}

async function wasStep(
  { step: index, name, texts }: NonNullable<Counsel['unjudged']>,
  sight: Sight,
  pursuit: Pursuit,
  adviser: Adviser,
): Promise<boolean> {
  const { summary, steps } = pursuit.logic;
  const isHere = (at: number): boolean => isSurelyHere(at, sight, pursuit);
  if (isHere(index)) return false;
  if (isHere(index + 1)) return true;
  const news = [...new Set(sight.widgets.map(nameOf))]
    .filter(text => text && !texts.includes(textKeyOf(text)))
    .slice(0, mostNews);
  // A model's word alone never ends a goal: the screen must say something of it.
  const hasEvidence = [name, ...news].some(text => sight.similarity.between(summary, text) >= leastEvidence);
  if (!hasEvidence && steps.slice(index + 1).every(later => later.isOptional)) return false;
  return (await adviser.isComplete(index, name, news)) ?? false;
}

/** MACdroid skips any step that it cannot make, and so at times the one that mattered. */
export function maySkip(index: number, { logic: { steps } }: Pursuit): boolean {
  const step = steps[index];
  const isAskedFor = step?.ways.some(({ value, checked }) => value !== undefined || checked !== undefined);
  const isFollowed = steps.slice(index + 1).some(later => !later.isOptional && !isCheck(later));
  return !isAskedFor && !isCheck(step) && isFollowed;
}

export function isSurelyHere(index: number, sight: Sight, pursuit: Pursuit): boolean {
  const step = pursuit.logic.steps[index];
  const [best] = step ? ground(step, sight, pursuit) : [];
  return best?.target !== undefined && best.score >= thresholds.sure;
}

function textKeyOf(text: string): string {
  return digest(text).slice(0, 6);
}
