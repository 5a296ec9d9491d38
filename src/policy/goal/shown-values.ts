// Compares a goal's value with what a screen shows, and writes it as an input wants it.
import { casual } from 'chrono-node/en';
import type { Field } from '../../context/fields/field.js';
import type { Dial } from '../../context/flow/dials.js';
import { categoryOf } from '../../context/kinds.js';
import { dayOf, defaultFormat, isoDate, isoTime, isTemporal, type Dayjs } from '../../fill/constraints/calendar.js';
import { declaredConstraints } from '../../fill/declared.js';
import { UserValues } from '../../fill/user-values.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import type { Value } from '../../guide/goal/task.js';
import { type Look } from './look.js';
import { once } from '../../support/once.js';
import { pattern } from '../../context/language/word-lists.js';

/** What to type: a date as the field writes it, and a sum without its currency. */
export function textFor({ text = '' }: Value, field: Field, look: Look): string {
  const { calendar } = look.screen;
  const date = isTemporal(field.type) || field.type === 'age' ? dateOf(text, look) : undefined;
  if (date && field.type === 'age') return String(calendar.today.diff(date, 'year'));
  if (date) {
    const { format } = declaredConstraints(field, look.context.reader, calendar, new UserValues({}));
    const isAsGiven = !format && /^[\d./:-]+$/.test(text);
    if (!look.context.fields.includes(field)) return date.format(field.type === 'time' ? isoTime : isoDate);
    return isAsGiven ? text : date.format(format ?? defaultFormat(field.type, calendar));
  }
  const [, number] = /^[$€£]?(-?\d[\d.,]*) ?[\p{L}% ]*$/u.exec(text) ?? [];
  const count = goalWords.numbers.all.indexOf(text.toLowerCase()) + 1;
  if (count && categoryOf(field.type) === 'numeric') return String(count);
  const isSum = /^[$€£]/.test(text) || goalWords.currencies.occursIn(text);
  return number && (isSum || categoryOf(field.type) === 'numeric') ? number : text;
}

/** The value as a dial shows it. Undefined if it is none of that dial's sort. */
export function valueOn({ parts }: Dial, { text = '' }: Value, look: Look): string | undefined {
  if ('shows' in parts && parts.shows !== 'number') {
    const isTime = /^[\d:.]+ ?\w{0,2}$/.test(text) && /:|m$/i.test(text);
    return isTime === (parts.shows === 'time') ? dateOf(text, look)?.format(isTime ? isoTime : isoDate) : undefined;
  }
  const word = goalWords.numbers.all.indexOf(text.split(' ')[0]?.toLowerCase() ?? '') + 1;
  return word ? String(word) : /^\p{Sc}?(-?\d+(?:\.\d+)?) ?[\p{L}%° ]*$/u.exec(text)?.[1];
}

export function showsDate(shown: string, wanted: string, look: Look): boolean {
  const [own, sought] = [shown, wanted].map(text => dateOf(text, look));
  // "Evening glow" is no date, and "Good night" or "10 minutes" shows none.
  if (!sought || !isMoment(wanted) || !isMoment(shown)) return false;
  if (/\d:\d|\d ?[ap]m\b/i.test(wanted) && own?.format(isoTime) !== sought.format(isoTime)) return false;
  const numbers = shown.match(/\d+/g)?.map(Number) ?? [];
  // 03/04 is read either way round.
  const hasParts =
    [sought.date(), sought.month() + 1].every(part => numbers.includes(part)) &&
    numbers.every(one => one < 1000 || one === sought.year());
  return Boolean(own?.isSame(sought, 'day')) || hasParts;
}

function isMoment(text: string): boolean {
  return (/\d/.test(text) && !pattern`^\d+ ${goalWords.units}s?$`.test(text)) || goalWords.dates.occursIn(text);
}

/** It also reads "the 15th of next month". */
export const dayParser = once(() => {
  const parser = casual.clone();
  parser.parsers.unshift({
    pattern: () => pattern`\b(\d\d?)${goalWords.ordinalEndings} ${goalWords.of} ${goalWords.nextMonth}\b`,
    extract({ refDate }, [, day]) {
      const next = new Date(refDate.getFullYear(), refDate.getMonth() + 1);
      return { year: next.getFullYear(), month: next.getMonth() + 1, day: Number(day) };
    },
  });
  return parser;
});

export function dateOf(text: string, { screen: { calendar } }: Look): Dayjs | undefined {
  const { today } = calendar;
  const reference = new Date(today.year(), today.month(), today.date(), 12);
  const [found] = dayParser().parse(text, reference, { forwardDate: true });
  if (!found || found.text.length < text.length / 2) return undefined;
  const moment = found.date();
  const day = dayOf(moment);
  return found.start.isCertain('hour') ? day.hour(moment.getHours()).minute(moment.getMinutes()) : day;
}
