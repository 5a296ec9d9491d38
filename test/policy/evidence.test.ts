import { describe, expect, it } from 'vitest';
import { createApp, loadApp } from '../../src/simulator/data-app/load.js';
import { outline, run } from '../replay/rig.js';
import { menu, pursue as pursueInSession, pursuing, row } from '../support/goals.js';
import { button, contextOf, dump, form, node, text } from '../support/screens.js';

const appOf = screens => createApp({ version: 1, package: 'com.example.a', name: 'A', screens });
const link = (text, go) => ({ type: 'button', text, go });
const field = (id, label, more) => ({ type: 'field', id, label, ...more });
const save = more => ({ type: 'button', text: 'Save', submit: true, ...more });

async function pursue(app, goal, values = undefined) {
  const { last, test } = await pursueInSession(app, goal, { values });
  return { ...last, test, sent: app.state.submissions.map(({ values }) => values) };
}

it('takes nothing for evidence that a screen had before the act', async () => {
  const screens = {
    start: { title: 'Home', widgets: [{ type: 'text', text: 'Next class: Algebra' }, link('New grade', 'grade')] },
    grade: { title: 'New grade', widgets: [field('subject', 'Subject'), save({ back: true })] },
  };
  expect((await pursue(appOf(screens), 'Add a grade with the subject Algebra')).verdict).toBe('unconfirmed');
});

it('does not take "Hide my address", turned off, for a hidden address', async () => {
  const widgets = [{ type: 'switch', id: 'hide', label: 'This will hide your address from others' }];
  const app = appOf({ start: { title: 'Privacy', widgets } });
  const { isReached } = await pursue(app, 'Hide my address');
  expect(Boolean(isReached)).toBe(app.values.hide === 'true');
});

