// What on a screen shows that an expectation of the goal's holds.
import { holdsWords, wordsOf } from '../../../context/language/words.js';
import { isInPage, type Caption } from '../../../context/layout.js';
import { allFieldsOf } from '../../../context/screen-context.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import type { Value } from '../../../guide/goal/task.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import { isWithin } from '../../../screen/screen.js';
import { emptinessOn } from './lists.js';
import { denies, isNegative, numbersIn, shownAs, stateOf, together, type Evidence } from './evidence.js';
import { ticksOn } from '../inputs.js';
import { controlHolding, isBeside, isInList, itemOn, nameOfItem, separator, textNaming } from '../item.js';
import { showsDate } from '../shown-values.js';
import { enough, type Look } from '../look.js';
import { placedItemOn } from '../reading/whereabouts.js';
import { pattern } from '../../../context/language/word-lists.js';

const [longestDate, mostBeforeScope] = [30, 6];

export function expectedOn(look: Look): Evidence | undefined {
  const stated = statedOn(look);
  const item = stated ? undefined : placedItemOn(look);
  return item ? shownAs(item) : stated;
}

function statedOn(look: Look): Evidence | undefined {
  const { task, state } = look;
  const { expects, thing, where, values } = task;
  const earlier = state.met.at(-1)?.[0]?.evidence;
  if (expects === 'restated') return { text: earlier ?? '', checks: [] };
  if (expects === 'unchanged') return undefined;
  // "Roaming in Europe" may be the name of a switch.
  const [only, other] = values;
  const turned =
    where && only?.turn && only.label && !other && turnOn({ ...only, label: `${only.label} ${where}` }, look);
  if (turned) return turned;
  const scope = expects === 'empty' ? thing : where;
  if (scope !== undefined && isElsewhere(scope, look)) return undefined;
  if (expects === 'empty') {
    const emptiness = emptinessOn(look);
    return emptiness && (look.says(thing, emptiness.text) || taskWords.anywhere.has(thing))
      ? shownAs(emptiness)
      : undefined;
  }
  if (expects === 'gone') return absenceOn(look);
  if (expects === 'alone') return aloneOn(look);

  const item = task.item && (itemOn(look) ?? textNaming(nameOfItem(look) ?? '', look, true));
  const all = [
    ...(task.item ? [item && shownAs(item)] : []),
    ...values.map(value => (value.turn ? turnOn : value.of === undefined ? valueOn : stateOn)(value, look)),
  ];
  return all.every(one => one !== undefined) ? together(all) : undefined;
}

/** The way here may have had the word too, so a link of that name still leads to the place. */
function isElsewhere(scope: string, look: Look): boolean {
  const isHeading = ({ text, widget }: Caption): boolean =>
    holdsWords(text, scope) && text.length <= scope.length + mostBeforeScope && !controlHolding(widget, look);
  if (look.texts.some(isHeading) || coverageOf(scope, look.title()) >= enough) return false;
  if (!look.isPage() && taskWords.collections.has(scope)) return true;
  const links = look.controls.filter(({ caption, widget }) => coverageOf(scope, caption) >= enough && !widget.selected);
  if (
    !look.isPage() &&
    links.some(({ caption }) => coverageOf(caption, scope) >= enough && caption !== look.visit?.opener)
  )
    return true;
  // "On the Help board" is not whichever board this is, unless the item's row says so.
  const [, name] = pattern`^(.+) ${goalWords.namedHolders}$`.exec(scope) ?? [];
  if (name !== undefined && !look.isPage()) return !look.says(name, ...rowsWith(look.task.values, look));
  return !look.says(scope) && (look.state.search.moves > 0 || links.length > 0);
}

function rowsWith(values: readonly Value[], look: Look): string[] {
  const items = values.flatMap(({ text = '' }) => textNaming(text, look) ?? []);
  return look.texts.flatMap(one =>
    items.some(item => one === item || isBeside(one.widget, item.widget, look)) ? one.text : [],
  );
}

/** Any screen lacks most things, so absence counts only where the task before it has ended, or where the goal says. */
function absenceOn(look: Look): Evidence | undefined {
  const { task, state, texts } = look;
  if ((state.search.moves > 0 && task.where === undefined) || look.dialog()) return undefined;
  const isShownAlready = task.item && task.where === undefined && state.checks?.some(({ type }) => type === 'absent');
  if (isShownAlready) return { text: state.met.at(-1)?.[0]?.evidence ?? '', checks: [] };
  const names = task.item ? [nameOfItem(look)] : task.values.map(({ text }) => text);
  const isThere = (name: string | undefined): boolean =>
    name === undefined ||
    textNaming(name, look, true) !== undefined ||
    (!task.item && texts.some(({ text }) => text === name));
  if (names.some(isThere)) return undefined;
  const checks = names.map(text => ({ type: 'absent' as const, text: text ?? '' }));
  return { text: `the screen does not show ${names.map(name => `"${name ?? ''}"`).join(' or ')}`, checks };
}

/** A test can assert no more than that the others which the goal has named are gone. */
function aloneOn(look: Look): Evidence | undefined {
  const item = itemOn(look);
  const row = item && rowOf(item.widget);
  const others = row?.parent?.children.filter(
    other => other !== row && look.texts.some(({ widget }) => isWithin(widget, other)),
  );
  // A page's table has a row of headings.
  const heading =
    row && isInPage(row) && row.parent?.className.endsWith('GridView') ? row.parent.children[0] : undefined;
  if (!item || !others || others.some(other => other !== heading)) return undefined;
  const names = look.state.tasks.flatMap(({ values }) => values.flatMap(({ text, isName }) => (isName && text) || []));
  const absent = names.filter(name => !look.texts.some(({ text }) => holdsWords(text, name)));
  return {
    text: `"${item.text}" is the only one listed`,
    checks: [...shownAs(item).checks, ...absent.map(text => ({ type: 'absent' as const, text }))],
  };
}

