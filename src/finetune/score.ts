// Whether a field would take a value, as far as that can be told without its app.
import { shapeOf } from '../context/fields/value-shapes.js';
import { categoryOf, kindOf, type FieldType, type Kind } from '../context/kinds.js';
import { holdsWords } from '../context/language/words.js';
import { dayOf, isTemporal } from '../fill/constraints/calendar.js';
import { meets, numberIn } from '../fill/constraints/check.js';
import { localeOf } from '../fill/values/locale.js';
import { readsAs } from './extract/words.js';
import { fixedToday, originOf, type Pair } from './pair.js';

/** Counts of pairs. */
export interface Score {
  pairs: number;
  answered: number;
  rightKind: number;
  constraintsMet: number;
  /** Of the right kind, within the constraints, and not a value that the app has refused. */
  accepted: number;
  /** Those whose field takes a value of one form, such as a date, and not just words. */
  strict: number;
  strictAccepted: number;
  exact: number;
  /** Those whose answer was recorded, and so not made by the rules or a model. Only they count for `exact`. */
  recorded: number;
  recordedAccepted: number;
}

type Test = (value: string) => boolean;

const isBetween =
  (least: number, most: number): Test =>
  value =>
    numberIn(value) >= least && numberIn(value) <= most;
const hasShape =
  (...types: FieldType[]): Test =>
  value =>
    types.some(type => shapeOf(value)?.type === type);
const isNumber: Test = value => /^[-+]?\d[\d.,]*$/.test(value);
const isHost: Test = value => hasShape('host/ip')(value) || /^[a-z\d-]+(?:\.[a-z\d-]+)+$/i.test(value);

/** A type's own test comes before that of its kind. */
const forms: Partial<Record<FieldType | Kind, Test>> = {
  email: hasShape('email'),
  url: value => hasShape('url')(value) || isHost(value),
  host: isHost,
  phone: value => /^\+?\(?\d(?:[ ().-]{0,2}\d){6,14}$/.test(value),
  'phone/country-code': value => /^\+?\d{1,3}$/.test(value),
  'postal-code': value => /^(?=.*\d)[a-z\d][a-z\d -]{2,9}$/i.test(value),
  street: value => /\d/.test(value) && /\p{L}{2}/u.test(value),
  username: value => /^[\p{L}\d][\p{L}\d_.@-]{2,}$/u.test(value) && /\p{L}/u.test(value),
  date: hasShape('date'),
  'birth-date': hasShape('date'),
  time: hasShape('time'),
  'card-expiry': value => /^(?:0[1-9]|1[0-2]) ?\/ ?(?:\d\d){1,2}$/.test(value),
  age: isBetween(0, 120),
  percent: isBetween(0, 100),
  port: isBetween(1, 65_535),
  'date/year': isBetween(1900, 2100),
  'birth-date/year': isBetween(1900, 2100),
  'coordinate/latitude': isBetween(-90, 90),
  'coordinate/longitude': isBetween(-180, 180),
  'other/colour': value => /^#?[\da-f]{6}(?:[\da-f]{2})?$/i.test(value),
  'other/path': hasShape('other/path'),
};

/**
 * The form of a field's values, or undefined if it takes words. The rules named its kind, and may be wrong, so the
 * kind counts only if the pair's own answer has that form. Otherwise the answer's form does.
 */
function formOf({ type, answer }: Pair): Test | undefined {
  const formFor = (of: FieldType): Test | undefined =>
    forms[of] ?? forms[kindOf(of)] ?? (categoryOf(of) === 'numeric' && !isTemporal(of) ? isNumber : undefined);
  // A search or a note takes words, whatever one person put there.
  const shape = ['search', 'message', 'title'].includes(type) ? undefined : shapeOf(answer)?.type;
  return [formFor(type), shape && formFor(shape), shape && isNumber].find(test => test?.(answer));
}

/** Words pass unless they are a tester's filler, or the screen's own words said back. */
function isRightKind(value: string, pair: Pair): boolean {
  const form = formOf(pair);
  if (form) return form(value);
  if (value.toLowerCase() === pair.answer.toLowerCase()) return true;
  const { appName, activityName, title = '', button = '', others = [], fields } = pair.form;
  const shown = [appName, activityName, title, button, ...others, ...fields.map(({ widget }) => widget)];
  const isEcho = shown.some(text => text && holdsWords(text, value));
  return /\p{L}/u.test(value) && !shapeOf(value) && !readsAs('filler', value) && !isEcho;
}

export function meetsConstraints(value: string, { constraints, form }: Pair): boolean {
  const calendar = { today: dayOf(fixedToday), dateFormat: localeOf(form.language).dateFormat };
  return meets(value, constraints, calendar) && !form.fields.some(({ rejected }) => rejected?.includes(value));
}

export function isAccepted(value: string | undefined, pair: Pair): boolean {
  return Boolean(value && isRightKind(value, pair) && meetsConstraints(value, pair));
}

export function scoreOf(pairs: readonly Pair[], values: readonly (string | undefined)[]): Score {
  const count = (test: (value: string, pair: Pair) => boolean): number =>
    pairs.filter((pair, at) => values[at] && test(values[at], pair)).length;
  const isRecorded = (pair: Pair): boolean => ['people', 'apps'].includes(originOf(pair));
  const isStrict = (pair: Pair): boolean => formOf(pair) !== undefined;
  return {
    pairs: pairs.length,
    answered: count(() => true),
    rightKind: count(isRightKind),
    constraintsMet: count(meetsConstraints),
    accepted: count(isAccepted),
    strict: pairs.filter(isStrict).length,
    strictAccepted: count((value, pair) => isStrict(pair) && isAccepted(value, pair)),
    exact: count((value, pair) => isRecorded(pair) && value.toLowerCase() === pair.answer.toLowerCase()),
    recorded: pairs.filter(isRecorded).length,
    recordedAccepted: count((value, pair) => isRecorded(pair) && isAccepted(value, pair)),
  };
}

/** Wilson's 95% interval for a share. It takes the pairs to be independent, which those of one app are not quite. */
export function intervalOf(part: number, whole: number): [low: number, high: number] {
  const z = 1.96;
  const [centre, spread] = [part + z ** 2 / 2, z * Math.sqrt((part * (whole - part)) / whole + z ** 2 / 4)];
  return [Math.max(0, (centre - spread) / (whole + z ** 2)), Math.min(1, (centre + spread) / (whole + z ** 2))];
}
