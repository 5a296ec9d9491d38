import type { Field } from '../context/fields/field.js';
import type { Constraints } from './constraints/constraints.js';

export const sources = ['user', 'memory', 'rules', 'model'] as const;

/** What to type into one field, and why. */
export interface Decision {
  field: Field;
  value: string;
  source: (typeof sources)[number];
  /** The key of the user's value, if it is one. */
  key?: string | undefined;
  confidence: number;
  reason: string;
  /** What the value was made to meet. */
  constraints: Constraints;
  /** A model would probably do better. */
  isUnsure: boolean;
}
