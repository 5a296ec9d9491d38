import type { Field } from '../context/fields/field.js';
import type { Form } from '../context/forms/form.js';
import { categoryOf } from '../context/kinds.js';
import type { ScreenContext } from '../context/screen-context.js';
import { Random } from '../support/random.js';
import { defaultFormat, isoDate, isoTime, isTemporal, parseMoment, type Calendar } from './constraints/calendar.js';
import { numberIn } from './constraints/check.js';
import { merge, mergeAll, type Constraints, type Relation } from './constraints/constraints.js';
import { solve } from './constraints/solve.js';
import type { Decision } from './decision.js';
import { declaredConstraints } from './declared.js';
import type { UserValues } from './user-values.js';
import { naturalValues } from './values/naturals.js';
import type { Persona } from './values/persona.js';

/** What holds for all the forms of one screen. */
export interface Setting {
  context: ScreenContext;
  persona: Persona;
  calendar: Calendar;
  seed: number;
  values: UserValues;
}

/** Below this, a field's kind is a guess. */
const leastConfidence = 0.5;

/** Decides a form's values with no model, each in the light of those decided before it. */
export class FormRules {
  private readonly decided = new Map<Field, Decision>();

  constructor(
    readonly form: Form,
    readonly setting: Setting,
  ) {}

  /** `fixed` are decisions made elsewhere, with which the rest must agree. */
  decide(fixed: readonly Decision[] = []): Decision[] {
    this.decided.clear();
    for (const decision of fixed) this.decided.set(decision.field, decision);
    for (const field of this.form.fields) {
      const own = field.box ? undefined : this.fromUser(field);
      if (own) this.decided.set(field, own);
    }
    return this.form.fields.map(field => {
      const decision = this.decided.get(field) ?? this.repeat(field) ?? this.share(field) ?? this.fromRules(field);
      this.decided.set(field, decision);
      return decision;
    });
  }

  /** What the screen declares, and what follows from the other values as they stand. */
  constraintsOf(field: Field, others: ReadonlyMap<Field, Decision> = this.decided): Constraints {
    const { context, calendar } = this.setting;
    const declared = declaredConstraints(field, context.reader.language, calendar);
    const related = this.relationsOf(field).flatMap(([is, other]) => {
      const decision = others.get(other);
      return decision ? [this.boundBy(is, decision)] : [];
    });
    // The screen's own limits are certain, where a pairing is only our reading.
    return merge(mergeAll(related), declared);
  }

  private fromUser(field: Field): Decision | undefined {
    const own = this.setting.values.for(field);
    // A confirmation repeats its original, unless the user has named this very field.
    if (!own || (field.confirms && ['password', field.confirms.type].includes(own.key))) return undefined;
    return {
      field,
      value: own.value,
      source: 'user',
      confidence: 1,
      reason: `your value for "${own.key}"`,
      constraints: {},
      isUnsure: false,
    };
  }

  private repeat(field: Field): Decision | undefined {
    const original = field.confirms && this.decided.get(field.confirms);
    return original && { ...original, field, confidence: field.confidence, reason: field.reason, isUnsure: false };
  }

  /** One value for a row of boxes, cut into equal parts. */
  private share(field: Field): Decision | undefined {
    if (!field.box) return undefined;
    const { first, position, count } = field.box;
    const length = field.type === 'card-number' ? 16 : count * Math.min(first.widget.maxLength ?? 1, 4);
    const whole = this.fromUser(first) ?? this.fromRules(first, { minLength: length, maxLength: length });
    const characters = whole.value.replace(/[\s-]/g, '');
    const size = Math.ceil(characters.length / count);
    return {
      ...whole,
      field,
      value: characters.slice(position * size, (position + 1) * size),
      reason: field.reason,
      isUnsure: false,
    };
  }

  private fromRules(field: Field, extra: Constraints = {}): Decision {
    const { context, persona, calendar, seed } = this.setting;
    const constraints = merge(this.constraintsOf(field), extra);
    const type = constraints.type ?? field.type;
    const random = new Random(seed, field.id);
    const naturals = naturalValues(type, constraints.example, {
      field,
      form: this.form,
      context,
      persona,
      calendar,
      random,
    });
    const value = solve({
      type,
      naturals: naturals.values,
      constraints,
      isRuledOut: value => this.isTaken(value, field),
      calendar,
      random,
    });
    return {
      field,
      value,
      source: 'rules',
      confidence: naturals.isBlindGuess ? Math.min(field.confidence, 0.45) : field.confidence,
      reason: naturals.origin ? `${field.reason}; the value is ${naturals.origin}` : field.reason,
      constraints,
      isUnsure: naturals.isBlindGuess || field.confidence < leastConfidence,
    };
  }

  /** Fields of which we know nothing get distinct values, in case they must differ. */
  private isTaken(value: string, field: Field): boolean {
    const isFree = categoryOf(field.type) === 'comment';
    return isFree && this.neighboursOf(field).some(other => this.decided.get(other)?.value === value);
  }

  private relationsOf(field: Field): [Relation['is'], Field][] {
    if (!field.end) return [];
    const isPartner = (other: Field): boolean =>
      other.type === field.type && other.end !== undefined && other.end !== field.end;
    const near = this.neighboursOf(field).filter(isPartner);
    const partner =
      field.end === 'finish'
        ? near.findLast(other => other.widget.index < field.widget.index)
        : near.find(other => other.widget.index > field.widget.index);
    const other = partner ?? near[0];
    if (!other) return [];
    return [[categoryOf(field.type) !== 'numeric' ? 'different' : field.end === 'finish' ? 'greater' : 'less', other]];
  }

  private neighboursOf(field: Field): Field[] {
    const at = this.form.fields.indexOf(field);
    return this.form.fields.slice(Math.max(0, at - 8), at + 8).filter(other => other !== field);
  }

  private boundBy(is: Relation['is'], { field, value, constraints }: Decision): Constraints {
    if (is === 'same') return { choices: [value] };
    if (is === 'different') return value ? { excludes: [value] } : {};
    if (!isTemporal(field.type))
      return Number.isNaN(numberIn(value)) ? {} : { [is === 'greater' ? 'above' : 'below']: numberIn(value) };
    const [unit, iso] = field.type === 'time' ? (['minute', isoTime] as const) : (['day', isoDate] as const);
    const moment =
      parseMoment(value, constraints.format ?? defaultFormat(field.type, this.setting.calendar)) ??
      parseMoment(value, iso);
    if (!moment) return {};
    return is === 'greater'
      ? { earliest: moment.add(1, unit).format(iso) }
      : { latest: moment.subtract(1, unit).format(iso) };
  }
}
