import { expect, test } from 'vitest';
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
  return [last.verdict, app.state.submissions.map(({ values }) => values)];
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
