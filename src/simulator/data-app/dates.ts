import dayjs, { type Dayjs } from 'dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat.js';
import utc from 'dayjs/plugin/utc.js';

dayjs.extend(customParseFormat);
dayjs.extend(utc);

export function dayOf(now: Date): Dayjs {
  return dayjs.utc(now).startOf('day');
}

export function parseDate(value: string, format: string): Dayjs | undefined {
  const date = dayjs.utc(value, format, true);
  return date.isValid() ? date : undefined;
}

/** Negative when the date lies before the bound: an ISO date, an `HH:mm` time, or a number of days from today. */
export function compareWithBound(date: Dayjs, format: string, bound: string, today: Dayjs): number {
  if (bound.includes(':')) return date.format('HH:mm').localeCompare(bound);
  const limit = /^[+-]?\d+$/.test(bound) ? today.add(Number(bound), 'day') : dayjs.utc(bound);
  // A card that expires this month is still good today.
  const unit = format.includes('D') ? 'day' : format.includes('M') ? 'month' : 'year';
  return date.startOf(unit).diff(limit.startOf(unit));
}
