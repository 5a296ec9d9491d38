// What a model may choose from. A widget of the wrong type, or one that is forbidden, is never among it.
import { isCheck, isEdit } from '../abstraction/steps.js';
import { ground, type Grounding } from '../concretize/ground.js';
import type { Pursuit } from '../concretize/pursuit.js';
import { looksDestructive } from '../concretize/entry-points.js';
import { keyOf, type Snapshot } from '../concretize/snapshot.js';
import type { LogicStep } from '../logic.js';
import type { DescribedWidget } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import type { Options } from './adviser.js';
import { captionOf } from './outline.js';

const [mostPrivileged, mostWidgets, mostTexts] = [4, 24, 4];

/** MACdroid's privileged set: the widgets that the matcher alone finds plausible for the step. */
export function privilegedFor(step: LogicStep, snapshot: Snapshot, pursuit: Pursuit): Options {
  const plausible = ground(step, snapshot, pursuit).filter(({ score }) => score >= thresholds.plausible);
  return { widgets: targetsOf(plausible, snapshot).slice(0, mostPrivileged) };
}

/** The screen's widgets that are nearest to the goal. An assertion gets none, as a model's choice cannot prove it. */
export function screenFor(step: LogicStep, snapshot: Snapshot, pursuit: Pursuit): Options {
  if (isCheck(step)) return { widgets: [] };
  const scores = new Map(
    ground(step, snapshot, pursuit)
      .toReversed()
      .map(({ target, score }) => [target, score]),
  );
  const isOpen = (candidate: DescribedWidget): boolean =>
    !snapshot.forbiddenBy(candidate) && !pursuit.tried.some(key => key.endsWith(keyOf(candidate, snapshot)));
  const isFit = (candidate: DescribedWidget): boolean =>
    candidate.description.kind === 'field'
      ? isEdit(step)
      : candidate.description.kind === 'control' &&
        ((scores.get(candidate) ?? 0) >= thresholds.plausible || !looksDestructive(candidate, snapshot));
  const nearness = (candidate: DescribedWidget): number =>
    Math.max(scores.get(candidate) ?? 0, snapshot.similarity.between(pursuit.logic.summary, captionOf(candidate)));
  const widgets = snapshot.widgets
    .filter(candidate => captionOf(candidate) && isFit(candidate) && isOpen(candidate))
    .map(candidate => ({ candidate, score: nearness(candidate) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, mostWidgets)
    .map(({ candidate }) => candidate);
  return {
    widgets,
    texts: snapshot.widgets.filter(({ description }) => description.kind === 'text').slice(0, mostTexts),
  };
}

function targetsOf(groundings: readonly Grounding[], snapshot: Snapshot): DescribedWidget[] {
  return [...new Set(groundings.flatMap(({ target }) => (target && !snapshot.forbiddenBy(target) ? target : [])))];
}
