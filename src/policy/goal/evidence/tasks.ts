// The evidence that each kind of task needs.
import { stemmer } from 'stemmer';
import { pattern } from '../../../context/language/word-lists.js';
import { holdsWords, wordsOf } from '../../../context/language/words.js';
import type { Caption } from '../../../context/layout.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { hasIntent, leadingVerb, verbWords } from '../../../guide/goal/verbs.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import { entriesOn, isPassed } from '../entries.js';
import { controlHolding, isBeside, itemOn, nameOfItem } from '../item.js';
import { enough, type Look } from '../look.js';
import { confirmersOn } from '../confirming.js';
import { shownAsInTest } from '../precedents/proof.js';
import { failureOn, messageOn, refusalBy, shownAs, stateOf, type Evidence } from './evidence.js';
import { signedInOn, signedOutOn } from './accounts.js';
import { addedOn, echoOf, emptinessOn, goneOn, resultsOn } from './lists.js';
import { openedOn } from './opened.js';
import { recordOn } from './records.js';
import { settingOn } from './settings.js';
import { turnOf } from '../../../guide/goal/task.js';
import { ticksOn } from '../inputs.js';
import { collects, sameVerb } from '../captions.js';
import { escapePattern } from '../../../support/text.js';

export function evidenceOn(look: Look): Evidence | undefined {
  const { task, work } = look;
  if (task.isRefused) return refusalOn(look);
  if (task.kind === 'open') return openedOn(look);
  if (task.kind === 'set') return settingOn(look);
  if (task.kind === 'sign-in' && !work.act && !task.values.length && look.hasControlFor('log-out'))
    return signedInOn(look);
  // Many searches answer as one types.
  if (task.kind === 'search' && look.context.fields.some(({ value }) => value === task.values[0]?.text) && !work.act)
    return resultsOn(look);
  const isEntered = task.values.every((_, at) => work.entered[at] !== undefined || isPassed(at, look));
  if (!work.act || work.isUnsaved || !isEntered || task.unspent) return undefined;
  // An item that a question or a summary names has not been added or removed yet.
  const isPending =
    confirmersOn(look).length > 0 ||
    entriesOn(look).some(({ form }) => form && !look.timesTried(`form ${form.id}`) && task.kind !== 'search');
  switch (task.kind) {
    case 'remove':
      return look.dialog() && isPending
        ? undefined
        : (goneOn(look) ??
            offerAgainOn(look) ??
            (isPending || itemOn(look) || look.state.search.moves > 0 ? undefined : messageOn(look)));
    case 'add':
      return isPending
        ? undefined
        : (addedOn(look) ?? shownAsInTest(look) ?? (tellsOfOther(look) ? undefined : messageOn(look)));
    case 'search':
      return resultsOn(look);
    case 'sign-in':
      return signedInOn(look);
    case 'sign-up':
      return isPending ? undefined : signedInOn(look);
    case 'recover': {
      const told = look.news().find(({ text }) => taskWords.mailed.occursIn(text));
      return messageOn(look) ?? (told && work.act.result === 'accepted' ? shownAs(told) : undefined);
    }
    case 'sign-out':
      return signedOutOn(look);
    default:
      return isPending ? undefined : (effectOn(look) ?? shownAsInTest(look));
  }
}

/** "Remove from wishlist" has become "Add to wishlist". */
function offerAgainOn(look: Look): Evidence | undefined {
  const { caption = '', place } = look.work.act ?? {};
  const [, list] = pattern`^${verbWords.remove} ${goalWords.from} (.+)$`.exec(caption) ?? [];
  const offers = ({ text }: Caption): boolean => collects(text) && holdsWords(text, list ?? '');
  const offer = list && place === look.snapshot.place && !look.state.search.moves && look.news().find(offers);
  return offer ? shownAs(offer) : undefined;
}

/** "Settings saved" is no word of a new note. */
function tellsOfOther({ work, task }: Look): boolean {
  const subjects = wordsOf(work.act?.message ?? '').filter(
    word => goalWords.places.has(word) && !taskWords.collections.has(word),
  );
  const own = `${task.thing} ${task.where ?? ''} ${task.values.map(({ text = '' }) => text).join(' ')}`;
  return (
    subjects.length > 0 &&
    coverageOf(task.thing, work.act?.message ?? '') < enough &&
    !subjects.some(word => coverageOf(word, own) >= enough)
  );
}

/** It is the app's answer to the form. A later screen has texts of its own that sound like orders: "Select all". */
function refusalOn(look: Look): Evidence | undefined {
  const {
    work: { act },
    state,
  } = look;
  if (act?.result !== 'rejected' || act.message !== undefined || state.search.moves > 0) return undefined;
  // The form has blamed the goal's value, so the only new sentence is the reason: "Choose between 1 and 60".
  const [told, other] = look.notices().filter(({ text }) => wordsOf(text).length > 2 && !act.typed?.includes(text));
  const notice = look.noticeOf('complaint') ?? (other || act.hasLeft ? undefined : told);
  const isLabel = ticksOn(look).some(({ names }) => names.includes(notice?.text ?? ''));
  return notice && !isLabel ? refusalBy(notice) : undefined;
}

