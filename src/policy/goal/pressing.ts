// The candidates that press the control which a task's verb names.
import { confirmerOf } from '../../context/flow/dialogs.js';
import { isInPage } from '../../context/layout.js';
import { rowOf } from '../../context/selectors/generate.js';
import { isCross, isLink } from '../../guide/concretize/mismatch.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { isSort } from '../../guide/goal/items.js';
import { taskWords } from '../../guide/goal/task-words.js';
import { verbWords } from '../../guide/goal/verbs.js';
import { coverageOf } from '../../guide/lexical/lexical.js';
import type { DescribedWidget } from '../../guide/matching/describe.js';
import { commonAncestor, isWithin, type Widget } from '../../screen/screen.js';
import { tapOn } from '../action.js';
import { lacksValue } from './entries.js';
import { isSaver, sameVerb, saysVerb } from './captions.js';
import { confirmersOn } from './confirming.js';
import { givenUp } from './ending.js';
import { groupsOn, inputHolding } from './inputs.js';
import { controlHolding, isBeside, isForItem, isInList, itemOn } from './item.js';
import { enough, tellingOf, type Control, type Look } from './look.js';
import { endChoice, moveOf, reaching } from './moves.js';
import { dateOf } from './shown-values.js';
import type { GoalChoice } from './state.js';

const mostWeighed = 100;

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
  if (!['act', 'remove', 'sign-out'].includes(task.kind) || !isDue || (!task.isRead && !look.isInPlace())) return [];
  const item = itemOn(look);
  if (task.isRead) {
    const [first, ...twins] = look.controls.filter(({ key }) => key === task.control && !look.timesTried(key));
    const own = twins.length
      ? [first, ...twins].find(one => one && item && isBeside(one.widget, item.widget, look))
      : first;
    return own ? withFeatures(press(own, look), { acts: 1, match: 1 }) : [];
  }
  const bulk = item ? bulkChoices(item.widget, look) : [];
  const direct = look.controls.flatMap(control => {
    const { widget, caption, key } = control;
    if (
      look.timesTried(key) ||
      (!task.isDictated && inputHolding(widget, look)) ||
      (!widget.checkable && context.forms.some(({ submit }) => submit?.widget === widget))
    )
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

/** Whether a box is part of a form, and so does nothing until that is sent. */
export function awaitsSaving(box: Widget, look: Look): boolean {
  const isOnForm = groupsOn(look).some(({ form, inputs }) => form && inputs.some(({ widget }) => widget === box));
  return isOnForm || look.controls.some(control => control.widget.index > box.index && isSaver(control, look));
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
