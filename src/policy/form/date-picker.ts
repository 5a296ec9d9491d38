// Works Android's own calendar. A picker may not take the value that was wanted, and what it gave is then the field's entry.
import { scrollerOf } from '../../context/flow/scrolling.js';
import type { Caption } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { defaultFormat, isoDate, isTemporal, parseMoment, type Dayjs } from '../../fill/constraints/calendar.js';
import { idNameOf } from '../../screen/screen.js';
import { swipeIn, tapOn, type Action } from '../action.js';
import type { Look } from './look.js';
import type { Entry, TrackedField } from './state.js';
import type { ShownField } from './view.js';

function formatOf({ facts, entry }: TrackedField, { setting }: Look): string {
  return entry?.constraints.format ?? defaultFormat(facts.type, setting.calendar);
}

/** The day that a field should hold. */
function wantedDate(tracked: TrackedField, look: Look): Dayjs | undefined {
  const text = tracked.facts.type === 'time' ? '' : (look.textOf(tracked) ?? '');
  return parseMoment(text, formatOf(tracked, look)) ?? parseMoment(text, isoDate);
}

/** The day that the calendar stands on, if that is in sight. */
function selectedDate(context: ScreenContext): Dayjs | undefined {
  const day = daysIn(context).find(({ widget }) => widget.checked || widget.selected);
  return day && monthOf(day.widget.description, context.reader.language)?.date(Number(day.text));
}

/** The next press towards the wanted day. Undefined when it is chosen, or the picker is of a kind that we can only confirm. */
export function stepDatePicker(tracked: TrackedField, look: Look): { action: Action; reason: string } | undefined {
  const { context } = look;
  const { facts, entry } = tracked;
  const wanted = wantedDate(tracked, look);
  if (!wanted) return undefined;
  const { captions, shown } = context.layout;
  const withId = (id: string): Caption | undefined => captions.find(({ widget }) => idNameOf(widget) === id);
  // Within the right year, the very day of a made-up birth does not matter.
  const isLoose = facts.type === 'birth-date' && entry?.source !== 'user';
  // In another format than their own, the user's value would not be known for a secret.
  const aim = entry?.key === undefined ? wanted.format(isLoose ? 'YYYY' : isoDate) : 'your date';
  const reason = `goes to ${aim} in the calendar`;

  const header = withId('date_picker_header_year');
  const years = captions.filter(caption => /^\d{4}$/.test(caption.text) && caption !== header);
  if (years.length > 1) {
    const year = years.find(({ text }) => Number(text) === wanted.year());
    const list = years[0] && scrollerOf(years[0].widget, context.layout);
    const distance = (caption?: Caption): number => Math.abs(Number(caption?.text) - wanted.year());
    if (year || !list) return year && { action: tapOn(year), reason };
    return { action: swipeIn(list, distance(years[0]) < distance(years.at(-1)) ? 'down' : 'up'), reason };
  }

  const days = daysIn(context);
  const month = monthOf(days[0]?.widget.description ?? '', context.reader.language);
  if (!month) return undefined;
  const monthsAhead = wanted.startOf('month').diff(month, 'month');
  if (header && (isLoose ? month.year() !== wanted.year() : Math.abs(monthsAhead) > 11))
    return { action: tapOn(header), reason };
  if (monthsAhead && isLoose) return undefined;
  if (monthsAhead) {
    const arrow = shown.find(widget => idNameOf(widget) === (monthsAhead > 0 ? 'next' : 'prev'));
    return arrow && { action: tapOn({ widget: arrow, text: arrow.description }), reason };
  }
  const day = days.find(({ text }) => Number(text) === wanted.date());
  return day && day.widget.enabled && !day.widget.checked && !day.widget.selected
    ? { action: tapOn(day), reason }
    : undefined;
}

export function pickedEntry({ entry }: TrackedField, value: string): Entry {
  return { value, source: 'rules', reason: 'the picker gave it', constraints: entry?.constraints ?? {} };
}

/** Undefined if the picker stands on what was wanted. */
export function entryOnConfirming(tracked: TrackedField, look: Look): Entry | undefined {
  const [wanted, selected] = [wantedDate(tracked, look), selectedDate(look.context)];
  if (wanted && selected?.isSame(wanted, 'day')) return undefined;
  return pickedEntry(tracked, selected?.format(formatOf(tracked, look)) ?? '');
}

/** To be called once a picker or a list has closed. The app has the last word, and may drop or move a date. */
export function readPicked({ tracked, field }: ShownField, look: Look): void {
  const { type, label, placeholder } = tracked.facts;
  const { text } = field.widget;
  // "Tomorrow" is a date too.
  const shown = field.value || (isTemporal(type) && text !== label && text !== placeholder ? text : '');
  const wanted = wantedDate(tracked, look);
  const isUnknown = tracked.entry?.value === '' && tracked.entry.key === undefined;
  if (!isUnknown && (!wanted || (shown && !contradicts(shown, wanted)))) return;
  tracked.entry = pickedEntry(tracked, shown);
  if (!shown) tracked.status = 'kept';
  look.teach(tracked, shown ? `the picker gave "${shown}"` : 'the picker left the field empty');
}

/** Whatever the format, a date shows its day, and no number that is not its own. */
function contradicts(shown: string, date: Dayjs): boolean {
  const numbers = (shown.replace(/\d+:\d+(?::\d+)?/, '').match(/\d+/g) ?? []).map(Number);
  const own = [date.date(), date.month() + 1, date.year(), date.year() % 100];
  return numbers.length > 0 && (!numbers.includes(date.date()) || numbers.some(number => !own.includes(number)));
}

function daysIn({ layout }: ScreenContext): Caption[] {
  return layout.captions.filter(({ text, widget }) => /^\d\d?$/.test(text) && widget.description);
}

/** From a day's description, such as "05 April 2031", in the app's language or the device's English. */
function monthOf(description: string, language: string): Dayjs | undefined {
  const year = /\d{4}/.exec(description)?.[0];
  for (const locale of [language, 'en'])
    for (let month = 12; month >= 1; month--) {
      // Beside a day, many languages write a month in another case than on its own.
      const parts = new Intl.DateTimeFormat(locale, { month: 'long', day: 'numeric' }).formatToParts(
        Date.UTC(2000, month - 1, 15),
      );
      const at = parts.findIndex(({ type }) => type === 'month');
      // Where it is a number, as in "4月", the sign after it is needed to tell it from the day.
      const name = parts
        .slice(at, at + (/\d/.test(parts[at]?.value ?? '') ? 2 : 1))
        .map(({ value }) => value.trim())
        .join('');
      if (year && description.toLowerCase().includes(name.toLowerCase()))
        return parseMoment(`${year}-${month}`, 'YYYY-M');
    }
  return undefined;
}
