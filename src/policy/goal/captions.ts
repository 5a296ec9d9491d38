// What a control's caption says of a task: its verb, that it saves, or what it offers to make.
import { pattern } from '../../context/language/word-lists.js';
import { wordsOf } from '../../context/language/words.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { isSort } from '../../guide/goal/items.js';
import { taskWords } from '../../guide/goal/task-words.js';
import { leadingVerb, verbWords } from '../../guide/goal/verbs.js';
import { conceptsOf, coverageOf } from '../../guide/lexical/lexical.js';
import { widgetWords } from '../../guide/lexical/widget-words.js';
import { isOnItem, nameOfItem } from './item.js';
import { enough, tellingOf, wordsOfId, type Control, type Look } from './look.js';
import { isTestsButton } from './precedents/button.js';
import { saysSave } from './sending.js';

/** A synonym counts for this much, and a related word for less. */
export const sameVerb = 0.85;
/** Of a caption, this much must be the task's words: "Delete all" does not delete a note. */
const leastOfCaption = 0.65;

/** From 0 to 1: whether a caption says the task's verb, and little that the task does not. */
export function saysVerb(
  { caption, widget }: Pick<Control, 'caption' | 'widget'>,
  look: Look,
  isConfirming = false,
): number {
  const { kind, verb, thing, where, isDictated } = look.task;
  const intent = leadingVerb(verb)?.intent;
  const own =
    kind === 'sign-out'
      ? verbWords[kind].first
      : kind === 'remove' && verb.includes(' ')
        ? verbWords.remove.first
        : verb;
  const isOwnWord =
    isDictated || !intent || intent.startsWith('other/') || (intent === 'add' && taskWords.clearing.has(verb));
  const same = isOwnWord ? [] : [verbWords[intent as 'add'].first];
  if (!look.task.item && intent === 'remove') same.push(verbWords.clear.first);
  if (taskWords.writing.has(verb) && look.context.forms.some(({ submit }) => submit?.widget === widget))
    same.push(...taskWords.posting.all);
  // "Start parking" is done by "Park here".
  if (taskWords.settingOff.has(verb) && look.task.item && thing && !isSort(thing)) same.push(thing);
  if (kind === 'remove' && taskWords.trashing.has(caption)) same.push(caption);
  if (intent === 'clear') same.push(verbWords.remove.first);
  if (intent === 'add' && coverageOf(where ?? '', verbWords.favorite.first) >= sameVerb)
    same.push(verbWords.favorite.first);
  // "Unstar it" is "Remove from favourites".
  const undone =
    intent?.startsWith('other/') && own.startsWith(goalWords.undoing.first)
      ? own.slice(goalWords.undoing.first.length)
      : '';
  if (leadingVerb(undone)) same.push(`${verbWords.remove.first} ${undone}`);
  const verbs = [own, ...same].flatMap(one => [one, ...(where ? [`${one} ${goalWords.to.first} ${where}`] : [])]);
  const said = `${verbs.join(' ')} ${thing} ${nameOfItem(look) ?? ''} ${look.words()} ${goalWords.placeholders.all.join(' ')}`;
  const fitOf = (text: string, isId = false): number => {
    // The app knows better what sort of thing a named item is.
    const sorts = look.task.item && !thing ? pattern` ${goalWords.sorts}$` : /$^/;
    const plain = text.replace(/\S*\d\S*/g, '').replace(sorts, '');
    // "Orders" and "Archived" are places, and do nothing.
    const isInflected = wordsOf(plain).some(
      word => word !== own && word.startsWith(own) && word.length <= own.length + 3,
    );
    const ofVerb = Math.max(...verbs.map(one => coverageOf(one, plain)));
    // An id has its maker's own words in it, of which only another sort of thing counts.
    const isOwn =
      isConfirming ||
      (isId &&
        wordsOf(plain).every(
          word => !goalWords.sorts.has(word) || coverageOf(word, said) >= enough || look.says(word),
        ));
    const usual = [taskWords.done, taskWords.anyAct, taskWords.settingOff].flatMap(list => list.all);
    // On the item's own screen, the only button that starts with the verb is about nothing else: "Reserve my spot".
    const leadsWithVerb = (caption: string): boolean => coverageOf(own, wordsOf(caption)[0] ?? '') >= sameVerb;
    const isOfItem = (): boolean =>
      kind === 'act' &&
      !where &&
      !look.isPage() &&
      !taskWords.clearing.has(verb) &&
      look.visit?.isOfRow === true &&
      isOnItem(look) &&
      leadsWithVerb(plain) &&
      look.controls.filter(({ caption }) => leadsWithVerb(caption)).length === 1;
    const ofCaption = isOwn || (ofVerb >= sameVerb && isOfItem()) ? 1 : coverageOf(plain, [said, ...usual].join(' '));
    const isAll =
      taskWords.all.occursIn(plain) &&
      !taskWords.all.occursIn(thing) &&
      look.task.item !== undefined &&
      !('isLoose' in look.task.item);
    return ofVerb >= sameVerb &&
      ofCaption >= leastOfCaption &&
      !isAll &&
      (!isInflected || wordsOf(thing).some(word => wordsOf(plain).includes(word)))
      ? ofVerb * ofCaption
      : 0;
  };
  if (isDictated && caption.toLowerCase() === verb.toLowerCase()) return 1;
  if (!taskWords.saving.has(caption) && isTestsButton({ caption, widget }, look)) return sameVerb;
  return own ? fitOf(caption) || (/\p{L}{2}/u.test(widget.text) ? 0 : fitOf(wordsOfId(widget), true) * sameVerb) : 0;
}

