// The candidates that look for a step whose widget is not on the screen.
import { findDialog } from '../../context/flow/dialogs.js';
import { scrollerOf, swipeTowards, viewportOf } from '../../context/flow/scrolling.js';
import { isEdit } from '../../guide/abstraction/steps.js';
import { entryPointsOn } from '../../guide/concretize/entry-points.js';
import { itemBeyond } from '../../guide/concretize/items.js';
import { loginWallOn } from '../../guide/concretize/login-wall.js';
import { confirmerIn, goalWordsIn } from '../../guide/concretize/mentions.js';
import { nextWays } from '../../guide/concretize/pursuit.js';
import { keyOf } from '../../guide/concretize/snapshot.js';
import { widgetWords } from '../../guide/lexical/widget-words.js';
import { nameOf, type DescribedWidget } from '../../guide/matching/describe.js';
import { thresholds } from '../../guide/matching/match.js';
import { swipeIn, tapOn, type Action } from '../action.js';
import { formChoice } from './forms.js';
import type { Look } from './look.js';
import type { GoalChoice, GoalScreen, GoalState } from './state.js';

const [deepest, mostSearches, mostScrolls, mostApproaches, mostBacks] = [3, 40, 6, 12, 2];
/** A screen with no more than these has little but its form. */
const bare = { controls: 3, captions: 12 };

/** Coming back to a place ends the search below it. A widget that swipes bring no nearer is given up. */
export function withSearchSeen(state: GoalState, { snapshot: { place, context } }: GoalScreen): GoalState {
  const { descent, tried } = state;
  const swipes = tried.filter(key => key.startsWith('near ')).map(key => key.split(' '));
  const viewport = swipes.length ? viewportOf(context.layout) : '';
  const far = swipes
    .filter(([, key, from]) => from === viewport || swipes.filter(other => other[1] === key).length >= mostApproaches)
    .map(([, key = '']) => `far ${key}`);
  return {
    ...state,
    descent: descent.includes(place) ? descent.slice(0, descent.indexOf(place)) : descent,
    tried: [...tried, ...new Set(far.filter(key => !tried.includes(key)))],
  };
}

export function searchChoices(look: Look, step: number): GoalChoice[] {
  const { state, snapshot, screen } = look;
  const best = look.best();
  const entryPoints = entryPointChoices(look, best?.step ?? step);
  const isNew = (target: DescribedWidget): boolean =>
    !state.tried.includes(`open ${keyOf(target, snapshot)}`) && !entryPoints.some(other => other.target === target);
  const others = (screen.isAdvised ? snapshot.widgets : [])
    .filter(target => target.description.kind === 'control' && isNew(target) && !snapshot.forbiddenBy(target))
    .map(target => open(target, best?.step ?? step, look, { unlikely: 1 }));
  if (best) return [...entryPoints, ...others];
  if (state.searches >= mostSearches) return formInTheWay(look, step);

  const item = itemBeyond(snapshot, state);
  const notice = noticeOn(look);
  const back = `back ${snapshot.place}`;
  return [
    ...formInTheWay(look, step),
    ...(item ? approach(item, step, look) : []).map(swipe => ({ ...swipe, features: { itemBelow: 1 } })),
    ...entryPoints,
    ...scrollChoices(look, step),
    ...(notice ? [open(notice, step, look, { notice: 1 })] : []),
    // This also goes back past the screen on which the search began, as the last step may have left the one that it needs.
    ...(timesTried(back, state) < mostBacks
      ? [{ ...probe({ type: 'back' }, step, look, [back]), features: { back: 1 }, isDoubtful: true }]
      : []),
    ...others,
  ];
}

function entryPointChoices(look: Look, step: number): GoalChoice[] {
  const { state, snapshot } = look;
  const best = look.best()?.grounding;
  if (state.descent.length >= deepest) return [];
  if (!best)
    return entryPointsOn(snapshot, state).flatMap(({ target, features }) =>
      (snapshot.beyond.includes(target) ? approach(target, step, look) : [open(target, step, look)]).map(choice => ({
        ...choice,
        features: { entryPoint: 1, ...features },
      })),
    );
  // Against a step that is optional or in doubt, only the goal's own words and the app's map speak for an entry point.
  const isSettled = best.score >= thresholds.sure && !state.logic.steps[step]?.isOptional;
  if (isSettled || !best.target || best.target.description.kind === 'field') return [];
  return entryPointsOn(snapshot, state).flatMap(({ target, features: { namedByGoal = 0, leadsThere = 0 } }) =>
    target === best.target || snapshot.beyond.includes(target) || !(namedByGoal || leadsThere)
      ? []
      : open(target, step, look, { detour: 1, namedByGoal, leadsThere }),
  );
}