describe('a goal that is reached', () => {
  it.each([
    ['shop', 'Put three linen shirts in the cart', '"3 × Linen shirt" to be present'],
    ['shop', 'Add the coffee mug to the cart, then take it out again', /Stoneware coffee mug" to be absent$/],
    ['shop', 'Subscribe to the newsletter', /newsletter" to be checked$/],
    ['shop', 'Try signing in with a wrong password and verify that an error is shown', /"Incorrect email or password"/],
    ['todo', 'Sort my tasks by priority', '"Priority" to be present'],
    ['todo', 'Create a task called "Pay rent" that is due tomorrow', '"Pay rent" to be present'],
  ])('on %s, "%s", asserts its evidence, and fails without its last action', async (name, goal, assertion) => {
    const { verdict, requirements, test } = await pursue(loadApp(name), goal);
    expect([verdict, requirements.every(({ isMet, evidence }) => isMet && evidence)]).toEqual(['reached', true]);
    expect(outline(test).slice(-2).join('\n')).toMatch(assertion);
    expect((await run(test, loadApp(name))).failure).toBeUndefined();
    const last = test.steps.findLastIndex(({ type }) => ['tap', 'press'].includes(type));
    expect((await run({ ...test, steps: test.steps.toSpliced(last, 1) }, loadApp(name))).failure).toBeDefined();
  });

  it('asserts the saved value where a toast has told of it', async () => {
    const screens = {
      start: { title: 'Home', widgets: [link('Profile', 'profile')] },
      profile: {
        title: 'Profile',
        widgets: [
          { type: 'text', text: 'You live in {city}' },
          field('city', 'City'),
          save({ toast: 'Saved successfully', back: true }),
        ],
      },
    };
    const { test } = await pursue(appOf(screens), 'Set my city to Oslo');
    expect(outline(test).at(-1)).toContain('"You live in Oslo" to be present');
  });

  it('types a name as it is given, though the user name is a part of it', async () => {
    const widgets = [field('name', 'Full name'), save({ toast: 'Saved successfully' })];
    const screens = {
      start: { title: 'Home', widgets: [link('Profile', 'profile')] },
      profile: { title: 'Profile', widgets },
    };
    const { sent } = await pursue(appOf(screens), 'Set the full name to "Robin Reed"', { username: 'robin' });
    expect(sent).toMatchObject([{ name: 'Robin Reed' }]);
  });

  it('signs up on its way, though that form has the same fields as the sign-in', async () => {
    const fields = [field('email', 'Email'), field('password', 'Password', { password: true })];
    const signIn = { user: 'email', password: 'password', message: 'Wrong email or password' };
    const screens = {
      start: { title: 'Welcome', widgets: [link('Log in', 'in'), link('Create an account', 'up')] },
      in: {
        title: 'Log in',
        widgets: [...fields, { type: 'button', text: 'Log in', submit: true, signIn, go: 'home' }],
      },
      up: { title: 'Join', widgets: [...fields, { type: 'button', text: 'Sign up', submit: true, go: 'home' }] },
      home: { title: 'Home', widgets: [link('Statistics', 'figures')] },
      figures: { title: 'Statistics' },
    };
    expect((await pursue(appOf(screens), 'Open the statistics')).verdict).toBe('reached');
  });

  it('takes "my name" for the only field that is one', async () => {
    const widgets = [field('shown', 'Display name'), field('city', 'City'), save({ toast: 'Saved successfully' })];
    const { sent } = await pursue(appOf({ start: { title: 'Profile', widgets } }), 'Change my name to Robin');
    expect(sent).toMatchObject([{ shown: 'Robin', city: '' }]);
  });

  it('opens an item that is called by a verb', async () => {
    const screens = {
      start: {
        title: 'Chores',
        widgets: [{ type: 'list', id: 'chores', items: ['Sweep', 'Book dentist'], open: { go: 'chore' } }],
      },
      chore: { title: 'Book dentist' },
    };
    expect((await pursue(appOf(screens), 'Open the chore "Book dentist"')).verdict).toBe('reached');
  });

  it('knows its place by a text far down a busy screen', async () => {
    const words = Array.from({ length: 8 }, (_, at) => [...'abcdefg'].map(end => `w${'klmnopqr'[at]}${end}`).join(' '));
    const texts = [...words, 'Greenhouse'].map(text => ({ type: 'text', text }));
    const widgets = [field('name', 'Name'), save({ toast: 'Saved successfully' }), ...texts];
    const { sent } = await pursue(
      appOf({ start: { title: 'New plant', widgets } }),
      'Add a plant called Fern in the greenhouse',
    );
    expect(sent).toMatchObject([{ name: 'Fern' }]);
  });

  it.each([
    ['Deactivate the user "Kim"', ''],
    ['Archive the user "Kim"', 'true'],
  ])('does "%s" by a box in the form of the item', async (goal, isOn) => {
    const widgets = [
      field('name', 'Name', { value: 'Kim' }),
      { type: 'checkbox', id: 'active', label: 'Active', checked: true },
      { type: 'checkbox', id: 'archived', label: 'Archived' },
      save({ toast: 'Saved successfully' }),
    ];
    const screens = {
      start: { title: 'Users', widgets: [{ type: 'list', id: 'users', items: ['Lee', 'Kim'], open: { go: 'user' } }] },
      user: { title: 'Edit user', widgets },
    };
    const { sent } = await pursue(appOf(screens), goal);
    expect(sent).toMatchObject([{ name: 'Kim', active: isOn, archived: isOn }]);
  });

  it('gives a value to the list that its label names, though a box elsewhere has its text', async () => {
    const widgets = [
      field('title', 'Title'),
      { type: 'dropdown', id: 'payer', label: 'Who paid?', options: ['Lee', 'Kim'], value: 'Lee' },
      { type: 'checkbox', id: 'shares', label: 'Kim', checked: true },
      save({ toast: 'Saved successfully' }),
    ];
    const { sent } = await pursue(appOf({ start: { title: 'New bill', widgets } }), 'Add a bill "Tea" paid by Kim');
    expect(sent).toMatchObject([{ title: 'Tea', payer: 'Kim' }]);
  });

  it('chooses the options that it names, also the kind of thing', async () => {
    const widgets = [
      { type: 'radio', id: 'kind', label: 'Kind', options: ['Expense', 'Income'], value: 'Expense' },
      field('amount', 'Amount', { inputType: 'number' }),
      { type: 'dropdown', id: 'purse', label: 'Purse', options: ['Cash', 'Card'], value: 'Cash' },
      save({ toast: 'Saved successfully' }),
    ];
    const { verdict, sent } = await pursue(
      appOf({ start: { title: 'New entry', widgets } }),
      'Record an income of 80 with purse Card',
    );
    expect([verdict, sent]).toMatchObject(['reached', [{ kind: 'Income', amount: '80', purse: 'Card' }]]);
  });
});

describe('a goal is not claimed', () => {
  it('where the app takes the form and shows nothing of it', async () => {
    const screens = {
      start: { title: 'Plants', widgets: [link('New plant', 'new')] },
      new: { title: 'New plant', widgets: [field('name', 'Name'), save({ back: true })] },
    };
    const { verdict, isReached, requirements, test, sent } = await pursue(appOf(screens), 'Add a plant called Fern');
    expect([verdict, isReached, test, sent.length]).toEqual(['unconfirmed', false, undefined, 1]);
    expect(requirements).toMatchObject([
      { kind: 'act', text: 'Add a plant called Fern', isMet: false },
      { kind: 'value', text: 'Name is "Fern"', isMet: false },
    ]);
  });

  it.each([
    ['the form makes another thing', 'Add a shed called Fern'],
    ['a value has no field', 'Add a plant called Fern with the price 5'],
    ['no field has that name', 'Set the watering interval to 3'],
    ['a value is only described', 'Add a plant with a photo'],
    ['its form is an editor', 'Create a new garden'],
    ['the app has no such place', 'Add a plant called Fern in the calendar'],
    ['a part is not understood', 'Add a plant called Fern unless it is listed'],
  ])('and saves nothing, where %s', async (_, goal) => {
    const screens = {
      start: {
        title: 'Garden',
        widgets: [
          link('New plant', 'new'),
          link('Garden', 'edit'),
          { type: 'switch', id: 'rain', label: 'Rain alerts' },
        ],
      },
      edit: {
        title: 'Edit garden',
        widgets: [
          field('own', 'Name', { value: 'Yard' }),
          field('size', 'Size'),
          save({ toast: 'Saved successfully' }),
        ],
      },
      new: { title: 'New plant', widgets: [field('name', 'Name'), save({ toast: 'Saved successfully', back: true })] },
    };
    const app = appOf(screens);
    const { verdict, sent } = await pursue(app, goal);
    expect([verdict, sent, app.state.pressed.includes('Rain alerts')]).toEqual(['given-up', [], false]);
  });

  it('and changes no other title, where the item that it has added has none to change', async () => {
    const screens = {
      start: { title: 'Garden', widgets: [link('New plant', 'new'), link('Settings', 'settings')] },
      new: { title: 'New plant', widgets: [field('name', 'Name'), save({ toast: 'Saved successfully', back: true })] },
      settings: { title: 'Settings', widgets: [field('title', 'Title', { value: 'Yard' }), save({ back: true })] },
    };
    const { isReached, sent } = await pursue(appOf(screens), 'Add a plant called Fern and change the title to Ivy');
    expect([isReached, sent.length]).toEqual([false, 1]);
  });

  it('where its own check does not hold', async () => {
    const { verdict, requirements } = await pursue(loadApp('todo'), 'Add "Tea" and check that "Coffee" is listed');
    expect([verdict, requirements.map(({ isMet }) => isMet)]).toEqual(['unconfirmed', [true, true, false]]);
  });

  it.each([
    ['Fern', true],
    ['Ivy', false],
  ])('where only another item has the state that it expects (%s: %s)', async (name, isReached) => {
    const widgets = [{ type: 'list', id: 'plants', items: ['Fern · thirsty', 'Ivy', 'Moss'] }];
    const app = appOf({ start: { title: 'Plants', widgets } });
    expect((await pursue(app, `Check that "${name}" is thirsty`)).isReached).toBe(isReached);
  });

  it.each([true, false])('where the state that it expects is only the caption of a box (%s)', async checked => {
    const widgets = [
      { type: 'text', text: 'Status' },
      { type: 'checkbox', id: 'active', label: 'Active', checked },
    ];
    const app = appOf({ start: { title: 'Plant', widgets } });
    expect((await pursue(app, 'Check that the status is Active')).isReached).toBe(checked);
  });

  it('where the app takes what it should refuse', async () => {
    const screens = {
      start: { title: 'New plant', widgets: [field('name', 'Name'), save({ go: 'list' })] },
      list: { title: 'Plants' },
    };
    expect((await pursue(appOf(screens), 'A plant cannot be saved without a name')).reason).toContain('did not refuse');
  });

  it("where a refusal is read into a box's label, or stands beside word of success", async () => {
    const verdictOn = async (...answer) => {
      const next = pursuing('A plant named Fern cannot be added', { ended: { result: 'rejected' } });
      await next(contextOf(form({ heading: 'New plant' }, 'Name', { button: 'Add plant' })));
      return (await next(contextOf(dump(...answer)))).isReached ?? false;
    };
    const demand = text('Select Fern', row(0));
    const taken = text('That name is already taken.', row(0));
    expect([
      await verdictOn(taken),
      await verdictOn(taken, text('The plant was added successfully.', row(1))),
      await verdictOn(demand, node('CheckBox', { text: 'Select Fern', at: row(1), checkable: true })),
    ]).toEqual([true, false, false]);
  });

  it('where the app refuses its value, which is not replaced by another', async () => {
    const rules = [{ max: 20, message: 'The interval must be at most 20' }];
    const widgets = [field('days', 'Interval', { inputType: 'number', rules }), save({ toast: 'Saved successfully' })];
    const { reason, sent } = await pursue(appOf({ start: { title: 'Watering', widgets } }), 'Set the interval to 30');
    expect([reason, sent.filter(({ days }) => days !== '30')]).toEqual([
      expect.stringContaining('refused the value'),
      [],
    ]);
  });

  it('where a page that refuses a sign-up repeats the name', async () => {
    const next = pursuing('Create an account');
    await next(contextOf(form({ heading: 'Register' }, 'Username', 'Email', { button: 'Register' })));
    const refusal = dump(text('Register', row(0)), text('The username is already taken.', row(1)));
    expect((await next(contextOf(refusal))).isReached).not.toBe(true);
  });

  it('where it would pay, and says what allows that', async () => {
    const { verdict, reason } = await pursue(loadApp('shop'), 'Buy the coffee mug');
    expect([verdict, reason]).toEqual(['given-up', expect.stringContaining('allow: [pay]')]);
  });

  it('where a press only leads to a page', async () => {
    const next = pursuing('export the plants');
    await next(menu('Plants', 'Export plants'));
    expect((await next(menu('Formats', 'Help'))).isReached).not.toBe(true);
  });
});

describe('an item', () => {
  const list = (...names) => {
    const rowOf = (name, at) => {
      const [, top, , bottom] = row(at);
      return node(
        'LinearLayout',
        { at: row(at), clickable: true },
        text(name, [0, top, 800, bottom]),
        button('Delete', [820, top, 1080, bottom]),
      );
    };
    return contextOf(
      dump(
        text('Drinks', [0, 100, 1080, 200]),
        node('ListView', { id: 'drinks', at: [0, 300, 1080, 2400] }, ...names.map(rowOf)),
      ),
    );
  };

  it('is removed by the button of its own row, and is gone only from its list', async () => {
    const next = pursuing('Delete "Tea"');
    expect((await next(list('Green tea', 'Tea'))).action.target.bounds[1]).toBe(row(1)[1]);
    expect((await next(menu('Somewhere else', 'Help'))).isReached).not.toBe(true);
    expect((await next(list('Green tea'))).isReached).toBe(true);
  });

  it('is gone from a list that it leaves empty', async () => {
    const next = pursuing('Delete "Tea"');
    await next(list('Tea'));
    expect((await next(list())).isReached).toBe(true);
  });

  it('is not one with a longer name', async () => {
    expect((await pursuing('Delete "Tea"')(list('Green tea'))).action.target?.label).not.toBe('Delete');
  });

  it('keeps its commands behind a long press', async () => {
    const plain = contextOf(
      dump(
        text('Drinks', [0, 100, 1080, 200]),
        node('ListView', { at: [0, 300, 1080, 2400] }, node('TextView', { text: 'Tea', at: row(0), clickable: true })),
      ),
    );
    const next = pursuing('Archive "Tea"');
    expect([(await next(plain)).action.type, (await next(plain)).action.type]).toEqual(['tap', 'long-tap']);
    expect((await next(menu('1 selected', 'Share', 'Archive'))).target.widget.text).toBe('Archive');
  });
});

it('a tour is skipped once it is gone', async () => {
  const next = pursuing('skip the tutorial');
  expect((await next(menu('Welcome', 'Next', 'Skip'))).target.widget.text).toBe('Skip');
  expect((await next(menu('Home', 'Plants'))).checks).toEqual([{ type: 'absent', text: 'Skip' }]);
});

it('a stepper is pressed until it shows the value', async () => {
  const stepper = count =>
    contextOf(
      dump(
        text('Guests', row(0)),
        button('−', [0, 800, 200, 950]),
        text(String(count), [300, 800, 500, 950]),
        button('+', [600, 800, 800, 950]),
      ),
    );
  const next = pursuing('Set the guests to 3');
  const moves = [await next(stepper(1)), await next(stepper(2)), await next(stepper(3))];
  expect(moves.map(({ target, isReached }) => isReached ?? target.widget.text)).toEqual(['+', '+', true]);
});
