import { describe, expect, test } from 'vitest';
import { localContextOf } from '../../src/context/local-context.js';
import { button, contextOf, dump, form, input, node, text } from '../support/screens.js';

const at = [300, 600, 1000, 720];
const only = xml => contextOf(xml).fields[0];

test.each([
  ['a hint', dump(input({ at, hint: 'City', text: 'Oslo' }))],
  ['a hint shown as text', dump(input({ at, text: 'City' }))],
  [
    'a TextInputLayout',
    dump(node('TextInputLayout', { at, text: 'City' }, node('FrameLayout', { at }, input({ at, text: 'Oslo' })))),
  ],
  ['the text beside', dump(text('City', [40, 630, 280, 690]), input({ at }))],
  [
    'the text above',
    dump(text('Your details', [300, 380, 900, 460]), text('City', [300, 540, 600, 595]), input({ at })),
  ],
  ['a child, as in Compose', dump(input({ at, id: 'field_1' }, text('City', [330, 630, 500, 690])))],
  ['a description, as in Flutter', dump(input({ at, desc: 'City' }))],
  ["the first line of Flutter's hint", dump(input({ at, hint: 'City\nOslo' }))],
  [
    'a floating label that follows the field',
    dump(input({ at }), node('android.view.View', { text: 'City', at: [330, 630, 500, 690] })),
  ],
  [
    'a web label',
    dump(
      node(
        'android.webkit.WebView',
        { text: 'Shop' },
        node('android.view.View', { text: 'City', clickable: true, at: [300, 540, 600, 595] }),
        input({ at, id: 'f7' }),
      ),
    ),
  ],
  [
    'a leading icon, as in Compose',
    dump(input({ at, text: 'Oslo' }, node('android.view.View', { desc: 'City', at: [310, 630, 370, 690] }))),
  ],
  [
    'a web label that holds an icon',
    dump(
      node(
        'android.webkit.WebView',
        {},
        node(
          'android.view.View',
          { clickable: true, at: [300, 540, 600, 595] },
          node('android.widget.Image', { text: 'Pin small', at: [300, 540, 350, 595] }),
          text('City', [360, 540, 600, 595]),
        ),
        input({ at }),
      ),
    ),
  ],
  [
    'the text above, and not a sentence beside',
    dump(
      text('We deliver to your door every day.', [10, 600, 290, 720]),
      text('City', [300, 540, 600, 595]),
      input({ at, text: 'Oslo' }),
    ),
  ],
  ['the caption over an example', dump(text('City', [300, 540, 600, 595]), input({ at, hint: 'Springfield' }))],
])('finds the label in %s', (_, xml) => expect(only(xml)).toMatchObject({ label: 'City', type: 'city' }));

test('finds an Arabic label on the right', () => {
  expect(only(dump(input({ at: [40, 600, 700, 720] }), text('المدينة', [740, 630, 1040, 690]))).type).toBe('city');
});

test('gives two fields in a row each the caption over it', () => {
  const xml = dump(
    text('Last name', [40, 540, 300, 595]),
    text('First name', [560, 540, 800, 595]),
    input({ at: [40, 600, 520, 720] }),
    input({ at: [560, 600, 1040, 720] }),
  );
  expect(contextOf(xml).fields.map(field => field.label)).toEqual(['Last name', 'First name']);
});

test('does not take the helper of one field for the label of the next', () => {
  const [first, second] = contextOf(form({ text: 'User name', helper: 'Not your e-mail' }, {})).fields;
  expect(first.helper).toBe('Not your e-mail');
  expect(second.label).toBe('');
});

