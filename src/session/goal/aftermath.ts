// A press that changed the screen has not always done what it was for.
import { findDialog } from '../../context/flow/dialogs.js';
import { findNotices, type Notice } from '../../context/flow/notices.js';
import type { Sight } from '../../guide/concretize/sight.js';
import { toneIn } from '../forms/complaints.js';
import { keyOf } from '../forms/tracking.js';
import type { GoalState } from '../state.js';
import type { Turn } from '../turn.js';

const mostKept = 200;
const aboutAccounts = /\b(?:(?:sign|log)[ -]?(?:in|on|up|out|off)|regist\w*|accounts?|profile|passwords?)\b/i;

/** To be called as a step's press is made. */
export function notePress(goal: GoalState, { setting: { context } }: Turn, { place }: Sight): void {
  const said = findNotices(context.layout).map(({ text }) => keyOf(text));
  goal.before = { place, said: said.slice(0, mostKept), hadGate: hasGate(context.forms) };
}

/** The app's refusal of the last press. The texts of a new page are its content, and no answer. */
export function complaintAfter({ before }: GoalState, turn: Turn, { place, context }: Sight): string | undefined {
  if (!before) return undefined;
  const isAnswer = place === before.place || findDialog(context) !== undefined;
  const notices: Notice[] = [
    ...turn.state.toasts.map(text => ({ text })),
    ...findNotices(context.layout).filter(({ widget }) => isAnswer || widget?.role === 'toast'),
  ];
  const news = notices.filter(({ text }) => !before.said.includes(keyOf(text)));
  const tones = news.map(notice => toneIn(notice, turn));
  const isFailure = ({ text }: Notice, at: number): boolean =>
    tones[at] === 'complaint' &&
    /error|fail|sorry|unable|cannot|could ?n.?t|can.t|not (?:be|avail)|try again|out of/i.test(text);
  return tones.includes('success') ? undefined : news.find(isFailure)?.text;
}

/** A last press that only brought up a sign-in is made again behind it. */
export function takeBackAtGate({ before, pursuit }: GoalState, { context }: Sight): void {
  const { last, logic } = pursuit;
  if (!before || !last || before.hadGate || !hasGate(context.forms) || aboutAccounts.test(logic.summary)) return;
  if (logic.steps.slice(last.step + 1).some(({ isOptional }) => !isOptional)) return;
  // A step that names its widget asks for nothing but the press.
  if (/^(?:tap|click|press)\b/i.test(logic.summary)) return;
  Object.assign(pursuit, { at: last.step, made: pursuit.made.slice(0, -1), last: undefined });
}

function hasGate(forms: Sight['context']['forms']): boolean {
  return forms[0]?.purpose === 'sign-in' || forms[0]?.purpose === 'sign-up';
}
