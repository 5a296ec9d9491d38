// What the tests of one exploration assert, and that they fail when the app breaks.
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { once } from '../../src/support/once.js';
import { flowsOf, inlined, sharingFlows } from '../../src/testcase/flows.js';
import { writeTests } from '../../src/testcase/write-tests.js';
import { exploreApp } from '../support/exploring.js';
import { explore, testRuntime } from '../support/sessions.js';
import { appOf, outline, record, run } from './rig.js';
import { button, field, page, signInPage, signUpPage, submit } from './screens.js';

const books = ['Winter garden', 'Salt roads'];

/** No effect shows on the screen that follows its act. `broken` replaces the effects of buttons, by their names here. */
const club = ({ lend = {}, cart = {}, motto = {}, hits = books } = {}) =>
  appOf({
    join: signUpPage({ go: 'about', set: { motto: 'None yet' } }),
    about: page('About you', field('first', 'First name'), submit('Next', { go: 'home', clearHistory: true })),
    home: page(
      'Home',
      ...['Loans', 'Cart', 'Lend', 'Profile', 'Settings', 'Search'].map(name => button(name, { go: name })),
      { type: 'list', id: 'books', items: books, open: { go: 'book' } },
    ),
    Loans: page('Your loans', { type: 'list', id: 'loans', from: 'loans', empty: 'Nothing here' }),
    Lend: page(
      'Lend something',
      field('what', 'Title'),
      submit('Save', { add: { to: 'loans', text: '{what}, since 09:41' }, toast: 'Loan saved', back: true, ...lend }),
    ),
    book: page('{item}', button('Add to cart', { add: { to: 'cart', text: '{item}' }, back: true, ...cart })),
    Cart: page('Your cart', { type: 'list', id: 'lines', from: 'cart', remove: 'Remove' }),
    Profile: page(
      'Your profile',
      field('motto', 'Bio', { value: '{motto}' }),
      submit('Save', { back: true, ...motto }),
    ),
    Settings: page('Settings', { type: 'switch', id: 'dark', label: 'Dark mode' }),
    Search: { ...page('Search', field('query', 'Search', { enter: 'submit' })), next: { go: 'hits' } },
    hits: page('Results', { type: 'list', id: 'hits', filter: 'query', items: hits }),
  });

describe('the tests of one exploration', () => {
  const explored = club();
  let [tests, taps] = [[], []];
  const named = name => tests.find(one => one.name === name);
  // A runtime can be made only within a test.
  beforeEach(
    once(async () => {
      const runtime = testRuntime();
      const run = await exploreApp(explored, { runtime, allow: ['delete'] });
      tests = (await runtime.sessions.tests(run.id, {})).drafts.map(draft => draft.test);
      ({ taps } = run);
    }),
  );

  test('are one for each function, with its tags', () => {
    expect(Object.fromEntries(tests.map(({ name, tags }) => [name, tags.join(' ')]))).toEqual({
      'Sign up': 'sign-up',
      'Lend something': 'form add',
      'Add to cart': 'add',
      'Remove from Your cart': 'remove',
      'Your profile': 'form edit',
      'Turn on Dark mode': 'setting',
      Search: 'search',
    });
  });

  test('share one flow for all the steps of the sign-up, which does not hold its password', () => {
    const [flow, other] = flowsOf(sharingFlows(tests));
    expect([flow.name, other, tests.every(({ steps }) => steps[0].type === 'run')]).toEqual([
      'Sign up',
      undefined,
      true,
    ]);
    expect(outline(flow)).toContain('expect "Home" to be present');
    expect(flow.variables['new-password'].type).toBe('password');
    expect(writeTests(tests)).not.toContain(explored.state.variables.get('password'));
  });

  test('assert a toast, and of an item only what will read the same again', () => {
    expect(outline(named('Lend something')).slice(-4)).toEqual([
      'expect a toast "Loan saved"',
      'expect no message of failure',
      'tap "Loans"',
      `expect a text containing "${explored.state.variables.get('what')}" to be present`,
    ]);
  });

  test('switch a setting, which the explorer does not switch again where the app has not kept it', () => {
    expect(outline(named('Turn on Dark mode'))).toContain('expect id "dark" to be checked');
    expect(taps.filter(label => label === 'Dark mode')).toHaveLength(1);
  });

  test.each([
    ['Lend something', 'the item is not saved', { lend: { add: undefined } }],
    ['Add to cart', 'the cart gets another item', { cart: { add: { to: 'cart', text: 'Gift card' } } }],
    ['Your profile', 'the value is not kept', { motto: { set: { motto: 'None yet' } } }],
    ['Search', 'the search finds nothing', { hits: [] }],
  ])('"%s" passes, and fails where %s', async (name, _, broken) => {
    expect((await run(named(name), club())).failure).toBeUndefined();
    const { steps } = inlined(named(name));
    expect(steps[(await run(named(name), club(broken))).failure.step].type).toMatch(/present|has-text/);
  });
});

