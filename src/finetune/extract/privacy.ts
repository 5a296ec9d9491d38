import { isBullets, shapeOf } from '../../context/fields/value-shapes.js';
import { isSecret, kindOf, type FieldType, type Kind } from '../../context/kinds.js';
import type { Decision } from '../../fill/decision.js';
import { isHarmless } from '../../fill/values/harmless.js';
import type { Persona } from '../../fill/values/persona.js';
import { idNameOf } from '../../screen/screen.js';
import { isFromSession, type Answer } from './answers.js';
import { readsAs } from './words.js';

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

export function isPersonalType(type: FieldType): boolean {
  return personal.has(type) || personal.has(kindOf(type));
}

/** Whether a text of the screen holds a way to reach somebody, or a street address. */
export function isPersonal(text: string): boolean {
  return /[@\d]/.test(text) && (!isHarmless(text.slice(0, 500)) || readsAs('street', text));
}

export function holdsSecret({ field }: Decision, text: string): boolean {
  const shape = shapeOf(text)?.type;
  return (
    field.widget.password ||
    field.type === 'other/answer' ||
    isBullets(text) ||
    // A key, a token or a hash.
    /(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{20}/i.test(text.replace(/\S*[/?]\S*/g, '').slice(0, 500)) ||
    [field.type, shape].some(type => type && isSecret(type))
  );
}

/** The text itself, a value of the same kind in place of a personal detail, or undefined if it must go. */
export function impersonal(answer: Answer, { field, value }: Decision, persona: Persona): string | undefined {
  const { text, case: from } = answer;
  // A session's values are made up, but an address may be that of the user's test inbox.
  if (isFromSession(answer) && isHarmless(text)) return text;
  const shape = shapeOf(text)?.type;
  if (shape === 'email') return field.type === 'email' ? value : persona.email;
  // A drop-down called "Account" or "Date of birth" offers the app's own words.
  const isChoice = from === 'pop-up-menu' && ['username', 'birth-date', 'card-expiry'].includes(kindOf(field.type));
  if (!isChoice && isPersonalType(field.type)) return value;
  if (
    readsAs('name', field.label || idNameOf(field.widget)) &&
    /^\p{Lu}\p{Ll}+(?: \p{Lu}[\p{L}.'’-]+){1,2}$/u.test(text)
  )
    return persona.fullName;
  if (readsAs('street', text)) return undefined;
  // A query may hold a token, a path a user's name, and the daemon types no real host.
  if (/^https?:/i.test(text) || (shape === 'url' && ['url', 'search'].includes(field.type)))
    return `${/^\w+:\/\//.exec(text)?.[0] ?? ''}${/^(?:\w+:\/\/)?www\./i.test(text) ? 'www.' : ''}example.com`;
  return isHarmless(text) ? text : undefined;
}
