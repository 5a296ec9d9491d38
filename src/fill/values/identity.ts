import { clamp } from '../../support/clamp.js';
import { isoDate } from '../constraints/calendar.js';
import { meets } from '../constraints/check.js';
import { longestValue } from '../constraints/constraints.js';
import type { Generators, Occasion } from './occasion.js';
import { drawPassword, drawPin, isNumeric, longestPin, usualLength } from './passwords.js';

const usualDigits = 6;

// Payment providers treat these as test cards, and no bank issues them.
const testCards = [
  '4242424242424242',
  '4111111111111111',
  '5555555555554444',
  '4242 4242 4242 4242',
  '378282246310005',
];

export const identityValues: Generators = {
  email: ({ persona: { email }, random, field }) => {
    const numbered = (domain: string): string => email.replace(/@.*/, `${random.digits(4)}@${domain}`);
    // The addressee of a message is somebody else.
    return [
      field.end === 'finish' ? 'sam.sample@example.org' : email,
      numbered('example.com'),
      numbered('example.org'),
      numbered('example.net'),
    ];
  },
  username: ({ persona: { username }, random }) => [
    username,
    ...[1, 2, 3].map(() => username.slice(0, -4) + random.digits(4)),
  ],
  password: occasion => {
    const { persona, constraints, field } = occasion;
    const other = (extra: number): string =>
      drawPassword(constraints, persona.secret.random('password', field.id, extra), usualLength + extra);
    const isNew = field.generation === 'new' && field.type === 'password';
    // "Must have 6 digits" may be the least or the only length, so the strong one is tried first and then that.
    const digits = clamp(constraints.needs?.digit ?? constraints.minLength ?? usualDigits, 1, longestValue);
    const shortest = isNumeric(constraints) ? [drawPin(digits, persona.secret.random('pin', Number(isNew)))] : [];
    return [isNew ? other(0) : ownPassword(occasion), ...shortest, other(2), other(4)];
  },
  'password-confirm': occasion => [ownPassword(occasion)],
  'full-name': ({ persona: { fullName, latin } }) => [fullName, `${latin.first} ${latin.last}`],
  'full-name/cardholder': ({ persona: { latin } }) => [`${latin.first} ${latin.last}`],
  'first-name': ({ persona }) => [persona.firstName, persona.latin.first],
  'first-name/middle': ({ persona }) => [persona.middleName, persona.latin.first],
  'last-name': ({ persona }) => [persona.lastName, persona.latin.last],
  'birth-date': ({ persona }) => [persona.birthDate],
  age: ({ persona, calendar, field }) => [
    String(calendar.today.diff(persona.birthDate, 'year') + (field.end === 'finish' ? 10 : 0)),
  ],
  otp: ({ random }) => [random.digits(6), random.digits(4)],
  // The same on every screen, since an app asks for it again.
  pin: ({ persona, constraints: { minLength = 0, maxLength = Infinity } }) => {
    const lengths = maxLength <= longestPin ? [maxLength, 6, 4] : [4, 6];
    return [...new Set(lengths.map(length => clamp(length, Math.min(minLength, longestValue), maxLength)))].map(
      length => drawPin(length, persona.secret.random('pin', 0)),
    );
  },
  'card-number': () => testCards,
  'card-expiry': ({ calendar }) => [calendar.today.add(3, 'year').month(11).date(1).format(isoDate)],
  'card-expiry/month': () => ['12'],
  'card-expiry/year': ({ calendar, field }) => {
    const year = calendar.today.add(3, 'year').format('YYYY');
    return /(?<!y)yy(?!y)/i.test(field.placeholder + field.label) ? [year.slice(2), year] : [year, year.slice(2)];
  },
  'card-cvc': () => ['737', '7373'],
};

/** The same at sign-up as at sign-in, unless the rules of one of them forbid it. */
function ownPassword({ persona, constraints, calendar }: Occasion): string {
  const usual = drawPassword({}, persona.secret.random('password', 0));
  return meets(usual, constraints, calendar) ? usual : drawPassword(constraints, persona.secret.random('password', 0));
}
