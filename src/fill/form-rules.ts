import type { Field } from '../context/fields/field.js';
import type { Form } from '../context/forms/form.js';
import { categoryOf } from '../context/kinds.js';
import type { ScreenContext } from '../context/screen-context.js';
import { Random } from '../support/random.js';
import type { Calendar } from './constraints/calendar.js';
import { meets } from './constraints/check.js';
import { merge, mergeAll, type Constraints } from './constraints/constraints.js';
import { describeConstraints } from './constraints/describe.js';
import { solve } from './constraints/solve.js';
import type { Decision } from './decision.js';
import { declaredConstraints } from './declared.js';
import type { FieldHistory } from './history.js';
import type { AppMemory } from './memory.js';
import { recall } from './recall.js';
import { boundBy, neighboursOf, pairingsOf, type FilledField } from './relations.js';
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
  memory: AppMemory;
}

/** What a session knows of a form beyond what is on the screen now. */
export interface FormPast {
  historyOf(field: Field): FieldHistory;
  /** A field that may have scrolled away, as it was last filled. */
  filled(fieldId: string): FilledField | undefined;
}

/** Below this, a field's kind is a guess. */
const leastConfidence = 0.5;

/** Decides a form's values with no model, each in the light of those decided before it. */
export class FormRules {
  private readonly decided = new Map<Field, Decision>();
  private readonly histories = new Map<Field, FieldHistory>();

  constructor(
    readonly form: Form,
    readonly setting: Setting,
    private readonly past?: FormPast,
  ) {}

  historyOf(field: Field): FieldHistory {
    const history =
      this.histories.get(field) ??
      this.past?.historyOf(field) ??
      this.setting.memory.history(this.form.purpose, field.id);
    this.histories.set(field, history);
    return history;
  }

  /** `fixed` are decisions made elsewhere, with which the rest must agree. */
  decide(fixed: readonly Decision[] = []): Decision[] {
    this.decided.clear();
    for (const decision of fixed) this.decided.set(decision.field, decision);
    for (const field of this.form.fields) {
      const own = field.box || this.decided.has(field) ? undefined : this.fromUser(field);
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
    const declared = declaredConstraints(field, context.reader, calendar, this.setting.values);
    const learnt = this.historyOf(field).constraints;
    const paired = pairingsOf(field, this.form).flatMap(([is, other]) => {
      const decision = others.get(other);
      return decision ? [boundBy(is, { ...decision, type: other.type }, calendar)] : [];
    });
    const demanded = (learnt.relations ?? []).flatMap(({ is, field: id }) => {
      const decision = [...others.values()].find(other => other.field.id === id);
      const other = decision ? { ...decision, type: decision.field.type } : this.past?.filled(id);
      return other ? [boundBy(is, other, calendar)] : [];
    });
    // From the least certain to the most: our reading of a pair, the screen's advice, the app's own refusals.
    return mergeAll([...paired, declared, learnt, ...demanded]);
  }

  private fromUser(field: Field): Decision | undefined {
    const own = this.historyOf(field).refusesUser ? undefined : this.setting.values.for(field);
    // A confirmation repeats its original, unless the user has named this very field.
    if (!own || (field.confirms && ['password', field.confirms.type].includes(own.key))) return undefined;
    return {
      field,
      value: own.value,
      source: 'user',
      key: own.key,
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
    return { ...whole, field, value: partOf(whole.value, { position, count }), reason: field.reason, isUnsure: false };
  }

  private fromRules(field: Field, extra: Constraints = {}): Decision {
    const { context, persona, calendar, seed, memory } = this.setting;
    const constraints = merge(this.constraintsOf(field), extra);
    const type = constraints.type ?? field.type;
    const random = new Random(seed, field.id);
    const naturals = naturalValues(type, {
      constraints,
      field,
      form: this.form,
      context,
      persona,
      calendar,
      random,
    });
    const history = this.historyOf(field);
    const isRuledOut = (value: string): boolean =>
      history.refused.includes(value) ||
      history.used?.includes(value) ||
      (history.isUnique && value === history.accepted) ||
      (!constraints.choices && this.isTaken(value, field));
    const recalled = recall(field, this.form.purpose, history, () => memory.account(), {
      reader: context.reader,
      constraints,
      secret: persona.secret,
    });
    const known = recalled?.values.find(
      value =>
        !history.refused.includes(value) && !history.used?.includes(value) && meets(value, constraints, calendar),
    );
    const base = { field, constraints };
    if (recalled && known !== undefined)
      return { ...base, value: known, source: 'memory', confidence: 0.95, reason: recalled.reason, isUnsure: false };

    const value = solve({ type, naturals: naturals.values, constraints, isRuledOut, calendar, random });
    const rules = describeConstraints(history.constraints).join(', ');
    const origin = rules ? `made to be ${rules}` : history.refused.length ? 'another try' : naturals.origin;
    return {
      ...base,
      value,
      source: 'rules',
      confidence: naturals.isBlindGuess ? Math.min(field.confidence, 0.45) : field.confidence,
      reason: origin ? `${field.reason}; the value is ${origin}` : field.reason,
      isUnsure: history.refused.length
        ? needsSecondOpinion(history)
        : naturals.isBlindGuess || field.confidence < leastConfidence,
    };
  }

  /** Fields of which we know nothing get distinct values, in case they must differ. */
  private isTaken(value: string, field: Field): boolean {
    const isFree = categoryOf(field.type) === 'comment';
    return isFree && neighboursOf(field, this.form).some(other => this.decided.get(other)?.value === value);
  }
}

/**
 * Where the app has said exactly what it wants, the rules do as well as a model. A model that was refused gets one more
 * try if there is a message to show it, and then the rules get theirs.
 */
function needsSecondOpinion({ constraints, isUnique, messages, modelFaults = 0 }: FieldHistory): boolean {
  return !describeConstraints(constraints).length && !isUnique && modelFaults <= (messages.length ? 1 : 0);
}

/** What goes into one of the boxes that share a value. */
export function partOf(whole: string, { position, count }: { position: number; count: number }): string {
  const characters = whole.replace(/[\s-]/g, '');
  const size = Math.ceil(characters.length / count);
  return characters.slice(position * size, (position + 1) * size);
}
