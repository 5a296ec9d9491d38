import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UserValues } from '../../src/fill/user-values.js';

const secret = fc
  .string({ unit: fc.constantFrom(...'aZ19 +\\"&;%#<é😀ß', '%41', '&amp;', '\\u0041') })
  .map(rest => `Zqx${rest}vxz`);
const spellings = [
  String,
  text => text.toUpperCase(),
  text => JSON.stringify(text).slice(1, -1),
  encodeURIComponent,
  text => text.replace(/\W/gu, one => `&#${one.codePointAt(0)};`),
  text => text.replace(/ +/g, ' '),
];

test('any value is found in any spelling, and the text around it stays', () => {
  const around = fc.constantFrom('', 'Not 100%', 'C++ &', 'İß  é ');
  fc.assert(
    fc.property(secret, fc.constantFrom(...spellings), around, (password, spell, other) => {
      expect(new UserValues({ password }).redact(other + spell(password) + other)).toBe(`${other}‹password›${other}`);
    }),
    { numRuns: 500 },
  );
});

test('a value is found in Base64, wherever in the encoded text it starts', () => {
  fc.assert(
    fc.property(secret, fc.string(), fc.constantFrom('base64', 'base64url'), (password, user, encoding) => {
      const header = `Basic ${Buffer.from(`${user}:${password}`).toString(encoding)}`;
      expect(new UserValues({ password }).redact(header)).toMatch(/^Basic \S*‹password›\S?=*$/);
    }),
  );
});

test.each([
  ['+1 202 555 0143', 'Call +1 202 555 0143'],
  [' padded ', 'It is  padded .'],
  ['password', 'A password'],
  ['testuser', 'Test user'],
  ['cafes', 'Two cafés'],
])('with the value %j, %j comes back from the store as it was', (password, text) => {
  const values = new UserValues({ password });
  expect(values.parse(values.stringify(values.redact(text)))).toBe(text);
});

describe("the app's own words stay", () => {
  test.each([
    ['username', 'admin', ['Administration', 'Admin panel', 'Contact your admin', 'sysadmin', 'admin2', 'admin_panel']],
    ['username', 'admin', ['at com.example.admin.Main', 'com.example:id/admin', 'AdminActivity']],
    ['username', 'kim', ['Skimmed milk', 'joakim@example.org']],
    ['username', 'иван', ['Диваны', 'Иванов']],
    ['username', 'علي', ['تعليق']],
    ['username', 'テスト', ['コンテスト']],
    ['username', '国人民', ['中国人民银行']],
    ['username', '이메일', ['보조이메일']],
    ['email', 'kim@example.org', ['joakim@example.org', 'kim@example.org.uk']],
    ['pin', '2031', ['2031-04-05', 'Order 920315', '1.2031']],
    ['password', 'password', ['Password', 'password', 'Forgot password?', 'your value for "password"']],
    ['password', 'welcome', ['Welcome back', 'You are welcome here', 'WELCOME']],
    ['password', 'marmalade', ['Marmalade', 'marmalades']],
    ['password', 'Welcome!', ['Welcome!']],
    ['password', 'password123', ['Forgot password?', 'Wrong password 3 times']],
    ['password', 'Administrator1', ['Administration']],
    ['password', 'Loading 99 ships', ['Loading…']],
  ])('with the %s %j', (key, value, texts) => {
    const values = new UserValues({ [key]: value });
    expect(texts.map(text => values.redact(text))).toEqual(texts);
  });

  test('in ids, classes, activities and captions of a record', () => {
    const target = { resourceId: 'admin', className: 'admin', label: 'password' };
    const record = { activity: 'admin', target, earlier: ['password'] };
    const values = new UserValues({ username: 'admin', password: 'password' });
    expect(JSON.parse(values.stringify({ ...record, text: 'password', user: 'admin' }))).toEqual({
      ...record,
      text: '‹password›',
      user: '‹username›',
    });
  });
});

test.each([
  ['username', 'admin', 'Signed in as admin.', 'Signed in as ‹username›.'],
  ['username', 'kim', String.raw`u=%20kim\nKim's`, String.raw`u=%20‹username›\n‹username›'s`],
  ['username', 'kim', '欢迎kim登录', '欢迎‹username›登录'],
  ['username', '王小明', '欢迎王小明的订单', '欢迎‹username›的订单'],
  ['username', '山田太郎', 'ようこそ山田太郎さん', 'ようこそ‹username›さん'],
  ['username', '김철수', '김철수님 환영합니다', '‹username›님 환영합니다'],
  ['password', 'hunter2', 'GET /x_hunter2y.json', 'GET /x_‹password›y.json'],
  ['et2', 'hunter2!x', 'xhunter2!xx', 'x‹et2›x'],
  ['password', 'marmalade', 'Not with MARMALADE', 'Not with ‹password›'],
  ['password', 'marmalade', 'GET /kim_marmalade.json?1marmalade', 'GET /kim_‹password›.json?1‹password›'],
  ['password', 'marmalade', 'It is marmalade.Try again', 'It is ‹password›.Try again'],
  ['password', 'marmalade', 'The password Marmalade is weak', 'The password ‹password› is weak'],
  ['password', 'welcome', 'Wrong password welcome for kim', 'Wrong password ‹password› for kim'],
  ['password', 'welcome', 'Your password is welcome.', 'Your password is ‹password›.'],
  ['password', 'welcome', '"welcome" is too weak', '"‹password›" is too weak'],
  ['password', 'password', 'GET /?pw=password&u=1', 'GET /?pw=‹password›&u=1'],
  ['pin', '2031', 'PIN2031 is wrong', 'PIN‹pin› is wrong'],
  ['card-number', '4000056655665556', 'Card 4000 0566 5566 5556', 'Card ‹card-number›'],
  ['password', 'Tr0ub4dor&3-horse', 'It starts with Tr0ub4dor& and goes on', 'It starts with ••• and goes on'],
  ['password', 'Tr0ub4dor&3-horse', 'Saved: Tr0ub…', 'Saved: •••…'],
  ['password', 'correct horse battery staple', 'Not with horse battery in it', 'Not with ••• in it'],
])('the %s %j is masked in %j', (key, value, text, masked) => {
  expect(new UserValues({ [key]: value }).redact(text)).toBe(masked);
});

test.each(['md5', 'sha1', 'sha256', 'sha512'])("a secret's %s hash is masked", algorithm => {
  const hash = createHash(algorithm).update('welcome').digest();
  const text = `${hash.toString('hex')} ${hash.toString('hex').toUpperCase()} ${hash.toString('base64url')}`;
  expect(new UserValues({ password: 'welcome' }).redact(text)).toBe('••• ••• •••');
});

test("another app's password is masked even if it is a short word", () => {
  expect(new UserValues().hiding([{ password: 'walrus' }]).redact('Share walrus')).toBe('Share ‹password›');
});
