// Functions whose effect takes more than one look to show. Each test passes, and fails where its function is broken.
import { expect, test } from 'vitest';
import { appOf, explored, failingStep, named, outline, record, verdicts } from './rig.js';
import { button, field, list, menu, page, signInPage, signUpPage, submit } from './screens.js';

test('a form that saves in silence is sent once, and its figures are found in a list that was not seen before', async () => {
  const app = (text = '{litres} l at {price}') =>
    appOf({
      home: menu('Fuel'),
      Fuel: page(
        'Fuel',
        field('litres', 'Litres', { inputType: 'number' }),
        field('price', 'Price', { inputType: 'decimal' }),
        submit('Save', { add: { to: 'fills', text }, set: { isFilled: 'yes' } }),
        button('History', { go: 'History' }),
      ),
      History: page('History', list('fills')),
    });
  const { tests, taps } = await explored(app());
  expect(taps.filter(tap => tap === 'Save')).toHaveLength(1);
  expect(await verdicts(named(tests, 'Fuel: Save'), app, '0 l at {price}')).toEqual([undefined, 'present']);
});

test('a form that refuses in silence is tried in full once its values have not turned up', async () => {
  const app = appOf({
    home: menu('Profile'),
    Profile: {
      ...page('Profile', field('city', 'City', { rules: [{ taken: 2 }] }), submit('Save', { go: 'saved' })),
      errors: 'silent',
    },
    saved: page('Saved'),
  });
  await explored(app);
  expect([...app.state.visited]).toContain('saved');
});

test('a form that needs an item is tried again once there is one, and its test adds that first', async () => {
  const app = (effects = { add: { to: 'rides', text: '{title}' } }) =>
    appOf({
      home: menu('Ride'),
      Ride: page(
        'Plan a ride',
        field('title', 'Title'),
        button('Submit', { id: 'send', unless: 'bikes', toast: 'You must have a bike' }),
        submit('Submit', { id: 'send', when: 'bikes', go: 'rides', ...effects }),
        button('Garage', { go: 'Garage' }),
      ),
      rides: page('Rides', list('rides')),
      Garage: page('Garage', list('bikes'), button('New bike', { go: 'bike' })),
      bike: page(
        'New bike',
        field('model', 'Model'),
        submit('Register', { add: { to: 'bikes', text: '{model}' }, back: true }),
      ),
    });
  const { tests } = await explored(app());
  expect(named(tests, 'New bike: Register').tags).toEqual(['form', 'add']);
  expect(await verdicts(named(tests, 'Plan a ride'), app, {})).toEqual([undefined, 'present']);
});

test('a search that finds nothing is made again, and its test has only the query that finds an item', async () => {
  const app = appOf({
    find: { ...page('Search', field('query', 'Search', { enter: 'submit' })), next: { go: 'hits' } },
    hits: page('Results', { type: 'list', id: 'hits', filter: 'query', items: ['Oak', 'Maple'] }),
  });
  const steps = outline(named((await explored(app)).tests, 'Search'));
  expect(steps.filter(step => step.includes('"query"'))).toEqual([expect.stringContaining('"Oak"')]);
  expect(steps).toContainEqual(expect.stringMatching(/^expect .*"Oak".* present/));
});

test('a list of one item is filtered until it is empty, and then found again', async () => {
  const app = (filter = 'query') =>
    appOf({ find: page('Trees', field('query', 'Search'), { type: 'list', id: 'trees', filter, items: ['Oak'] }) });
  const { tests } = await explored(app());
  expect(await verdicts(named(tests, 'Search'), app, 'nothing')).toEqual([undefined, 'absent']);
});

test('a press whose button gives way asserts what took its place', async () => {
  const app = (set = { done: 'yes' }) =>
    appOf({
      home: page('Requests', button('Approve', { unless: 'done', set }), {
        type: 'text',
        when: 'done',
        text: 'All caught up',
      }),
    });
  const { tests } = await explored(app());
  expect(await verdicts(named(tests, 'Requests: Approve'), app, {})).toEqual([undefined, 'present']);
});

test('what is done to an item on its page is looked for in the other lists, and undone from there', async () => {
  const app = (text = '{item}') =>
    appOf({
      home: menu('Loans', 'Books'),
      Loans: page('On loan', list('loans', { remove: 'Return' })),
      Books: page('Books', { type: 'list', id: 'books', items: ['Emma', 'Dracula'], open: { go: 'book' } }),
      book: page('Details', button('Borrow', { add: { to: 'loans', text }, back: true })),
    });
  const { tests } = await explored(app());
  const borrowing = tests.find(({ name }) => /^Borrow (Emma|Dracula)$/.test(name));
  expect(await verdicts(borrowing, app, 'Ulysses')).toEqual([undefined, 'present']);
  expect(await failingStep(named(tests, 'Remove from On loan'), app())).toBeUndefined();
});

