// The rules go first. A model is asked only about a step for which no widget on the screen is a sure match.
import { isBusy } from '../../context/flow/loading.js';
import type { Form } from '../../context/forms/form.js';
import { advise, type Advice, type Check } from '../concretize/advise.js';
import { ground, triedKeyOf } from '../concretize/ground.js';
import type { Counsel, Pursuit } from '../concretize/pursuit.js';
import type { Sight } from '../concretize/sight.js';
import type { LogicStep } from '../logic.js';
import type { DescribedWidget } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import { Adviser, type AdviserOptions } from './adviser.js';
import { isSurelyHere, judgePress, maySkip, textKeysOf } from './judge.js';
import { privilegedFor, screenFor } from './options.js';
import { captionOf } from './outline.js';

const [triesPerStep, triesPerGoal, mostPressed] = [3, 8, 5];
/** A match this good stands even if the model sees none. */
const vetoLimit = (thresholds.sure + thresholds.plausible) / 2;

/** `advise`, with a model's help if there is one. Whatever goes wrong with the model, the rules' advice stands. */
export async function consult(
  sight: Sight,
  pursuit: Pursuit,
  checks: Check[],
  mayFill: (form: Form) => boolean,
  options: AdviserOptions | undefined,
): Promise<Advice> {
  const byRules = (seen: Sight = sight): Advice => advise(seen, pursuit, checks, mayFill);
  if (!options || isBusy(sight.context)) return byRules();
  const adviser = new Adviser(pursuit, options);
  const counsel = (pursuit.counsel ??= { asked: [], pressed: [] });
  await judgePress(sight, pursuit, counsel, adviser);

  const trial = structuredClone(pursuit);
  const unaided = advise(sight, trial, [], mayFill);
  const index = doubtedStep(unaided);
  const step = pursuit.logic.steps[index ?? -1];
  const tries = counsel.asked.filter(earlier => earlier === index).length;
  if (index === undefined || !step || tries >= triesPerStep || counsel.asked.length >= triesPerGoal)
    return noted(byRules(), counsel, options);
  // What the rules are about to open is not yet tried, but what they found to have had no effect is.
  const standing = pursuit.last?.sight === sight.digest ? { ...pursuit, tried: trial.tried } : pursuit;
  counsel.asked.push(index);
  const pick = await pickFor(index, sight, standing, adviser, pressedBy(unaided));

  if (pick === 'none') {
    veto(step, sight, pursuit);
    if (maySkip(index, pursuit) && (tries + 1 >= triesPerStep || isSurelyHere(index + 1, sight, pursuit)))
      pursuit.logic = { ...pursuit.logic, steps: pursuit.logic.steps.with(index, { ...step, isOptional: true }) };
  }
  if (!pick || pick === 'none') return noted(byRules(), counsel, options);
  const own = ground(step, sight, standing).find(({ target }) => target === pick);
  const advice = byRules({ ...sight, picked: { step, target: pick, isDoor: !own } });
  if (own && own.score < thresholds.plausible && advice.kind === 'act' && advice.grounding.target === pick)
    counsel.unjudged = { step: index, name: options.hide(captionOf(pick)), texts: textKeysOf(sight) };
  return noted(advice, counsel, options);
}

function doubtedStep(advice: Advice): number | undefined {
  if (advice.kind === 'probe') return advice.probe.type === 'scroll' ? undefined : advice.step;
  if (advice.kind === 'form')
    return advice.form.fields.length < 2
      ? undefined
      : advice.edits.find(({ grounding: { way, score } }) => way.value !== undefined && score < thresholds.sure)?.step;
  if (advice.kind !== 'act') return undefined;
  const { way, target, score } = advice.grounding;
  // A key, an item that was typed and a place in a list are not matters of meaning.
  return target && score < thresholds.sure && way.shows === undefined && way.nth === undefined
    ? advice.step
    : undefined;
}

async function pickFor(
  index: number,
  sight: Sight,
  pursuit: Pursuit,
  adviser: Adviser,
  rival: DescribedWidget | undefined,
): Promise<DescribedWidget | 'none' | undefined> {
  const step = pursuit.logic.steps[index] as LogicStep;
  const privileged = privilegedFor(step, sight, pursuit);
  const first = privileged.widgets.length ? await adviser.pick(index, privileged, rival) : 'none';
  if (first !== 'none') return first;
  const screen = screenFor(step, sight, pursuit);
  return screen.widgets.length ? adviser.pick(index, screen, rival) : 'none';
}

function pressedBy(advice: Advice): DescribedWidget | undefined {
  if (advice.kind === 'act') return advice.grounding.target;
  return advice.kind === 'probe' && advice.probe.type === 'open' ? advice.probe.target : undefined;
}

function veto(step: LogicStep, sight: Sight, pursuit: Pursuit): void {
  for (const { way, target, score } of ground(step, sight, pursuit))
    if (target && score >= thresholds.plausible && score < vetoLimit)
      pursuit.tried.push(triedKeyOf(way, target, sight));
}

function noted(advice: Advice, counsel: Counsel, { hide }: AdviserOptions): Advice {
  const target = pressedBy(advice);
  if (target) counsel.pressed = [...counsel.pressed, hide(captionOf(target))].slice(-mostPressed);
  return advice;
}
