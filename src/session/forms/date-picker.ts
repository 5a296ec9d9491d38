import { scrollerOf } from '../../context/flow/scrolling.js';
import type { Caption } from '../../context/layout.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { defaultFormat, isoDate, parseMoment, type Dayjs } from '../../fill/constraints/calendar.js';
import { idNameOf } from '../../screen/screen.js';
import { targetOf } from '../action.js';
import type { TrackedField } from '../state.js';
import { press, type Move, type Turn } from '../turn.js';

// Android's own calendar picker. Its ids are in frameworks/base, core/res/res/layout/date_picker_*material.xml.

export function isDatePicker({ layout }: ScreenContext): boolean {
  return layout.shown.some(widget => /^(?:date_picker_header|month_view|mtrl_calendar)/.test(idNameOf(widget)));
}

/** The next press towards the wanted day. Undefined when it is chosen, or the picker is of a kind that we can only confirm. */
export function stepDatePicker(
  { setting: { context, calendar } }: Turn,
  { facts, entry }: TrackedField,
  text: string,
): Move | undefined {
  const wanted =
    parseMoment(text, entry?.constraints.format ?? defaultFormat(facts.type, calendar)) ?? parseMoment(text, isoDate);
  if (!wanted || facts.type === 'time') return undefined;
  const { captions, shown } = context.layout;
  const withId = (id: string): Caption | undefined => captions.find(({ widget }) => idNameOf(widget) === id);
  const reason = `goes to ${wanted.format(isoDate)} in the calendar`;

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

  const days = captions.filter(({ text, widget }) => /^\d\d?$/.test(text) && widget.description);
  const month = monthOf(days[0]?.widget.description ?? '', context.reader.language);
  if (!month) return undefined;
  const monthsAhead = wanted.startOf('month').diff(month, 'month');
  if (header && Math.abs(monthsAhead) > 11) return press(header, reason);
  // Within the right year, the very day of a birth does not matter.
  if (monthsAhead && facts.type === 'birth-date' && !entry?.key) return undefined;
  if (monthsAhead) {
    const arrow = shown.find(widget => idNameOf(widget) === (monthsAhead > 0 ? 'next' : 'prev'));
    return arrow && press({ widget: arrow, text: arrow.description }, reason);
  }
  const day = days.find(({ text }) => Number(text) === wanted.date());
  return day && day.widget.enabled && !day.widget.checked && !day.widget.selected ? press(day, reason) : undefined;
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