/** The state must stand in the item's row, or on its own page: another row's "Overdue" is not this one's. */
function stateOn({ text = '', of: given, label }: Value, look: Look): Evidence | undefined {
  const of = given || (nameOfItem(look) ?? '');
  const item = textNaming(of, look, !given);
  const namesIt = (part: string): boolean => holdsWords(part, of) && (!given || look.isPage() || holdsWords(of, part));
  const isTitle = item ? holdsWords(look.title(), of) : look.title().split(separator).some(namesIt);
  const isOwnPage = isTitle || (item && !rowOf(item.widget) && !isInList(item.widget, look.texts));
  const found = look.texts.find(
    one =>
      showsValue(one.text, text, look) &&
      !isUnticked(one, look) &&
      isUnder(label, one, look) &&
      ((item && isBeside(one.widget, item.widget, look)) || (isOwnPage && !controlHolding(one.widget, look))),
  );
  return found && shownAs(found);
}

/** "Reviewer: Kim" does not show that the assignee is Kim. A row that names no field may. */
function isUnder(label: string | undefined, caption: Caption, look: Look): boolean {
  if (label === undefined) return true;
  const { texts } = look;
  const fitOf = (one: Caption | undefined): number => coverageOf(label, one?.text.split(': ')[0] ?? '');
  const best = Math.max(0, ...texts.filter(one => !controlHolding(one.widget, look)).map(fitOf));
  const names = (one: Caption | undefined): boolean => fitOf(one) >= Math.max(enough, best);
  const hasOwn = /^[^:\d]+: /.test(caption.text);
  return names(caption) || (!hasOwn && (best < enough || names(texts[texts.indexOf(caption) - 1])));
}

/** The caption "Active" stands beside its box whether or not that is ticked. */
function isUnticked({ text }: Caption, look: Look): boolean {
  return ticksOn(look).some(({ names, widget }) => !widget.checked && names.includes(text));
}

/** The switch of that name, or the one in the item's row. */
function turnOn({ label, of, turn }: Value, look: Look): Evidence | undefined {
  const name = label ?? (of || (nameOfItem(look) ?? ''));
  const item = label === undefined ? textNaming(name, look, true) : undefined;
  const ticks = ticksOn(look);
  const input =
    ticks.find(({ names }) => names.some(own => Math.min(coverageOf(name, own), coverageOf(own, name)) >= enough)) ??
    ticks.find(({ widget }) => item && isBeside(widget, item.widget, look));
  return input?.widget.checked === (turn === 'on') ? stateOf({ input }) : undefined;
}

function numberOf(value: string): number | undefined {
  return /^[$€£-]?\d[\d.,]*%?$/.test(value) ? numbersIn(value)[0] : undefined;
}

function showsValue(text: string, value: string, look: Look): boolean {
  const number = numberOf(value);
  return number === undefined
    ? (holdsWords(text, value) && !denies(text, value)) ||
        (text.length <= longestDate && /\d/.test(text) && showsDate(text, value, look))
    : numbersIn(text).includes(number) && isNegative(text) === isNegative(value);
}

function valueOn({ label, text = '' }: Value, look: Look): Evidence | undefined {
  const { texts, context, task } = look;
  const number = numberOf(text);
  const shows = (own: string): boolean => showsValue(own, text, look);
  const subject = label ?? task.thing;
  // "The balance is 75" is not shown by any 75.
  const isOfSubject = (at: number): boolean =>
    (number === undefined && label === undefined) ||
    !subject ||
    taskWords.results.has(subject) ||
    [texts[at], texts[at - 1], /\d/.test(texts[at - 1]?.text ?? '') ? undefined : texts[at - 2]].some(
      near => near && coverageOf(subject, `${near.text} ${near.widget.resourceId}`) >= enough / 2,
    );
  // A tab "Closed" does not show that the status is closed.
  const isOffered = ({ widget }: Caption): boolean =>
    goalWords.labels.occursIn(subject) &&
    controlHolding(widget, look)?.widget.selected === false &&
    !widget.checked &&
    !rowOf(widget);
  const found = texts
    .filter((one, at) => one.text.length <= 300 && shows(one.text) && isOfSubject(at) && !isOffered(one))
    .filter(one => label === undefined || number !== undefined || !isUnticked(one, look))
    .sort((a, b) => a.text.length - b.text.length)[0];
  if (found) return shownAs(found);
  // A page breaks a sentence at each bold word.
  const starts = texts.flatMap((one, at) => (text.startsWith(one.text) ? at : []));
  const parts = starts.flatMap(at => [2, 3, 4].map(count => texts.slice(at, at + count)));
  const whole = parts.find(
    own => own.length > 1 && wordsOf(own.map(one => one.text).join(' ')).join() === wordsOf(text).join(),
  );
  if (whole) return { text: `the screen shows "${text}"`, checks: whole.flatMap(one => shownAs(one).checks) };
  const field = subject
    ? allFieldsOf(context).find(one => shows(one.value) && coverageOf(subject, one.label) >= enough)
    : undefined;
  if (field)
    return stateOf({
      input: { sort: 'text', field, widget: field.widget, names: [field.label], value: field.value, key: field.id },
    });
  // What is not quoted may be said in other words: "the welcome page".
  const isSaid = ({ text: own, widget }: Caption): boolean =>
    own.length <= 120 && coverageOf(text, own) >= 0.9 && !controlHolding(widget, look);
  const said =
    task.says.includes(`"${text}"`) || number !== undefined || label !== undefined ? undefined : texts.find(isSaid);
  return said && shownAs(said);
}