/** For any other verb: its result, its control turned round, or the app's word. */
function effectOn(look: Look): Evidence | undefined {
  const { task, work, controls } = look;
  const { verb, where, values } = task;
  const [item, news] = [itemOn(look), look.news()];
  const box = controls.find(
    ({ key, widget }) =>
      widget.checked &&
      (key === work.act?.key || (item && verbWords.complete.has(verb) && isBeside(widget, item.widget, look))),
  );
  if (box)
    return stateOf({
      input: { sort: 'tick', widget: box.widget, names: [item?.text ?? box.caption], value: '', key: box.key },
    });
  if (
    item &&
    (taskWords.collections.has(where) || task.isRead) &&
    look.isCalled(where ?? '') &&
    work.act?.view !== look.visit?.view
  )
    return shownAs(item, `"${where ?? ''}" lists`);
  const message = messageOn(look);
  if (message ?? failureOn(look)) return message;

  // All that accepting the terms or skipping a tour is for is that it goes.
  const caption = work.act?.caption ?? '';
  const isPrompt =
    taskWords.prompts.occursIn(`${task.thing} ${nameOfItem(look) ?? ''}`) && taskWords.answering.has(verb);
  if (isPrompt && !look.texts.some(({ text }) => text === caption))
    return { text: `"${caption}" is no longer offered`, checks: [{ type: 'absent', text: caption }] };

  const stem = stemmer(verb.split(' ')[0] ?? '');
  const isDone = (word: string): boolean =>
    (stemmer(word) === stem && word.endsWith('ed')) ||
    (stemmer(word.replace(pattern`^${taskWords.undoing}`, '')) === stem && stemmer(word) !== stem);
  const record = recordOn(look);
  // In "book it, then cancel it", the second is about the booking.
  const next = look.state.tasks[look.state.met.length + 1];
  const isOfRecord = next?.kind === 'remove' || next?.kind === 'expect' || taskWords.clearing.has(next?.verb);
  if (record) return { ...shownAs(record), item: isOfRecord && rowOf(record.widget) ? record.text : undefined };
  // "Turn on" is answered by "Status: on".
  const turn = turnOf(wordsOf(caption).at(-1));
  // "Star" is answered by "Favourite: Yes", and "Reopen" by "Status: Open".
  const isStated = ([label = '', value]: string[]): boolean =>
    value !== undefined &&
    (turnOf(value) === 'on'
      ? coverageOf(verb, label) >= sameVerb
      : pattern`^${taskWords.redoing}${escapePattern(value)}$`.test(verb));
  const isTurned = ({ text }: Caption): boolean =>
    text.length <= 80 &&
    (wordsOf(text).some(isDone) ||
      isStated(text.split(': ')) ||
      (turn !== undefined && turnOf(wordsOf(text).at(-1)) === turn && text !== caption) ||
      (holdsWords(text, verb) && taskWords.putAway.occursIn(text)) ||
      (hasIntent(leadingVerb(caption), 'mark') && caption.toLowerCase().endsWith(` ${text.toLowerCase()}`)) ||
      (taskWords.takingBack.openingOf(text) !== undefined && coverageOf(where ?? verb, text) >= enough));
  const echo = values.flatMap(({ text, mayBePlace, label }) =>
    text && !mayBePlace && (taskWords.bodies.has(label) || taskWords.writing.has(label))
      ? (echoOf(text, news, look) ?? [])
      : [],
  )[0];
  const isAnswer = ({ text, widget }: Caption): boolean =>
    !controlHolding(widget, look) && !work.act?.typed?.includes(text) && text !== look.noticeOf('complaint')?.text;
  const result =
    taskWords.computing.has(verb) || task.isDictated
      ? news.find(one => isAnswer(one) && (task.isDictated ?? /\d/.test(one.text)))
      : undefined;
  const emptiness = taskWords.clearing.has(verb) ? news.find(one => one === emptinessOn(look)) : undefined;
  const name = taskWords.copying.has(verb) ? nameOfItem(look) : undefined;
  const copy = name && news.find(({ text }) => text !== name && holdsWords(text, name));
  // A menu closes on the screen of its item.
  const isInPlace = work.act?.place === look.snapshot.place || (!look.state.search.moves && look.wasSeenWhole());
  const shown = (isInPlace ? news.find(isTurned) : undefined) ?? echo ?? result ?? copy;
  if (shown) return shownAs(shown);
  return taskWords.clearing.has(verb) || verb.startsWith(goalWords.undoing.first)
    ? (goneOn(look) ?? offerAgainOn(look) ?? (emptiness && shownAs(emptiness)))
    : undefined;
}
