import { isBusy } from '../../context/flow/loading.js';
import { describeLogicStep } from '../../guide/abstraction/logic-file.js';
import { isCheck } from '../../guide/abstraction/steps.js';
import { windowOf } from '../../guide/concretize/pursuit.js';
import { isLauncherPackage } from '../../screen/packages.js';
import type { Policy } from '../policy.js';
import { advisedChoices } from './model/advice.js';
import { withTextsSeen } from './model/proof.js';
import { choosingChoices } from './choosing.js';
import { givenUp, reached, unconfirmed } from './ending.js';
import { enteringChoices } from './entering.js';
import { afterEvent } from './events.js';
import { Look } from './look.js';
import { endChoice, moveOf } from './moves.js';
import { closedItem, pressingChoices } from './pressing.js';
import { seeksLastingEvidence, withProgress } from './progress.js';
import { formsInTheWay } from './search/forms.js';
import { searchChoices } from './search/search.js';
import { outside, type End, type GoalChoice, type GoalEvent, type GoalScreen, type GoalState } from './state.js';
import { stepChoices } from './steps/choices.js';
import { asksAgain, hasNoneLeft } from './steps/checks.js';
import { StepsLook } from './steps/look.js';
import { usageChoices } from './steps/usage.js';
import { withVisit } from './trail.js';
import { peekingChoices } from './reading/peeking.js';
import { withSightings } from './sightings.js';
import { withShownLabels } from './shown-labels.js';

const [mostActions, mostLooks] = [200, 8];

/** Does a goal's tasks in turn: finds where each is done, does it, and looks for what shows that it is. */
export const goalPolicy: Policy<GoalState, GoalScreen, GoalEvent, GoalChoice> = {
  observe(before, screen) {
    const { phase, move, work, search } = before;
    const { context } = screen.snapshot;
    if (phase.name === 'over') return before;
    const state = { ...before, actions: before.actions + 1 };
    const unread = before.tasks.findIndex(({ kind, mayBeRead }) => kind === 'unread' && !mayBeRead);
    if (unread >= 0 && !screen.hasModel)
      return {
        ...state,
        phase: givenUp('Fillip does not understand it', { tasks: state.tasks.slice(unread), met: [] }),
      };
    const isAway = isLauncherPackage(context.screen.packageName);
    if (isAway && move && work.act?.key === move.key && !move.key.startsWith('back'))
      return { ...state, phase: givenUp('the app closed', state) };
    if (before.actions >= mostActions)
      return { ...state, phase: givenUp(isAway ? 'the app is not in front' : 'it took too many actions', state) };
    if (isAway)
      return {
        ...state,
        phase: { name: 'away' },
        trail: [],
        move: undefined,
        search: { ...search, led: { ...search.led, [move?.key ?? '']: outside } },
        work: work.act ? { ...work, act: { ...work.act, hasLeft: true } } : work,
      };
    if (phase.name === 'choosing') return state;
    if (isBusy(context))
      return { ...state, phase: { name: 'loading', looks: phase.name === 'loading' ? phase.looks + 1 : 1 } };
    const notes = [withVisit, withSightings, withShownLabels, ...(screen.hasModel ? [withTextsSeen] : [])];
    const seeking: GoalState = { ...state, phase: { name: 'seeking' } };
    return withProgress(
      notes.reduce((own, note) => note(new Look(own, screen)), seeking),
      screen,
    );
  },

  propose(state, screen) {
    const { phase } = state;
    switch (phase.name) {
      case 'seeking':
        return seekingChoices(new Look(state, screen));
      case 'choosing':
        return choosingChoices(new Look(state, screen), phase);
      case 'loading':
        // A link may lead to a page that stays blank.
        return state.search.moves && phase.looks % mostLooks === 0
          ? [{ action: { type: 'back' }, reason: 'the page stays blank', features: {}, did: [] }]
          : [{ action: { type: 'wait' }, reason: 'the app has not answered yet', features: {}, did: [] }];
      case 'away':
        return [{ action: { type: 'none' }, reason: 'the app is not in front; start it', features: {}, did: [] }];
      case 'over':
        return [endChoice(phase)];
      case 'filling':
        return [];
    }
  },

  note: afterEvent,
};

function seekingChoices(look: Look): GoalChoice[] {
  const { state, task, work, screen } = look;
  if (seeksLastingEvidence(look)) {
    const did: GoalChoice['did'] = [{ ...moveOf('stay', [], look), untried: [] }];
    const stay: GoalChoice = {
      action: { type: 'wait' },
      reason: 'only a toast shows it',
      features: { givesUp: 1 },
      did,
    };
    return [...searchChoices(look, true), stay].map(choice => ({ ...choice, isSure: true }));
  }
  const steps = work.steps && new StepsLook(state, screen);
  const isMade = steps
    ? hasNoneLeft(steps) && steps.steps.made.length > 0
    : work.act !== undefined || task.kind === 'expect';
  const own = steps
    ? [...usageChoices(steps), ...stepChoices(steps)]
    : [...peekingChoices(look), ...enteringChoices(look), ...pressingChoices(look)];
  const confirming = steps && asksAgain(steps) ? pressingChoices(look) : [];
  const searching = own.some(({ features }) => features.sure)
    ? []
    : [...formsInTheWay(look), ...searchChoices(look, isMade)];
  const rules = [...own, ...confirming, ...searching].map(choice =>
    work.isAdvised && !choice.features.login ? { ...choice, isSure: false } : choice,
  );
  const byPerson: End =
    state.met.length || work.act
      ? { ...reached, why: 'you said that the goal is reached' }
      : givenUp('you ended it before its first step', state);
  return [
    ...rules,
    ...advisedChoices(look, rules),
    {
      ...(closedItem(look) ?? endChoice(isMade ? unconfirmed(task) : givenUp(whyNotFound(look), state))),
      features: { givesUp: 1 },
    },
    ...(screen.hasPerson ? [{ ...endChoice(byPerson), features: { unlikely: 1, saidDone: 1 } }] : []),
  ];
}

function whyNotFound({ task, work }: Look): string {
  const step = work.steps && windowOf(work.steps).at(-1);
  const sought = work.steps?.logic.steps[step ?? -1];
  if (sought)
    return `step ${(step ?? 0) + 1}, ${describeLogicStep(sought)}, ${isCheck(sought) ? 'does not hold' : 'has no widget'}`;
  if (work.barred !== undefined) return work.barred;
  if (task.kind === 'unread') return 'Fillip does not understand it, and found no screen that has its words';
  if (work.lacking !== undefined) return work.lacking;
  if (task.item && work.item === undefined) return 'its item was not found';
  return task.values.length
    ? 'no form was found that is for it and takes all its values'
    : 'no control for it was found';
}
