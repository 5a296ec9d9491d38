import { expect, test } from 'vitest';
import type { FieldType } from '../../../src/context/kinds.js';
import { dayOf } from '../../../src/fill/constraints/calendar.js';
import type { Constraints } from '../../../src/fill/constraints/constraints.js';
import { readRules } from '../../../src/fill/messages/read-rules.js';

const calendar = { today: dayOf(new Date(2030, 5, 10)), dateFormat: 'MM/DD/YYYY' };

test.each<[FieldType, string, string, Constraints]>([
  ['password', 'en', 'At least 10 characters, with a number', { minLength: 10, needs: { digit: 1 } }],
  ['password', 'en', 'Password (8-20 characters)', { minLength: 8, maxLength: 20 }],
  ['password', 'ja', '半角英数字8文字以上', { minLength: 8, needs: { letter: 1, digit: 1 }, forbids: ['non-ascii'] }],
  ['username', 'en', 'Letters and numbers only', { forbids: ['space', 'symbol'] }],
  ['otp', 'en', 'Enter the 6-digit code we sent you', { needs: { digit: 6 }, maxDigits: 6, forbids: ['letter'] }],
  ['number', 'en', 'Score (1-10)', { min: 1, max: 10 }],
  ['amount', 'de', 'Betrag (max. 500 €)', { max: 500 }],
  ['date', 'fr', 'Date (JJ/MM/AAAA)', { format: 'DD/MM/YYYY' }],
  ['date', 'en', '12/31/2030', { format: 'MM/DD/YYYY' }],
  ['title', 'en', 'e.g. Summer holiday', { example: 'Summer holiday' }],
])('advice on %s in %s: %s', (type, language, text, constraints) => {
  expect(readRules(text, language, { type, calendar })).toEqual(constraints);
});

test.each<[FieldType, string, string]>([
  ['phone', 'en', "We'll never share your number with anyone"],
  ['phone', 'en', 'We will send a 6-digit code to this number'],
  ['email', 'en', 'We only use this to send you the monthly letter'],
  ['email', 'en', 'Would you like a receipt by email'],
  ['amount', 'en', 'Free shipping over $50'],
  ['amount', 'en', 'Arrives within 3 days'],
  ['amount', 'en', 'Available balance: $1,250.00'],
  ['other', 'en', 'You can attach up to 5 photos'],
  ['street/line-2', 'en', 'Address line 2 (optional)'],
  ['title', 'en', 'Give your space a name'],
  ['message', 'en', 'Write a cover letter, and tell us what makes you special'],
  ['message', 'en', 'We reply in 2 to 3 days'],
  ['date', 'en', 'When is your next appointment'],
  ['full-name', 'en', 'Step 1 of 3: your name, as on your card'],
  ['search', 'en', 'Search over 10,000 recipes'],
  ['phone', 'es', 'No compartiremos tu número con nadie'],
  ['full-name', 'de', 'Dein Name ist nur für Freunde sichtbar'],
  ['phone', 'zh', '请输入手机号码'],
  ['username', 'ko', '사용자 이름을 입력하세요'],
])('ordinary text by %s in %s sets no rule: %s', (type, language, text) => {
  expect(readRules(text, language, { type, calendar })).toEqual({});
});
