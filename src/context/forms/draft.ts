import type { Field } from '../fields/field.js';
import { categoryOf, kindOf, type FieldType, type Kind } from '../kinds.js';
import type { Reader } from '../language/reading.js';
import type { Sections } from '../language/vocabulary.js';
import type { Layout } from '../layout.js';
import { idNameOf } from '../../screen/screen.js';
import type { Control } from './form.js';

/** Below this, a field's own evidence yields to what its form suggests. */
export const sure = 0.75;

/** A form whose fields are still being reconciled with each other. */
export class Draft {
  readonly isMostlyNumbers: boolean;
  private readonly kinds: ReadonlySet<Kind>;

  constructor(
    readonly fields: readonly Field[],
    readonly headings: readonly string[],
    readonly submit: Control | undefined,
    /** The names of the activity and its fragments. */
    readonly screenName: string,
    readonly layout: Layout,
    readonly reader: Reader,
  ) {
    this.kinds = new Set(fields.filter(field => !field.bareName).map(({ type }) => kindOf(type)));
    const known = fields.filter(({ confidence }) => confidence > 0);
    const numbers = known.filter(
      ({ type }) => categoryOf(type) === 'numeric' && !['date', 'time'].includes(kindOf(type)),
    );
    this.isMostlyNumbers = numbers.length > 1 && numbers.length * 2 > known.length;
  }

  /** Whether any field was one of these kinds on its own evidence. */
  has(...kinds: Kind[]): boolean {
    return kinds.some(kind => this.kinds.has(kind));
  }

  /** The fields just before and just after one. */
  around(field: Field): Field[] {
    const at = this.fields.indexOf(field);
    return [this.fields[at - 1], this.fields[at + 1]].filter(other => other !== undefined);
  }

  fieldSays(field: Field, cue: Sections['cues']): boolean {
    return [field.label, field.placeholder, idNameOf(field.widget)].some(text =>
      this.reader.read(text).has('cues', cue),
    );
  }

  screenSays<Section extends keyof Sections>(section: Section, key: Sections[Section]): boolean {
    return [...this.headings, this.screenName].some(text => this.reader.read(text).has(section, key));
  }

  submitSays(action: Sections['actions']): boolean {
    const { text = '', widget } = this.submit ?? {};
    return this.reader.read(text || (widget ? idNameOf(widget) : '')).has('actions', action);
  }
}

export function settle(field: Field, type: FieldType, confidence: number, reason: string): void {
  Object.assign(field, { type, confidence, reason, bareName: false });
}
