import { describe, expect, test } from 'vitest';
import { button, contextOf, dump, form, input, node, text } from '../support/screens.js';

const submitOf = xml => contextOf(xml).forms[0].submit?.text;

describe('the submit control', () => {
  const login = ['Email', 'Password'];

  test.each([
    [
      [
        { heading: 'Sign in' },
        ...login,
        { button: 'Forgot password?' },
        { button: 'Sign in with Google' },
        { button: 'Sign in' },
      ],
      'Sign in',
    ],
    [[...login, { button: 'Log in' }, { button: 'Create account' }], 'Log in'],
    [['Title', { button: 'Cancel' }, { button: 'Save', enabled: false }], 'Save'],
    [['Title', { button: 'Brew it' }], 'Brew it'],
    [['Kennwort', { button: 'Abbrechen' }, { button: 'Anmelden' }], 'Anmelden'],
    [['Title', { button: 'Delete' }], undefined],
    [['Search', { button: 'Add to basket' }], undefined],
  ])('of %j is %s', (rows, caption) => expect(submitOf(form(...rows))).toBe(caption));

  test.each([
    ['Country', { button: 'Take the cursor' }, undefined],
    ['Country', { button: 'Take the cursor', id: 'a:id/button7' }, 'Take the cursor'],
    ['Country', { button: 'Visit this country' }, 'Visit this country'],
    ['Country', { button: 'Teleport' }, 'Teleport'],
    ['Country', { button: "Let's go" }, "Let's go"],
    ['Gwlad', { button: 'Ffwrdd a ni' }, 'Ffwrdd a ni'],
  ])('of a lone "%s" with suggestions, over %j, is %s', (label, { button: caption, id = '' }, expected) => {
    const field = node('AutoCompleteTextView', {
      text: label,
      at: [40, 400, 1040, 520],
      clickable: true,
      focusable: true,
    });
    expect(submitOf(dump(field, button(caption, [40, 540, 1040, 660], { id })))).toBe(expected);
  });

  test('may be a Compose button with a caption of its own kind, but not any clickable text', () => {
    const at = [40, 540, 400, 660];
    const screen = (...marks) =>
      dump(
        input({ text: 'Title', at: [40, 400, 1040, 520] }),
        node('android.view.View', { at, clickable: true }, text('Brew it', [90, 570, 350, 630]), ...marks),
      );
    expect([submitOf(screen(node('Button', { at }))), submitOf(screen())]).toEqual(['Brew it', undefined]);
  });

  test('may be in the toolbar', () => {
    expect(
      submitOf(
        dump(
          text('', [900, 80, 1080, 200], { desc: 'Save', clickable: true }),
          input({ at: [40, 600, 1040, 720], text: 'Title' }),
        ),
      ),
    ).toBe('Save');
  });

  test('may have its caption in a child', () => {
    const pressable = node(
      'android.view.View',
      { at: [40, 900, 1040, 1020], clickable: true },
      text('Continue', [400, 930, 700, 990]),
    );
    const { submit } = contextOf(dump(input({ at: [40, 600, 1040, 720], text: 'Email' }), pressable)).forms[0];
    expect(submit).toMatchObject({ text: 'Continue', widget: { bounds: [40, 900, 1040, 1020] } });
  });

  test('is not the button that serves one field', () => {
    const xml = dump(
      input({ at: [40, 400, 1040, 520], text: 'Phone' }),
      input({ at: [40, 600, 700, 720], text: 'SMS code' }),
      button('Send', [720, 600, 1040, 720]),
      button('Next', [40, 800, 1040, 920]),
    );
    expect(submitOf(xml)).toBe('Next');
  });
});

test('tells forms apart, and puts the main one first', () => {
  const { forms } = contextOf(
    form('Search', 'Email', 'Password', { button: 'Sign in' }, 'Email', { button: 'Subscribe' }),
  );
  expect(forms.map(({ purpose, fields, submit }) => [purpose, fields.length, submit?.text])).toEqual([
    ['sign-in', 2, 'Sign in'],
    ['other', 1, 'Subscribe'],
    ['search', 1, undefined],
  ]);
});

describe('identity', () => {
  const idsOf = xml => contextOf(xml).forms.flatMap(({ id, fields }) => [id, ...fields.map(field => field.id)]);

  test.each([
    ['ids', { id: 'a:id/one' }, { id: 'a:id/two' }],
    ['one id for both', { id: 'a:id/input' }, { id: 'a:id/input' }],
    ['no ids', {}, {}],
  ])('with %s, survives typing and an error message', (_, first, second) => {
    const empty = idsOf(form({ ...first, text: 'Email' }, { ...second, text: 'City' }));
    const filled = idsOf(
      form(
        { ...first, text: 'ada@example.com', helper: 'That address is taken' },
        { ...second, text: 'Oslo', focused: true },
      ),
    );
    expect(filled).toEqual(empty);
    expect(new Set(empty).size).toBe(3);
  });

  test('ignores an id that a web framework makes up on each visit', () => {
    expect(idsOf(form({ id: ':r1:', hint: 'Email' }))).toEqual(idsOf(form({ id: ':r7:', hint: 'Email' })));
  });

  test('differs between forms', () => {
    expect(idsOf(form({ hint: 'Email' }))[0]).not.toBe(idsOf(form({ hint: 'City' }))[0]);
  });
});

test('refuses a screen with absurdly many fields', () => {
  expect(() => contextOf(dump(input({}).repeat(2001)))).toThrow(/limit of 2000 text fields/);
});