/** The swipe towards a widget that a web page has off screen, if there is one. */
export function approach(target: DescribedWidget, step: number, look: Look): GoalChoice[] {
  const { snapshot, state } = look;
  const { layout } = snapshot.context;
  const [direction, scroller] = [swipeTowards(target.widget, layout), scrollerOf(target.widget, layout)];
  const key = keyOf(target, snapshot);
  if (!direction || !scroller || state.tried.includes(`far ${key}`)) return [];
  return [probe(swipeIn(scroller, direction, target.widget), step, look, [`near ${key} ${look.viewport()}`])];
}

function scrollChoices(look: Look, step: number): GoalChoice[] {
  const { snapshot, state } = look;
  const scroller = scrollerOf(undefined, snapshot.context.layout);
  const [viewport, scrolled] = [`scroll ${look.viewport()}`, `scrolled ${snapshot.place}`];
  // The off-screen controls of a web page are scored already, but its plain texts and list positions are not.
  const seeksUnlisted = nextWays(state).some(
    ({ action, shows, nth }) => nth !== undefined || (action === 'present' && shows === undefined),
  );
  const isSpent = state.tried.includes(viewport) || timesTried(scrolled, state) >= mostScrolls;
  if (!scroller || isSpent || (snapshot.beyond.length && !seeksUnlisted)) return [];
  return [{ ...probe(swipeIn(scroller, 'up'), step, look, [viewport, scrolled]), features: { scroll: 1 } }];
}

/** A screen with little but a form cannot be left without filling it. Nor can one whose outcome the next step asserts. */
function formInTheWay(look: Look, step: number): GoalChoice[] {
  const { state, snapshot, screen } = look;
  const { forms, layout } = snapshot.context;
  const form = forms.find(
    one =>
      one.purpose !== 'search' &&
      screen.mayFill(one) &&
      (one.purpose !== 'sign-in' || loginWallOn(snapshot, state, screen.mayFill)),
  );
  const controls = snapshot.widgets.filter(({ description }) => description.kind === 'control');
  const isBare = controls.length <= bare.controls && layout.captions.length <= bare.captions;
  const { steps } = state.logic;
  const isAwaited =
    steps[step]?.ways[0]?.action === 'present' &&
    steps.slice(0, step).some(isEdit) &&
    form?.fields.some(({ value }) => !value);
  if (!form?.submit || state.descent.length || !(isBare || isAwaited)) return [];
  return [{ ...formChoice(form, { edits: [], through: undefined }, look), features: { formInTheWay: 1 } }];
}

/** The "OK" of a dialog that has no other button. */
function noticeOn({ snapshot, state }: Look): DescribedWidget | undefined {
  const confirmer = findDialog(snapshot.context)?.buttons.length === 1 ? confirmerIn(snapshot) : undefined;
  if (!confirmer || state.tried.includes(`open ${keyOf(confirmer, snapshot)}`)) return undefined;
  return !snapshot.forbiddenBy(confirmer) && widgetWords.acknowledgements.has(nameOf(confirmer))
    ? confirmer
    : undefined;
}

function open(target: DescribedWidget, step: number, look: Look, features: GoalChoice['features'] = {}): GoalChoice {
  const { snapshot, state } = look;
  const action = tapOn({ widget: target.widget, text: nameOf(target) });
  const opened = { spent: goalWordsIn(target, state), from: snapshot.place };
  return {
    ...probe(action, step, look, [`open ${keyOf(target, snapshot)}`], opened),
    features,
    target,
    isDoubtful: true,
  };
}

function probe(action: Action, step: number, look: Look, keys: string[], opened = {}): GoalChoice {
  const did = [{ type: 'tried', keys, isSearch: !look.best(), ...opened } as const];
  return { action, reason: `looks for ${look.nameOf(step)}`, features: {}, did, step };
}

function timesTried(key: string, { tried }: GoalState): number {
  return tried.filter(other => other === key).length;
}
