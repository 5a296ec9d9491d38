// The candidates that press the control which a task's verb names.
import { confirmerOf } from '../../context/flow/dialogs.js';
import { pattern } from '../../context/language/word-lists.js';
import { wordsOf } from '../../context/language/words.js';
import { isInPage } from '../../context/layout.js';
import { rowOf } from '../../context/selectors/generate.js';
import { isCross, isLink } from '../../guide/concretize/mismatch.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { isSort } from '../../guide/goal/items.js';
import { taskWords } from '../../guide/goal/task-words.js';
import { leadingVerb, verbWords } from '../../guide/goal/verbs.js';
import { conceptsOf, coverageOf } from '../../guide/lexical/lexical.js';
import { widgetWords } from '../../guide/lexical/widget-words.js';
import type { DescribedWidget } from '../../guide/matching/describe.js';
import { commonAncestor, isWithin, type Widget } from '../../screen/screen.js';
import { tapOn } from '../action.js';
import { isPassed } from './entries.js';
import { confirmersOn } from './confirming.js';
import { givenUp } from './ending.js';
import { groupsOn } from './inputs.js';
import { controlHolding, isBeside, isForItem, isInList, isOnItem, itemOn, nameOfItem } from './item.js';
import { enough, isAsInTest, tellingOf, wordsOfId, type Control, type Look } from './look.js';
import { endChoice, moveOf, reaching } from './moves.js';
import { dateOf } from './shown-values.js';
import { saysSave } from './sending.js';
import type { GoalChoice } from './state.js';

const mostWeighed = 100;
/** A synonym counts for this much, and a related word for less. */
export const sameVerb = 0.85;
/** Of a caption, this much must be the task's words: "Delete all" does not delete a note. */
const leastOfCaption = 0.65;

export function pressingChoices(look: Look): GoalChoice[] {
  const { task, work, context } = look;
  if (work.act)
    return confirmersOn(look).flatMap(control =>
      // The menu's link that led to the question is often still there.
      withFeatures(press(control, look, isSaver(control, look)), {
        confirms: 1,
        stayed: Number(isLink(control.widget)),
      }),
    );
  // A list in a dialog may want its choice confirmed.
  const dialog = work.isUnsaved && !context.fields.length ? look.dialog() : undefined;
  const ok = dialog && confirmerOf(dialog, context.reader)?.widget;
  const closer = ok && task.kind !== 'set' ? look.controls.find(({ widget }) => isWithin(widget, ok)) : undefined;
  if (closer) return withFeatures(press(closer, look, false, true), { acts: 1 });
  const isDue = task.values.every(
    ({ mayBePlace, text = '' }, at) =>
      work.entered[at] ?? (mayBePlace && !dateOf(text, look) ? look.says(text) : task.kind !== 'remove'),
  );
  if (!['act', 'remove', 'sign-out'].includes(task.kind) || !isDue || !look.isInPlace()) return [];
  const item = itemOn(look);
  const bulk = item ? bulkChoices(item.widget, look) : [];
  const direct = look.controls.flatMap(control => {
    const { widget, caption, key } = control;
    if (look.timesTried(key) || (!widget.checkable && context.forms.some(({ submit }) => submit?.widget === widget)))
      return [];
    const isOneOfMany = look.isRepeated(caption);
    const isInRow =
      item !== undefined &&
      (isBeside(widget, item.widget, look) || isOnCard(control, item.widget, look)) &&
      !hasNearerTwin(control, item.widget, look);
    // In a native row, the button knows better what sort of thing that is: "Cancel reservation".
    const [, act = ''] = (!isInPage(widget) && /^(\S+) \S+$/.exec(caption)) || [];
    const isPlain =
      isInRow &&
      ((task.kind === 'remove' ? isCross(control) : widget.checkable && verbWords.complete.has(task.verb)) ||
        (coverageOf(task.verb, act) >= sameVerb && !taskWords.all.occursIn(caption)));
    const fit = saysVerb(control, look) || (isPlain ? sameVerb : 0);
    // "Clear history" names its object itself.
    const namesIt =
      task.item !== undefined &&
      'isLoose' in task.item &&
      !isInList(widget, look.texts) &&
      !isOneOfMany &&
      (!task.thing || coverageOf(task.thing, `${caption} | ${look.about()}`) >= enough);
    // A menu may be a table, but no other row has "Send e-mail".
    const isWhole =
      !task.item &&
      (task.kind === 'sign-out' ||
        (coverageOf(tellingOf(task.thing), caption) >= enough &&
          look.controls.every(
            other => other === control || other.caption !== caption || !isInList(other.widget, look.texts),
          )));
    // "The comment" can only be the one whose row offers this.
    const isOnlyOne = !task.item && !isOneOfMany && isSort(task.thing) && look.says(task.thing);
    const isMeant =
      isOnlyOne ||
      (taskWords.answering.has(task.verb) && taskWords.prompts.occursIn(task.thing) && !isInList(widget, look.texts)) ||
      namesIt ||
      isWhole ||
      ((isInRow || isForItem(widget, look)) && (task.item !== undefined || look.says(task.thing, caption)));
    // A button that is not a link would act at once, without the values.
    const skipsValues =
      lacksValue(look) && (taskWords.collections.has(task.where) || control === look.buttonAfterChoices());
    if (!fit || !isMeant || widget.checked || skipsValues) return [];
    if (widget.checkable && !isInRow && awaitsSaving(widget, look)) return [];
    return withFeatures(press(control, look), { acts: 1, match: fit, inRow: Number(isInRow) });
  });
  return direct.length ? direct : bulk;
}

