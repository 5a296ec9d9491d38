// The way that the app's own tests took: to where a task is done, and from its act to what shows that.
import { rowOf } from '../../../context/selectors/generate.js';
import { isAssertion, nameOf, referenceOf } from '../../../guide/abstraction/steps.js';
import type { Precedent } from '../../../guide/goal/task.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import type { Way } from '../../../guide/logic.js';
import { isBeside, isInList, itemOn } from '../item.js';
import { enough, isAsInTest, type Control, type Look } from '../look.js';
import { saysSave } from '../sending.js';
import { namesIn, namingOfRows, rowsOpenedOn } from './rows.js';

/** What is left of a test's fit for a row that the task does not name, as the test's own item need not be the task's. */
const ofUnnamedRow = 0.3;
const mostChoices = 4;

/** From 0 to 1: how far the tests speak for this gesture on a control. */
export function testedOf(look: Look): (control: Control, gesture: string) => number {
  const { task, work } = look;
  const precedents = work.steps ? [] : (task.precedents ?? []);
  // A test that fits much less than the best only passes by some of the task's words.
  const best = Math.max(...precedents.map(({ fit }) => fit));
  const leadOf = ({ fit }: Precedent): number => (fit / best) ** 2;
  const onward = wayToProof(look);
  const next = work.act
    ? [{ fit: 1, controls: look.controls.filter(control => isOn(onward, control)) }]
    : precedents.flatMap(precedent => nextPressesOf({ ...precedent, fit: precedent.fit * leadOf(precedent) }, look));
  const onItem = precedents.flatMap(({ ways, act, isAlike }) =>
    isAlike ? ways.slice(0, act + 1).filter(way => way.action !== 'click' && !isAssertion(way)) : [],
  );
  return (control, gesture) =>
    gesture === 'tap'
      ? Math.max(0, ...next.map(({ fit, controls }) => (controls.includes(control) ? fit : 0)))
      : Number(onItem.some(way => (way.action === 'long-press' ? 'long-tap' : way.direction) === gesture));
}

/** The controls for the last step of a test's way that this screen has. A bar's tabs are on every screen of it. */
function nextPressesOf(precedent: Precedent, look: Look): { fit: number; controls: Control[] } | [] {
  const { ways, act, fit } = precedent;
  const way = ways.slice(0, act + 1);
  // The act itself would change something, however harmless it sounds.
  const leadsOn = (one: Way): boolean => one !== ways[act] || openersOf(precedent).includes(one);
  const found = way.map(one => (leadsOn(one) ? controlsFor(one, look) : []));
  const at = found.findLastIndex(({ length }) => length);
  const [control] = found[at] ?? [];
  // The row that the test pressed next may have gone, or may read otherwise by now.
  const lacksNext = way.slice(at + 1, -1).some(one => nameOf(one.widget) === look.visit?.opener);
  const isOwnRow = control && isInList(control.widget, look.texts) && itemOn(look) !== undefined;
  if (!lacksNext && (!control || !rowOf(control.widget) || isOwnRow))
    return control ? { fit, controls: [control] } : [];
  // The test went by one row, and the task goes by the one that it names.
  const rows = look.controls.filter(({ widget }) => rowOf(widget));
  const shares = rows.map(({ caption }) => caption).map(namingOfRows(look));
  const best = Math.max(0, ...shares);
  if (best) return { fit, controls: rows.filter((_, index) => shares[index] === best) };
  if (!control || lacksNext) return [];
  if (!namesIn(look).length) return { fit, controls: [control] };
  // What the task names may be an item that only the app's search finds.
  const searches = (look.task.searches ?? []).flatMap(one => controlsFor(one, look));
  return searches.length ? { fit, controls: searches } : { fit: fit * ofUnnamedRow, controls: [control] };
}

/** From 0 to 1: how far the tests speak for a search on this screen. */
export function searchedOf({ task: { searches = [], precedents = [] }, visit }: Look): number {
  return searches.some(({ widget }) => nameOf(widget) === visit?.opener) ? (precedents[0]?.fit ?? 0) : 0;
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

/** A test's steps before its press on a button, from there to its next assertions, and those. */
export interface Sequel {
  before: Way[];
  moves: Way[];
  checks: Way[];
}

/** That of a test which has pressed the same button as the act. */
export function sequelOf({ task, work: { act, steps } }: Look): Sequel | undefined {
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
  const maySend = context.forms.some(({ purpose }) => purpose !== 'search') || look.buttonAfterChoices() !== undefined;
  const isPlain = ({ widget }: Control): boolean => !widget.checkable && !isInList(widget, look.texts);
  if (work.act) {
    const isLookingForRow = sequelOf(look)?.checks.every(({ action }) => action === 'present') === true;
    const isAway = look.state.search.moves > 0 && !visit?.isOfRow && !maySend;
    return isLookingForRow && isAway ? look.controls.filter(one => isOn(wayToProof(look), one) && isPlain(one)) : [];
  }
  const isAnothers = namesIn(look).length > 0 && !rowsOpenedOn(look).every(namingOfRows(look));
  if (maySend || work.steps || isAnothers) return [];
  return (task.precedents ?? []).flatMap(precedent =>
    openersOf(precedent).flatMap(way =>
      controlsFor(way, look).filter(control => isPlain(control) || referenceOf(way) !== undefined),
    ),
  );
}

/** The press before the first entry, and one in the function's words that a few choices and their button follow. */
function openersOf({ ways, act, says }: Precedent): Way[] {
  const isForm = ways[act]?.action === 'edit';
  const sends = ({ action, widget }: Way): boolean => action === 'click' && saysSave(nameOf(widget));
  return ways.slice(0, act + Number(!isForm)).filter((way, at) => {
    const next = ways.slice(at + 1, at + 1 + mostChoices);
    const end = next.findIndex(one => one.action !== 'click' || sends(one));
    const hasChoices = end > 0 && (next[end]?.action === 'edit' || sends(next[end] as Way));
    return next[0]?.action === 'edit' || (hasChoices && !sends(way) && coverageOf(nameOf(way.widget), says) >= enough);
  });
}
