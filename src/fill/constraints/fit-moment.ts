import { isoDate, isoTime, isTimeFormat, parseMoment, type Calendar, type Dayjs } from './calendar.js';
import type { Constraints } from './constraints.js';

/** Dates or times within the bounds, the nearest to the natural one first. That one is in ISO form. */
export function* fitMoment(
  natural: string,
  format: string,
  constraints: Constraints,
  { today }: Calendar,
): Generator<string> {
  const isTime = isTimeFormat(format);
  const parse = (text: string | undefined): Dayjs | undefined =>
    text ? parseMoment(text, isTime ? isoTime : isoDate) : undefined;
  const ahead = (days: number | undefined): Dayjs | undefined =>
    days === undefined || isTime ? undefined : today.add(days, 'day');

  let moment = parse(natural) ?? parse('10:30') ?? today;
  for (const low of [parse(constraints.earliest), ahead(constraints.minDaysAhead)])
    if (low?.isAfter(moment)) moment = low;
  for (const high of [parse(constraints.latest), ahead(constraints.maxDaysAhead)])
    if (high?.isBefore(moment)) moment = high;
  const wasMoved = moment.format(isTime ? isoTime : isoDate) !== natural;

  // Off the very edge where there is room, as the app's clock may be in another time zone.
  const offsets = wasMoved ? [2, -2, 1, -1, 0, 3, -3, 4, -4, 5, -5] : [0, 1, -1, 2, -2];
  for (const offset of offsets) {
    const shifted = isTime
      ? moment.add(offset * 30, 'minute')
      : moment.add(offset, format.includes('D') ? 'day' : 'month');
    yield (isTime ? shifted : shifted.hour(10).minute(30)).format(format);
  }
}
