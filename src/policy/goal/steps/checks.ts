// What a screen shows of a logic: that a press has worked, that an assertion holds, and that its last step has had a result.
import { holdsWords } from '../../../context/language/words.js';
import { isGone, isListed, isPartOfLater } from '../../../guide/concretize/items.js';
import { windowOf } from '../../../guide/concretize/pursuit.js';
import { keyOf, type Snapshot } from '../../../guide/concretize/snapshot.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import { thresholds } from '../../../guide/matching/match.js';
import { profileOf } from '../../../guide/matching/profile.js';
import type { Check } from '../../findings.js';
import { failureOn, messageOn, shownAs, type Evidence } from '../evidence/evidence.js';
import { evidenceOn } from '../evidence/tasks.js';
import { controlHolding } from '../item.js';
import { enough, type Look } from '../look.js';
import { confirmersOn } from '../confirming.js';
import type { GoalScreen, GoalState, Steps } from '../state.js';
import { withStepMade } from './events.js';
import { checksOfSwitch, StepsLook } from './look.js';
import { withNextStep } from './usage.js';

const mostPlaces = 8;

/** Takes in the last press, and makes the steps that need no action. */
export function withSteps(before: GoalState, screen: GoalScreen): GoalState {
  if (!before.work.steps || before.phase.name !== 'seeking') return before;
  const { snapshot } = screen;
  const change = (state: GoalState, changes: (steps: Steps) => Partial<Steps>, checks: Check[] = []): GoalState => {
    const steps = state.work.steps as Steps;
    const held = [...(steps.held ?? []), ...checks.map(describeCheck)];
    const work = { ...state.work, steps: { ...steps, held, ...changes(steps) } };
    return { ...state, work, checks: [...(state.checks ?? []), ...checks] };
  };
  const { pressed, turned } = before.work.steps;
  const { act } = before.work;
  let state = before;
  if (pressed !== undefined && act?.digest === snapshot.digest && !screen.toasts.length)
    state = change(state, ({ tried }) => ({ pressed: undefined, turned: undefined, tried: [...tried, act.key] }));
  else if (pressed !== undefined) state = change(withStepMade(state, pressed), () => ({ held: [] }));

  state = withNextStep(state, screen);
  if (state.phase.name !== 'seeking') return state;
  const switched = turned && snapshot.widgets.find(described => keyOf(described, snapshot) === turned.key);
  const checks = checksOfSwitch(switched, turned?.isOn, snapshot);
  state = change(
    state,
    steps => ({ shown: itemsShown(steps, snapshot), ...(checks.length && { turned: undefined }) }),
    checks,
  );
  for (let made = madeAlready(new StepsLook(state, screen)); made; made = madeAlready(new StepsLook(state, screen)))
    state = change(withStepMade(state, made.step), () => ({}), made.checks);
  return state;
}

/** Undefined while a step is left. A logic's own assertions are its evidence, and otherwise it needs that of its summary. */
export function stepsEvidence(given: Look): Evidence | undefined {
  const look = new StepsLook(given.state, given.screen);
  const { steps, task, work } = look;
  if (!hasNoneLeft(look) || look.best() || !steps.made.length || asksAgain(look)) return undefined;
  if (steps.held?.length)
    return { text: steps.held.join(', and '), checks: [], item: Object.values(steps.typed).at(-1) };
  if (!work.act) return undefined;
  if (task.kind !== 'steps') return evidenceOn(look) ?? resultOn(look);
  // The goal asks for nothing but these presses, so whatever the app answered shows that they were made.
  const complaint = look.noticeOf('complaint');
  const news = look.news().filter(({ text }) => text !== complaint?.text);
  const answer = news.find(({ widget }) => !controlHolding(widget, look)) ?? news[0];
  const said = answer ? { ...shownAs(answer), checks: [] } : { text: `"${work.act.caption}" was pressed`, checks: [] };
  const message = work.act.view === look.visit?.view || look.screen.toasts.length ? messageOn(look) : undefined;
  return message ?? (failureOn(look) ? undefined : said);
}

