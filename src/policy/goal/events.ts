import { startPursuit } from '../../guide/concretize/pursuit.js';
import type { Task } from '../../guide/goal/task.js';
import { givenUp } from './ending.js';
import { outside, type GoalEvent, type GoalState, type Search, type Steps, type Work } from './state.js';
import { afterStepsEvent } from './steps/events.js';

/** `steps` are a logic or a usage that leads through the first task, in place of its own words. */
export function startGoal(tasks: Task[], steps?: Steps): GoalState {
  return {
    tasks,
    met: [],
    phase: { name: 'seeking' },
    work: { ...workFor(tasks[0]), ...(steps && { steps }) },
    search: newSearch(),
    trail: [],
    actions: 0,
  };
}

export function workFor(task: Task | undefined): Work {
  const steps = task?.kind === 'steps' ? startPursuit({ summary: task.says, steps: task.route }) : undefined;
  return { entered: {}, steps };
}

/** With another reading of the task in hand. */
export function withTask(state: GoalState, task: Task): GoalState {
  return { ...state, tasks: state.tasks.with(state.met.length, task) };
}

export function newSearch(): Search {
  return { views: {}, led: {}, times: {}, moves: 0 };
}

/** Takes in what has happened since the last screen. */
export function afterEvent(before: GoalState, event: GoalEvent): GoalState {
  if (before.phase.name === 'over') return before;
  const state = afterStepsEvent(before, event);
  const { phase, work, search, move } = state;
  switch (event.type) {
    case 'moved': {
      const isLeaving = event.untried !== undefined && !event.move.isScroll && !work.act && !work.given;
      return { ...(isLeaving ? afterLeaving(state) : state), move: event.move, search: afterMove(state, event) };
    }
    case 'ruled-out':
      return { ...state, search: withTry(search, event.key) };
    case 'opened-list':
      return {
        ...state,
        phase: { name: 'choosing', value: event.value, key: event.key, label: event.label, swipes: 0 },
      };
    case 'read-list':
      return {
        ...state,
        phase: { name: 'seeking' },
        work: {
          ...work,
          lists: { ...work.lists, [event.key]: event.options },
          pickers: { ...work.pickers, ...(event.picks && { [event.key]: event.picks }) },
        },
      };
    case 'swiped-list':
      return phase.name === 'choosing'
        ? { ...state, phase: { ...phase, viewport: event.viewport, swipes: phase.swipes + 1 } }
        : state;
    case 'entered':
      return {
        ...state,
        phase: { name: 'seeking' },
        work: {
          ...work,
          isUnsaved: event.isUnsaved,
          choice: event.act,
          entered: { ...work.entered, ...event.entered },
          options: event.chosen ? { ...work.options, [event.chosen.at]: event.chosen.option } : work.options,
        },
      };
    case 'turned':
      return { ...state, work: { ...work, turnings: { ...work.turnings, [event.key]: event.turning } } };
    case 'placed':
      return { ...state, work: { ...work, fields: event.fields } };
    case 'acted':
      // The search for evidence starts here, and keeps what it knows of the ways.
      return {
        ...state,
        work: {
          ...work,
          act: event.act,
          isUnsaved: false,
          choice: undefined,
          isAdvised: work.isAdvised ?? event.isAdvised,
        },
        search: { ...(state.home ? search : withLeadsAnew(search, event.act.key)), moves: 0 },
      };
    case 'began-form':
      return {
        ...state,
        move: undefined,
        passedWall: event.wall ?? state.passedWall,
        phase: { name: 'filling', role: event.role },
      };
    case 'form-ended':
      return phase.name === 'filling'
        ? afterForm({ ...withOutcome(state, event), phase: { name: 'seeking' } }, phase.role, event)
        : state;
    case 'ended':
      return { ...state, phase: event.end };
    case 'followed-advice':
      return { ...state, advised: undefined };
    case 'replaced':
      return move && !move.hasWaited
        ? { ...state, move: undefined, work: work.act?.key === move.key ? { ...work, act: undefined } : work }
        : state;
    case 'waited':
      return { ...state, move: move && { ...move, hasWaited: true } };
    case 'swiped':
      return { ...state, move: move && { ...move, hasSwiped: true } };
    case 'crashed':
      return work.act ? { ...state, phase: givenUp('the app crashed', state) } : state;
    default:
      return state;
  }
}

