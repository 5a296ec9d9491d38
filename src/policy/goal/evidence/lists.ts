// What shows that an item has come into a list, has gone from it, or was found.
import { stemmer } from 'stemmer';
import { pattern } from '../../../context/language/word-lists.js';
import { holdsWords, wordsOf } from '../../../context/language/words.js';
import type { Caption } from '../../../context/layout.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { isWithin } from '../../../screen/screen.js';
import { isMessage } from '../../../guide/concretize/items.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { verbWords } from '../../../guide/goal/verbs.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import { textKeyOf } from '../../../support/hash.js';
import { isOnList, nameOfItem, textNaming } from '../item.js';
import { enough, type Look } from '../look.js';
import { proceeds, saysSave } from '../sending.js';
import { showsDate } from '../shown-values.js';
import { numbersIn, shownAs, type Evidence } from './evidence.js';
import { inputHolding } from '../inputs.js';

/** Of a list's other texts, this share must still be there for it to be the same list. */
const sameList = 0.5;

export function addedOn(look: Look): Evidence | undefined {
  const { task, work } = look;
  const given = task.values.flatMap(({ text, mayBePlace }, at) =>
    text && (!mayBePlace || (work.fields?.[at] ?? work.options?.[at])) ? (work.options?.[at] ?? text) : [],
  );
  const named = task.values.find(({ isName }) => isName)?.text;
  const names = named === undefined ? [...given, ...(work.act?.typed ?? [])] : [named];
  // The summary that was confirmed had the new row's very words.
  const isConfirmed = task.isRead && !look.isPage() && (work.act?.presses ?? 0) > 1 && work.act?.hasLeft;
  const isAnswer = ({ text, widget }: Caption): boolean =>
    (look.isNews(text) || Boolean(isConfirmed && rowOf(widget) && look.hasComeSince(work.act?.began, text))) &&
    !inputHolding(widget, look);
  // An item of that name that was there before proves nothing, and nor does the summary after "Continue".
  const isUnproven = work.act?.message === undefined && (work.listed !== undefined || isSummary(look));
  const texts = isUnproven ? [] : look.texts.filter(isAnswer);
  const { subject = '' } = task;
  const isRecord = ({ text }: Caption): boolean =>
    subject !== '' && holdsWords(text, subject) && given.some(value => value !== subject && holdsWords(text, value));
  const [found] = [
    ...texts.filter(isRecord).map(echo => ({ name: subject, echo })),
    ...names.flatMap(name => {
      const echo = echoOf(name, texts, look);
      return echo ? { name, echo } : [];
    }),
  ];
  if (!found) return undefined;
  const others = given.flatMap(text => (text === found.name ? [] : (echoOf(text, texts, look) ?? [])));
  const checks = [...new Set([found.echo, ...others])].flatMap(one => shownAs(one).checks);
  return {
    ...shownAs(found.echo),
    checks,
    item:
      named === undefined && rowOf(found.echo.widget) && !look.isPage()
        ? found.echo.text
        : (task.subject ?? found.name),
  };
}

function isSummary({ work: { act }, state, texts, isPage }: Look): boolean {
  return proceeds(act?.caption) && !state.search.moves && !isPage() && !texts.some(({ widget }) => rowOf(widget));
}

/** The text that shows a value back: the item itself before a sentence about it. */
export function echoOf(value: string, texts: readonly Caption[], look: Look): Caption | undefined {
  if (mayBePreview(value, look)) return undefined;
  const complaint = look.noticeOf('complaint')?.text;
  const number = /^[$€£]?(\d[\d.]*)(?: \p{L}+)?$/u.exec(value)?.[1];
  const isDate = !number && showsDate(value, value, look);
  const shows = (text: string): boolean =>
    number
      ? numbersIn(text).includes(Number(number)) && text.length <= 60
      : holdsWords(text, value) || (isDate && text.length <= 30 && showsDate(text, value, look));
  const rank = ({ widget, text }: Caption): number =>
    Number(isMessage(widget, value) || widget.role === 'toast') * 1000 + text.length;
  // Any screen that a search comes upon may have that figure, or that option.
  const isCommon = number !== undefined || isDate || !look.work.act?.typed?.includes(value);
  const isTied = (caption: Caption): boolean =>
    !isCommon || !look.state.search.moves || standsWithTask(caption, value, look);
  return texts
    .filter(one => one.text !== complaint && shows(one.text) && isTied(one))
    .sort((a, b) => rank(a) - rank(b))[0];
}

