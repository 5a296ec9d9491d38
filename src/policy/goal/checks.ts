// The steps that need no action: assertions that hold, and switches that are as the goal wants them.
import { isGone, isListed, isPartOfLater } from '../../guide/concretize/items.js';
import { goalWordsIn } from '../../guide/concretize/mentions.js';
import { windowOf } from '../../guide/concretize/pursuit.js';
import { keyOf, type Snapshot } from '../../guide/concretize/snapshot.js';
import type { DescribedWidget } from '../../guide/matching/describe.js';
import { thresholds } from '../../guide/matching/match.js';
import type { Check } from '../findings.js';
import { withSpent, withStepMade } from './events.js';
import { checksOfSwitch, Look } from './look.js';
import type { GoalScreen, GoalState } from './state.js';

const mostPlaces = 8;

export function withChecks(before: GoalState, screen: GoalScreen): GoalState {
  const { snapshot } = screen;
  const { turned } = before;
  const switched = turned && snapshot.widgets.find(described => keyOf(described, snapshot) === turned.key);
  const checks = checksOfSwitch(switched, turned?.isOn, snapshot);
  let state: GoalState = { ...before, shown: itemsShown(before, snapshot), turned: checks.length ? undefined : turned };
  for (let made = madeAlready(new Look(state, screen)); made; made = madeAlready(new Look(state, screen))) {
    checks.push(...made.checks);
    state = withSpent(withStepMade(state, made.step), made.target && goalWordsIn(made.target, state));
  }
  return { ...state, checks };
}

function madeAlready(look: Look): { step: number; checks: Check[]; target?: DescribedWidget } | undefined {
  const { state, snapshot } = look;
  const window = windowOf(state);
  // A usage asserts nothing. Its step only stands in where there is no widget to seek.
  for (const step of window.filter(at => look.isCheck(at) && !state.walk)) {
    const checks = checksOf(step, look);
    if (checks) return { step, checks };
  }
  const maySwitch = window.some(at => state.logic.steps[at]?.ways.some(({ checked }) => checked !== undefined));
  const { step, grounding } = (maySwitch && look.best()) || {};
  const checks = checksOfSwitch(grounding?.target, grounding?.way.checked, snapshot);
  return step !== undefined && grounding?.target && checks.length
    ? { step, checks, target: grounding.target }
    : undefined;
}

/** Undefined if the assertion does not hold. */
function checksOf(index: number, look: Look): Check[] | undefined {
  const { state, snapshot } = look;
  const way = state.logic.steps[index]?.ways[0];
  const seen = look.ground(index).find(({ way, score }) => way.shows !== undefined || score >= thresholds.sure);
  if (way?.action === 'present') {
    // An earlier step that can still be made on this screen comes before the assertion.
    if (!seen || look.matchesOf(windowOf(state).filter(other => other < index)).length) return undefined;
    const text = seen.target?.widget.text;
    return text ? [{ type: 'present', text }] : [];
  }
  if (way?.shows !== undefined && isPartOfLater(way.shows, state)) return [];
  const text = way?.shows === undefined ? way?.widget?.text : state.typed[way.shows];
  if (seen || text === undefined || (way?.shows !== undefined && !isGone(way.shows, snapshot, state))) return undefined;
  return [{ type: 'absent', text }];
}

function itemsShown({ typed, shown, made }: GoalState, snapshot: Snapshot): GoalState['shown'] {
  const here = Object.entries(typed)
    .filter(([, text]) => isListed(text, snapshot))
    .map(([step]) => {
      const places = new Set([...(shown?.[Number(step)]?.places ?? []), snapshot.place]);
      return [step, { places: [...places].slice(0, mostPlaces), made: made.length }] as const;
    });
  return { ...shown, ...Object.fromEntries(here) };
}
