// A picker may not take the value that was wanted. What it gave is then the field's entry, and nothing else.
import { isTemporal, type Dayjs } from '../../fill/constraints/calendar.js';
import type { TrackedField } from '../state.js';
import type { Turn } from '../turn.js';
import { formatOf, selectedDate, wantedDate } from './date-picker.js';
import type { Sighting } from './view.js';

/** To be called as a picker is confirmed. Returns whether it stands on what was wanted. */
export function settlePicker(tracked: TrackedField, turn: Turn): boolean {
  const [wanted, selected] = [wantedDate(tracked, turn), selectedDate(turn.setting.context)];
  if (wanted && selected?.isSame(wanted, 'day')) return true;
  replaceEntry(tracked, selected?.format(formatOf(tracked, turn)) ?? '');
  return false;
}

export function replaceEntry(tracked: TrackedField, value: string): void {
  tracked.entry = {
    value,
    source: 'rules',
    reason: 'the picker gave it',
    constraints: tracked.entry?.constraints ?? {},
  };
}

/** To be called once a picker or a list has closed. The app has the last word, and may drop or move a date. */
export function readPicked({ tracked, field }: Sighting, turn: Turn): void {
  const { id, type, label, placeholder } = tracked.facts;
  const { text } = field.widget;
  // "Tomorrow" is a date too.
  const shown = field.value || (isTemporal(type) && text !== label && text !== placeholder ? text : '');
  const wanted = wantedDate(tracked, turn);
  const isUnknown = tracked.entry?.value === '' && tracked.entry.key === undefined;
  if (!isUnknown && (!wanted || (shown && !contradicts(shown, wanted)))) return;
  replaceEntry(tracked, shown);
  if (!shown) tracked.status = 'kept';
  const message = shown ? `the picker gave "${shown}"` : 'the picker left the field empty';
  turn.report.lessons.push({ field: id, label, message, rules: [] });
}

/** Whatever the format, a date shows its day, and no number that is not its own. */
function contradicts(shown: string, date: Dayjs): boolean {
  const numbers = (shown.replace(/\d+:\d+(?::\d+)?/, '').match(/\d+/g) ?? []).map(Number);
  const own = [date.date(), date.month() + 1, date.year(), date.year() % 100];
  return numbers.length > 0 && (!numbers.includes(date.date()) || numbers.some(number => !own.includes(number)));
}
