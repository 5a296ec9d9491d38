// Checks the evidence that a model points at.
import { holdsWords } from '../../../context/language/words.js';
import { isMessage } from '../../../guide/concretize/items.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import type { Task } from '../../../guide/goal/task.js';
import { hasIntent, leadingVerb } from '../../../guide/goal/verbs.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import type { Proof } from '../../../prompts/step-prompt.js';
import { isWithin } from '../../../screen/screen.js';
import { textKeyOf } from '../../../support/hash.js';
import { numbersIn, refusalBy, shownAs, stateOf, type Evidence } from '../evidence/evidence.js';
import { showsDraft } from '../evidence/settings.js';
import { groupsOn, isChoice, type Input } from '../inputs.js';
import { isOnList } from '../item.js';
import { enough, type Look } from '../look.js';
import type { GoalState } from '../state.js';

const mostSeen = 600;
const unchanged = 'nothing has been changed yet';

/** The digests of the texts that the goal has seen, by which "gone" is checked. */
export function withTextsSeen(look: Look): GoalState {
  const keys = look.texts.map(({ text }) => textKeyOf(text.toLowerCase()));
  return { ...look.state, seen: [...new Set([...keys, ...(look.state.seen ?? [])])].slice(0, mostSeen) };
}

/** The evidence, or else what is wrong with it. `first` has the act, which may have done several tasks at once. */
export function checked({ shows = '', gone }: Proof, first: Look, look: Look): Evidence | string {
  if (isChange(look.task) && first.work.isUnsaved) return 'what was entered is not saved';
  if (gone !== undefined && !look.task.isRefused) return absenceOf(gone, first, look);
  const lost = unusedValueOf(first, look);
  if (lost !== undefined) return `"${lost}" was not used`;
  const holds = (text: string): boolean =>
    shows !== '' && text.toLowerCase().includes(shows.toLowerCase().replace(/…$/, ''));
  if (!look.task.isRefused) return presenceOf(holds, first, look);
  const complaint = first.work.act?.result === 'rejected' && first.notices().find(({ text }) => holds(text));
  return complaint ? refusalBy(complaint) : "only the app's message on a refused form shows that";
}

function isChange({ kind, says }: Task): boolean {
  return kind !== 'open' && kind !== 'expect' && !hasIntent(leadingVerb(says), 'expect');
}

function wasSeen(text: string, { state }: Look): boolean {
  return state.seen?.includes(textKeyOf(text.toLowerCase())) === true;
}

/** The rules may have misread other words as a value, but not a quotation or a choice that a screen has offered. */
function unusedValueOf(first: Look, look: Look): string | undefined {
  const { task, texts, state } = look;
  const used = [...(state.history ?? []), ...texts.map(({ text }) => text)].join(' | ');
  const isCertain = (text: string): boolean =>
    task.says.includes(`"${text}"`) || (isChange(task) && wasSeen(text, look));
  return task.values.find(
    ({ text }, at) => text && isCertain(text) && !holdsWords(used, text) && !first.work.entered[at],
  )?.text;
}

function absenceOf(gone: string, first: Look, look: Look): Evidence | string {
  const { task, texts, state } = look;
  const { act, listed } = first.work;
  if (isChange(task) && !act && !state.wasDoubted) return unchanged;
  if (isChange(task) && listed && !isOnList(listed, look)) return 'this is not the list that had it';
  if (texts.some(({ text, widget }) => text.toLowerCase() === gone.toLowerCase() && !isMessage(widget, gone)))
    return 'it is still there';
  if (!isChange(task) && (task.kind === 'open' || task.expects === 'shown')) return 'it asks for something to be shown';
  return ((!isChange(task) && holdsWords(task.says, gone)) || wasSeen(gone, look)) && !look.dialog()
    ? { text: `"${gone}" is no longer shown`, checks: [{ type: 'absent', text: gone }] }
    : 'no screen has had that whole text';
}

function presenceOf(holds: (text: string) => boolean, first: Look, look: Look): Evidence | string {
  const { task, texts, state, screen } = look;
  const toast = screen.toasts.find(holds);
  if (toast !== undefined) return { text: `the app said "${toast}"`, checks: [] };
  const input = groupsOn(look)
    .flatMap(({ inputs }) => inputs.filter(one => !isChoice(one)))
    .find(({ sort, value, names }) =>
      sort === 'tick' ? names.some(holds) : holds(value) || (value !== '' && names.some(holds)),
    );
  const fitting = texts
    .filter(({ text, widget }) => holds(text) && !(input && isWithin(widget, input.widget)))
    .sort((a, b) => a.text.length - b.text.length);
  // This task may have been done along with the one before it.
  const began = state.firstActAt ?? first.work.act?.began;
  const text = fitting.find(one => look.hasComeSince(began, one.text)) ?? (isChange(task) ? undefined : fitting[0]);
  const isSpent = state.met.some(([own]) => text && own?.evidence === shownAs(text).text);
  if (isSpent && isChange(task) && !first.work.act && !state.wasDoubted) return unchanged;
  if (text && input?.sort !== 'tick')
    return tellsOfTask(text.text, first, look)
      ? shownAs(text)
      : 'that text has none of its values, and is no word of success';
  if (input) return faultOfInput(input, first, look) ?? stateOf({ input });
  if (!fitting.length) return 'the screen does not show that text';
  return began === undefined ? unchanged : 'that text was there before';
}

function faultOfInput({ sort, widget, names, value }: Input, first: Look, { task, state }: Look): string | undefined {
  const { act } = first.work;
  const { turn } =
    task.values.find(({ turn, label = '' }) => turn && names.some(name => coverageOf(name, label) >= enough)) ?? {};
  if (sort === 'tick' && turn !== undefined && turn !== 'over' && widget.checked !== (turn === 'on'))
    return `it is not ${turn}`;
  if (!isChange(task)) return undefined;
  const isAsAsked = task.values.some(one => one.turn ?? holdsWords(value, one.text ?? ''));
  if (!act && state.firstActAt === undefined && !isAsAsked) return unchanged;
  const isDraft = (act?.saves === true || task.kind === 'set') && showsDraft(first) && act?.message === undefined;
  return isDraft && !task.isDictated ? 'open the screen anew to see what was saved' : undefined;
}

/** On a screen that the model has gone to, every text is new. */
function tellsOfTask(text: string, first: Look, { task }: Look): boolean {
  const given = task.values.flatMap(({ text: own, turn }) => (own && !turn ? own : []));
  const isView = task.values.some(({ label }) => taskWords.sortField.has(label) || taskWords.filterField.has(label));
  if ((task.kind !== 'add' && task.kind !== 'set') || isView || !given.length || first.work.act?.saves) return true;
  const isEcho = (value: string): boolean =>
    holdsWords(text, value) ||
    holdsWords(value, text) ||
    numbersIn(value).some(number => numbersIn(text).includes(number));
  return given.some(isEcho) || first.noticeOf('success')?.text.includes(text) === true;
}
