// The rules go first. A model is asked only about a step for which no widget on the screen is a sure match.
import { isBusy } from '../../context/flow/loading.js';
import type { Form } from '../../context/forms/form.js';
import { advise, type Advice, type Check } from '../concretize/advise.js';
import { ground, triedKeyOf } from '../concretize/ground.js';
import type { ModelHistory, Pursuit } from '../concretize/pursuit.js';
import type { Snapshot } from '../concretize/snapshot.js';
import type { LogicStep } from '../logic.js';
import type { DescribedWidget } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import { Adviser, type AdviserOptions } from './adviser.js';
import { isSurelyHere, judgePress, maySkip, textKeysOf } from './judge.js';
import { privilegedFor, screenFor } from './options.js';
import { captionOf } from './outline.js';

const [triesPerStep, triesPerGoal, mostPressed] = [3, 8, 5];

/** `advise`, with a model's help if there is one. Whatever goes wrong with the model, the rules' advice stands. */
export async function consult(
  snapshot: Snapshot,
  pursuit: Pursuit,
  checks: Check[],
  mayFill: (form: Form) => boolean,
  options: AdviserOptions | undefined,
): Promise<Advice> {
  const byRules = (seen: Snapshot = snapshot): Advice => advise(seen, pursuit, checks, mayFill);
  if (!options || isBusy(snapshot.context)) return byRules();
  const adviser = new Adviser(pursuit, options);
  const history = (pursuit.counsel ??= { asked: [], pressed: [] });
  await judgePress(snapshot, pursuit, history, adviser);

  const trial = structuredClone(pursuit);
  const unaided = advise(snapshot, trial, [], mayFill);
  const index = doubtedStep(unaided);
  const step = pursuit.logic.steps[index ?? -1];
  const tries = history.asked.filter(earlier => earlier === index).length;
  if (index === undefined || !step || tries >= triesPerStep || history.asked.length >= triesPerGoal)
    return noted(byRules(), history, options);
  // Actions that the trial run found to have had no effect count as tried. The entry point that it was about to open
  // does not.
  const standing = pursuit.last?.sight === snapshot.digest ? { ...pursuit, tried: trial.tried } : pursuit;
  history.asked.push(index);
  const pick = await pickFor(index, snapshot, standing, adviser, pressedBy(unaided));

  if (pick === 'none') {
    veto(step, snapshot, pursuit);
    if (maySkip(index, pursuit) && (tries + 1 >= triesPerStep || isSurelyHere(index + 1, snapshot, pursuit)))
      pursuit.logic = { ...pursuit.logic, steps: pursuit.logic.steps.with(index, { ...step, isOptional: true }) };
  }
  if (!pick || pick === 'none') return noted(byRules(), history, options);
  const own = ground(step, snapshot, standing).find(({ target }) => target === pick);
  const advice = byRules({ ...snapshot, picked: { step, target: pick, isEntryPoint: !own } });
  if (own && own.score < thresholds.plausible && advice.kind === 'act' && advice.grounding.target === pick)
    history.unjudged = { step: index, name: options.hide(captionOf(pick)), texts: textKeysOf(snapshot) };
  return noted(advice, history, options);
}

function doubtedStep(advice: Advice): number | undefined {
  if (advice.kind === 'probe') return advice.probe.type === 'scroll' ? undefined : advice.step;
  if (advice.kind === 'form')
    return advice.form.fields.length < 2
      ? undefined
      : advice.edits.find(({ grounding: { way, score } }) => way.value !== undefined && score < thresholds.sure)?.step;
  if (advice.kind !== 'act') return undefined;
  const { way, target, score } = advice.grounding;
  // A model cannot help with a key press, a typed item or a position in a list.
  return target && score < thresholds.sure && way.shows === undefined && way.nth === undefined
    ? advice.step
    : undefined;
}

async function pickFor(
  index: number,
  snapshot: Snapshot,
  pursuit: Pursuit,
  adviser: Adviser,
  rival: DescribedWidget | undefined,
): Promise<DescribedWidget | 'none' | undefined> {
  const step = pursuit.logic.steps[index] as LogicStep;
  const privileged = privilegedFor(step, snapshot, pursuit);
  const first = privileged.widgets.length ? await adviser.pick(index, privileged, rival) : 'none';
  if (first !== 'none') return first;
  const screen = screenFor(step, snapshot, pursuit);
  return screen.widgets.length ? adviser.pick(index, screen, rival) : 'none';
}

function pressedBy(advice: Advice): DescribedWidget | undefined {
  if (advice.kind === 'act') return advice.grounding.target;
  return advice.kind === 'probe' && advice.probe.type === 'open' ? advice.probe.target : undefined;
}

/** The model sees no widget for the step, so the weak matches are ruled out. A likely one stands all the same. */
function veto(step: LogicStep, snapshot: Snapshot, pursuit: Pursuit): void {
  for (const { way, target, score } of ground(step, snapshot, pursuit))
    if (target && score >= thresholds.plausible && score < thresholds.likely)
      pursuit.tried.push(triedKeyOf(way, target, snapshot));
}

function noted(advice: Advice, history: ModelHistory, { hide }: AdviserOptions): Advice {
  const target = pressedBy(advice);
  if (target) history.pressed = [...history.pressed, hide(captionOf(target))].slice(-mostPressed);
  return advice;
}