describe("a neighbour's text", () => {
  const [over, under] = [
    [300, 540, 700, 595],
    [300, 725, 700, 780],
  ];
  const tappable = (at, ...children) =>
    node('android.view.View', { at, clickable: true, focusable: true }, ...children);
  const labelBy = (...others) => only(dump(...others, input({ at }))).label;

  test.each([
    ['a chip', text('Quick reply', over, { clickable: true })],
    ['a tab', tappable(over, text('Register', over))],
    [
      'an icon',
      tappable([200, 620, 290, 700], node('android.view.View', { at: [200, 620, 290, 700], desc: 'Attach a note' })),
    ],
    ['a button that floats over the field', tappable(at, text('Confirm booking', at))],
    ['a sentence that lies over the field', text('Every day is a new beginning.', at)],
    ['a rate under the field', text('1 TWT = 0.83 USD', under)],
    ['a notice under the whole row', text('Nothing here yet', [0, 725, 1080, 780])],
  ])('is no label where it is %s', (_, other) => expect(labelBy(other)).toBe(''));

  test.each([
    ['City', text('City', over, { clickable: true })],
    ['Minute', text('Minute', under)],
    ['Email or Mobile No.', text('Email or Mobile No.', at)],
  ])('is the label where it is "%s"', (label, other) => expect(labelBy(other)).toBe(label));

  test('is the label on an old web page, where every text is a description that takes a tap', () => {
    const page = attributes =>
      dump(
        node(
          'android.webkit.WebView',
          {},
          node('android.view.View', { desc: 'My email:', at: over, clickable: true, ...attributes }),
          input({ at }),
        ),
      );
    expect([only(page({})).label, only(page({ focusable: true })).label]).toEqual(['My email:', '']);
  });

  test('is the label of a field that shows only a sample code', () => {
    expect(only(dump(text('RIF', over), input({ at, hint: 'J-12345678-9' }))).label).toBe('RIF');
  });

  test('only heads the field where it is a line of facts', () => {
    expect(only(dump(text('Mode: fast · Sync: on', over), input({ at }))).names).toMatchObject([{ source: 'heading' }]);
  });

  test('does not rename a filled field where it invites to sign in', () => {
    expect(only(dump(text('Sign in to continue', over), input({ at, text: 'ann@example.com' }))).label).toBe('');
  });
});

test.each([
  ['kg', dump(input({ at: [40, 600, 800, 720] }), text('kg', [820, 630, 900, 690])), 'weight'],
  ['%', form('Tip (%)'), 'percent'],
  ['kg', form('Harvest (kg, optional)'), 'weight'],
  ['€', dump(text('€', [40, 630, 80, 690]), input({ at })), 'amount'],
])('finds the unit %s', (unit, xml, type) => expect(only(xml)).toMatchObject({ unit, type }));

test('takes no unit from what may be an entry', () => expect(only(form('155 Fell St')).unit).toBe(''));

describe('placeholder or value', () => {
  test.each(['Enter your city', 'Search…', 'DD/MM/YYYY', 'e.g. Lisbon'])('"%s" is a placeholder', text => {
    expect(only(form(text))).toMatchObject({ placeholder: text, value: '' });
  });

  test.each([
    { text: 'ada@example.com' },
    { text: '42.50' },
    { text: 'Email', hint: 'Subject' },
    { text: '••••••', password: true },
    { text: 'Password123!', password: true },
  ])('%j is a value', attributes => {
    const field = only(form(attributes));
    expect(field.value).toBe(attributes.text);
    expect(field.label).not.toBe(attributes.text);
  });
});

test('leaves out what is not for typing, and says why', () => {
  const context = contextOf(
    dump(
      input({ at: [0, 300, 900, 400], text: 'Email', enabled: false }),
      node('NumberPicker', { at: [0, 500, 200, 700] }, input({ at: [0, 550, 200, 650], text: '12' })),
      input({ at: [0, 800, 900, 900], text: 'Date of birth', focusable: false }),
      input({ at: [0, 1000, 900, 1100], id: 'total', text: '12.00', focusable: false }),
      input(
        { at: [0, 1200, 900, 1300] },
        text('Size', [20, 1220, 200, 1280]),
        node('android.view.View', { desc: 'Open dropdown', at: [800, 1220, 880, 1280] }),
      ),
      input({ at: [0, 1400, 900, 1500], text: 'Promo code', focusable: false }),
      input({ at: [0, 2500, 900, 2400], text: 'Scrolled away' }),
      button('OK', [0, 1600, 900, 1700]),
    ),
  );
  expect(context.skipped.map(field => field.why)).toEqual(['disabled', 'picker', 'picker', 'read-only', 'picker']);
  expect(context.fields.map(field => field.label)).toEqual(['Promo code']);
});

test('reads the local and the global context', () => {
  const row = node(
    'LinearLayout',
    { at: [0, 600, 1080, 720] },
    text('Team', [40, 630, 280, 690]),
    input({ at: [300, 600, 900, 720] }),
    node('ImageView', { id: 'a:id/crest', at: [920, 600, 1040, 720] }),
  );
  const context = contextOf(dump(text('Fixtures', [40, 100, 500, 200]), row), {
    app: { package: 'com.acme.league', activity: 'com.acme.SearchTeamActivity' },
  });
  expect(localContextOf(context.fields[0], context.layout)).toEqual({
    parent: ['crest', 'Team'],
    leaves: ['crest', 'Team'],
    sameLine: ['crest', 'Team'],
    fragments: [],
  });
  expect(context.app).toMatchObject({ name: 'acme league', page: 'search team', category: 'query' });
});
