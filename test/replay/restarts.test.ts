// Writes that only a new start shows to have been dropped.
import { describe, expect, test } from 'vitest';
import { skippingClock } from '../../bench/support/skipping-clock.js';
import { appOf, explored, failingStep, outline, run, starting, testOf } from './rig.js';
import { button, field, page, signInPage, signUpPage, submit } from './screens.js';

const lose = ({ lists }) => lists.clear();
const tasks = (more = {}) => ({ type: 'list', id: 'tasks', from: 'tasks', ...more });
const newTask = (effects = { add: { to: 'tasks', text: '{title}' } }) =>
  page('New task', field('title', 'Title'), submit('Save', { ...effects, back: true }));

describe('a list behind the first screen', () => {
  const home = {
    home: page('Home', button('Tasks', { go: 'list' })),
    list: page('Tasks', button('New', { go: 'task' }), tasks()),
    task: newTask(),
  };

  test('is opened again after a restart', async () => {
    const [adding] = (await explored(appOf(home))).tests;
    expect(outline(adding).slice(-3).join()).toMatch(/^launch.*,tap.*Tasks.*,expect.*present$/);
    expect(await failingStep(adding, starting(appOf(home), lose))).toBe('present');
  });

  test('is reached through the sign-in that the restart brings back', async () => {
    const inside = { go: 'home', clearHistory: true };
    const screens = {
      start: page('Welcome', button('Log in', { go: 'in' }), button('Register', { go: 'up' })),
      in: signInPage({ ...inside, signIn: { user: 'user', password: 'password', message: 'No such account' } }),
      up: signUpPage({ ...inside, signUp: { user: 'email', password: 'password', message: 'That is taken' } }),
      ...home,
    };
    const adding = (await explored(appOf(screens))).tests.find(({ name }) => name === 'New task');
    expect(await failingStep(adding, appOf(screens))).toBeUndefined();
    expect(await failingStep(adding, starting(appOf(screens), lose))).toBe('present');
  });
});

test('a list that is read only at the start shows an item, and its removal, after a restart', async () => {
  const app = ({ saves = true, deletes = true } = {}) =>
    starting(
      appOf({
        list: page('Tasks', button('New', { go: 'task' }), tasks({ open: { go: 'item' } })),
        task: newTask(saves ? { set: { stored: '{title}' } } : {}),
        item: page('{item}', button('删除', { set: deletes ? { stored: '' } : {}, back: true })),
      }),
      ({ lists, variables }) => lists.set('tasks', [variables.get('stored')].filter(Boolean)),
    );
  const [adding, removing] = (await explored(app(), { allow: ['delete'] })).tests;
  expect([await failingStep(adding, app()), await failingStep(removing, app())]).toEqual([undefined, undefined]);
  expect(await failingStep(adding, app({ saves: false }))).toBe('present');
  expect(await failingStep(removing, app({ deletes: false }))).toBe('absent');
});

test('a screen that both adds and edits gets a test for each', async () => {
  const app = (editing = { kept: '{name}' }) =>
    appOf({
      list: page('Notes', button('New', { go: 'note', set: { shown: '', old: '' } }), {
        type: 'list',
        id: 'notes',
        when: 'kept',
        items: ['{kept}'],
        open: { go: 'note', set: { shown: '{kept}', old: 'yes' } },
      }),
      note: page(
        'Note',
        field('name', 'Title', { value: '{shown}' }),
        submit('Save', { unless: 'old', set: { kept: '{name}' }, back: true }),
        submit('Save', { when: 'old', set: editing, back: true }),
      ),
    });
  const { tests } = await explored(app());
  expect(tests.map(({ name }) => name)).toEqual(['Note: Save', 'Edit an item in Notes']);
  expect([await failingStep(tests[1], app()), await failingStep(tests[1], app({}))]).toEqual([undefined, 'present']);
});

test('a row that the app came with is removed, unless the next run would not find it', async () => {
  const list = (remove = { clear: 'tasks' }) => ({
    list: page('Tasks', tasks({ open: { go: 'item' } })),
    item: page('{item}', button('Delete', { ...remove, back: true })),
  });
  const stocked = screens =>
    starting(appOf(screens), ({ lists }) => lists.has('tasks') || lists.set('tasks', ['Water the ferns']));
  const [removing] = (await explored(stocked(list()), { allow: ['delete'] })).tests;
  expect([await failingStep(removing, stocked(list())), await failingStep(removing, stocked(list({})))]).toEqual([
    undefined,
    'absent',
  ]);

  const values = { email: 'kim@corp.example', password: 'correct horse 9' };
  const { skipped } = await explored(stocked({ in: signInPage({ go: 'list' }), ...list() }), {
    allow: ['delete'],
    values,
  });
  expect(skipped).toEqual([{ name: 'Delete from Tasks', why: 'it removes an item that the next run would not find' }]);
});

test('a record that only a dialog lists is asserted there', async () => {
  const app = (set = { stored: '{title}' }) =>
    appOf({
      form: page(
        'Records',
        field('title', 'Title'),
        submit('Save', { set, toast: 'Saved' }),
        button('View all', { go: 'all' }),
      ),
      all: { ...page('Data', { type: 'text', text: 'Id: 1 Name: {stored}' }), window: 'dialog' },
    });
  const [adding] = (await explored(app())).tests;
  expect([await failingStep(adding, app()), await failingStep(adding, app({ stored: '' }))]).toEqual([
    undefined,
    'present',
  ]);
});

test('an item is not absent from a list that has yet to be read at the start', async () => {
  const app = appOf({ list: page('Tasks', tasks()) });
  const skipping = skippingClock();
  const pause = (ms, signal) => (app.state.lists.set('tasks', ['Tea']), skipping.pause(ms, signal));
  const { failure } = await run(testOf(app, ['absent: Tea']), app, { clock: { ...skipping, pause } });
  expect(failure?.message).toContain('is still there');
});

describe('a splash screen with a caption', () => {
  /** It is up for the first looks after each start. */
  function behindSplash(app, looks) {
    const [view, dumped] = [app.view.bind(app), app.dumped.bind(app)];
    let left = 0;
    const caption = { className: 'android.widget.TextView', bounds: [300, 900, 800, 1000], text: 'Jotter' };
    return Object.assign(
      starting(app, () => (left = looks)),
      {
        view: async () => ({ ...(await view()), ...(left > 0 && { children: [caption] }) }),
        dumped: () => (left--, dumped()),
      },
    );
  }
  const jotter = () =>
    appOf({ home: page('Notes', { type: 'text', text: 'Milk' }, button('More', { go: 'more' })), more: page('More') });

  test('is waited out by the explorer', async () => {
    expect((await explored(behindSplash(jotter(), 3))).taps).toContain('More');
  });

  test('does not show that an item is absent', async () => {
    const app = behindSplash(jotter(), 12);
    expect((await run(testOf(app, ['absent: Milk']), app, { timeoutMs: 10_000 })).failure.message).toContain(
      'still there',
    );
  });
});

test("an app that loads after its launch uses up none of a step's time", async () => {
  const app = appOf({ home: { ...page('Notes'), loading: 12 } });
  expect((await run(testOf(app, ['present: Notes']), app, { timeoutMs: 1000 })).failure).toBeUndefined();
});
