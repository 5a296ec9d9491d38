import dayjs, { type Dayjs } from 'dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat.js';
import utc from 'dayjs/plugin/utc.js';
import { kindOf, type FieldType } from '../../context/kinds.js';

dayjs.extend(utc);
dayjs.extend(customParseFormat);

export type { Dayjs };

export const isoDate = 'YYYY-MM-DD';
export const isoTime = 'HH:mm';

/** What a date's meaning depends on. */
export interface Calendar {
  today: Dayjs;
  /** How the locale writes a date. */
  dateFormat: string;
}

/** The local calendar day of a moment. Days are kept in UTC, where all are equally long. */
export function dayOf(now: Date): Dayjs {
  return dayjs.utc(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** Strictly: the text must be exactly what the format writes. */
export function parseMoment(text: string, format: string): Dayjs | undefined {
  const moment = dayjs.utc(text, format, true);
  return moment.isValid() ? moment : undefined;
}

export function isTemporal(type: FieldType): boolean {
  return ['date', 'birth-date', 'time', 'card-expiry'].includes(type);
}

export function isTimeFormat(format: string): boolean {
  return !/[YMD]/.test(format);
}

export function defaultFormat(type: FieldType, { dateFormat }: Calendar): string {
  return kindOf(type) === 'time' ? isoTime : type === 'card-expiry' ? 'MM/YY' : dateFormat;
}
