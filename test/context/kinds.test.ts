import { describe, expect, test } from 'vitest';
import { contextOf, dump, form, input, text, typesOf } from '../support/screens.js';

describe('one field', () => {
  test.each([
    ['Work e-mail', 'email'],
    ['Phone or email', 'email'],
    ['Company phone', 'phone'],
    ['Email subject', 'title'],
    ['Search by name', 'search'],
    ['Playlist name', 'title'],
    ['Patient name', 'full-name'],
    ['Number of nights', 'quantity'],
    ['# of guests', 'quantity'],
    ['Year of birth', 'birth-date/year'],
    ['IP address', 'host/ip'],
    ['IBAN', 'code/iban'],
    ['Enter the code we sent to your phone', 'otp'],
    ['Expiry', 'date'],
  ])('"%s" is %s', (label, type) => expect(typesOf(form(label))).toEqual([type]));

  test.each([
    [{ id: 'a:id/etUserEmail' }, 'email'],
    [{ id: 'txtmobilenumber' }, 'phone'],
    [{ id: 'shipping_address_zip' }, 'postal-code'],
    [{ id: 'first_name', text: 'Family name' }, 'last-name'],
    [{ 'input-type': 0x21 }, 'email'],
    [{ 'input-type': 3, hint: 'ZIP code' }, 'postal-code'],
    [{ password: true }, 'password'],
    [{ password: true, hint: 'CVV' }, 'card-cvc'],
    [{ text: 'you@example.com' }, 'email'],
    [{ text: 'https://' }, 'url'],
  ])('%j is %s', (attributes, type) => expect(typesOf(form(attributes))).toEqual([type]));

  test('a field of which nothing is known has low confidence', () => {
    expect(contextOf(form({})).fields[0].confidence).toBeLessThan(0.5);
  });

  test('a field with no text, id or description goes by its neighbours, with less confidence', () => {
    const [field] = contextOf(dump(text('Email', [40, 540, 400, 595]), input({ at: [40, 600, 1040, 720] }))).fields;
    expect(field).toMatchObject({ type: 'email', confidence: 0.6 });
  });

  test('says which evidence agreed', () => {
    expect(contextOf(form({ id: 'email', text: 'Email' })).fields[0].reason).toBe('its label and id both say e-mail');
  });
});

test.each([
  ['de', ['Vorname', 'Name', 'Passwort', 'Passwort wiederholen', 'Postleitzahl', 'Geburtsdatum']],
  ['fr', ['Prénom', 'Nom', 'Mot de passe', 'Confirmez le mot de passe', 'Code postal', 'Date de naissance']],
  ['es', ['Nombre', 'Apellidos', 'Contraseña', 'Repite la contraseña', 'Código postal', 'Fecha de nacimiento']],
  ['pt', ['Nome', 'Sobrenome', 'Senha', 'Confirme a senha', 'CEP', 'Data de nascimento']],
  ['it', ['Nome', 'Cognome', 'Password', 'Conferma password', 'CAP', 'Data di nascita']],
  ['ru', ['Имя', 'Фамилия', 'Пароль', 'Повторите пароль', 'Почтовый индекс', 'Дата рождения']],
  ['ar', ['الاسم الأول', 'اسم العائلة', 'كلمة المرور', 'تأكيد كلمة المرور', 'الرمز البريدي', 'تاريخ الميلاد']],
  ['id', ['Nama depan', 'Nama belakang', 'Kata sandi', 'Ulangi kata sandi', 'Kode pos', 'Tanggal lahir']],
  ['zh', ['名', '姓', '请输入密码', '确认密码', '邮政编码', '出生日期']],
  ['ja', ['名', '姓', 'パスワード', 'パスワード(確認のため)', '郵便番号', '生年月日']],
  ['ko', ['이름', '성', '비밀번호', '비밀번호 확인', '우편번호', '생년월일']],
])('reads a form in %s', (language, labels) => {
  const context = contextOf(form(...labels));
  expect(context.reader.language).toBe(language);
  expect(context.fields.map(field => field.type)).toEqual([
    'first-name',
    'last-name',
    'password',
    'password-confirm',
    'postal-code',
    'birth-date',
  ]);
});

test("another language's short word does not count on an English screen", () => {
  expect(typesOf(form({ heading: 'Set up your plan for the month' }, 'Data cap'))).not.toEqual([
    expect.stringMatching(/date|postal/),
  ]);
});

describe('across a form', () => {
  const hidden = { password: true };

  test.each([
    [
      [hidden, hidden],
      ['password', 'password-confirm'],
    ],
    [
      [hidden, hidden, hidden],
      ['password', 'password', 'password-confirm'],
    ],
    [
      ['Old password', 'Password'],
      ['password', 'password'],
    ],
    [
      [{}, hidden],
      ['username', 'password'],
    ],
    [
      ['Name', 'Card number', 'Expiry date', 'Code'],
      ['full-name/cardholder', 'card-number', 'card-expiry', 'card-cvc'],
    ],
    [
      ['Name', 'Phone'],
      ['full-name', 'phone'],
    ],
    [
      ['Name', 'Address', 'Port'],
      ['title', 'host', 'port'],
    ],
    [
      ['City', 'PIN code'],
      ['city', 'postal-code'],
    ],
    [
      ['From', 'To'],
      ['place', 'place'],
    ],
    [
      ['To', 'Subject', 'Message'],
      ['email', 'title', 'message'],
    ],
    [[{ heading: 'We sent you a text' }, 'Code'], ['otp']],
  ])('%j are %j', (rows, types) => expect(typesOf(form(...rows))).toEqual(types));

  test('ties a confirmation to its original', () => {
    const [email, again] = contextOf(form('Email', 'Confirm')).fields;
    expect(again).toMatchObject({ type: 'email', confirms: email });
  });

  test('joins a row of boxes into one code', () => {
    const boxes = [0, 1, 2, 3, 4, 5].map(at => input({ at: [60 + at * 160, 700, 200 + at * 160, 840] }));
    const { fields } = contextOf(dump(text('Enter the verification code', [60, 400, 1000, 480]), ...boxes));
    expect(fields.map(({ type, box }) => `${type} ${box.position}/${box.count}`)).toEqual(
      [0, 1, 2, 3, 4, 5].map(at => `otp ${at}/6`),
    );
  });
});