/** Whether a text, its row or the text before it has the task's item, another of its values, or this one's label. */
function standsWithTask({ widget }: Caption, value: string, look: Look): boolean {
  const { texts, task } = look;
  const [at, row] = [texts.findIndex(one => one.widget === widget), rowOf(widget)];
  const near = texts.filter((one, index) => index === at || (row ? isWithin(one.widget, row) : index === at - 1));
  const said = near.map(({ text }) => text).join(' | ');
  const others = [nameOfItem(look), task.thing, ...task.values.map(({ text }) => text)].flatMap(one =>
    one && one !== value ? one : [],
  );
  const label = task.values.find(({ text }) => text === value)?.label ?? task.thing;
  const isOnlyValue = !others.length && row !== undefined;
  return (
    !widget.checkable &&
    (isOnlyValue || others.some(one => holdsWords(said, one)) || coverageOf(label, said) >= enough / 2)
  );
}

/** A page may show what is being written, beside the form that still holds it. One that has saved a change holds that too. */
function mayBePreview(text: string, look: Look): boolean {
  const {
    context,
    task,
    work: { act },
  } = look;
  const isHeld = context.fields.some(({ value, type }) => type !== 'search' && value.trim() === text);
  const isSaved = task.kind === 'set' && saysSave(act?.caption ?? '');
  // A rich editor does not tell what it holds, so silence counts too.
  return ((look.isPage() && isHeld && !isSaved) || look.isIgnored()) && act?.message === undefined;
}

/** An item is gone only from the list that had it. Any other screen lacks it too. */
export function goneOn(look: Look): Evidence | undefined {
  const { work, state, task, texts } = look;
  const name = nameOfItem(look) ?? state.it;
  // A scroll or a filter hides it too.
  const isLookingAround =
    state.search.moves > 0 &&
    state.move?.place === look.snapshot.place &&
    !state.move.key.startsWith('back') &&
    work.act?.message === undefined;
  if (
    isLookingAround ||
    (task.kind === 'remove' &&
      look
        .notices()
        .some(({ text }) => taskWords.putAway.occursIn(text) && coverageOf(verbWords.remove.first, text) < enough))
  )
    return undefined;
  if (name === undefined || !work.listed || look.dialog() || textNaming(name, look)) return undefined;
  // A row that is being edited has its name in a field.
  if (look.isInField(work.listed.text)) return undefined;
  const keys = new Set(texts.map(({ text }) => textKeyOf(text)));
  const isAlike = work.listed.texts.filter(key => keys.has(key)).length >= work.listed.texts.length * sameList;
  const isSameList =
    isOnList(work.listed, look) && (isAlike || emptinessOn(look) !== undefined || work.act?.message !== undefined);
  return isSameList
    ? { text: `"${name}" is no longer listed`, checks: [{ type: 'absent', text: work.listed.text }] }
    : undefined;
}

export function emptinessOn({ texts, controls }: Look): Caption | undefined {
  const isEmptiness = (text: string): boolean =>
    text.length <= 120 &&
    text.includes(' ') &&
    (pattern`^${taskWords.nothing}\b`.test(text) || taskWords.emptiness.occursIn(text));
  return texts.find(({ text }) => isEmptiness(text) && !controls.some(({ caption }) => caption === text));
}

/** Whether a search that finds nothing has failed: it is for a sort of thing, or the goal goes on with what it finds. */
export function wantsHits({ task, state }: Look): boolean {
  const next = state.tasks[state.met.length + 1];
  const isQuoted = next?.values.some(({ text = '' }) => taskWords.emptiness.occursIn(text));
  const expectsNone =
    next?.kind === 'expect' && (isQuoted === true || next.expects === 'empty' || next.expects === 'gone');
  return task.thing !== '' || (next !== undefined && !expectsNone);
}

export function resultsOn(look: Look): Evidence | undefined {
  const { task, work, snapshot } = look;
  const query = task.values[0]?.text ?? work.act?.typed?.[0] ?? '';
  if (work.act?.digest === snapshot.digest) return undefined;
  const stems = wordsOf(query).map(stemmer);
  const hits = look.texts.filter(
    ({ text }) => text.length <= 200 && stems.every(stem => text.toLowerCase().includes(stem)),
  );
  // A list that was only narrowed has no new text.
  const shown = new Set(look.texts.map(({ text }) => textKeyOf(text)));
  const isNarrowed =
    !look.isPage() || (work.act?.before.filter(key => !shown.has(key)).length ?? 0) > look.context.forms.length;
  const found =
    hits.find(({ text }) => look.isNew(text)) ??
    (wantsHits(look) ? undefined : look.news().find(one => one === emptinessOn(look))) ??
    (emptinessOn(look) !== undefined || !isNarrowed ? undefined : hits[0]);
  return found && { ...shownAs(found), item: query };
}
