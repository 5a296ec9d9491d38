// A press that changed the screen has not always done what it was for.
import { findDialog } from '../../context/flow/dialogs.js';
import { findNotices, type Notice } from '../../context/flow/notices.js';
import { wordLists } from '../../context/language/word-lists.js';
import type { Snapshot } from '../../guide/concretize/snapshot.js';
import { nameOf, type DescribedWidget } from '../../guide/matching/describe.js';
import { thresholds } from '../../guide/matching/match.js';
import { isWithin } from '../../screen/screen.js';
import { textKeyOf } from '../../support/hash.js';
import { toneIn } from '../tone.js';
import { takenBack } from './events.js';
import { hasLogin, Look } from './look.js';
import type { GoalScreen, GoalState, Press } from './state.js';

const words = wordLists('outcomes', ['pressVerbs', 'accountMatters', 'failures']);

const mostNews = 8;
/** The least similarity to the goal that counts as evidence. It is about one word of a short goal. */
const leastEvidence = 0.2;

/** Judges a step's press from the screen after it. One that did not make the step is taken back. */
export function afterPress(state: GoalState, press: Press, screen: GoalScreen): GoalState {
  const { snapshot } = screen;
  if (press.on.digest === snapshot.digest) return afterVerdict(state, press, screen, false);
  if (wasEarly(state, press, snapshot)) return takenBack(state, press);
  if (!press.isModels || press.weakMatch === undefined) return afterVerdict(state, press, screen, true);

  // Only the model took this press for the step, and it may merely have led towards it.
  const look = new Look(state, screen);
  const [isHere, isNextHere] = [press.step, press.step + 1].map(step =>
    look.ground(step).some(({ target, score }) => target && score >= thresholds.sure),
  );
  if (isHere || isNextHere) return afterVerdict(state, press, screen, !isHere);
  const news = [...new Set(snapshot.widgets.map(nameOf))]
    .filter(text => text && isNews(text, press))
    .slice(0, mostNews);
  // A model's word alone never ends a goal: the screen must say something of it.
  const says = (text: string): boolean => snapshot.similarity.between(state.logic.summary, text) >= leastEvidence;
  return isLast(state, press) && ![press.weakMatch, ...news].some(says)
    ? afterVerdict(state, press, screen, false)
    : { ...state, phase: { name: 'asking', press, news } };
}

export function afterVerdict(state: GoalState, press: Press, screen: GoalScreen, isMade: boolean): GoalState {
  if (!isMade) return { ...takenBack(state, press), tried: [...state.tried, press.key] };
  const text = failureOf(press, screen);
  return { ...state, tried: [], phase: { name: 'seeking', refusal: text ? { step: press.step, text } : undefined } };
}

/** The goal's last press has only brought up a sign-in, or led from a list to an item that has the real button. */
function wasEarly(state: GoalState, press: Press, snapshot: Snapshot): boolean {
  const { summary } = state.logic;
  const { context, place } = snapshot;
  if (!isLast(state, press) || words.pressVerbs.openingOf(summary)) return false;
  if (!press.on.hasLogin && hasLogin(snapshot) && !words.accountMatters.occursIn(summary)) return true;
  if (!press.repeated || place === press.on.place || controlsCalled(press.repeated, snapshot) !== 1) return false;
  return !findNotices(context.layout).some(one => isNews(one.text, press) && toneIn(one, context) === 'success');
}

/** The texts of a new page are its content, and no answer to the press. */
function failureOf(press: Press, { snapshot: { place, context }, toasts }: GoalScreen): string | undefined {
  const isAnswer = place === press.on.place || findDialog(context) !== undefined;
  const shown = findNotices(context.layout).filter(({ widget }) => isAnswer || widget?.role === 'toast');
  const news = [...toasts.map((text): Notice => ({ text })), ...shown].filter(({ text }) => isNews(text, press));
  const failure = news.find(one => words.failures.isPartOf(one.text) && toneIn(one, context) === 'complaint');
  return failure && !news.some(one => toneIn(one, context) === 'success') ? failure.text : undefined;
}

function isLast({ logic }: GoalState, { step }: Press): boolean {
  return logic.steps.slice(step + 1).every(({ isOptional }) => isOptional);
}

function isNews(text: string, { on }: Press): boolean {
  return !on.texts.includes(textKeyOf(text));
}

/** A control's name, if others on the screen bear it too. */
export function repeatedNameOf(target: DescribedWidget, snapshot: Snapshot): string | undefined {
  const key = nameOf(target) && nameKeyOf(target);
  return key && controlsCalled(key, snapshot) > 1 ? key : undefined;
}

function controlsCalled(key: string, { widgets, beyond }: Snapshot): number {
  const named = [...widgets, ...beyond].filter(one => one.description.kind === 'control' && nameKeyOf(one) === key);
  // A link and the caption in it are one.
  return named.filter(({ widget }) => !named.some(outer => outer.widget !== widget && isWithin(widget, outer.widget)))
    .length;
}

function nameKeyOf(target: DescribedWidget): string {
  return nameOf(target).toLowerCase().slice(0, 80);
}
