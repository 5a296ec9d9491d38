// What a model may choose from. A widget of the wrong type, or one that is forbidden, is never among it.
import { isCheck, isEdit } from '../abstraction/steps.js';
import { ground, type Grounding } from '../concretize/ground.js';
import type { Pursuit } from '../concretize/pursuit.js';
import { isDeed } from '../concretize/doors.js';
import { keyOf, type Sight } from '../concretize/sight.js';
import type { LogicStep } from '../logic.js';
import type { DescribedWidget } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import type { Options } from './adviser.js';
import { captionOf } from './outline.js';

const [mostPrivileged, mostWidgets, mostTexts] = [4, 24, 4];

/** MACdroid's privileged set: what plain matching carries over from the source tests. */
export function privilegedFor(step: LogicStep, sight: Sight, pursuit: Pursuit): Options {
  const plausible = ground(step, sight, pursuit).filter(({ score }) => score >= thresholds.plausible);
  return { widgets: targetsOf(plausible, sight).slice(0, mostPrivileged) };
}

/** The screen, or as much of it as is nearest to the goal. Proof of an assertion never comes from here. */
export function screenFor(step: LogicStep, sight: Sight, pursuit: Pursuit): Options {
  if (isCheck(step)) return { widgets: [] };
  const scores = new Map(
    ground(step, sight, pursuit)
      .toReversed()
      .map(({ target, score }) => [target, score]),
  );
  const isOpen = (candidate: DescribedWidget): boolean =>
    !sight.forbiddenBy(candidate) && !pursuit.tried.some(key => key.endsWith(keyOf(candidate, sight)));
  const isFit = (candidate: DescribedWidget): boolean =>
    candidate.description.kind === 'field'
      ? isEdit(step)
      : candidate.description.kind === 'control' &&
        ((scores.get(candidate) ?? 0) >= thresholds.plausible || !isDeed(candidate, sight));
  const nearness = (candidate: DescribedWidget): number =>
    Math.max(scores.get(candidate) ?? 0, sight.similarity.between(pursuit.logic.summary, captionOf(candidate)));
  const widgets = sight.widgets
    .filter(candidate => captionOf(candidate) && isFit(candidate) && isOpen(candidate))
    .map(candidate => ({ candidate, score: nearness(candidate) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, mostWidgets)
    .map(({ candidate }) => candidate);
  return { widgets, texts: sight.widgets.filter(({ description }) => description.kind === 'text').slice(0, mostTexts) };
}

function targetsOf(groundings: readonly Grounding[], sight: Sight): DescribedWidget[] {
  return [...new Set(groundings.flatMap(({ target }) => (target && !sight.forbiddenBy(target) ? target : [])))];
}