test('a step with only radio buttons is part of its function', async () => {
  const app = (effects = { add: { to: 'guests', text: '{guest}' } }) =>
    appOf({
      join: signUpPage({ go: 'home', clearHistory: true }),
      home: page('Guests', list('guests'), button('Add a guest', { go: 'who' })),
      who: page('Who?', field('guest', 'Name'), submit('Next', { go: 'meal' })),
      meal: page(
        'Which meal?',
        { type: 'radio', id: 'meal', label: 'Meal', options: ['Fish', 'Beans'], rules: [{ required: true }] },
        submit('Finish', { go: 'home', clearHistory: true, ...effects }),
      ),
    });
  const { tests } = await explored(app());
  expect(await verdicts(named(tests, 'Add a guest'), app, {})).toEqual([undefined, 'present']);
});

test('an order is found in its list, and a removal after a restart, in an app that stays signed in', async () => {
  const app = appOf({
    in: { ...signInPage({ go: 'home', clearHistory: true, set: { isIn: 'yes' } }), skip: { when: 'isIn', to: 'home' } },
    home: page(
      'Shop',
      button('Orders', { go: 'orders' }),
      button('Labels', { go: 'labels' }),
      button('Desk', { go: 'desk' }),
    ),
    orders: page('Your orders', list('orders')),
    labels: page(
      'Labels',
      field('title', 'Title'),
      submit('Add', { add: { to: 'labels', text: '{title}' } }),
      list('labels', { remove: 'Delete' }),
    ),
    desk: page('Desk', button('Place order', { toast: 'Order placed', add: { to: 'orders', text: 'Parcel' } })),
  });
  const values = { email: 'kim@corp.example', password: 'correct horse 9' };
  const { tests } = await explored(app, { values, allow: ['pay', 'delete'] });
  expect(outline(named(tests, 'Place order'))).toContainEqual(expect.stringMatching(/"Parcel".* present/));
  expect(outline(named(tests, 'Delete from Labels'))).toContain('launch the app');
});

test.each([
  ['dropdown', 'Set Units to Miles', 'present'],
  ['radio', 'Choose Miles', 'checked'],
])('a setting in a %s is changed, saved and seen again', async (type, name, assertion) => {
  const app = (set = {}) =>
    appOf({
      join: signUpPage({ go: 'home', clearHistory: true, set: { units: 'Metres' } }),
      home: menu('Maps'),
      Maps: page(
        'Maps',
        { type, id: 'units', label: 'Units', options: ['Metres', 'Miles'], value: '{units}' },
        submit('Save', { back: true, set }),
      ),
    });
  const { tests } = await explored(app());
  expect(tests.map(one => one.name)).toEqual(['Sign up', name]);
  expect(await verdicts(named(tests, name), app, { units: 'Metres' })).toEqual([undefined, assertion]);
});

test('the choices that a button takes, and the app does not keep, give one test of that button', async () => {
  const radio = (id, options) => ({ type: 'radio', id, label: id, options, value: options[0] });
  const app = appOf({
    home: menu('Hold'),
    Hold: page(
      'Place hold',
      radio('Branch', ['Central', 'Eastgate']),
      radio('Print', ['Normal', 'Large']),
      submit('Confirm', { toast: 'Hold saved', back: true }),
    ),
  });
  const { tests } = await explored(app);
  expect(tests.map(({ name }) => name)).toEqual([expect.stringContaining('Place hold')]);
});

test('a form that only leads on has no test of its own where another goes on from it', async () => {
  const app = appOf({
    home: menu('Address'),
    Address: page('Address', field('street', 'Street'), submit('Next', { go: 'review' })),
    review: page('Review', button('Terms', { go: 'terms' }), button('Confirm', { unless: 'ok', set: { ok: 'yes' } }), {
      type: 'text',
      text: 'A van is on its way',
      when: 'ok',
    }),
    terms: page('Terms'),
  });
  const tests = await (await record(app, ['Address', 'Terms', 'BACK', 'Confirm'])).tests();
  expect(tests.map(one => outline(one).at(-2))).toEqual([expect.stringContaining('A van')]);
});
