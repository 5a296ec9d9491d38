// Checks the evidence that a model points at.
import { holdsWords } from '../../../context/language/words.js';
import { isMessage } from '../../../guide/concretize/items.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import type { Advice } from '../../../prompts/step-prompt.js';
import { isWithin } from '../../../screen/screen.js';
import { textKeyOf } from '../../../support/hash.js';
import { numbersIn, refusalBy, shownAs, stateOf, type Evidence } from '../evidence/evidence.js';
import { showsDraft } from '../evidence/settings.js';
import { groupsOn } from '../inputs.js';
import { isOnList } from '../item.js';
import { Look } from '../look.js';
import type { GoalState } from '../state.js';

const mostSeen = 600;

/** The digests of the texts that the goal has seen, by which "gone" is checked. */
export function withTextsSeen(look: Look): GoalState {
  const keys = look.texts.map(({ text }) => textKeyOf(text.toLowerCase()));
  return { ...look.state, seen: [...new Set([...keys, ...(look.state.seen ?? [])])].slice(0, mostSeen) };
}

/** The evidence, or else what is wrong with it. `first` has the act, which may have done several tasks at once. */
export function checked({ shows = '', gone }: Advice['met'][number], first: Look, look: Look): Evidence | string {
  const { task, texts, state, screen } = look;
  const { act, isUnsaved } = first.work;
  const holds = (text: string): boolean =>
    shows !== '' && text.toLowerCase().includes(shows.toLowerCase().replace(/…$/, ''));
  const changes = task.kind !== 'open' && task.kind !== 'expect';
  if (changes && isUnsaved) return 'what was entered is not saved';
  const used = [...(state.history ?? []), ...texts.map(({ text }) => text)].join(' | ');
  // The rules may have misread other words as a value, but not a quotation or a choice that a screen has offered.
  const isCertain = (text: string): boolean =>
    task.says.includes(`"${text}"`) || (changes && state.seen?.includes(textKeyOf(text.toLowerCase())) === true);
  const lost = task.values.find(
    ({ text }, at) => text && isCertain(text) && !holdsWords(used, text) && !first.work.entered[at],
  );
  if (lost && gone === undefined) return `"${lost.text ?? ''}" was not used`;
  if (task.isRefused) {
    const complaint = act?.result === 'rejected' ? first.notices().find(({ text }) => holds(text)) : undefined;
    return complaint ? refusalBy(complaint) : "only the app's message on a refused form shows that";
  }

  if (gone !== undefined) {
    if (changes && !act) return 'nothing has been changed yet';
    if (changes && first.work.listed && !isOnList(first.work.listed, look)) return 'this is not the list that had it';
    if (texts.some(({ text, widget }) => text.toLowerCase() === gone.toLowerCase() && !isMessage(widget, gone)))
      return 'it is still there';
    const wasSeen = task.kind === 'expect' || state.seen?.includes(textKeyOf(gone.toLowerCase()));
    return wasSeen && !look.dialog()
      ? { text: `"${gone}" is no longer shown`, checks: [{ type: 'absent', text: gone }] }
      : 'no screen has had that whole text';
  }
  const toast = screen.toasts.find(holds);
  if (toast !== undefined) return { text: `the app said "${toast}"`, checks: [] };
  const inputs = groupsOn(look).flatMap(group =>
    group.inputs.filter(({ sort }) => sort !== 'option' && sort !== 'row'),
  );
  const input = inputs.find(({ sort, value, names }) =>
    sort === 'tick' ? names.some(holds) : holds(value) || (value !== '' && names.some(holds)),
  );
  const fitting = texts
    .filter(({ text, widget }) => holds(text) && !(input && isWithin(widget, input.widget)))
    .sort((a, b) => a.text.length - b.text.length);
  const text = fitting.find(one => first.isNew(one.text)) ?? (changes ? undefined : fitting[0]);
  if (text && input?.sort !== 'tick')
    return tellsOfTask(text.text, first, look)
      ? shownAs(text)
      : 'that text has none of its values, and is no word of success';
  const turn = task.values.find(value => value.turn)?.turn;
  if (input?.sort === 'tick' && turn !== undefined && turn !== 'over' && input.widget.checked !== (turn === 'on'))
    return `it is not ${turn}`;
  if (
    input &&
    changes &&
    !act &&
    !state.met.length &&
    !task.values.some(value => value.turn ?? holdsWords(input.value, value.text ?? ''))
  )
    return 'nothing has been changed yet';
  if (input)
    return changes &&
      (act?.saves === true || task.kind === 'set') &&
      showsDraft(first) &&
      act?.message === undefined &&
      !task.isDictated
      ? 'open the screen anew to see what was saved'
      : stateOf({ input });
  return fitting.length ? 'that text was there before' : 'the screen does not show that text';
}

/** On a screen that the model has gone to, every text is new. */
function tellsOfTask(text: string, first: Look, { task }: Look): boolean {
  const given = task.values.flatMap(({ text: own, turn }) => (own && !turn ? own : []));
  const isView = task.values.some(({ label }) => taskWords.sortField.has(label) || taskWords.filterField.has(label));
  if ((task.kind !== 'add' && task.kind !== 'set') || isView || !given.length || first.work.act?.saves) return true;
  const isEcho = (value: string): boolean =>
    holdsWords(text, value) || numbersIn(value).some(number => numbersIn(text).includes(number));
  return given.some(isEcho) || first.noticeOf('success')?.text.includes(text) === true;
}
