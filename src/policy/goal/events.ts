import { startPursuit } from '../../guide/concretize/pursuit.js';
import type { Logic } from '../../guide/logic.js';
import type { End, GoalEvent, GoalState, Phase, Press } from './state.js';

export function startGoal(logic: Logic, usage?: string): GoalState {
  const walk = usage === undefined ? undefined : { usage, edges: [] };
  return { ...startPursuit(logic), walk, phase: { name: 'seeking' }, actions: 0, searches: 0 };
}

/** Takes in what has happened since the last screen. */
export function afterEvent(state: GoalState, event: GoalEvent): GoalState {
  const { phase, logic, walk, at } = state;
  if (phase.name === 'over') return state;
  switch (event.type) {
    case 'pressed': {
      const { press, turned } = event;
      // What was tried for the step counts until the press is seen to have worked.
      const made = { ...withStepMade(state, press.step), tried: state.tried, turned };
      return { ...withSpent(made, event.spent), phase: { name: 'pressed', press, hasWaited: false } };
    }
    case 'tried':
      return {
        ...withSpent(state, event.spent),
        tried: [...state.tried, ...event.keys],
        descent: event.from === undefined ? state.descent : [...state.descent, event.from],
        searches: state.searches + Number(event.isSearch ?? false),
      };
    case 'planned':
      return {
        ...state,
        logic: { ...logic, steps: [...logic.steps.slice(0, at), event.step] },
        walk: walk && { ...walk, edges: [...walk.edges.slice(0, at), event.edges] },
      };
    case 'began-form':
      return { ...state, phase: { name: 'filling', fields: event.fields, through: event.through } };
    case 'form-ended':
      return phase.name === 'filling' ? afterForm(state, phase, event) : state;
    case 'ended':
      return { ...state, phase: event.end };
    case 'model-chose':
      return phase.name === 'pressed'
        ? { ...state, phase: { ...phase, press: { ...phase.press, isModels: true } } }
        : state;
    case 'replaced':
      return phase.name === 'pressed' && !phase.hasWaited ? takenBack(state, phase.press) : state;
    case 'waited':
      return phase.name === 'pressed' ? { ...state, phase: { ...phase, hasWaited: true } } : state;
    case 'crashed':
      return 'press' in phase && phase.press
        ? { ...state, phase: givenUp('the app crashed', phase.press.step) }
        : state;
  }
}

function afterForm(
  before: GoalState,
  { fields, through }: Phase & { name: 'filling' },
  { form, texts, result, why }: GoalEvent & { type: 'form-ended' },
): GoalState {
  const typed = Object.fromEntries(fields.flatMap(({ step, field }) => (texts[field] ? [[step, texts[field]]] : [])));
  const state: GoalState = { ...before, typed: { ...before.typed, ...typed }, phase: { name: 'seeking' } };
  if (through === undefined) return state;
  const lost = fields.find(({ step, value }) => value !== undefined && (state.typed[step] ?? value) !== value);
  if (result === 'given-up')
    return { ...state, phase: givenUp(`the ${form} form was not passed${why && `, as ${why}`}`, state.at) };
  if (lost) return { ...state, phase: givenUp('the app refused the value that it asks for', lost.step) };
  return result === 'left' || result === 'dropped' ? state : withStepMade(state, through);
}

/** Any steps before it that were not made count as skipped. */
export function withStepMade(state: GoalState, step: number): GoalState {
  return { ...state, at: step + 1, made: [...state.made, step], descent: [], tried: [], searches: 0 };
}

export function takenBack(state: GoalState, { step }: Press): GoalState {
  return { ...state, at: step, made: state.made.slice(0, -1), turned: undefined, phase: { name: 'seeking' } };
}

export function withSpent(state: GoalState, words: readonly string[] = []): GoalState {
  return { ...state, spent: [...new Set([...(state.spent ?? []), ...words])] };
}

export function givenUp(why: string, step?: number): End {
  return { name: 'over', isReached: false, why, step };
}
