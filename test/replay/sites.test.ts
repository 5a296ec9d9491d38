// What a site is tested for as a native app is, and what only a site has.
import { expect, test } from 'vitest';
import { isSteady } from '../../src/derive/changes.js';
import { flatten } from '../../src/simulator/view.js';
import { appOf, asSite, explored, failingStep, named, outline, record, testOf, verdicts } from './rig.js';
import { button, field, list, menu, page, signInPage, signUpPage, submit } from './screens.js';

const siteWith = (set, ...widgets) =>
  asSite(
    appOf({
      join: signUpPage({ go: 'home', clearHistory: true, set }),
      home: menu('Options'),
      Options: page('Options', ...widgets),
    }),
  );

test('a box is ticked, saved and seen again', async () => {
  const box = { type: 'checkbox', resourceId: 'wide', label: 'Wide pages' };
  const site = (set = { kept: '{off}' }) =>
    siteWith(
      {},
      { ...box, id: 'off', unless: 'kept' },
      { ...box, id: 'on', when: 'kept', checked: true },
      submit('Save', { unless: 'kept', back: true, set }),
      submit('Save', { when: 'kept', back: true, set: { kept: '{on}' } }),
    );
  const { tests } = await explored(site());
  expect(await verdicts(named(tests, 'Turn on Wide pages'), site, {})).toEqual([undefined, 'checked']);
  expect((await explored(site({}))).tests.map(({ name }) => name)).not.toContain('Turn on Wide pages');
});

test('a choice is changed, saved and seen again', async () => {
  const units = { type: 'radio', id: 'units', label: 'Units', options: ['Metres', 'Miles'], value: '{units}' };
  const site = (set = {}) => siteWith({ units: 'Metres' }, units, submit('Save', { back: true, set }));
  const { tests } = await explored(site());
  expect(await verdicts(named(tests, 'Choose Miles'), site, { units: 'Metres' })).toEqual([undefined, 'checked']);
});

test('a form that saves in silence is sent once, and holds a value that no earlier run has left', async () => {
  const site = (set = { kept: '{motto}' }) =>
    siteWith({ kept: '' }, field('motto', 'Bio', { value: '{kept}' }), submit('Save', { set }));
  const { tests, taps } = await explored(site());
  const saving = tests.find(({ tags }) => tags.includes('edit'));
  expect(taps.filter(tap => tap === 'Save')).toHaveLength(1);
  expect(saving.variables['new-bio'].type).toBe('fresh');
  expect(await verdicts(saving, site, {})).toEqual([undefined, 'has-text']);
});

test.each(['Page 2', '»'])('an item on a later page is reached by the link "%s"', async link => {
  const site = asSite(
    appOf({
      one: page('Notes', { type: 'text', text: 'Page 1' }, button(link, { id: 'link', go: 'two' })),
      two: page('Notes', { type: 'list', id: 'notes', items: ['Tea'] }),
    }),
  );
  expect(await failingStep(testOf(site, ["present: '${title}'"], 'variables: { title: Tea }'), site)).toBeUndefined();
});

test('a text with the slug of a name is not asserted, as the next run has another name', () => {
  expect(['Summer trip', 'Summer trip /summer-trip'].map(text => isSteady(text, ['Summer trip']))).toEqual([
    true,
    false,
  ]);
});

test("a name is new on each run, though the site's message reads as if it could not end in a digit", async () => {
  const rules = [{ taken: 1, message: 'The name must end with a letter' }];
  const site = asSite(
    appOf({
      add: page('New team', field('org', 'Organization name', { rules }), submit('Create', { go: 'team' })),
      team: page('Team'),
    }),
  );
  const { tests } = await explored(site, { steps: 12 });
  expect(Object.values(tests[0].variables).map(({ type }) => type)).toEqual(['fresh']);
});

test('what is typed into a code editor, whose field stays empty, is typed once and asserted', async () => {
  const site = (set = { kept: '{code}' }) => {
    const app = asSite(
      appOf({
        edit: page('New file', field('code', 'Content'), submit('Save', { go: 'file', set })),
        file: page('File', { type: 'text', text: '{kept}' }),
      }),
    );
    const view = app.view.bind(app);
    app.view = async () => {
      const root = await view();
      for (const one of flatten(root).filter(({ editable }) => editable))
        Object.assign(one, { text: '', bounds: one.bounds.with(3, one.bounds[1] + 3) });
      return root;
    };
    return app;
  };
  const [saving] = (await explored(site(), { steps: 8 })).tests;
  expect(outline(saving).filter(line => line.startsWith('type'))).toHaveLength(1);
  expect(await verdicts(saving, site, { kept: '' })).toEqual([undefined, 'present']);
});

test('a sign-in asserts more than a front page that anyone may see', async () => {
  const site = (set = { known: 'yes' }) =>
    asSite(
      appOf({
        door: signInPage({ go: 'front', set }),
        front: page('Front', button('Log out', { when: 'known' })),
      }),
    );
  const { tests } = await explored(site(), {
    steps: 8,
    values: { email: 'kim@example.com', password: 'Blue-chair-41' },
  });
  const lines = outline(named(tests, 'Sign in'));
  expect(lines).toContain('expect "Log out" to be present');
});

