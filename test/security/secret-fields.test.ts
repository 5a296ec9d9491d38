import { describe, expect, test } from 'vitest';
import { button, contextOf, dump, form, input, node, text, typesOf, valuesOf } from '../support/screens.js';
import { scripted, testRuntime } from '../support/sessions.js';

const values = { password: 'Zqx7-kwqz', pin: '804261', 'card-number': '4000056655665556', token: 'zqx-token-1' };
const box = [40, 400, 1040, 520];
const submit = button('Continue', [40, 900, 1040, 1020]);
const under = (caption, attributes = {}) =>
  dump(text(caption, [40, 310, 1040, 390]), input({ at: box, ...attributes }), submit);
const titled = (title, attributes = {}) =>
  dump(
    node(
      'android.view.ViewGroup',
      { id: 'android:id/action_bar', at: [0, 230, 1080, 380] },
      text(title, [40, 280, 1040, 360]),
    ),
    input({ at: box, ...attributes }),
    submit,
  );

const notForSecrets = {
  'a filled field under a title': titled('Reset your password', { id: 'a:id/reset_email', text: 'kim' }),
  'a nameless field under a title': titled('Password'),
  'a filled field close under a heading': under('Reset your password', { text: 'kim' }),
  'the same in German': under('Passwort vergessen?', { text: 'kim' }),
  'the same in Japanese': under('パスワードの再設定', { text: 'kim' }),
  'a field under a sentence': under('We will send you a link to choose a new password.'),
  'a field under a warning': under('Never share your PIN'),
  'a field under a warning about cards': under('Do not include your card number'),
  'an id that starts with its screen': form({ id: 'a:id/forgot_password_email' }),
  'an id that ends with its screen': form({ id: 'a:id/et_forgot_password' }),
  'an id of something about a password': form({ id: 'a:id/password_reminder' }),
  'an id that was copied': form({ id: 'a:id/password', hint: 'Breed', text: 'Breed' }),
  'a hint for a password': form('Password hint'),
  'a clue to a password': form('Password clue'),
  'the name of a password': form('Nom du mot de passe', { button: 'Enregistrer' }),
  'a choice of things': form('Email or password'),
  'a search for passwords': form('Search passwords'),
  'a search box': dump(node('SearchView', { at: box }, input({ at: box, text: 'Password' }))),
  'a message box': form({ text: 'Tell us what went wrong with your password' }),
  'a box of many lines': form({ text: 'Password', 'input-type': 0x20001 }),
};

describe('a field that is not for a secret', () => {
  test.each(Object.entries(notForSecrets))("gets none of the user's: %s", async (_, xml) => {
    const typed = await valuesOf(xml, { values });
    expect(typed).toHaveLength(1);
    expect(Object.values(values)).not.toContain(typed[0]);
  });

  test('does not get the password of an account that Fillip made', async () => {
    const runtime = testRuntime();
    const signUp = scripted({}, runtime);
    const xml = form('Email', { text: 'Password', password: true }, { button: 'Sign up' });
    const [, { action }] = [await signUp.next(xml), await signUp.next(xml), await signUp.next(xml)];
    await signUp.steps(form({ heading: 'Welcome' }), 2);
    expect(runtime.store.recall('com.example.app', 'account')).toContain(action.text);
    for (const [name, screen] of Object.entries(notForSecrets))
      expect((await scripted({}, runtime).next(screen)).action.text, name).not.toBe(action.text);
  });

  test('takes no heading as its label once it is filled', () => {
    const labels = [titled, under].map(page => contextOf(page('Reset your password', { text: 'kim' })).fields[0].label);
    expect(labels).not.toContain('Reset your password');
  });
});

test.each([
  ['Password', 'password'],
  ['Enter your password', 'password'],
  ['Master password', 'password'],
  ['Password for your account', 'password'],
  ['Password (at least 8 characters)', 'password'],
  ['Contraseña maestra', 'password'],
  ['Passwort eingeben', 'password'],
  ['Введите пароль', 'password'],
  ['请输入6-20位密码', 'password'],
  ['パスワードを入力してください', 'password'],
  ['비밀번호를 입력하세요', 'password'],
  ['أدخل كلمة المرور', 'password'],
  ['4-digit PIN', 'pin'],
  ['Credit card number', 'card-number'],
  ['API token', 'token'],
])('an unmasked field named "%s" gets the %s', async (name, key) => {
  expect(await valuesOf(form(name), { values })).toEqual([values[key]]);
});

test.each([
  ['its label above it', under('Password', { text: 'shown' })],
  ['its id', form({ id: 'a:id/login_password_input', text: 'Shown123!' })],
  ['its mask', titled('Reset your password', { password: true })],
])('a field gets the password by %s', async (_, xml) => {
  expect(await valuesOf(xml, { values })).toEqual([values.password]);
});

test('a hidden field whose own hint asks for a phone number is for no password', () => {
  const typeOf = attributes => typesOf(form('Name', { password: true, ...attributes }))[1];
  expect([{ text: 'Phone' }, { text: 'Phone', id: 'app:id/password' }, { text: 'Email password' }].map(typeOf)).toEqual(
    ['phone', 'password', 'password'],
  );
});
