// The candidates that make a step of the goal on this screen.
import { describeLogicStep } from '../../guide/abstraction/logic-file.js';
import { formOf, type Match } from '../../guide/concretize/choose.js';
import { triedKeyOf, type Grounding } from '../../guide/concretize/ground.js';
import { consentOn, goalWordsIn, mentionIn, namedOptions } from '../../guide/concretize/mentions.js';
import { leadOf } from '../../guide/concretize/leads.js';
import { windowOf } from '../../guide/concretize/pursuit.js';
import { captionOf, keyOf } from '../../guide/concretize/snapshot.js';
import { nameOf, type DescribedWidget } from '../../guide/matching/describe.js';
import { thresholds } from '../../guide/matching/match.js';
import { targetOf, type Action } from '../action.js';
import { givenUp } from './events.js';
import { formChoices, loginChoices } from './forms.js';
import { checksOfSwitch, endChoice, type Look } from './look.js';
import { repeatedNameOf } from './presses.js';
import { approach } from './search.js';
import type { GoalChoice } from './state.js';

/** The weakest match that is put to a person. */
const leastSuggested = 0.1;

export function stepChoices(look: Look, hasNoneLeft: boolean): GoalChoice[] {
  const { state, screen } = look;
  const matches = look.matches();
  const [mention, lead] = [mentionIn(state), leadOf(look.snapshot, state)];
  const likely = matches.flatMap(match => {
    const { target, score } = match.grounding;
    return choicesFor(match, look, {
      step: 1,
      match: Math.min(score, 1),
      outOfTurn: Number(match !== look.best()),
      namedByGoal: target ? mention(nameOf(target)) : 0,
      leadsThere: target ? lead(target) : 0,
    });
  });
  const logins = hasNoneLeft && !matches.length ? [] : loginChoices(look);
  return [...dialogChoices(look), ...likely, ...logins, ...(screen.isAdvised ? unlikelyChoices(look) : [])];
}

/** An option that the goal names comes before "OK", and a deletion that the goal has begun is confirmed. */
function dialogChoices(look: Look): GoalChoice[] {
  const { state, snapshot } = look;
  const next = look.best()?.grounding;
  const way = { action: 'click' } as const;
  const press = (target: DescribedWidget, features: GoalChoice['features'], keys: string[] = []): GoalChoice => ({
    action: actionOf({ way, target, score: 1 }),
    reason: `makes ${look.nameOf(state.at, way)}`,
    features,
    did: [{ type: 'tried', keys, spent: goalWordsIn(target, state) }],
    way,
    target,
  });
  const isStepItself = next && (next.way.value !== undefined || next.target?.widget.checkable);
  const options = isStepItself ? [] : namedOptions(snapshot, state);
  const consent = next ? undefined : consentOn(snapshot, state);
  return [
    ...options.map(({ option, score }) => press(option, { namedOption: 1, match: score })),
    ...(consent ? [press(consent, { consent: 1 }, ['consent'])] : []),
  ];
}

/** For a model or a person: every other widget as each next step, and the step after one that the app may lack. */
function unlikelyChoices(look: Look): GoalChoice[] {
  const { state, snapshot } = look;
  const window = windowOf(state);
  const isOpen = ({ target }: Grounding): boolean =>
    target !== undefined && !snapshot.forbiddenBy(target) && !state.tried.includes(`open ${keyOf(target, snapshot)}`);
  const weak = window
    .filter(step => !look.isCheck(step))
    .flatMap(step => look.ground(step).map(grounding => ({ step, grounding })))
    .filter(({ grounding }) => isOpen(grounding) && !look.matches().some(match => match.grounding === grounding));
  const last = window.at(-1) ?? state.at;
  const later = maySkip(last, look) ? look.matchesOf([last + 1]) : [];
  return [
    ...weak.flatMap(match => choicesFor(match, look, { unlikely: 1, match: match.grounding.score })),
    ...later
      .filter(({ grounding }) => isOpen(grounding) && grounding.score >= thresholds.sure)
      .flatMap(match => choicesFor(match, look, { unlikely: 1, skipsStep: 1 }))
      .map(choice => ({ ...choice, suggestion: undefined })),
  ];
}

/**
 * MACdroid skips any step that it cannot make, even the one that matters. Here a step is never skipped if it asserts,
 * sets a value or is the last required action.
 */
function maySkip(index: number, look: Look): boolean {
  const { steps } = look.state.logic;
  const isAskedFor = steps[index]?.ways.some(({ value, checked }) => value !== undefined || checked !== undefined);
  const isFollowed = steps.some((later, at) => at > index && !later.isOptional && !look.isCheck(at));
  return !isAskedFor && !look.isCheck(index) && isFollowed;
}

/** What it takes to make a step in this way. A form may give several candidates. */
export function choicesFor({ step, grounding }: Match, look: Look, features: GoalChoice['features']): GoalChoice[] {
  const { state, snapshot, screen } = look;
  const { way, target, score } = grounding;
  const key = triedKeyOf(way, target, snapshot);
  const about = { step, target, key, match: score, features };
  const refusal = target && snapshot.forbiddenBy(target);
  if (target && refusal) {
    const end = givenUp(refusal.why + (refusal.remedy ? `; to let Fillip do so, set ${refusal.remedy}` : ''), step);
    return [{ ...endChoice(end, state), features, held: target.widget }];
  }
  const logicStep = state.logic.steps[step];
  const isSuggested = screen.isAdvised && !state.walk && target && logicStep && score >= leastSuggested;
  const suggestion = isSuggested
    ? { name: captionOf(target), why: `step ${step + 1}, ${describeLogicStep(logicStep)}`, score: Math.min(score, 1) }
    : undefined;
  const form = target && formOf(target, way.action === 'edit', snapshot);
  if (form && (way.action === 'edit' || screen.mayFill(form)))
    return formChoices(form, { step, grounding }, look, { ...about, suggestion });
  if (target && snapshot.beyond.includes(target))
    return approach(target, step, look).map(swipe => ({ ...swipe, ...about, suggestion }));
  // Pressing it would undo what the goal asks for.
  if (checksOfSwitch(target, way.checked, snapshot).length) return [];

  const press = {
    step,
    key,
    on: look.remembered(),
    repeated: target && repeatedNameOf(target, snapshot),
    weakMatch: target && score < thresholds.plausible ? captionOf(target) : undefined,
  };
  const turned = target && way.checked !== undefined ? { key: keyOf(target, snapshot), isOn: way.checked } : undefined;
  const did = [{ type: 'pressed', press, turned, spent: target ? goalWordsIn(target, state) : [] } as const];
  // A model cannot help with a key, a typed item or a position in a list.
  const isDoubtful = target && score < thresholds.sure && way.shows === undefined && way.nth === undefined;
  const reason = `makes ${look.nameOf(step, way)}`;
  return [{ action: actionOf(grounding), reason, did, way, isDoubtful, suggestion, ...about }];
}

function actionOf({ way: { action, direction }, target }: Grounding): Action {
  const aim = target && targetOf(target.widget, nameOf(target));
  if (action === 'swipe' || action === 'scroll')
    return { type: 'swipe', direction: direction ?? 'up', ...(aim && { target: aim }) };
  if (!aim) return { type: action === 'back' ? 'back' : 'enter' };
  return { type: action === 'long-press' ? 'long-tap' : 'tap', target: aim };
}
