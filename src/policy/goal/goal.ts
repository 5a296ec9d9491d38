import { isBusy } from '../../context/flow/loading.js';
import { windowOf } from '../../guide/concretize/pursuit.js';
import { isLauncherPackage } from '../../screen/packages.js';
import { clip } from '../../support/clip.js';
import type { Policy } from '../policy.js';
import { withChecks } from './checks.js';
import { afterEvent, givenUp } from './events.js';
import { endChoice, Look } from './look.js';
import { afterPress, afterVerdict } from './presses.js';
import { searchChoices, withSearchSeen } from './search.js';
import type { End, GoalChoice, GoalEvent, GoalScreen, GoalState } from './state.js';
import { stepChoices } from './steps.js';
import { usageChoices, withNextStep } from './usage.js';

const [mostActions, mostLooks] = [150, 30];

/** Makes the steps of a logic in turn, and searches the app for those that are not on the screen. */
export const goalPolicy: Policy<GoalState, GoalScreen, GoalEvent, GoalChoice> = {
  observe(before, screen) {
    const { phase, at } = before;
    const { context, digest } = screen.snapshot;
    if (phase.name === 'over') return before;
    const state = { ...before, actions: before.actions + 1 };
    const press = 'press' in phase ? phase.press : undefined;
    const isAway = isLauncherPackage(context.screen.packageName);
    if (isAway && press && !press.key.startsWith('back'))
      return { ...state, phase: givenUp('the app closed', press.step) };
    if (before.actions >= mostActions)
      return { ...state, phase: givenUp(isAway ? 'the app is not in front' : 'it took too many actions', at) };
    if (isAway) return { ...state, phase: { name: 'away' } };
    if (isBusy(context))
      return { ...state, phase: { name: 'loading', press, looks: phase.name === 'loading' ? phase.looks + 1 : 1 } };
    if (phase.name === 'pressed' && !phase.hasWaited && phase.press.on.digest === digest) return state;
    return lookOn(press ? afterPress(state, press, screen) : { ...state, phase: { name: 'seeking' } }, screen);
  },

  propose(state, screen) {
    const { phase } = state;
    const wait = { action: { type: 'wait' }, reason: 'the app has not answered yet', features: {} } as const;
    switch (phase.name) {
      case 'seeking':
        return seekingChoices(new Look(state, screen), phase.refusal);
      case 'pressed':
        return [{ ...wait, did: [{ type: 'waited' }] }];
      case 'loading':
        // A link may lead to a page that stays blank.
        return state.descent.length && phase.looks % mostLooks === 0
          ? [{ action: { type: 'back' }, reason: 'the page stays blank', features: {}, did: [] }]
          : [{ ...wait, did: [] }];
      case 'away':
        return [{ action: { type: 'none' }, reason: 'the app is not in front; start it', features: {}, did: [] }];
      case 'over':
        return [endChoice(phase, state)];
      case 'asking':
      case 'filling':
        return [];
    }
  },

  note: afterEvent,
};

/** Goes on from the phase `asking`, on the same screen. */
export function withVerdict(state: GoalState, screen: GoalScreen, isMade: boolean): GoalState {
  return state.phase.name === 'asking' ? lookOn(afterVerdict(state, state.phase.press, screen, isMade), screen) : state;
}

function lookOn(state: GoalState, screen: GoalScreen): GoalState {
  const planned = state.phase.name === 'seeking' ? withNextStep(state, screen) : state;
  return planned.phase.name === 'seeking' ? withChecks(withSearchSeen(planned, screen), screen) : planned;
}

function seekingChoices(look: Look, refusal: { step: number; text: string } | undefined): GoalChoice[] {
  const { state, screen } = look;
  const { logic, made, at, checks } = state;
  const window = windowOf(state);
  const sought = window.at(-1) ?? at;
  const hasNoneLeft = window.every(step => logic.steps[step]?.isOptional);
  const reached = (why: string, otherwise: string): End =>
    made.length ? { name: 'over', isReached: true, why } : givenUp(otherwise, at);
  const notFound = look.isCheck(sought) ? 'it does not hold' : 'no widget for it was found';
  const end = !hasNoneLeft
    ? givenUp(notFound, sought)
    : refusal && !checks?.length
      ? givenUp(`the app said "${clip(refusal.text, 120)}"`, refusal.step)
      : reached('the goal is reached', 'no widget for it was found');
  const byPerson = reached('you said that the goal is reached', 'you ended it before its first step');
  return [
    ...usageChoices(look),
    ...stepChoices(look, hasNoneLeft),
    ...(hasNoneLeft && !look.best() ? [] : searchChoices(look, sought)),
    { ...endChoice(end, state), features: { [hasNoneLeft ? 'noStepLeft' : 'givesUp']: 1 } },
    ...(screen.isAdvised ? [{ ...endChoice(byPerson, state), features: { unlikely: 1, saidDone: 1 } }] : []),
  ];
}
