import { describe, expect, test } from 'vitest';
import { drive } from '../../bench/support/phone-driver.js';
import { entriesOf } from '../../src/guide/library/import.js';
import { createApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { click, edit } from '../support/goals.js';
import { testRuntime } from '../support/sessions.js';

const packageName = 'com.example.a';

// The app has other words than a tester for the function, its fields and its button.
const screens = {
  start: {
    title: 'Home',
    widgets: [
      { type: 'button', text: 'Pen', go: 'form' },
      { type: 'list', from: 'animals' },
    ],
  },
  form: {
    title: 'Intake',
    widgets: [
      { type: 'field', id: 'a', label: 'Stock line' },
      { type: 'field', id: 'b', label: 'Known as' },
      { type: 'button', text: 'Admit', submit: true, add: { to: 'animals', text: '{b} ({a})' }, back: true },
    ],
  },
};

const pastTest = (summary, app = packageName) => ({
  summary,
  app,
  steps: [click('Pen'), edit('Stock line', 'Merino'), edit('Known as', 'Dolly'), click('Admit')],
});

async function pursue(goal, ...tests) {
  const [verdict, { submissions }] = await pursueIn(screens, goal, tests);
  return [verdict, submissions.map(({ values }) => values)];
}

async function pursueIn(screens, goal, tests) {
  const runtime = testRuntime();
  const { entries } = entriesOf({ tests, unread: [] }, 'tests', { category: 'farm' });
  (await runtime.guide()).library.entries = () => entries;
  const app = createApp({ version: 1, package: packageName, name: 'A', screens });
  const phone = new Phone({ apps: [app] });
  const id = runtime.sessions.create({ goal });
  let last;
  while (last?.action.type !== 'done') {
    await phone.launch(packageName);
    last = (await drive(runtime.sessions, id, phone, { until: ({ action }) => action.type === 'done' })).at(-1);
  }
  return [last.verdict, app.state];
}

const [goal, summary] = ['Add a sheep "Shaun" with the breed Suffolk', 'Add a sheep "Dolly" with the breed Merino'];

test("a past test of the same function shows the fields for a goal's own values", async () => {
  expect(await pursue(goal)).toEqual(['given-up', []]);
  expect(await pursue(goal, pastTest(summary))).toEqual(['reached', [{ a: 'Suffolk', b: 'Shaun' }]]);
});

test.each([
  ['is about another thing', 'Add a tractor "Shaun" with the breed Suffolk'],
  ['has another value', 'Add a sheep "Shaun" with the colour Black'],
  ['has one more value', 'Add a sheep "Shaun" with the breed Suffolk and the weight 60'],
])('a goal that %s is not replaced by the past test', async (_, other) => {
  expect(await pursue(other, pastTest(summary))).toEqual(['given-up', []]);
});

test('a past test in the same words shows what they mean, where their grammar is unknown', async () => {
  const wording = name => `Let's have ${name} brought in, she is a Suffolk`;
  const past = {
    ...pastTest(wording('Dolly')),
    steps: [click('Pen'), edit('Stock line', 'Suffolk'), edit('Known as', 'Dolly'), click('Admit')],
  };
  expect(await pursue(wording('Shaun'))).toEqual(['given-up', []]);
  expect(await pursue(wording('Shaun'), past)).toEqual(['reached', [{ a: 'Suffolk', b: 'Shaun' }]]);
});

test("another form with the same field and button is not taken for the test's", async () => {
  const form = title => ({
    title,
    widgets: [
      { type: 'field', id: title.toLowerCase(), label: 'Name' },
      { type: 'button', text: 'Save', submit: true, add: { to: 'all', text: `{${title.toLowerCase()}}` }, back: true },
    ],
  });
  const widgets = [
    { type: 'button', text: 'Add owner', go: 'owner' },
    { type: 'list', from: 'all' },
  ];
  const past = { ...pastTest('Add a sheep'), steps: [click('Pen'), edit('Name', 'Dolly'), click('Save')] };
  const farm = { start: { title: 'Home', widgets }, owner: form('Owner') };
  const [verdict, { submissions }] = await pursueIn(farm, 'Add a sheep called Shaun', [past]);
  expect([verdict, submissions]).toEqual(['given-up', []]);
});

const present = widget => ({ ways: [{ action: 'present', widget }] });
const back = { ways: [{ action: 'back' }] };

describe("another app's test in the same words", () => {
  const notes = {
    start: {
      title: 'Notes',
      widgets: [
        { type: 'button', text: 'New note', go: 'form' },
        { type: 'list', from: 'notes', remove: 'Delete' },
      ],
    },
    form: {
      title: 'New note',
      widgets: [
        { type: 'field', id: 'a', label: 'Title' },
        { type: 'field', id: 'b', label: 'Description' },
        { type: 'button', text: 'Save', submit: true, add: { to: 'notes', text: '{a}' }, back: true },
      ],
    },
  };
  const adding = [
    click('+'),
    edit('Heading', 'Milk'),
    edit('Body', 'Two pints'),
    click('Done'),
    present({ text: 'Milk' }),
  ];
  const source = (name, ...more) => ({ name, app: 'com.example.other', steps: [...adding, ...more] });

  test('says which value is the name, and which the text', async () => {
    const tests = [source('Jot down "Two pints" under "Milk"')];
    const [verdict, { submissions }] = await pursueIn(notes, 'Jot down "Ask for keys" under "Flat"', tests);
    expect([verdict, submissions.map(({ values }) => values)]).toEqual(['reached', [{ a: 'Flat', b: 'Ask for keys' }]]);
  });

  test.each([
    [[], 'given-up', ['Spare']],
    [['Delete'], 'reached', []],
    [['Archive'], 'given-up', ['Spare']],
    [['Keep on top', 'Delete'], 'given-up', ['Spare']],
  ])('says what a verb means only by its one button: %j', async (buttons, ...expected) => {
    const gone = { ways: [{ action: 'absent', widget: { text: 'Milk' } }] };
    const tests = buttons.length ? [source('Scrap a note', click('Milk'), ...buttons.map(click), gone)] : [];
    const [verdict, { lists }] = await pursueIn(notes, 'Add a note called Spare and scrap it', tests);
    expect([verdict, lists.get('notes')]).toEqual(expected);
  });
});

describe("the app's own test of another item", () => {
  const cinema = (add = { to: 'alerts', text: '{film}' }) => ({
    start: {
      title: 'Coming soon',
      widgets: [
        {
          type: 'list',
          items: ['Small Hours', 'The Ferry', 'The Ferry 2'],
          open: { set: { film: '{item}' }, go: 'film' },
        },
        { type: 'button', text: 'Bell', go: 'bell' },
      ],
    },
    film: { title: '{film}', widgets: [{ type: 'button', text: 'Ping me', ...(add && { add }) }] },
    bell: { title: 'Bell', widgets: [{ type: 'list', from: 'alerts' }] },
  });
  const past = {
    name: 'Get told about an upcoming film',
    app: packageName,
    steps: [click('Small Hours'), click('Ping me'), back, click('Bell'), present({ text: 'Small Hours' })],
  };
  const alertsAfter = async (goal, tests = [past], screens = cinema()) => {
    const [verdict, { lists }] = await pursueIn(screens, goal, tests);
    return [verdict, lists.get('alerts') ?? []];
  };
  const goal = 'Get told about the upcoming film The Ferry 2';

  test('shows the button, and where the result is listed', async () => {
    expect(await alertsAfter(goal, [])).toEqual(['given-up', []]);
    expect(await alertsAfter(goal)).toEqual(['reached', ['The Ferry 2']]);
  });

  test('has an item that is not listed found by the search that another test has used', async () => {
    const all = cinema();
    all.start.widgets.push({ type: 'button', text: 'Lucky dip', go: 'finder' });
    const films = { ...all.start.widgets[0], items: ['Glass Mountain'], filter: 'q', when: 'q' };
    all.finder = { title: 'Finder', widgets: [{ type: 'field', id: 'q', label: 'Search films' }, films] };
    const search = { name: 'Search for a film', app: packageName, steps: [click('Lucky dip'), edit('Search films')] };
    const unlisted = 'Get told about the upcoming film Glass Mountain';
    expect(await alertsAfter(unlisted, [past, search], all)).toEqual(['reached', ['Glass Mountain']]);
  });

  test('proves nothing if the result is not there', async () => {
    expect(await alertsAfter(goal, [past], cinema(null))).toEqual(['unconfirmed', []]);
  });

  test.each([
    'Get told about the upcoming film The Ferry 3',
    'Get told about the upcoming film The Ferry 2 by text message',
    'Never get told about the upcoming film The Ferry 2',
  ])('does not stand in for "%s"', async other => {
    expect(await alertsAfter(other)).toEqual(['given-up', []]);
  });
});