export function isSaver({ caption }: Control, look: Look): boolean {
  if (!saysSave(caption)) return false;
  const known = [...taskWords.saving.all, ...taskWords.sendable.all, look.about()].join(' ');
  return taskWords.saving.has(caption) || coverageOf(caption, known) >= enough;
}

export function isWayOut(caption: string): boolean {
  return ['dismiss', 'skip', 'back'].includes(conceptsOf(caption)[0] ?? '');
}

/** Whether a caption offers to make something: "New task", "+". */
export function isAdder(caption: string): boolean {
  const concepts = conceptsOf(caption);
  const isAdd = (concept: string | undefined): boolean => concept === 'add' || concept === 'compose';
  // "Start a new project".
  const isStarter =
    taskWords.making.openingOf(caption) !== undefined &&
    (isAdd(concepts[1]) || pattern`^${taskWords.making} ${goalWords.indefinite} \S+$`.test(caption));
  const isEntry = pattern`^${taskWords.logging} \S`.test(caption) && leadingVerb(caption)?.intent === 'add';
  const opens = isAdd(concepts[0]) || isStarter || isEntry || (concepts.length <= 3 && isAdd(concepts.at(-1)));
  // "Writing" is a topic, and "Drafts" a place.
  if (pattern`^\S+(?:${goalWords.gerundEnding}|s)\b`.test(caption) && isAdd(concepts[0])) return false;
  // An id may end in its verb: "fav add".
  return widgetWords.adders.has(caption.trim().replace(/^\S+ (?=\S+$)/, '')) || (caption.length <= 60 && opens);
}

/** "Add to cart" and "Add star" open no form. */
export function collects(caption: string): boolean {
  return pattern`^${widgetWords.adders} (?:${goalWords.to} |${taskWords.marks}$)`.test(caption);
}

/** What an adder's caption offers to make. Empty for "Add" and "New item". */
export function nounOf(caption: string): string {
  const isNoun = (concept: string): boolean =>
    !widgetWords.vagueConcepts.has(concept) && concept !== 'compose' && !/^\d+$/.test(concept);
  return conceptsOf(
    caption.replace(pattern`^${taskWords.making} (?=${goalWords.indefinite} )| ${goalWords.to} .+$`, ''),
  )
    .filter(isNoun)
    .join(' ');
}

export function isSameThing(noun: string, thing: string): boolean {
  return Math.max(coverageOf(tellingOf(thing), noun), coverageOf(noun, thing)) >= enough;
}
