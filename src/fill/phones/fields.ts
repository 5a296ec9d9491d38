import type { Field } from '../../context/fields/field.js';
import { parseInputType } from '../../context/fields/input-type.js';
import type { FieldType } from '../../context/kinds.js';

/** Whether the app may take a value of this field for a phone number. `type` is what the field is known to be by now. */
export function mayBeDialled({ alternatives, widget }: Field, type: FieldType, value: string): boolean {
  if (type === 'phone') return true;
  const isVague = type === 'number' || type === 'other' || type === 'code';
  const takesOne =
    alternatives.includes('phone') || (isVague && parseInputType(widget.inputType)?.keyboard === 'phone');
  return takesOne && /^[+(]*\d(?:[ ().-]*\d){6,}$/.test(value);
}
