// A press that changed the screen has not always done what it was for.
import { findDialog } from '../../context/flow/dialogs.js';
import { findNotices, type Notice } from '../../context/flow/notices.js';
import type { Snapshot } from '../../guide/concretize/snapshot.js';
import { nameOf, type DescribedWidget } from '../../guide/matching/describe.js';
import { isWithin } from '../../screen/screen.js';
import { toneIn } from '../forms/complaints.js';
import { keyOf } from '../forms/tracking.js';
import type { GoalState } from '../state.js';
import type { Turn } from '../turn.js';

const mostKept = 200;
const aboutAccounts = /\b(?:(?:sign|log)[ -]?(?:in|on|up|out|off)|regist\w*|accounts?|profile|passwords?)\b/i;

/** To be called as a step's press is made. */
export function notePress(goal: GoalState, target: DescribedWidget | undefined, snapshot: Snapshot): void {
  const { place, context } = snapshot;
  const said = findNotices(context.layout).map(({ text }) => keyOf(text));
  const name = target && nameOf(target) && keyOf(nameOf(target).toLowerCase());
  const repeated = name && controlsCalled(name, snapshot) > 1 ? name : undefined;
  goal.before = { place, said: said.slice(0, mostKept), hadGate: hasGate(context.forms), repeated };
}

/** The app's refusal of the last press. The texts of a new page are its content, and no answer. */
export function complaintAfter({ before }: GoalState, turn: Turn, { place, context }: Snapshot): string | undefined {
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

/** A last press that only led towards its deed is made again. */
export function takeBackIfEarly({ before, pursuit }: GoalState, turn: Turn, snapshot: Snapshot): void {
  const { last, logic } = pursuit;
  if (!before || !last || logic.steps.slice(last.step + 1).some(({ isOptional }) => !isOptional)) return;
  // A goal that names its widget asks for nothing but the press.
  if (/^(?:tap|click|press)\b/i.test(logic.summary)) return;
  const isAtGate = !before.hadGate && hasGate(snapshot.context.forms) && !aboutAccounts.test(logic.summary);
  // In a list, "Add to cart" may only open the item's own page, which has the real button.
  const isAtItem =
    before.repeated !== undefined &&
    snapshot.place !== before.place &&
    controlsCalled(before.repeated, snapshot) === 1 &&
    !findNotices(snapshot.context.layout).some(
      one => !before.said.includes(keyOf(one.text)) && toneIn(one, turn) === 'success',
    );
  if (isAtGate || isAtItem) Object.assign(pursuit, { at: last.step, made: pursuit.made.slice(0, -1), last: undefined });
}

function controlsCalled(key: string, { widgets, beyond }: Snapshot): number {
  const named = [...widgets, ...beyond].filter(
    one => one.description.kind === 'control' && keyOf(nameOf(one).toLowerCase()) === key,
  );
  // A link and the caption in it are one.
  return named.filter(({ widget }) => !named.some(outer => outer.widget !== widget && isWithin(widget, outer.widget)))
    .length;
}

function hasGate(forms: Snapshot['context']['forms']): boolean {
  return forms[0]?.purpose === 'sign-in' || forms[0]?.purpose === 'sign-up';
}
