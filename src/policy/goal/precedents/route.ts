// The way that the app's own tests took: to where a task is done, and from its act to what shows that.
import { rowOf } from '../../../context/selectors/generate.js';
import { isAssertion, nameOf, referenceOf } from '../../../guide/abstraction/steps.js';
import type { Precedent } from '../../../guide/goal/task.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import type { Way } from '../../../guide/logic.js';
import { isBeside, isInList, isOnItem, itemOn } from '../item.js';
import { isAsInTest, type Control, type Look } from '../look.js';

/** What is left of a test's fit for a row that the task does not name, as the test's own item need not be the task's. */
const ofUnnamedRow = 0.3;

/** From 0 to 1: how far the tests speak for this gesture on a control. */
export function testedOf(look: Look): (control: Control, gesture: string) => number {
  const { task, work } = look;
  const precedents = work.steps ? [] : (task.precedents ?? []);
  const onward = wayToProof(look);
  const next = work.act
    ? [{ fit: 1, controls: look.controls.filter(control => isOn(onward, control)) }]
    : precedents.flatMap(precedent => nextPressesOf(precedent, look));
  const onItem = precedents.flatMap(({ ways, act, isAlike }) =>
    isAlike ? ways.slice(0, act + 1).filter(way => way.action !== 'click' && !isAssertion(way)) : [],
  );
  return (control, gesture) =>
    gesture === 'tap'
      ? Math.max(0, ...next.map(({ fit, controls }) => (controls.includes(control) ? fit : 0)))
      : Number(onItem.some(way => (way.action === 'long-press' ? 'long-tap' : way.direction) === gesture));
}

/** The controls for the last step of a test's way that this screen has. A bar's tabs are on every screen of it. */
function nextPressesOf({ ways, act, fit }: Precedent, look: Look): { fit: number; controls: Control[] } | [] {
  const found = ways.slice(0, act + 1).map(way => controlsFor(way, look));
  const [control] = found.findLast(({ length }) => length) ?? [];
  if (!control) return [];
  const list = rowOf(control.widget)?.parent;
  const isOwnRow = isInList(control.widget, look.texts) && itemOn(look) !== undefined;
  if (!list || isOwnRow) return { fit, controls: [control] };
  // The test went by one row of a list, and the task goes by the one that it names.
  const rows = look.controls.filter(({ widget }) => rowOf(widget)?.parent === list);
  const shares = rows.map(({ caption }) => coverageOf(caption, look.task.says));
  const best = Math.max(...shares);
  if (best) return { fit, controls: rows.filter((_, at) => shares[at] === best) };
  return { fit: look.task.item && !isOnItem(look) ? fit * ofUnnamedRow : fit, controls: [control] };
}

function controlsFor(way: Way, look: Look): Control[] {
  const item = itemOn(look);
  // Of the buttons that each row has, only the item's own is meant.
  const isOwn = ({ widget, caption }: Control): boolean =>
    (way.beside === undefined && !look.isRepeated(caption)) ||
    (item !== undefined && isBeside(widget, item.widget, look));
  return way.shows === undefined ? look.controls.filter(control => isOn(way, control) && isOwn(control)) : [];
}

function isOn(way: Way | undefined, { widget, caption }: Control): boolean {
  return way?.action === 'click' && isAsInTest(way.widget, widget, [caption]);
}

/** The steps of a test that has pressed the same button as the act, from there to the end of its next assertions. */
export function sequelOf({
  task,
  work: { act, steps },
}: Look): { before: Way[]; moves: Way[]; checks: Way[] } | undefined {
  for (const { ways, act: first } of act && !steps ? (task.precedents ?? []) : []) {
    const pressed = ways.findIndex(
      (way, at) =>
        at >= first && way.action === 'click' && nameOf(way.widget).toLowerCase() === act?.caption.toLowerCase(),
    );
    const after = ways.slice(pressed + 1);
    const start = after.findIndex(isAssertion);
    const end = after.findIndex((way, at) => at > start && !isAssertion(way));
    const moves = after.slice(0, start);
    if (pressed >= 0 && start >= 0 && moves.every(({ action }) => action === 'click' || action === 'back'))
      return { before: ways.slice(0, pressed), moves, checks: after.slice(start, end < 0 ? undefined : end) };
  }
  return undefined;
}

/** The move that such a test made after as many moves as the search for evidence has. */
export function wayToProof(look: Look): Way | undefined {
  return sequelOf(look)?.moves[look.state.search.moves];
}

/** The controls that sound like acts, and that a test has shown only to lead on: to its form, or to a list with its result. */
export function openersInTestsOn(look: Look): Control[] {
  const { task, work, context, visit } = look;
  const maySend = context.fields.length > 0 || look.buttonAfterChoices() !== undefined;
  const isPlain = ({ widget }: Control): boolean => !widget.checkable && !isInList(widget, look.texts);
  if (work.act) {
    const isLookingForRow = sequelOf(look)?.checks.every(({ action }) => action === 'present') === true;
    const isAway = look.state.search.moves > 0 && !visit?.isOfRow && !maySend;
    return isLookingForRow && isAway ? look.controls.filter(one => isOn(wayToProof(look), one) && isPlain(one)) : [];
  }
  if (maySend || work.steps) return [];
  const openers = (task.precedents ?? []).flatMap(({ ways, act }) => {
    const way = ways[act - 1];
    return way && ways[act]?.action === 'edit' ? controlsFor(way, look).map(control => ({ way, control })) : [];
  });
  return openers.flatMap(({ way, control }) => (isPlain(control) || referenceOf(way) !== undefined ? control : []));
}
