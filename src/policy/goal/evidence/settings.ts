// What shows that a value is set: its input, a text that gives it back, or the app's word.
import { holdsWords } from '../../../context/language/words.js';
import { isInPage, type Caption } from '../../../context/layout.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import { entriesOn, isPassed } from '../entries.js';
import { controlHolding, isOnItem, nameOfItem } from '../item.js';
import { enough, tellingOf, type Look } from '../look.js';
import { isShown } from '../placing.js';
import { isSameOption } from '../options.js';
import { confirmersOn } from '../confirming.js';
import { messageOn, shownAs, stateOf, type Evidence } from './evidence.js';
import { echoOf } from './lists.js';
import { isWayOut } from '../captions.js';

export function settingOn(look: Look): Evidence | undefined {
  const { task, work } = look;
  const { act } = work;
  if (work.isUnsaved || confirmersOn(look).length) return undefined;
  // To have opened something sets nothing.
  if (task.values.every((_, at) => isPassed(at, look)) && !act) return undefined;
  const placements = entriesOn(look).flatMap(entry => entry.placements);
  const message = messageOn(look);
  // "Type it into Title" asks for no more than that.
  const isOnlyTyped = task.isDictated === true && !taskWords.sending.has(task.verb);
  // A choice in a dialog counts only once that has closed, if it has a button to say yes.
  const isUnconfirmed =
    act !== undefined && look.dialog()?.buttons.some(({ widget, text }) => widget.role === 'button' && !isWayOut(text));
  const isFresh = (!showsDraft(look) && !isUnconfirmed) || message !== undefined || isOnlyTyped;
  const all = task.values.map((value, at): Evidence | undefined => {
    if (isPassed(at, look)) return { text: `"${value.text ?? ''}" was opened`, checks: [] };
    const placement = placements.find(one => one.at === at && (act ?? one.fit >= enough));
    const isTurned = value.turn === 'over' && act !== undefined && placement !== undefined;
    if (placement && isFresh && (isTurned || isShown(placement, look))) return stateOf(placement);
    if (!act || work.entered[at] === undefined) return undefined;
    const wanted = value.turn ? undefined : (work.options?.[at] ?? value.text ?? act.typed?.[0]);
    // "Move it to Work" names no row, so any new word of it on the item's screen will do.
    const isEchoed = act.saves === true || (value.label === task.verb && isOnItem(look) && !look.isPage());
    const echo =
      wanted && !look.dialog()
        ? isEchoed
          ? echoOf(wanted, look.news(), look)
          : besideLabel(value.label, wanted, look)
        : undefined;
    const isTaken = isOnlyTyped && act.result === 'accepted';
    return echo ? shownAs(echo) : (message ?? (isTaken ? { text: work.entered[at], checks: [] } : undefined));
  });
  if (!all.length || !all.every(one => one !== undefined)) return undefined;
  const renamed = task.values.find(({ isName, label }) => isName ?? taskWords.nameField.has(label))?.text;
  // An app that adds the new name and keeps the old has renamed nothing.
  const old = task.item && renamed !== undefined ? nameOfItem(look) : undefined;
  if (
    old !== undefined &&
    old !== renamed &&
    look.texts.some(({ text, widget }) => text === old && rowOf(widget) && !isInPage(widget))
  )
    return undefined;
  const texts = [...new Set([message, ...all].flatMap(one => one?.text ?? []))];
  return {
    text: texts.join(', and '),
    checks: [...(message?.checks ?? []), ...all.filter(one => one !== message).flatMap(({ checks }) => checks)],
    item: task.item && renamed,
  };
}

/** Whether the inputs show what was entered, whether or not that was saved. */
export function showsDraft(look: Look): boolean {
  const { act } = look.work;
  if (!act) return false;
  if (!look.isPage()) return act.saves === true && !act.hasLeft;
  // A browser puts it back on going back. And few pages keep a choice to which they gave no answer.
  if (act.hasLeft) return look.state.move?.key.startsWith('back') === true;
  return act.saves === true || look.news().every(({ text }) => text === act.caption);
}

/** A setting's row gives its value under its name. */
function besideLabel(label: string | undefined, wanted: string, look: Look): Caption | undefined {
  const { texts } = look;
  const isNear = (at: number): boolean =>
    label === undefined ||
    texts.slice(Math.max(0, at - 1), at + 1).some(({ text }) => coverageOf(tellingOf(label), text) >= enough / 2);
  return texts.find(
    ({ text, widget }, at) =>
      !widget.checkable &&
      (label !== undefined || !controlHolding(widget, look)) &&
      (isSameOption(text, wanted) || (holdsWords(text, wanted) && look.says(label ?? '', text))) &&
      isNear(at),
  );
}
