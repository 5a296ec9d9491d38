import { isBullets, shapeOf } from '../../context/fields/value-shapes.js';
import { isSecret, kindOf, type FieldType, type Kind } from '../../context/kinds.js';
import type { Decision } from '../../fill/decision.js';
import { isHarmless } from '../../fill/values/harmless.js';
import type { Persona } from '../../fill/values/persona.js';
import type { Answer } from './answers.js';

const personal = new Set<Kind | FieldType>([
  'email',
  'username',
  'full-name',
  'first-name',
  'last-name',
  'phone',
  'birth-date',
  'street',
  'postal-code',
  'coordinate',
  'host',
  'card-expiry',
  'number/account',
  'code/iban',
  'code/tax-id',
  'code/document',
  'code/plate',
  'code/vin',
  'code/mac',
]);

export function holdsSecret({ field }: Decision, text: string): boolean {
  const shape = shapeOf(text)?.type;
  return field.widget.password || isBullets(text) || [field.type, shape].some(type => type && isSecret(type));
}

/** The text itself, a value of the same kind in place of a personal detail, or undefined if it must go. */
export function impersonal(
  { text, case: from }: Answer,
  { field, value }: Decision,
  persona: Persona,
): string | undefined {
  const shape = shapeOf(text)?.type;
  if (shape === 'email') return field.type === 'email' ? value : persona.email;
  // A drop-down's choices are the app's own, whatever it is called.
  if (from !== 'pop-up-menu' && (personal.has(field.type) || personal.has(kindOf(field.type)))) return value;
  // A query may hold a token, a path a user's name, and the daemon types no real host.
  if (/^https?:/i.test(text) || (shape === 'url' && ['url', 'search'].includes(field.type)))
    return `${/^https?:\/\//i.exec(text)?.[0] ?? ''}${/^(?:\w+:\/\/)?www\./i.test(text) ? 'www.' : ''}example.com`;
  return isHarmless(text) ? text : undefined;
}
