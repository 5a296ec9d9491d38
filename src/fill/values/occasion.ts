import type { Field } from '../../context/fields/field.js';
import type { Form } from '../../context/forms/form.js';
import type { FieldType } from '../../context/kinds.js';
import type { ScreenContext } from '../../context/screen-context.js';
import type { Random } from '../../support/random.js';
import type { Calendar } from '../constraints/calendar.js';
import type { Constraints } from '../constraints/constraints.js';
import type { Dialling } from '../phones/dialling.js';
import type { Persona } from './persona.js';

/** All that the value of one field depends on. */
export interface Occasion {
  field: Field;
  form: Form;
  constraints: Constraints;
  context: ScreenContext;
  persona: Persona;
  calendar: Calendar;
  random: Random;
  /** Worked out only for a field that needs it. */
  dialling: () => Dialling;
}

/** For each type, the values that a person might type, the likeliest first. */
export type Generators = Partial<Record<FieldType, (occasion: Occasion) => string[]>>;
