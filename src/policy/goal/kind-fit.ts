// How well an input fits a value that does not name it, going by the value's shape and the input's kind.
import type { Field } from '../../context/fields/field.js';
import type { Dial } from '../../context/flow/dials.js';
import { categoryOf, kindOf } from '../../context/kinds.js';
import { pattern } from '../../context/language/word-lists.js';
import { isTemporal } from '../../fill/constraints/calendar.js';
import { typesOf } from '../../guide/abstraction/reduce.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { url } from '../../guide/goal/parts.js';
import { taskWords } from '../../guide/goal/task-words.js';
import type { Value } from '../../guide/goal/task.js';
import { coverageOf } from '../../guide/lexical/lexical.js';
import { heightOf } from '../../screen/bounds.js';
import type { Input } from './inputs.js';
import { nameOfItem } from './item.js';
import { enough, wordsOfId, type Look } from './look.js';
import { plainWordsOf } from './options.js';
import { dateOf } from './shown-values.js';

/** How well an input fits where its name does not say. A drop-down's choices are known only once it is open. */
export const fits = {
  option: 0.9,
  byShape: 0.65,
  nameByKind: 0.65,
  body: 0.6,
  firstField: 0.5,
  leftOver: 0.4,
  unopened: 0.3,
};

/** "From" and "to" are a form's two places, in that order, in any language. */
export function endFit({ label }: Value, input: Input, inputs: readonly Input[]): number {
  const places = inputs.filter(one => one.sort === 'text' && ['place', 'city'].includes(kindOf(one.field.type)));
  const end = [goalWords.from, goalWords.to].findIndex(words => words.has(label));
  return places.length === 2 && places[end] === input ? fits.byShape : 0;
}

/** A picker seldom has a label, and is then named by its screen: "the alarm", on "New alarm". */
export function dialFit({ label, text = '' }: Value, dial: Dial, inputs: readonly Input[], look: Look): number {
  if (dial.parts.sort === 'stepper' && goalWords.quantity.has(label)) return fits.byShape;
  const unit = /\p{L}{3}.*$/u.exec(text.replace(/^\S+/, ''))?.[0];
  if (unit && hasUnit(dial.label, unit)) return enough;
  const isOnlyOne = inputs.filter(one => one.sort === 'dial' && one.field.type === dial.type).length === 1;
  const isLoose = label === undefined || goalWords.links.has(label) || (!dial.label && look.says(label));
  // "The end date" is not whichever date has been opened.
  const isOfKind =
    typesOf({ label }).some(type => type === dial.type) &&
    (look.task.kind !== 'set' || look.says((label ?? '').replace(/\S+$/, ''), dial.label));
  return isOnlyOne && isTemporal(dial.type) && (isLoose || isOfKind) ? fits.byShape : 0;
}

