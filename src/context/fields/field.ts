import type { Widget } from '../../screen/screen.js';
import type { FieldType } from '../kinds.js';

/** Where a field's name was found. */
export type NameSource =
  | 'hint'
  | 'wrapper'
  | 'element'
  | 'description'
  | 'child'
  | 'overlay'
  | 'placeholder'
  | 'beside'
  | 'above'
  | 'below'
  | 'heading'
  | 'text';

export interface Name {
  text: string;
  source: NameSource;
}

/** All that the screen says in and around one text field. */
export interface FieldTexts {
  widget: Widget;
  /** What a person would call it; empty if the screen does not say. */
  label: string;
  /** Every text that may name it, the most trusted first. */
  names: Name[];
  /** What it shows while empty. */
  placeholder: string;
  /** What it holds. May be a secret. */
  value: string;
  /** Advice or an error under it. */
  helper: string;
  /** Fixed text at its start, such as "+86" or "@". */
  prefix: string;
  unit: string;
}

export interface Classification {
  type: FieldType;
  confidence: number;
  /** Completes "It is of this kind because …". */
  reason: string;
  /** Other things that it takes ("E-mail or phone"), or that it searches for. */
  alternatives: FieldType[];
  /** Its label is just "Name", which only the rest of the form can settle. */
  bareName?: boolean;
  /** Something about it speaks of a secret: too little to type one, and enough not to store what it holds. */
  mayHoldSecret?: boolean;
}

export interface Field extends FieldTexts, Classification {
  /** The same on every visit, whatever the field holds. */
  id: string;
  /** Undefined where the screen does not say. */
  required: boolean | undefined;
  /** The field whose value this one repeats. */
  confirms?: Field;
  /** Its place among boxes that share one value. */
  box?: { first: Field; position: number; count: number };
  /** Which end of a route, a period or a range it is. */
  end?: 'start' | 'finish';
  /** Of a password that is being changed. */
  generation?: 'current' | 'new';
}

export const skipReasons = ['disabled', 'picker', 'read-only'] as const;

/** A text field that is on the screen but is not for typing. */
export interface SkippedField extends Field {
  why: (typeof skipReasons)[number];
}