export function lacksValue(look: Look): boolean {
  const { task, work } = look;
  return task.values.some(
    ({ mayBePlace, text = '' }, at) => !work.entered[at] && !isPassed(at, look) && !(mayBePlace && look.says(text)),
  );
}

/** A table may have one "Delete selected" for all its rows. The item's box is ticked first, and no other may be. */
function bulkChoices(item: Widget, look: Look): GoalChoice[] {
  const boxes = look.controls.filter(({ widget }) => widget.role === 'checkbox' && rowOf(widget));
  const box = boxes.find(({ widget }) => isBeside(widget, item, look));
  const button = look.controls.find(
    control => taskWords.selected.occursIn(control.caption) && !control.widget.checkable && saysVerb(control, look),
  );
  const isOthersTicked = look.context.screen.widgets.some(
    one => one.checked && rowOf(one) && one !== box?.widget && rowOf(one)?.parent === rowOf(item)?.parent,
  );
  if (!box || !button || isOthersTicked || look.timesTried(box.widget.checked ? button.key : box.key)) return [];
  return withFeatures(box.widget.checked ? press(button, look) : press(box, look, false, true), { acts: 1 });
}

/** Where a screen does not mark its rows, an item's button is the nearest of those that look alike. */
function hasNearerTwin(control: Control, item: Widget, { controls }: Look): boolean {
  const nearness = ({ widget }: Control): number => commonAncestor(widget, item)?.depth ?? 0;
  return controls.some(other => other.caption === control.caption && nearness(other) > nearness(control));
}

/** A cart gives each item a card of many lines, with its name first. */
function isOnCard(control: Control, item: Widget, look: Look): boolean {
  const twins = look.controls.filter(({ caption }) => caption === control.caption);
  const isInCart = taskWords.collections.has(look.task.where) && look.task.kind === 'remove';
  const card = isInCart ? commonAncestor(control.widget, item) : undefined;
  return card !== undefined && twins.filter(({ widget }) => isWithin(widget, card)).length === 1;
}

/** Where the guard keeps the item itself closed, that is the reason to give. */
export function closedItem(look: Look): GoalChoice | undefined {
  const item = look.work.act ? undefined : itemOn(look);
  const control = item && controlHolding(item.widget, look);
  return control && heldBack(control, look);
}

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
  if (intent === 'clear') same.push(verbWords.remove.first);
  if (intent === 'add' && coverageOf(where ?? '', verbWords.favorite.first) >= sameVerb)
    same.push(verbWords.favorite.first);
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
  // A test may end on the "OK" of a question, which does nothing by itself.
  const isAnswer = taskWords.agreeing.has(caption) || taskWords.saving.has(caption);
  if (!isAnswer && isAsInTest(look.task.button, widget, [caption])) return sameVerb;
  return own ? fitOf(caption) || (/\p{L}{2}/u.test(widget.text) ? 0 : fitOf(wordsOfId(widget), true) * sameVerb) : 0;
}