test('a form whose toast tells of a failure gets no test', async () => {
  const app = appOf({
    note: page('New note', field('title', 'Title'), submit('Save', { toast: 'Error: could not save', go: 'end' })),
    end: page('Notes', button('Share')),
  });
  const { drafts, skipped } = await (await record(app, [])).derive();
  expect([drafts, skipped]).toEqual([[], [{ name: 'New note', why: 'the app said "Error: could not save"' }]]);
});

test('an item that was in its list before the form is not asserted', async () => {
  const appWith = items =>
    appOf({
      list: page('Notes', button('New', { go: 'note' }), { type: 'list', id: 'notes', items, from: 'notes' }),
      note: page(
        'New note',
        field('title', 'Title'),
        submit('Save', { add: { to: 'notes', text: '{title}' }, back: true }),
      ),
    });
  const session = { values: { Title: 'Groceries' } };
  const asserted = async items => outline((await (await record(appWith(items), ['New'], { session })).tests())[0]);
  expect(await asserted(['Chores'])).toContain('expect text "${title}" to be present');
  expect(await asserted(['Groceries'])).not.toContain('expect text "${title}" to be present');
});

test("an item in the user's account gets a new name on each run", async () => {
  const app = appOf({
    in: signInPage({ go: 'list' }),
    list: page('Notes', button('New', { go: 'note' }), { type: 'list', id: 'notes', from: 'notes' }),
    note: page(
      'New note',
      field('title', 'Title'),
      submit('Save', { add: { to: 'notes', text: '{title}' }, back: true }),
    ),
  });
  const session = { values: { email: 'kim@corp.example', password: 'correct horse 9' } };
  const note = (await (await record(app, ['New'], { session })).tests()).at(-1);
  expect(note.variables['new-title']).toMatchObject({ type: 'fresh', digits: 6 });
  expect(outline(note)).toContain('expect text "${new-title}" to be present');
});

test('dates are relative to the day of the run, and a choice is made by its text', async () => {
  const trips = () =>
    appOf({
      trip: page(
        'New trip',
        {
          type: 'date',
          id: 'start',
          label: 'Departure date',
          rules: [{ required: true, date: { format: 'YYYY-MM-DD', from: 0 } }],
        },
        field('end', 'Return date (YYYY-MM-DD)', {
          rules: [{ required: true, date: { format: 'YYYY-MM-DD', from: 0 } }],
        }),
        { type: 'dropdown', id: 'way', label: 'Travel by', prompt: 'Choose', options: ['Train', 'Bus'] },
        submit('Save', { go: 'end' }),
      ),
      end: page('Your trips'),
    });
  const [trip] = await (await record(trips(), [])).tests();
  expect(trip.steps.slice(1, 4).map(({ type }) => type)).toEqual(['set', 'type', 'choose']);
  const now = () => Date.now() + 400 * 24 * 3_600_000;
  const clock = { now, pause: async () => {} };
  expect((await run(trip, trips(), { clock }, { clock: now })).failure).toBeUndefined();
});

describe('a session that began in the middle of the app', () => {
  const notes = () =>
    appOf({
      home: page('Home', button('New', { go: 'note' })),
      note: page('New note', field('title', 'Title'), submit('Save', { go: 'end' })),
      end: page('Saved notes'),
    });

  async function begunOnTheForm() {
    const [app, runtime] = [notes(), testRuntime({ backend: 'shell' })];
    const { phone, tap } = await explore(app, { runtime });
    await tap('New');
    const device = await VirtualDevice.start(phone);
    onTestFinished(() => device.close());
    const id = runtime.sessions.create({ app: { package: app.packageName }, device: `tcp://${device.serial}` });
    const go = async request => {
      const next = () => runtime.sessions.next(id, { perform: true, ...request }, AbortSignal.timeout(20_000));
      while (!['none', 'done'].includes((await next()).action.type));
      return runtime.sessions.tests(id, {});
    };
    return go;
  }

  test('gives no test until it has seen the way from the first screen', async () => {
    const go = await begunOnTheForm();
    expect(await go({})).toEqual({
      drafts: [],
      skipped: [{ name: 'New note', why: expect.stringContaining('began in the middle of the app') }],
    });
    const [{ test: note }] = (await go({ explore: true })).drafts;
    expect(outline(note).slice(0, 2)).toEqual(['launch the app with its data cleared', 'tap "New"']);
  });
});

test('an editor that saves without a word gets a test, once its list has shown the item', async () => {
  const app = appOf({
    list: page('Notes', button('New', { go: 'note' }), { type: 'list', id: 'notes', items: ['{title}'] }),
    note: page('New note', field('title', 'Title'), submit('Save')),
  });
  const [note] = await (await record(app, ['New', 'BACK'])).tests();
  expect(outline(note).slice(-2)).toEqual([
    'press back',
    `expect text "${app.state.variables.get('title')}" to be present`,
  ]);
});
