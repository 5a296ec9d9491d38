import type { Widget } from '../../screen/screen.js';
import type { Field } from '../fields/field.js';

/** Something to press, with the words on it. */
export interface Control {
  widget: Widget;
  /** Its own text or description, or else its children's. Empty for a bare icon. */
  text: string;
}

export type Purpose = 'sign-in' | 'sign-up' | 'change-password' | 'recover' | 'search' | 'other';

export interface Form {
  /** The same on every visit, whatever its fields hold. */
  id: string;
  fields: Field[];
  /** The nearest titles above it, nearest first. */
  headings: string[];
  submit: Control | undefined;
  purpose: Purpose;
}