export function isSaver({ caption }: Control, look: Look): boolean {
  if (!saysSave(caption)) return false;
  const known = [...taskWords.saving.all, ...taskWords.sendable.all, look.about()].join(' ');
  return taskWords.saving.has(caption) || coverageOf(caption, known) >= enough;
}

/** Whether a box is part of a form, and so does nothing until that is sent. */
export function awaitsSaving(box: Widget, look: Look): boolean {
  const isOnForm = groupsOn(look).some(({ form, inputs }) => form && inputs.some(({ widget }) => widget === box));
  return isOnForm || look.controls.some(control => control.widget.index > box.index && isSaver(control, look));
}

/** Whether a caption offers to make something: "New task", "+". */
export function isAdder(caption: string): boolean {
  const concepts = conceptsOf(caption);
  const isAdd = (concept: string | undefined): boolean => concept === 'add' || concept === 'compose';
  // "Start a new project".
  const isStarter =
    taskWords.making.openingOf(caption) !== undefined &&
    (isAdd(concepts[1]) || pattern`^${taskWords.making} ${goalWords.indefinite} \S+$`.test(caption));
  const opens = isAdd(concepts[0]) || isStarter || (concepts.length <= 3 && isAdd(concepts.at(-1)));
  // "Writing" is a topic.
  if (pattern`^\S+${goalWords.gerundEnding}\b`.test(caption) && isAdd(concepts[0])) return false;
  // An id may end in its verb: "fav add".
  return widgetWords.adders.has(caption.trim().replace(/^\S+ (?=\S+$)/, '')) || (caption.length <= 60 && opens);
}

/** What such a caption offers to make. Empty for "Add" and "New item". */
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

/** A press that changes something. Unless it `isUnsaved`, evidence is looked for from then on. */
export function press(control: Control, look: Look, saves = false, isUnsaved = false): GoalChoice[] {
  const { widget, caption, key } = control;
  const held = heldBack(control, look);
  if (held) return [held];
  const did: GoalChoice['did'] = isUnsaved
    ? [{ type: 'ruled-out', key }]
    : [moveOf(key, [caption], look), { type: 'acted', act: look.actOf(caption, key, saves) }];
  const suggestion = { name: caption, why: 'it says what the goal does', score: 1 };
  const reason = `does ${look.nameOfTask()}`;
  return (
    reaching(control, look) ?? [
      { action: tapOn({ widget, text: caption }), reason, features: {}, did, isOwn: true, target: control, suggestion },
    ]
  );
}

/** The end of the goal, if the guard does not let this press through. */
export function heldBack(control: DescribedWidget, { snapshot, state }: Look): GoalChoice | undefined {
  const refusal = snapshot.forbiddenBy(control);
  return refusal && { ...endChoice(givenUp(wordsOfRefusal(refusal), state)), held: control.widget };
}

/** What the guard says of a control that has the task's words, or is about money as the task is. */
export function barredOn(look: Look): string | undefined {
  const { task, snapshot, controls } = look;
  const isPaying =
    task.kind === 'act' &&
    (taskWords.buying.has(task.verb) || task.values.some(({ label }) => goalWords.amount.has(label)));
  const [refusal] = controls.slice(0, mostWeighed).flatMap(control => {
    const isNamed = coverageOf(control.caption, look.words()) >= enough;
    const own = isNamed || isPaying ? snapshot.forbiddenBy(control) : undefined;
    return own && (isNamed || own.cause === 'pay') ? own : [];
  });
  return refusal && wordsOfRefusal(refusal);
}

function wordsOfRefusal({ why, remedy }: { why: string; remedy?: string | undefined }): string {
  return why + (remedy ? `; to let Fillip do so, set ${remedy}` : '');
}

function withFeatures(choices: readonly GoalChoice[], features: GoalChoice['features']): GoalChoice[] {
  return choices.map(choice => ({ ...choice, features, isSure: !choice.end && (features.match ?? 1) >= sameVerb }));
}
