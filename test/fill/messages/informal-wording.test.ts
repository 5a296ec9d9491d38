import { describe, expect, test } from 'vitest';
import type { FieldType } from '../../../src/context/kinds.js';
import { dayOf } from '../../../src/fill/constraints/calendar.js';
import { meets } from '../../../src/fill/constraints/check.js';
import type { Constraints } from '../../../src/fill/constraints/constraints.js';
import { scripts, scriptWords } from '../../../src/fill/constraints/scripts.js';
import { solve } from '../../../src/fill/constraints/solve.js';
import { toMask } from '../../../src/fill/messages/formats.js';
import { readMessage, toneOf } from '../../../src/fill/messages/read-message.js';
import { readRules } from '../../../src/fill/messages/read-rules.js';
import { Random } from '../../../src/support/random.js';

const calendar = { today: dayOf(new Date(2030, 5, 10)), dateFormat: 'DD/MM/YYYY' };
const refusedValues: Partial<Record<FieldType, string>> = {
  password: 'Maple!273Kqf',
  email: 'maria@example.com',
  url: 'https://example.com',
  'full-name': 'Maria Klein',
  quantity: '5',
  phone: '2025550143',
  code: '482913',
  date: '10/06/2030',
  time: '10:30',
  title: 'Trip to Rome',
  other: 'garden',
};

function constraintsOf(language: string, type: FieldType, text: string): Constraints {
  return readMessage(text, language, { type, refused: refusedValues[type], calendar }).constraints;
}

function solved(type: FieldType, constraints: Constraints): string {
  const naturals = [refusedValues[type] ?? ''];
  return solve({ type, naturals, constraints, isRuledOut: () => false, calendar, random: new Random(1) });
}

const kinds: Record<string, [language: string, type: FieldType, text: string, constraints: Constraints][]> = {
  'a bound on something else': [
    ['en', 'title', 'The big table is for groups of ten or more', {}],
    ['es', 'full-name', 'Máximo 4 personas por mesa', {}],
    ['en', 'title', 'Max 8', { maxLength: 8 }],
  ],
  packs: [
    ['en', 'quantity', 'Tiles come in boxes of 8', { step: 8 }],
    ['ru', 'quantity', 'Отпускаем коробками по 6', { step: 6 }],
  ],
  'from a number up': [['zh', 'quantity', '20件起订', { min: 20 }]],
  'a count apart from its class': [['en', 'password', 'Add some digits, we want four', { needs: { digit: 4 } }]],
  'a count from the refused value': [['en', 'password', 'Just 3 more characters', { minLength: 15 }]],
  domains: [
    ['en', 'email', 'Members sign up with a club.test address', { suffixes: ['@club.test'] }],
    ['en', 'email', 'That failed. Contact help@club.test', {}],
    ['en', 'url', 'We need a videos.test link', { prefixes: ['https://videos.test'] }],
  ],
  notice: [
    ['en', 'date', "The bakery needs 72 hours' notice", { minDaysAhead: 3 }],
    ['it', 'date', 'Serve una settimana di preavviso', { minDaysAhead: 7 }],
    ['ja', 'date', '5日前までにお申し込みください', { minDaysAhead: 5 }],
  ],
  'a prefix and a count': [
    ['en', 'phone', 'Dial +31 followed by 9 digits', { mask: '+31#########' }],
    ['de', 'code', 'RE gefolgt von 4 Ziffern', { mask: 'RE####' }],
  ],
  choices: [
    ['pt', 'other', 'Escolha entre Ouro, Prata e Bronze', { choices: ['Ouro', 'Prata', 'Bronze'] }],
    ['en', 'quantity', 'Choose between 10 and 20', { min: 10, max: 20 }],
    ['en', 'other', 'Type ERASE to confirm', { choices: ['ERASE'] }],
  ],
  scripts: [
    ['ja', 'full-name', 'ひらがなでお願いします', { script: 'hiragana', forbids: ['digit', 'symbol'] }],
    ['zh', 'title', '不能包含中文', { forbids: ['non-ascii'] }],
  ],
  times: [['en', 'other', 'Slots run 13:00–16:00', { type: 'time', earliest: '13:00', latest: '16:00' }]],
  samples: [
    ['ru', 'code', 'Образец: 45-АБ/120', { example: '45-АБ/120' }],
    ['en', 'code', 'Sample: 12/3456-789', { example: '12/3456-789', mask: '##/####-###' }],
    ['en', 'date', 'Write it as 20301231', { format: 'YYYYMMDD' }],
  ],
  classes: [
    ['en', 'title', 'Must contain a number', { needs: { digit: 1 } }],
    [
      'en',
      'title',
      'Must contain letters, numbers and dashes',
      { needs: { letter: 1, digit: 1 }, forbids: ['space'], symbols: '-' },
    ],
  ],
  guesses: [
    ['en', 'quantity', 'The cabin sleeps 3', { max: 3, example: '3' }],
    ['en', 'quantity', 'Failed with status code 500', {}],
    ['en', 'time', 'Doors open at 19:00', { earliest: '19:00' }],
    ['en', 'other', 'Our vans go to Leeds, York and Hull', { choices: ['Leeds', 'York', 'Hull'] }],
    ['en', 'code', 'Ours resemble K7/2210', { example: 'K7/2210' }],
  ],
};

describe.each(Object.entries(kinds))('%s', (_, rows) => {
  test.each(rows)('%s, %s: %s', (language, type, text, constraints) => {
    expect(constraintsOf(language, type, text)).toEqual(constraints);
  });
});

test.each(scripts)('values in %s are written in it, at any length', script => {
  for (const type of ['full-name', 'title'] as const) {
    for (const value of scriptWords(script, type)) expect(meets(value, { script }, calendar)).toBe(true);
    const constraints = { script, minLength: 20 };
    expect(meets(solved(type, constraints), constraints, calendar)).toBe(true);
  }
});

test("a link to a required site is nobody's page", () => {
  expect(solved('url', { prefixes: ['https://videos.test'] })).toMatch(/^https:\/\/videos\.test\/example-\d{12}$/);
});

test.each([
  ['LH400', undefined],
  ['LH900', undefined],
  ['ACC-0000', 'ACC-####'],
  ['AA-0000', '??-####'],
])('the mask of %s is %s', (written, mask) => {
  expect(toMask(written)).toBe(mask);
});

test.each<[FieldType, string]>([
  ['other', 'Press "Next" to continue'],
  ['other', 'We accept Visa, Mastercard and Amex'],
  ['date', 'We usually reply within 2 days'],
  ['message', 'You can write in Arabic'],
])('ordinary text by %s sets no rule: %s', (type, text) => {
  expect(readRules(text, 'en', { type, calendar })).toEqual({});
});

test.each([
  ['Attachment uploaded', 'success'],
  ['Imported with no errors', 'success'],
  ["That code didn't work", 'complaint'],
  ['Only club.test addresses', 'complaint'],
  ['The big table is kept for parties of ten or more', 'complaint'],
  ['Created 3 days ago', 'neutral'],
  ['All rights reserved', 'neutral'],
])('the tone of "%s" is %s', (text, tone) => {
  expect(toneOf(text, 'en')).toBe(tone);
});
