import { kindOf } from '../../context/kinds.js';
import { isTimeFormat, type Dayjs } from '../constraints/calendar.js';
import { isNumber, type ByType } from './kind-rules.js';
import type { Subject } from './subject.js';

/** Values by what is special about each. */
type Cases = Record<string, string>;

const names: Cases = {
  'an apostrophe': "O'Neil",
  'a hyphen': 'Anne-Marie',
  'two letters': 'Li',
  accents: 'Zoë Núñez',
  'a name that is also a keyword': 'Null',
  'Chinese characters': '王芳',
};
const freeText: Cases = {
  'one character': 'a',
  'an emoji, which takes two UTF-16 units': 'Good news 🎉',
  'quotes and markup characters': `"Tom's" <list> & more`,
  'right-to-left text': 'مرحبا بالعالم',
  'a combining accent': 'Cafe\u0301',
  'spaces at both ends': ' garden ',
  'format characters': '100% of %s {0} \\n',
  'one long word': 'garden'.repeat(40),
};
const digits = (length: number): Cases => ({ 'all zeros': '0'.repeat(length), 'all nines': '9'.repeat(length) });

const edges: ByType<(natural: string) => Cases> = {
  email: natural => ({
    'a plus tag': natural.replace('@', '+tag@'),
    'a mailbox of one letter': 'a@example.com',
    'a mailbox of 64 characters, the most allowed': `${'a'.repeat(64)}@example.com`,
    'a subdomain': natural.replace('@', '@mail.'),
    capitals: natural.toUpperCase(),
    'an apostrophe': "o'neil@example.com",
  }),
  url: () => ({
    'a port': 'https://example.com:65535',
    'a query and a fragment': 'https://example.com/a?b=c&d=%20#e',
    'an address for a host': 'http://192.0.2.1/',
    'a long path': `https://example.com/${'page/'.repeat(60)}`,
  }),
  host: () => ({
    'the first address of a network': '192.0.2.0',
    'the last address of a network': '192.0.2.255',
    'a label of 63 characters, the most allowed': `${'a'.repeat(63)}.example.com`,
    'an international name': 'xn--bcher-kva.example.com',
  }),
  password: natural => ({
    'a space inside': `${natural.slice(0, 4)} ${natural.slice(4)}`,
    'a letter that is not ASCII': `${natural}é`,
    'quotes and a backslash': `${natural}'"\\`,
    '73 characters, one more than bcrypt reads': natural.padEnd(73, natural),
  }),
  username: natural => ({ capitals: natural.toUpperCase(), 'an underscore': natural.replace(/\d+$/, '_$&') }),
  'full-name': () => ({ ...names, 'five words': 'Maria de la Cruz Sample' }),
  'first-name': () => names,
  'last-name': () => names,
  city: () => ({
    'an apostrophe': "L'Aquila",
    accents: 'São Paulo',
    hyphens: 'Stratford-upon-Avon',
    'one letter': 'Å',
  }),
  street: natural => ({
    'a letter in the house number': natural.replace(/\d+/, '$&b'),
    'a range of house numbers': natural.replace(/\d+/, '9-$&'),
  }),
  'postal-code': natural => ({ 'a leading zero': natural.replace(/^\d/, '0'), 'lower case': natural.toLowerCase() }),
  otp: ({ length }) => digits(length),
  pin: ({ length }) => digits(length),
  'card-cvc': ({ length }) => digits(length),
  'card-number': () => ({ '15 digits': '378282246310005', 'groups of four': '4242 4242 4242 4242' }),
  search: () => freeText,
  title: () => freeText,
  message: () => ({ ...freeText, 'two lines': 'First line\nSecond line' }),
  organization: () => freeText,
  'job-title': () => freeText,
};

const numbers: Cases = {
  zero: '0',
  one: '1',
  'a hundredth': '0.01',
  'a negative number': '-1',
  'the largest 32-bit integer': '2147483647',
  'one more than the largest 32-bit integer': '2147483648',
  'a leading zero': '07',
};

/** Values that are allowed, but that programs often get wrong. Some may break this field's own constraints. */
export function edgesOf({ type, natural, rules: { format }, calendar: { today } }: Subject): Cases {
  if (isNumber(type)) return numbers;
  if (!format) return (type === 'other' ? freeText : (edges[type] ?? edges[kindOf(type)])?.(natural)) ?? {};
  const moments = Object.entries(momentsOf(type, format, today));
  return Object.fromEntries(moments.map(([what, moment]) => [what, moment.format(format)]));
}

function momentsOf(type: Subject['type'], format: string, today: Dayjs): Record<string, Dayjs> {
  if (isTimeFormat(format))
    return { midnight: today, 'the last minute of the day': today.endOf('day'), noon: today.hour(12) };
  if (type === 'card-expiry') return { 'this month': today, 'next month': today.add(1, 'month') };
  const leapDay = (year: number): Dayjs => today.year(year).month(1).date(29);
  const epoch = today.year(1970).startOf('year');
  if (type === 'birth-date')
    return {
      'an 18th birthday today': today.subtract(18, 'year'),
      'a leap day': leapDay(1996),
      'the day before 1970': epoch.subtract(1, 'day'),
    };
  return {
    today,
    'a leap day': leapDay(Math.ceil((today.year() + 1) / 4) * 4),
    'the last day of the year': today.endOf('year'),
    'the first day of next year': today.add(1, 'year').startOf('year'),
    'the first day of 1970': epoch,
    'the first day after 32-bit time ends': epoch.year(2038).date(20),
  };
}

const malformed: ByType<(natural: string) => Cases> = {
  email: natural => ({
    'no @': natural.replace('@', '.'),
    'no domain': natural.replace(/@.*/, '@'),
    'no mailbox': '@',
    'two @': natural.replace('@', '@@'),
    'a space': natural.replace('@', ' x@'),
    'two dots in a row': natural.replace('@', '..x@'),
  }),
  url: () => ({ 'no host': 'https://', 'a space': 'https://example.com/a b', 'no scheme name': '://example.com' }),
  host: () => ({ 'a part above 255': '192.0.2.256', 'a space': 'my host.example.com', 'an empty label': 'a..b' }),
  phone: natural => ({ letters: 'phone', 'one digit': '0', 'two plus signs': `++${natural.replace('+', '')}` }),
  'card-number': () => ({ 'a wrong check digit': '4242424242424241', 'too few digits': '4242' }),
};

/** Values that are no such thing at all. Those that the type has no shape to refuse are sorted out later. */
export function malformedOf({ type, natural }: Subject): Cases {
  const like = (character: string): string => character.repeat(natural.length);
  return {
    ...(malformed[type] ?? malformed[kindOf(type)])?.(natural),
    ...(isNumber(type) && { 'two decimal points': '1.2.3', 'a sign alone': '-' }),
    'only letters': like('x'),
    'only digits': like('0').slice(0, 6),
    'only symbols': like('#'),
  };
}
