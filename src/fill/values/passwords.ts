// Passwords and PINs are drawn to an app's rules and not cut to them, so that each character that is typed is secret.
import type { Random } from '../../support/random.js';
import type { Secret } from '../../support/secret.js';
import { countOf, hasRun, isOfClass } from '../constraints/characters.js';
import { isAllowed } from '../constraints/check.js';
import { longestValue, type Constraints } from '../constraints/constraints.js';
import { fitText } from '../constraints/fit-text.js';
import { lettersOf } from '../constraints/scripts.js';

/** Sixty are promised. Starting with a letter and having no runs costs less than two. */
const wantedBits = 62;
export const usualLength = 12;
/** A PIN field that takes more has no limit of its own, but only its toolkit's. */
export const longestPin = 20;
const mostDraws = 30;

/** Those that an app is likeliest to demand come first. Symbols are in the order in which rules most often count them. */
const alphabets = {
  digit: '0123456789',
  lower: 'abcdefghijklmnopqrstuvwxyz',
  upper: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  symbol: '!@#$%*_-.&?+',
};
type ClassName = keyof typeof alphabets;
const classNames = Object.keys(alphabets) as ClassName[];

/** How many of a password's characters come from one alphabet. */
interface Share {
  alphabet: string[];
  count: number;
  most: number;
}

/** With no rules, twelve characters of all four classes and no runs, which most apps take as it is. */
export function drawPassword(constraints: Constraints, random: Random, leastLength = usualLength): string {
  const shares = sharesOf(constraints, leastLength);
  const draw = (): string => {
    const characters = shares.flatMap(({ alphabet, count }) =>
      Array.from({ length: count }, () => random.pick(alphabet)),
    );
    return shuffled(characters, random).join('');
  };
  const isAwkward = (text: string): boolean => hasRun(text) || (countOf(text, 'letter') > 0 && !/^\p{L}/u.test(text));
  let password = draw();
  for (let draws = 1; draws < mostDraws && isAwkward(password); draws++) password = draw();
  return fitText(password, constraints, random);
}

/** An app that takes no letters means digits, unless it asks for symbols. */
export function isNumeric({ forbids, needs }: Constraints): boolean {
  return Boolean(forbids?.includes('letter')) && !needs?.symbol;
}

/** A longer one starts with the shorter ones. It has no runs and no leading zero, which many apps refuse. */
export function drawPin(length: number, random: Random): string {
  let pin = '';
  while (pin.length < length) {
    const longer = pin + random.pick(alphabets.digit);
    if (longer !== '0' && !hasRun(longer)) pin = longer;
  }
  return pin;
}

/**
 * One that an app is as likely to take as `model`: it has as many characters of each class, and of no other. The turn 0
 * gives the persona's own again, if that is the model.
 */
export function drawLike(
  model: string,
  type: 'password' | 'pin',
  rules: Constraints,
  secret: Secret,
  turn: unknown,
): string {
  if (type === 'pin' && /^\d+$/.test(model)) return drawPin(model.length, secret.random('pin', turn));
  const counts = classNames.map(name => [name, countOf(model, name)] as const);
  const absent = counts.flatMap(([name, count]) => (count || rules.script ? [] : name));
  const needs = { ...rules.needs, ...Object.fromEntries(counts.filter(([, count]) => count)) };
  const like = { ...rules, needs, forbids: [...(rules.forbids ?? []), ...absent] };
  return drawPassword(like, secret.random('password', turn), model.length);
}

/** One of each class that is allowed, or as many as are needed, and then whichever adds most until there is enough. */
function sharesOf(constraints: Constraints, leastLength: number): Share[] {
  const { needs = {}, minLength = 0, maxLength = Infinity, maxDigits = Infinity } = constraints;
  const room = Math.min(maxLength, longestValue);
  const shares = (isNumeric(constraints) ? (['digit'] as const) : classNames)
    .map(name => ({
      alphabet: alphabetOf(name, constraints),
      count: Math.min(needs[name] ?? 0, longestValue),
      most: name === 'digit' ? maxDigits : Infinity,
    }))
    .filter(({ alphabet, most }) => alphabet.length && most > 0);
  const length = (): number => shares.reduce((sum, { count }) => sum + count, 0);
  for (const share of shares) if (!share.count && length() < room) share.count = 1;

  // One more character is a choice from its alphabet, and a choice of where it stands among the others.
  const gainOf = ({ alphabet, count }: Share): number => alphabet.length / (count + 1);
  const isEnough = (): boolean => length() >= Math.max(minLength, leastLength) && bitsOf(shares) >= wantedBits;
  while (length() < room && !isEnough()) {
    const [best] = shares.filter(({ count, most }) => count < most).sort((a, b) => gainOf(b) - gainOf(a));
    if (!best) break;
    best.count++;
  }
  return shares;
}

/** The logarithm of the number of passwords that have these shares, all of which are as likely. */
function bitsOf(shares: readonly Share[]): number {
  let [bits, length] = [0, 0];
  for (const { alphabet, count } of shares)
    for (let added = 1; added <= count; added++) bits += Math.log2((alphabet.length * ++length) / added);
  return bits;
}

function alphabetOf(name: ClassName, constraints: Constraints): string[] {
  const { symbols = '', script, excludes = [] } = constraints;
  const usable = (characters: string): string[] =>
    [...new Set(characters)].filter(one => isAllowed(one, constraints) && !excludes.includes(one.toLowerCase()));
  if (name === 'symbol')
    return usable(alphabets.symbol + symbols)
      .filter(one => isOfClass(one, 'symbol'))
      .slice(0, 3);
  const latin = usable(alphabets[name]);
  if (latin.length || !script || name === 'digit') return latin;
  // A script with no capitals has all its letters under `lower`.
  return usable(lettersOf(script, name === 'upper')).filter(one => isOfClass(one, 'upper') === (name === 'upper'));
}

function shuffled(items: readonly string[], random: Random): string[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(random.integer(0, rest.length - 1), 1));
}