test('a form that two pages have is tested once', async () => {
  const adding = [field('name', 'Title'), submit('Add', { add: { to: 'cards', text: '{name}' } }), list('cards')];
  const site = asSite(
    appOf({
      home: menu('Red', 'Green'),
      Red: page('Red', ...adding),
      Green: page('Green', ...adding, { type: 'text', text: 'Filter' }, field('query', 'Search')),
    }),
  );
  const { tests } = await explored(site, { steps: 16 });
  expect(tests.filter(({ tags }) => tags.includes('add'))).toHaveLength(1);
});

test('a button that the next run would find used gives no test', async () => {
  const site = asSite(
    appOf({
      team: page('Team', button('Follow', { unless: 'follows', set: { follows: 'yes' } }), {
        type: 'text',
        text: 'You get its news',
        when: 'follows',
      }),
    }),
  );
  const { skipped } = await (await record(site, ['Follow'])).derive();
  expect(skipped.map(({ why }) => why)).toEqual(['the next run would find its button used']);
});

test('a page that is in the menu is opened from the first page, and not from where the session was', async () => {
  const withMenu = (title, ...widgets) =>
    page(
      title,
      button('Menu', { set: { open: 'yes' } }),
      ...['News', 'Jobs', 'Cache'].map(go => button(go, { id: `to_${go}`, when: 'open', go, set: { open: '' } })),
      ...widgets,
    );
  const site = asSite(
    appOf({
      home: withMenu('Start'),
      News: withMenu('Latest'),
      Jobs: withMenu('Openings'),
      Cache: withMenu('Storage', button('Save', { toast: 'Saved' })),
    }),
  );
  const { tests } = await record(site, ['Menu', 'News', 'Menu', 'Jobs', 'Menu', 'Cache', 'Save']);
  expect(outline((await tests())[0]).filter(line => line.startsWith('tap'))).toHaveLength(3);
});

test('a page of reminder that has come since the test was written is put off', async () => {
  const links = ['Change it', 'It is correct', 'Why?', 'Help'].map(text => button(text));
  const site = asSite(
    appOf({
      door: page('Door', button('Enter', { go: 'nag' })),
      nag: page('Is this still your address?', ...links, button('Remind me later', { go: 'desk' })),
      desk: page('Desk'),
    }),
  );
  expect(await failingStep(testOf(site, ['tap: Enter', 'present: Desk']), site)).toBeUndefined();
});

test.each(['Due 3 Jan', 'January 3rd', 'Saturday', '1月3日'])(
  '"%s" is not asserted, as it may be the day of the run',
  text => {
    expect([text, 'May I help?'].map(one => isSteady(one, []))).toEqual([false, true]);
  },
);

test('an item that only its number opens is not edited by a test, as the next run would edit the same one', async () => {
  const app = asSite(
    appOf({
      home: page(
        'Tickets',
        button('New ticket', { go: 'add', unless: 'kept' }),
        { type: 'text', text: '{kept}', when: 'kept' },
        button('#1', { go: 'ticket', when: 'kept' }),
      ),
      add: page('New ticket', field('title', 'Title'), submit('Create', { back: true, set: { kept: '{title}' } })),
      ticket: page('Ticket', button('Save', { toast: 'Saved' })),
    }),
  );
  const view = app.view.bind(app);
  app.view = async () => {
    const root = await view();
    if (app.screen === 'ticket') root.children[0].text = app.state.variables.get('kept');
    return root;
  };
  const { skipped } = await explored(app, { steps: 14 });
  expect(skipped.map(({ why }) => why)).toEqual([expect.stringContaining('by a number')]);
});

test.each([
  [[button('Add a new bill', { go: 'add' })], ['tap "Add a new bill"'], []],
  [[], [], ['it follows a link that only an empty list has']],
])("an empty list's offer gives way to the page's own link, or gives no test", async (own, taps, reasons) => {
  const site = asSite(
    appOf({
      home: page('Bills', ...own, list('bills'), button('Add your first bill', { go: 'add', unless: 'bills' })),
      add: page('Bill', field('title', 'Title'), submit('Save', { back: true, add: { to: 'bills', text: '{title}' } })),
    }),
  );
  const { drafts, skipped } = await (await record(site, ['Add your first bill'])).derive();
  expect(drafts.filter(({ test }) => test.tags).map(({ test }) => outline(test)[1])).toEqual(taps);
  expect(skipped.map(({ why }) => why)).toEqual(reasons);
});

test('a link that has gone once its form is saved gives no test', async () => {
  const site = asSite(
    appOf({
      home: menu('Forum'),
      Forum: page('Forum', button('Write a greeting', { go: 'write', unless: 'kept' })),
      write: page('Greeting', field('text', 'Title'), submit('Save', { back: true, set: { kept: '{text}' } })),
    }),
  );
  const { skipped } = await (await record(site, ['Forum', 'Write a greeting', 'BACK', 'Forum'])).derive();
  expect(skipped.map(({ why }) => why)).toEqual([expect.stringContaining('no longer had')]);
});