/** A value that its shape or a common word places: an address, a sum, a date, "the text". */
export function kindFit(value: Value, field: Field, look: Look): number {
  const { label, text = '', mayBePlace } = value;
  const { type, widget } = field;
  const kind = kindOf(type);
  const isOfScreen = !look.task.values.includes(value) && isTemporal(type) && look.says(label ?? '');
  const isLoose = label === undefined || isOfScreen || (goalWords.links.has(label) && look.task.kind !== 'set');
  if (
    isTemporal(type) &&
    kind !== 'time' &&
    /^\d\d?:\d\d$|^\d[\d:]* ?[ap]m$/i.test(text) &&
    !field.type.includes('time')
  )
    return 0;
  if (taskWords.bodies.has(label) && (look.task.kind !== 'set' || (look.task.item && field.value !== nameOfItem(look))))
    return kind === 'message' || widget.multiline || isTall(field, look)
      ? fits.body
      : kind === 'other'
        ? fits.leftOver
        : 0;
  if (taskWords.birthField.has(label) && type === 'age') return fits.byShape;
  if (/^\S+@\S+$/.test(text) && goalWords.address.has(label)) return Number(kind === 'email') * enough;
  const isPhone = /^\+?[\d ()-]{7,}$/.test(text) && !dateOf(text, look);
  if (isPhone && kind === 'phone') return fits.byShape;
  const isOfKind = categoryOf(type) !== 'comment' && typesOf({ label }).some(named => named === type);
  if (!isLoose)
    return isOfKind && (look.task.kind !== 'set' || look.says(label.replace(/\S+$/, ''), field.label))
      ? fits.byShape
      : 0;
  const [, unit] = /^[\d.,]+ ?(\p{L}.*)$/u.exec(text) ?? [];
  if (unit && (typesOf({ label: unit }).includes(type) || hasUnit(`${field.label} ${field.unit}`, unit))) return enough;
  if (unit && taskWords.yearsOld.has(unit)) return Number(type === 'age') * enough;
  const part = addressPartOf(text, look);
  if (part && look.context.fields.some(other => other.type === 'street')) return Number(type === part) * fits.byShape;
  if (/^\S+@\S+$/.test(text)) return kind === 'email' ? fits.byShape : 0;
  if (pattern`^(?:${url})$`.test(text)) return kind === 'url' ? fits.byShape : 0;
  if (goalWords.numbers.has(text)) return categoryOf(type) === 'numeric' && !isTemporal(type) ? fits.body : 0;
  if (/^[$€£]?-?[\d.,]+(?: \p{L}+)?$/u.test(text) && !dateOf(text, look))
    return kind === 'amount' || coverageOf(goalWords.amount.first, `${field.label} ${wordsOfId(widget)}`) >= enough
      ? fits.byShape
      : categoryOf(type) === 'numeric' && !isTemporal(type)
        ? fits.body
        : 0;
  if (dateOf(text, look))
    return isTemporal(type) && (kind === 'time') === /^[\d:]+ ?\w{0,2}$/.test(text) ? fits.byShape : 0;
  const isFree = categoryOf(type) === 'comment' && !taskWords.qualities.has(text) && label === undefined;
  return isFree && look.task.kind !== 'set' && mayBeRemark({ text, mayBePlace }, look) ? fits.leftOver : 0;
}

/** "7 Mill Lane, Leeds, LS1 4AB" gives a street, the city after it, and a postal code. */
function addressPartOf(text: string, { task: { values } }: Look): Field['type'] | undefined {
  const texts = values.map(value => value.text ?? '');
  const street = texts.findIndex(one => /^\d+\w? \p{Lu}\S+ \S/u.test(one));
  const after = street < 0 ? -1 : texts.indexOf(text) - street;
  if (after <= 0) return after === 0 && street >= 0 ? 'street' : undefined;
  return /^[A-Z\d -]{4,10}$/.test(text) && /\d/.test(text) ? 'postal-code' : after === 1 ? 'city' : undefined;
}

/** A text that names no field goes into the one that the others leave, if the form has just as many. */
export function leftOverFit(
  { label, text = '' }: Value,
  { field }: Input & { field: Field },
  inputs: readonly Input[],
  look: Look,
): number {
  const isWords = (one: string): boolean => /^\p{Lu}[\p{L} '-]+$/u.test(one);
  if (label !== undefined || look.task.kind !== 'add' || !isWords(text) || categoryOf(field.type) === 'numeric')
    return 0;
  // '"Milk" under "Errands"' says where the item goes.
  if (goalWords.beforeScope.all.some(link => look.task.says.includes(` ${link} "${text}"`))) return 0;
  const isPerson = isPersons(field) && (field.type === 'first-name' || text.includes(' '));
  const isFull =
    inputs.filter(({ sort }) => sort === 'text').length === look.task.values.length &&
    (kindOf(field.type) !== 'message' || mayBeRemark({ text }, look));
  return isPerson ? fits.firstField : isFull ? fits.unopened : 0;
}

/** "Kim" in the notes does not make a task one for Kim, if it has a name or a choice of whose it is. */
function mayBeRemark({ text = '', mayBePlace }: Value, { task, texts }: Look): boolean {
  if (mayBePlace && texts.some(one => taskWords.owners.has(one.text))) return false;
  return !task.values.some(({ isName }) => isName) || (!mayBePlace && task.says.includes(`"${text}"`));
}

function hasUnit(name: string, unit: string): boolean {
  return plainWordsOf(unit).every(word => plainWordsOf(name).includes(word));
}

export function isTall({ widget }: Field, { context }: Look): boolean {
  return heightOf(widget.bounds) > context.layout.line * 3;
}

export function isPersons({ type }: Field): boolean {
  return ['full-name', 'first-name'].includes(kindOf(type));
}
