// What a test asserts of the state that an app keeps, and that it still holds where much has been kept.
import { describe, expect, onTestFinished, test } from 'vitest';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { exploreApp } from '../support/exploring.js';
import { testRuntime } from '../support/sessions.js';
import { appOf, explored, failingStep, outline, record, run, starting, testOf } from './rig.js';
import { button, field, page, signInPage, signUpPage, submit } from './screens.js';

const join = (set = {}) => signUpPage({ go: 'home', clearHistory: true, set });

describe('a switch that needs saving', () => {
  const toggle = { type: 'switch', resourceId: 'dark', label: 'Dark mode' };
  const appWith = (fields, keeps = true) =>
    appOf({
      join: join({ motto: 'None yet' }),
      home: page('Home', button('Profile', { go: 'profile' })),
      profile: page(
        'Your profile',
        ...fields,
        { ...toggle, id: 'off', unless: 'kept' },
        { ...toggle, id: 'on', when: 'kept', checked: true },
        submit('Save', { unless: 'kept', back: true, set: keeps ? { kept: '{off}' } : {} }),
        submit('Save', { when: 'kept', back: true, set: { kept: '{on}' } }),
      ),
    });

  test.each([
    ['in a form', [field('motto', 'Bio', { value: '{motto}' })]],
    ['with only a button', []],
  ])('%s is turned, saved, seen again and put back', async (_, fields) => {
    const app = appWith(fields);
    const { tests } = await explored(app);
    const turning = tests.find(({ name }) => name === 'Turn on Dark mode');
    expect(app.state.variables.get('kept')).toBe('');
    expect(tests).toHaveLength(2 + fields.length);
    expect(await failingStep(turning, appWith(fields))).toBeUndefined();
    expect(await failingStep(turning, appWith(fields, false))).toBe('checked');
  });
});

const way = {
  type: 'dropdown',
  id: 'way',
  label: 'Travel by',
  prompt: 'Choose',
  options: ['Train', 'Bus'],
  value: '{way}',
};

test('a choice is asserted on coming back to its form', async () => {
  const appWith = (more = {}) =>
    appOf({
      join: join({ motto: 'None yet', way: '' }),
      home: page('Home', button('Profile', { go: 'profile' })),
      profile: page(
        'Your profile',
        field('motto', 'Bio', { value: '{motto}' }),
        way,
        submit('Save', { back: true, ...more }),
      ),
    });
  const profile = (await explored(appWith())).tests.find(({ name }) => name === 'Your profile');
  expect(await failingStep(profile, appWith())).toBeUndefined();
  const { failure } = await run(profile, appWith({ set: { way: '' } }));
  expect(outline(profile)[failure.step]).toContain('"Train"');
});

test('a choice is not taken to be saved where the rest of its form comes back blank', async () => {
  const app = appOf({
    start: page('Welcome', button('Begin', { go: 'home', set: { way: '' } })),
    home: page('Home', button('New', { go: 'trip' })),
    trip: page('New trip', field('title', 'Title'), way, submit('Save', { back: true, toast: 'Trip saved' })),
  });
  const [adding] = (await explored(app)).tests;
  expect(adding.tags).toEqual(['form']);
});

test('a picked date that the app shows back is one variable', async () => {
  const trips = () =>
    appOf({
      list: page('Trips', button('New', { go: 'trip' }), { type: 'list', id: 'trips', from: 'trips' }),
      trip: page(
        'New trip',
        field('title', 'Title'),
        { type: 'date', id: 'start', label: 'Departure date', format: 'D MMM YYYY', rules: [{ required: true }] },
        submit('Save', { add: { to: 'trips', text: '{title} on {start}' }, back: true }),
      ),
    });
  const [trip] = await (await record(trips(), ['New'])).tests();
  expect(Object.keys(trip.variables)).toEqual(['departure-date']);
  expect(outline(trip).filter(line => line.includes('${departure-date}'))).toHaveLength(2);
  const now = () => Date.now() + 400 * 24 * 3_600_000;
  expect((await run(trip, trips(), { clock: { now, pause: async () => {} } }, { clock: now })).failure).toBeUndefined();
});

describe('a row with details after the name of what was added', () => {
  const notes = (items = []) =>
    appOf({
      list: page('Notes', button('New', { go: 'note' }), {
        type: 'list',
        id: 'notes',
        from: 'notes',
        items,
        remove: 'Remove',
      }),
      note: page(
        'New note',
        field('title', 'Title'),
        submit('Save', { add: { to: 'notes', text: '{title}, since 09:41' }, back: true }),
      ),
    });

  test('is removed with no leave to delete, and gets a test', async () => {
    const { tests } = await explored(notes());
    expect(tests.map(({ name }) => name)).toContain('Remove from Notes');
  });
});

