import type { Field } from '../context/fields/field.js';
import type { Form } from '../context/forms/form.js';
import { categoryOf, type FieldType } from '../context/kinds.js';
import { defaultFormat, isoDate, isoTime, isTemporal, parseMoment, type Calendar } from './constraints/calendar.js';
import { numberIn } from './constraints/check.js';
import type { Constraints, Relation } from './constraints/constraints.js';

export interface FilledField {
  type: FieldType;
  value: string;
  constraints: Constraints;
}

/** How a field must stand to the other end of its route, period or range. */
export function pairingsOf(field: Field, form: Form): [Relation['is'], Field][] {
  if (!field.end) return [];
  const partners = neighboursOf(field, form).filter(
    other => other.type === field.type && other.end && other.end !== field.end,
  );
  const { index } = field.widget;
  const partner =
    (field.end === 'finish'
      ? partners.findLast(({ widget }) => widget.index < index)
      : partners.find(({ widget }) => widget.index > index)) ?? partners[0];
  if (!partner) return [];
  return [[categoryOf(field.type) !== 'numeric' ? 'different' : field.end === 'finish' ? 'greater' : 'less', partner]];
}

export function neighboursOf(field: Field, { fields }: Form): Field[] {
  const at = fields.indexOf(field);
  return fields.slice(Math.max(0, at - 8), at + 8).filter(other => other !== field);
}

/** A relation as plain constraints, given what the other field holds. */
export function boundBy(
  is: Relation['is'],
  { type, value, constraints }: FilledField,
  calendar: Calendar,
): Constraints {
  if (!value) return {};
  if (is === 'same') return { choices: [value] };
  if (is === 'different') return { excludes: [type === 'email' ? value.replace(/@.*/, '@') : value] };
  if (!isTemporal(type))
    return Number.isNaN(numberIn(value)) ? {} : { [is === 'greater' ? 'above' : 'below']: numberIn(value) };
  const [unit, iso] = type === 'time' ? (['minute', isoTime] as const) : (['day', isoDate] as const);
  const moment = parseMoment(value, constraints.format ?? defaultFormat(type, calendar)) ?? parseMoment(value, iso);
  if (!moment) return {};
  return is === 'greater'
    ? { earliest: moment.add(1, unit).format(iso) }
    : { latest: moment.subtract(1, unit).format(iso) };
}
