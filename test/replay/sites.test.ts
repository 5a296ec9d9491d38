// What a site is tested for as a native app is, and what only a site has.
import { expect, test } from 'vitest';
import { isSteady } from '../../src/derive/changes.js';
import { appOf, asSite, explored, failingStep, named, testOf, verdicts } from './rig.js';
import { button, field, menu, page, signUpPage, submit } from './screens.js';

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