/** A native list that the search has seen before the act may show its result now. A site has too many for that. */
function withLeadsAnew(search: Search, actKey: string): Search {
  const isLead = (key: string): boolean =>
    key !== actKey && ((key in search.led && search.led[key] !== outside) || key.startsWith('name '));
  return {
    ...search,
    times: Object.fromEntries(Object.entries(search.times).filter(([key]) => !isLead(key))),
    views: Object.fromEntries(Object.entries(search.views).map(([view, own]) => [view, { ...own, isStale: true }])),
  };
}

/** What was entered and not sent stays behind with its form, and does not count for the next one. */
function afterLeaving(state: GoalState): GoalState {
  const { work } = state;
  return {
    ...state,
    tasks: work.firstReading ?? state.tasks,
    work: { ...work, entered: {}, fields: {}, options: {}, isUnsaved: false, firstReading: undefined },
  };
}

function afterMove(
  { search, trail }: GoalState,
  { move: { key, worth }, untried }: GoalEvent & { type: 'moved' },
): Search {
  const view = trail.at(-1)?.view ?? '';
  const known = search.views[view] ?? { untried: [], exits: [] };
  const own = {
    untried: untried ?? known.untried,
    exits: [...new Set([...known.exits, key])],
    depth: trail.at(-1)?.depth,
  };
  return {
    ...withTry(search, key),
    worths: worth === undefined ? search.worths : { [key]: worth, ...search.worths },
    views: { ...search.views, [view]: own },
    moves: search.moves + Number(untried !== undefined),
  };
}

function withTry(search: Search, key: string): Search {
  return { ...search, times: { ...search.times, [key]: (search.times[key] ?? 0) + 1 } };
}

/** Behind a sign-in the app has other controls, and those that were tried lead elsewhere. */
function afterWall(state: GoalState): GoalState {
  const search = state.isSignedIn ? state.search : { ...newSearch(), moves: state.search.moves };
  return { ...state, trail: [], search, isSignedIn: true };
}

/** A model is told what came of a form. */
function withOutcome(state: GoalState, { result, why }: GoalEvent & { type: 'form-ended' }): GoalState {
  const detail = result !== 'accepted' && why ? `, as ${why}` : '';
  const outcome = result === 'unknown' ? 'the form was sent' : `the form was ${result}${detail}`;
  return state.history ? { ...state, history: [...state.history, outcome] } : state;
}

function afterForm(
  state: GoalState,
  role: 'own' | 'in-the-way',
  { form, button = '', texts, result, why }: GoalEvent & { type: 'form-ended' },
): GoalState {
  const { work, tasks, met } = state;
  const task = tasks[met.length];
  // The model may try other values.
  if (work.given)
    return {
      ...state,
      work: { ...work, act: work.act && { ...work.act, result }, given: undefined, entered: {}, fields: {} },
    };
  if (role === 'in-the-way') return result === 'accepted' && form !== 'search' ? afterWall(state) : state;
  // With no account to sign in to, one is made first.
  const mayMakeAccount = task?.kind === 'sign-in' && !task.values.length && !state.search.times.account;
  if (result === 'given-up' && mayMakeAccount)
    return { ...state, work: { entered: {} }, search: withTry(newSearch(), 'account') };
  if (result === 'given-up')
    return { ...state, phase: givenUp(`the ${form} form was not passed${why && `, as ${why}`}`, state) };
  if (result === 'left' || result === 'dropped' || !work.act) return { ...state, work: { ...work, act: undefined } };

  const placed = Object.entries(work.fields ?? {}).filter(([, fields]) => fields.length);
  const isLost = placed.some(([, fields]) =>
    fields.some(({ field, value }) => value !== undefined && (texts[field] ?? value) !== value),
  );
  if (isLost && result !== 'rejected')
    return { ...state, phase: givenUp('the app did not take the value that it asks for', state) };
  if (task?.isRefused && result !== 'rejected' && task.values.every((_, at) => work.fields?.[at] ?? work.entered[at]))
    return { ...state, phase: givenUp('the app did not refuse it', state) };
  // The button that was meant may have gone by then, as one in a menu does.
  const { caption, gives } = work.act;
  if (gives !== undefined && button !== caption)
    return { ...state, phase: givenUp(`the ${form} form was not sent by "${caption}"`, state) };
  const entered = Object.fromEntries(placed.map(([at]) => [at, `it was in its field when the ${form} form was sent`]));
  const named = placed.flatMap(([, fields]) => fields.flatMap(({ field }) => texts[field] || []));
  const typed = [...new Set([...named, ...Object.values(texts), ...(work.act.typed ?? [])])]
    .filter(text => text.length > 2)
    .slice(0, 12);
  return {
    ...state,
    work: {
      ...work,
      fields: {},
      entered: { ...work.entered, ...entered },
      act: { ...work.act, caption: button, result, typed },
    },
  };
}