/** The app's word, a text that shows what was typed, or the page that the last press is named after or a usage ends on. */
function resultOn(look: StepsLook): Evidence | undefined {
  const { task, steps, work, snapshot } = look;
  const plain = look.news().filter(({ widget }) => !controlHolding(widget, look));
  if (task.kind === 'open' && work.act?.digest !== snapshot.digest) {
    const heading = plain.find(({ text }) => steps.walk ?? coverageOf(work.act?.caption ?? '', text) >= enough);
    if (heading ?? steps.walk)
      return heading ? shownAs(heading) : { text: `its usage ends on "${look.title()}"`, checks: [] };
  }
  const typed = Object.values(steps.typed).filter(text => text.length > 2);
  const echo = look.noticeOf('complaint')
    ? undefined
    : look.news().find(({ text }) => typed.some(one => holdsWords(text, one)));
  return messageOn(look) ?? (echo && shownAs(echo));
}

/** Whether a dialog asks about the deletion that the last step began. A logic need not have a step for that. */
export function asksAgain(look: StepsLook): boolean {
  const { logic, made } = look.steps;
  const [way] = logic.steps[made.at(-1) ?? -1]?.ways ?? [];
  const deletes = way?.action === 'click' && way.widget && profileOf(way.widget).effect === 'deletes';
  return (
    Boolean(deletes) &&
    look.dialog() !== undefined &&
    !look.best() &&
    look.work.act?.presses === 1 &&
    confirmersOn(look).length > 0
  );
}

export function hasNoneLeft({ steps }: StepsLook): boolean {
  return windowOf(steps).every(step => steps.logic.steps[step]?.isOptional);
}

function describeCheck(check: Check): string {
  if (check.type === 'checked') return `its switch is ${check.isOn ? 'on' : 'off'}`;
  return `the screen ${check.type === 'absent' ? 'does not show' : 'shows'} "${check.text}"`;
}

function madeAlready(look: StepsLook): { step: number; checks: Check[] } | undefined {
  const { steps, snapshot } = look;
  const window = windowOf(steps);
  // A usage asserts nothing. Its step only stands in where there is no widget to seek.
  for (const step of window.filter(at => look.isCheck(at) && !steps.walk)) {
    const checks = checksOf(step, look);
    if (checks) return { step, checks };
  }
  const maySwitch = window.some(at => steps.logic.steps[at]?.ways.some(({ checked }) => checked !== undefined));
  const { step, grounding } = (maySwitch && look.best()) || {};
  const checks = checksOfSwitch(grounding?.target, grounding?.way.checked, snapshot);
  return step !== undefined && checks.length ? { step, checks } : undefined;
}

/** Undefined if the assertion does not hold. */
function checksOf(index: number, look: StepsLook): Check[] | undefined {
  const { steps, snapshot } = look;
  const way = steps.logic.steps[index]?.ways[0];
  const seen = look.ground(index).find(({ way, score }) => way.shows !== undefined || score >= thresholds.sure);
  if (way?.action === 'present') {
    // An earlier step that can still be made on this screen comes before the assertion.
    if (!seen || look.matchesOf(windowOf(steps).filter(other => other < index)).length) return undefined;
    const text = seen.target?.widget.text || seen.target?.widget.description;
    return text ? [{ type: 'present', text }] : [];
  }
  if (way?.shows !== undefined && isPartOfLater(way.shows, steps)) return [];
  const text = way?.shows === undefined ? way?.widget?.text : steps.typed[way.shows];
  if (seen || text === undefined || (way?.shows !== undefined && !isGone(way.shows, snapshot, steps))) return undefined;
  return [{ type: 'absent', text }];
}

function itemsShown({ typed, shown, made }: Steps, snapshot: Snapshot): Steps['shown'] {
  const here = Object.entries(typed)
    .filter(([, text]) => isListed(text, snapshot))
    .map(([step]) => {
      const places = new Set([...(shown?.[Number(step)]?.places ?? []), snapshot.place]);
      return [step, { places: [...places].slice(0, mostPlaces), made: made.length }] as const;
    });
  return { ...shown, ...Object.fromEntries(here) };
}