describe('what the first screen shows from memory', () => {
  /** `forget` is run on the app's state at each start. */
  const tasks = (forget = undefined, list = {}) => {
    const app = appOf({
      list: page('Tasks', button('New', { go: 'task' }), {
        type: 'list',
        id: 'tasks',
        from: 'tasks',
        remove: 'Remove',
        ...list,
      }),
      task: page(
        'New task',
        field('title', 'Title'),
        submit('Save', { add: { to: 'tasks', text: '{title}' }, back: true }),
      ),
    });
    return starting(app, forget);
  };
  const lose = ({ lists }) => lists.clear();
  const bringBack = ({ lists, variables }) => variables.has('title') && lists.set('tasks', [variables.get('title')]);

  test('is asserted again after a restart', async () => {
    const [adding, removing] = (await explored(tasks())).tests;
    expect([await failingStep(adding, tasks()), await failingStep(adding, tasks(lose))]).toEqual([
      undefined,
      'present',
    ]);
    expect([await failingStep(removing, tasks()), await failingStep(removing, tasks(bringBack))]).toEqual([
      undefined,
      'absent',
    ]);
  });

  test('is read back before a crash that it may cause', async () => {
    const app = tasks(undefined, { remove: undefined, open: { crash: 'java.lang.IndexOutOfBoundsException' } });
    // Only a device tells of a crash.
    const device = await VirtualDevice.start(new Phone({ apps: [app] }));
    onTestFinished(() => device.close());
    const { sessions } = testRuntime({ backend: 'shell' });
    const id = sessions.create({ app: { package: app.packageName }, device: `tcp://${device.serial}` });
    const next = () => sessions.next(id, { perform: true, explore: true }, AbortSignal.timeout(20_000));
    while ((await next()).action.type !== 'done');
    const crashing = (await sessions.tests(id, {})).drafts.find(draft => draft.test.crash).test;
    expect(crashing.steps.slice(-2)).toMatchObject([{ type: 'launch', clear: false }, { type: 'tap' }]);
  });

  test('is not, if the app never keeps it', async () => {
    const [adding] = (await explored(tasks(lose))).tests;
    expect(await failingStep(adding, tasks(lose))).toBeUndefined();
  });
});

test.each([
  ['goes back', true],
  ['says nothing', false],
])("an item's editor that %s is given a change to save", async (_, back) => {
  const notes = (saving = { set: { kept: '{name}' } }) =>
    appOf({
      list: page('Notes', button('New', { go: 'note' }), {
        type: 'list',
        id: 'notes',
        when: 'kept',
        items: ['{kept}'],
        open: { go: 'edit' },
      }),
      note: page('New note', field('title', 'Title'), submit('Save', { set: { kept: '{title}' }, back: true })),
      edit: page('Edit note', field('name', 'Title', { value: '{kept}' }), submit('Save', { ...saving, back })),
    });
  const editing = (await explored(notes())).tests.find(({ name }) => name === 'Edit note');
  expect(editing.tags).toEqual(['form', 'edit']);
  expect([await failingStep(editing, notes()), await failingStep(editing, notes({}))]).toEqual([undefined, 'present']);
});

describe('an item on a later page of its list', () => {
  const paged = last =>
    appOf({
      one: page('Notes', { type: 'list', id: 'a', items: ['Old'] }, button('Next page', { go: 'two' })),
      two: page('Notes', { type: 'list', id: 'a', items: ['Older'] }, button('Next page', { go: 'three' })),
      three: page('Notes', { type: 'list', id: 'a', items: [last], open: { go: 'note' } }),
      note: page('The note'),
    });
  const passes = async (steps, last) => {
    const app = paged(last);
    return !(await run(testOf(app, steps, 'variables: { title: Tea }'), app)).failure;
  };

  test.each([[["present: '${title}'"]], [["tap: '${title}'", 'present: The note']]])('is found by %s', async steps => {
    expect([await passes(steps, 'Tea'), await passes(steps, 'Milk')]).toEqual([true, false]);
  });

  test('is not absent', async () => {
    const steps = ["absent: '${title}'"];
    expect([await passes(steps, 'Tea'), await passes(steps, 'Milk')]).toEqual([false, true]);
  });

  test('is not looked for if the test has not named it', async () => {
    expect(await passes(['present: Tea'], 'Tea')).toBe(false);
  });
});

test('a name that a search offers to make is new on each run, where the server keeps it', async () => {
  const app = appOf({
    in: signInPage({ go: 'find' }),
    find: { ...page('Search', field('query', 'Search', { enter: 'submit' })), next: { go: 'none' } },
    none: page('Results', { type: 'text', text: 'No results' }, button('Create "{query}"', { go: 'note' })),
    note: page(
      'New page',
      field('title', 'Title'),
      submit('Save', { add: { to: 'pages', text: '{title}' }, go: 'list' }),
    ),
    list: page('Pages', { type: 'list', id: 'pages', from: 'pages' }),
  });
  const runtime = testRuntime();
  const { id } = await exploreApp(app, {
    runtime,
    steps: 20,
    values: { email: 'kim@corp.example', password: 'correct horse 9' },
  });
  const adding = (await runtime.sessions.tests(id, {})).drafts.find(draft => draft.test.name === 'New page').test;
  expect(adding.variables['new-name'].type).toBe('fresh');
  expect(outline(adding).filter(line => line.includes('${new-name}'))).toHaveLength(2);
});
