// Puts a session's screens to the obstacle policy, and carries its best choice out.
import { dialogFrameOf } from '../context/flow/dialogs.js';
import { findInterruption } from '../context/flow/interruptions/find.js';
import type { Interruption } from '../context/flow/interruptions/interruption.js';
import { isUnderKeyboard, keyboardOf } from '../context/flow/keyboard.js';
import { findPassage, findPermission, type Passage } from '../context/flow/obstacles.js';
import { holdsWords } from '../context/language/words.js';
import { controlsOf } from '../policy/explore/controls.js';
import { hasFormInHand } from '../policy/form/state.js';
import { noObstacle, obstaclePolicy, type Obstacle, type ObstacleScreen } from '../policy/obstacle/obstacle.js';
import { isAnswer, isNamedBy } from '../policy/obstacle/subject.js';
import { rankByWeights } from '../rank/weights.js';
import { keypadOn } from './account/keypad.js';
import { isLinkPage } from './account/mail.js';
import { noteForForm } from './forms.js';
import { best } from './ranking.js';
import { isHeld, type Move, type Turn } from './turn.js';

/**
 * Deals with what lies over the app before any other policy sees it, since it says nothing of a form or a goal beneath.
 * `observe` is called if the screen is the app's own after all.
 */
export async function passObstacle(turn: Turn, observe: () => Promise<void>): Promise<Move | undefined> {
  const { state, setting } = turn;
  const { context } = setting;
  const found = findPermission(context) ?? findInterruption(context, turn.app) ?? passageOverForm(turn);
  const cover = found && !(await isWanted(found, turn)) ? found : undefined;
  const move = cover && (await pass(cover, turn));
  if (move) {
    noteForForm({ type: 'interrupted' }, state);
    return move;
  }
  // It would be taken for the app's answer to the form, and its first button would be pressed.
  if (cover && 'exits' in cover && cover.kind !== 'cookies' && !context.fields.length)
    noteForForm({ type: 'stopped' }, state);
  await observe();
  if (cover) return undefined;

  // While a form has something to do, a screen that looks like a passage is part of it.
  const isInForm = hasFormInHand(state.form) || Boolean(state.form.found?.choices.length);
  const passage = found || isInForm || keypadOn(context, state) || isLinkPage(turn) ? undefined : findPassage(context);
  return pass(passage && !(await isWanted(passage, turn)) ? passage : keyboardInWay(turn), turn);
}

/** Terms or a tip in a dialog that comes while a form is typed into. After a submit, a dialog is the form's to read. */
function passageOverForm({ state: { form }, setting: { context } }: Turn): Passage | undefined {
  const { run } = form;
  const isFilling = run && ['filling', 'suggesting'].includes(run.phase.name) && !context.fields.length;
  // A code is sent at its last digit.
  const maySendItself = run?.fields.some(({ facts }) => facts.type === 'otp' || facts.type === 'pin');
  return isFilling && !maySendItself && dialogFrameOf(context) ? findPassage(context) : undefined;
}

async function pass(obstacle: Obstacle | undefined, turn: Turn): Promise<Move | undefined> {
  const { state, guard, setting, clock, signal } = turn;
  const screen: ObstacleScreen = {
    layout: setting.context.layout,
    obstacle,
    mayPress: widget => !isHeld(guard.press(widget), turn),
    mayScroll: () => !guard.judge({ type: 'swipe' }),
  };
  const observed = obstaclePolicy.observe(state.obstacles ?? noObstacle, screen);
  const choice = best('obstacle', obstaclePolicy.propose(observed, screen), turn);
  state.obstacles = (choice?.did ?? []).reduce(obstaclePolicy.note, observed);
  if (choice?.pauseMs) await clock.pause(choice.pauseMs, signal);
  return choice && obstacle && { action: choice.action, reason: choice.reason, part: { of: obstacle.kind } };
}

/** The goal is about it, the last press asked for it, or it tells of the app's own crash. */
async function isWanted(obstacle: Passage | Interruption, turn: Turn): Promise<boolean> {
  const { state, guard, setting, before } = turn;
  const { kind } = obstacle;
  if ((kind === 'system' && state.crash) || (kind === 'other-app' && guard.allows('other-apps'))) return true;
  const pressed = before?.pressed ?? before?.arrival;
  const led = pressed && !before?.pressed?.submits ? (pressed.caption ?? '') : '';
  if ('exits' in obstacle && isAnswer(obstacle, led, setting.context)) return true;
  // An item's screen may have a "Skip" of its own.
  const isBelowRow = state.goal?.move?.isOnRow === true || state.goal?.trail.some(({ isOfRow }) => isOfRow);
  if (kind === 'onboarding' && isBelowRow) return true;
  // What only looks like an offer may ask again about the item that the goal has acted on.
  const { act, item = state.goal?.tasks[state.goal.met.length]?.subject } = state.goal?.work ?? {};
  const mayAskAgain = 'exits' in obstacle && obstacle.isGuess && act && item !== undefined;
  if (mayAskAgain && setting.context.layout.captions.some(({ text }) => holdsWords(text, item))) return true;
  // A passage bars the way to a later task, but an interruption that a later task is about may not come again.
  const tasks = (await tasksLeft(turn)).slice(0, 'exits' in obstacle ? undefined : 1);
  return tasks.some(({ says }) => isNamedBy(says, obstacle, setting.context));
}

async function tasksLeft({ state, goal }: Turn): Promise<{ says: string }[]> {
  if (state.goal) return state.goal.tasks.slice(state.goal.met.length);
  if (goal === undefined) return [];
  const { tasksOf } = await import('../guide/goal/tasks.js');
  return tasksOf(goal).map(({ task }) => task);
}

/** Only a form says beforehand what it will touch next. A caller that has the turn sees the keyboard itself. */
function keyboardInWay({ state, setting: { context }, pursue, explore }: Turn): Obstacle | undefined {
  const { screen } = context;
  if (!keyboardOf(screen)) return undefined;
  const next = rankByWeights('form', state.form.found?.choices ?? [])[0]?.action;
  const reachable = [...context.fields, ...((pursue ?? explore) ? controlsOf(context) : [])];
  const targets = next ? ('target' in next ? [next.target] : []) : reachable.map(({ widget }) => widget);
  return targets.some(({ bounds }) => isUnderKeyboard(bounds, screen)) ? { kind: 'keyboard' } : undefined;
}
