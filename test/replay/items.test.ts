// What a test needs and asserts of an item, beyond its row.
import { expect, test } from 'vitest';
import { appOf, explored, failingStep, named, outline, verdicts } from './rig.js';
import { button, field, list, page, signInPage, submit } from './screens.js';

test('a rename asserts that the old name has gone', async () => {
  const app = (set = { name: '{title}' }) =>
    appOf({
      notes: page(
        'Notes',
        { type: 'list', id: 'notes', when: 'name', items: ['{name}'], open: { go: 'edit' } },
        { type: 'list', id: 'copies', when: 'copy', items: ['{copy}'] },
        button('New note', { go: 'add' }),
      ),
      add: page('New note', field('title', 'Title'), submit('Save', { set: { name: '{title}' }, back: true })),
      edit: page('Edit note', field('title', 'Title', { value: '{name}' }), submit('Save', { set, back: true })),
    });
  const { tests } = await explored(app(), { steps: 20 });
  expect(await verdicts(named(tests, 'Edit note'), app, { copy: '{title}' })).toEqual([undefined, 'absent']);
});

test("a value that only the item's own screen shows is asserted there", async () => {
  const app = (text = '{kept}') =>
    appOf({
      notes: page('Notes', list('notes', { open: { go: 'note' } }), button('New note', { go: 'add' })),
      add: page(
        'New note',
        field('title', 'Title'),
        field('body', 'Description'),
        submit('Save', { set: { kept: '{body}' }, add: { to: 'notes', text: '{title}' }, back: true }),
      ),
      note: page('Note', { type: 'text', text }),
    });
  const { tests } = await explored(app());
  expect(await verdicts(named(tests, 'New note'), app, 'Lost')).toEqual([undefined, 'present']);
});

test('a form that shows an earlier item has that added first, though it was never refused', async () => {
  const app = () =>
    appOf({
      home: page(
        'Garage',
        field('model', 'Model'),
        submit('Add', { set: { bike: '{model}' }, add: { to: 'bikes', text: '{model}' } }),
        list('bikes'),
        button('Ride', { go: 'ride' }),
      ),
      ride: page(
        'Plan a ride',
        { type: 'text', text: '{bike}' },
        field('title', 'Destination'),
        button('Submit', { id: 'send', unless: 'bikes', toast: 'You must have a bike' }),
        submit('Submit', { id: 'send', when: 'bikes', go: 'rides', add: { to: 'rides', text: '{title}' } }),
      ),
      rides: page('Rides', list('rides')),
    });
  const { tests } = await explored(app());
  expect(await failingStep(named(tests, 'Plan a ride'), app())).toBeUndefined();
});

test('a toast that is all there is to see gives a test only if it is sure to be no refusal', async () => {
  const remarks = field('text', 'Your remarks');
  const app = appOf({
    home: page(
      'Home',
      button('Feedback', { go: 'feedback' }),
      button('Review', { go: 'review' }),
      button('Reserve', { toast: 'Room reserved' }),
      button('Book', { toast: 'Fully booked' }),
    ),
    feedback: page('Feedback', remarks, submit('Submit', { toast: 'Our desk is having a nap' })),
    review: page('Review', remarks, submit('Submit', { toast: 'Much obliged!', back: true })),
  });
  const { tests, skipped } = await explored(app, { allow: ['send', 'pay'] });
  expect(
    tests
      .flatMap(outline)
      .filter(line => line.includes('toast'))
      .sort(),
  ).toEqual(['expect a toast "Much obliged!"', 'expect a toast "Room reserved"']);
  expect(skipped.map(({ why }) => why).sort()).toEqual([
    'the app said "Fully booked"',
    'the app said only "Our desk is having a nap", which may be a refusal',
  ]);
});

test('a box over a list that takes either of two things is a search', async () => {
  const app = (filter = 'query') =>
    appOf({
      find: page('Books', field('query', 'Title or author', { resourceId: 'box' }), {
        type: 'list',
        id: 'books',
        filter,
        items: ['Emma', 'Dracula'],
      }),
    });
  const { tests } = await explored(app());
  expect(await verdicts(named(tests, 'Search'), app, 'nothing')).toEqual([undefined, 'absent']);
});

test('a drop-down that was left as it came is set, where the result names it and a server may reorder it', async () => {
  const app = (value = 'Garden') =>
    appOf({
      in: signInPage({ go: 'add', clearHistory: true }),
      add: page(
        'New task',
        { type: 'dropdown', id: 'project', label: 'Project', options: ['Attic', 'Garden'], value },
        field('title', 'Title'),
        submit('Save', { add: { to: 'tasks', text: '{title} in {project}' }, go: 'tasks' }),
      ),
      tasks: page('Tasks', list('tasks')),
    });
  const { tests } = await explored(app(), { steps: 15 });
  const adding = named(tests, 'New task');
  expect(outline(adding)).toContainEqual(expect.stringMatching(/in Garden.* present/));
  expect(await failingStep(adding, app('Attic'))).toBeUndefined();
});
