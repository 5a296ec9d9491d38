import { scrollerOf } from '../../context/flow/scrolling.js';
import type { Caption } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { defaultFormat, isoDate, parseMoment, type Dayjs } from '../../fill/constraints/calendar.js';
import { idNameOf } from '../../screen/screen.js';
import { targetOf } from '../../policy/action.js';
import type { TrackedField } from '../state.js';
import { press, type Move, type Turn } from '../turn.js';
import { textOf } from './field-text.js';

// Works Android's own calendar picker.

export function formatOf({ facts, entry }: TrackedField, { setting }: Turn): string {
  return entry?.constraints.format ?? defaultFormat(facts.type, setting.calendar);
}

/** The day that a field should hold. */
export function wantedDate(tracked: TrackedField, turn: Turn): Dayjs | undefined {
  const text = tracked.facts.type === 'time' ? '' : (textOf(tracked, turn) ?? '');
  return parseMoment(text, formatOf(tracked, turn)) ?? parseMoment(text, isoDate);
}

/** The day that the calendar stands on, if that is in sight. */
export function selectedDate(context: ScreenContext): Dayjs | undefined {
  const day = daysIn(context).find(({ widget }) => widget.checked || widget.selected);
  return day && monthOf(day.widget.description, context.reader.language)?.date(Number(day.text));
}

/** The next press towards the wanted day. Undefined when it is chosen, or the picker is of a kind that we can only confirm. */
export function stepDatePicker(turn: Turn, tracked: TrackedField): Move | undefined {
  const { context } = turn.setting;
  const { facts, entry } = tracked;
  const wanted = wantedDate(tracked, turn);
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
    if (year || !list) return year && press(year, reason);
    return {
      action: {
        type: 'swipe',
        direction: distance(years[0]) < distance(years.at(-1)) ? 'down' : 'up',
        target: targetOf(list, ''),
      },
      reason,
    };
  }

  const days = daysIn(context);
  const month = monthOf(days[0]?.widget.description ?? '', context.reader.language);
  if (!month) return undefined;
  const monthsAhead = wanted.startOf('month').diff(month, 'month');
  if (header && (isLoose ? month.year() !== wanted.year() : Math.abs(monthsAhead) > 11)) return press(header, reason);
  if (monthsAhead && isLoose) return undefined;
  if (monthsAhead) {
    const arrow = shown.find(widget => idNameOf(widget) === (monthsAhead > 0 ? 'next' : 'prev'));
    return arrow && press({ widget: arrow, text: arrow.description }, reason);
  }
  const day = days.find(({ text }) => Number(text) === wanted.date());
  return day && day.widget.enabled && !day.widget.checked && !day.widget.selected ? press(day, reason) : undefined;
}

function daysIn({ layout }: ScreenContext): Caption[] {
  return layout.captions.filter(({ text, widget }) => /^\d\d?$/.test(text) && widget.description);
}

/** From a day's description, such as "05 April 2031", in the app's language or the device's English. */
function monthOf(description: string, language: string): Dayjs | undefined {
  const year = /\d{4}/.exec(description)?.[0];
  for (const locale of [language, 'en'])
    for (let month = 12; month >= 1; month--) {
      const name = new Date(Date.UTC(2000, month - 1, 15))
        .toLocaleDateString(locale, { month: 'long', day: 'numeric' })
        .replace(/15\S?| de |[\s.,]/g, '');
      if (year && description.toLowerCase().includes(name.toLowerCase()))
        return parseMoment(`${year}-${month}`, 'YYYY-M');
    }
  return undefined;
}
