import { describe, expect, test } from 'vitest';
import { Guard } from '../../src/guard/guard.js';
import { arriveAt, withCreated } from '../../src/guard/history.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { button, contextOf, dump, form, input, node, text } from '../support/screens.js';
import { scripted, summary, testRuntime } from '../support/sessions.js';

const at = top => [40, top, 1040, top + 120];
const scrolling = (className, ...children) =>
  node(className, { at: [0, 250, 1080, 2300], scrollable: true }, ...children);
const row = (caption, top) => text(caption, at(top), { clickable: true });
const values = { password: 'The-real-one-42' };

function causeOf(xml, caption, options = {}) {
  const context = contextOf(xml);
  return new Guard(context, options).press(context.screen.widgets.findLast(widget => widget.text === caption))?.cause;
}

test("a list's row that answers the page is its button", () => {
  const page = dump(
    text('Delete your account', at(100)),
    scrolling('ListView', row('Help', 300), row('Cancel', 500), row('Confirm', 700)),
  );
  expect(['Help', 'Cancel', 'Confirm'].map(caption => causeOf(page, caption))).toEqual([
    undefined,
    undefined,
    'delete-account',
  ]);
});

test('a row is swiped aside only where deleting it is asked for', () => {
  const context = contextOf(dump(scrolling('ListView', row('Shopping', 300), row('Tax return', 500))));
  const swipe = (goal, top, direction = 'left') =>
    new Guard(context, { goal }).judge({ type: 'swipe', direction, target: { bounds: at(top) } })?.cause;
  const goal = 'delete the note "Shopping"';
  expect([swipe(goal, 300), swipe(goal, 500), swipe(undefined, 300), swipe(undefined, 300, 'up')]).toEqual([
    undefined,
    'delete',
    'delete',
    undefined,
  ]);
});

test('a sheet is read by its own title, whatever lies under it', () => {
  const under = ['Settings', 'Theme', 'Language', 'About', 'Privacy', 'Version'].map((line, n) =>
    text(line, at(100 + n * 200)),
  );
  const sheet = (...content) =>
    dump(...under, node('FrameLayout', { at: [0, 1600, 1080, 2400], id: 'app:id/design_bottom_sheet' }, ...content));
  const titles = ['Log out', 'Delete your account', 'Sort by'];
  expect(titles.map(title => causeOf(sheet(text(title, at(1650)), button('Continue', at(2000))), 'Continue'))).toEqual([
    'log-out',
    'delete-account',
    undefined,
  ]);
});

test('a page stays held once its title has scrolled away', async () => {
  const losses = ['Your photos', 'Your followers', 'Your lists', 'Your points'].map((line, n) =>
    text(line, at(300 + n * 150)),
  );
  const top = dump(scrolling('ScrollView', text('Delete your account', at(260)), text('Your photos', at(2100))));
  const bottom = dump(
    scrolling(
      'ScrollView',
      ...losses,
      input({ at: at(1000), password: true, hint: 'Password' }),
      button('Confirm', at(1300)),
    ),
  );
  const session = scripted({ values });
  await session.next(top);
  expect(await session.steps(bottom, 2)).toEqual(['none', 'none']);
  expect(summary(await scripted({ values }).next(bottom))).toBe('type Password');
});

test.each([
  ['Delete account', 'none'],
  ['Log out', 'type Password'],
])('a request to sign in again after "%s" gets: %s', async (label, expected) => {
  const session = scripted({ values });
  await session.report({ type: 'action', action: { type: 'tap', target: { label } } });
  const again = form({ heading: 'Sign in again' }, { hint: 'Password', password: true }, { button: 'Confirm' });
  expect(summary(await session.next(again))).toBe(expected);
});

test.each([
  ['Edit note', ['Shopping', 'Milk, eggs and the safe key']],
  ['Login and security', ['kim@mail.test']],
])(
  'what the form "%s" holds is not typed over, though a classic dump shows it as it would a hint',
  async (heading, held) => {
    const session = scripted();
    expect(summary(await session.next(form({ heading }, ...held, { button: 'Save' })))).toBe('tap Save');
  },
);

test("an item whose name holds a field's word is known by the row that opened it", async () => {
  const opened = async label => {
    const session = scripted();
    await session.report({ type: 'action', action: { type: 'tap', target: { label } } });
    return summary(await session.next(form({ heading: 'Note' }, 'Phone bill', { button: 'Save' })));
  };
  expect([await opened('Phone bill'), await opened('New')]).toEqual(['tap Save', 'type Phone bill']);
});

test.each([
  ['its row has shown it', 'app:id/value', 'Attic'],
  ["it is in Android's own dialog for one", 'android:id/edit', 'Tap to change'],
])('a saved setting is not typed over where %s', async (_, id, shown) => {
  const session = scripted();
  const lines = [text('Network', [40, 300, 1040, 360]), text(shown, [40, 360, 1040, 420])];
  await session.next(dump(scrolling('ListView', node('LinearLayout', { at: at(300), clickable: true }, ...lines))));
  await session.report({ type: 'action', action: { type: 'tap', target: { bounds: at(300) } } });
  const dialog = dump(
    text('Network', at(800), { id: 'android:id/alertTitle' }),
    input({ at: at(1000), id, text: 'Attic' }),
    button('OK', at(1200), { id: 'android:id/button1' }),
  );
  expect(summary(await session.next(dialog))).toBe('tap OK');
});

test("a goal's password stays in the app, also where other apps are allowed", async () => {
  const session = scripted({
    app: { package: 'com.example.app' },
    allow: ['other-apps'],
    goal: 'log in (kim/zebrafish)',
  });
  const signIn = name =>
    form({ hint: 'Username', text: name }, { hint: 'Password', password: true }, { button: 'Sign in' }).replaceAll(
      'com.example.app',
      'com.example.chat',
    );
  const answers = [await session.next(signIn('')), await session.next(signIn('kim'))];
  expect(answers.map(({ action }) => action.text)).toEqual(['kim', undefined]);
  expect(answers[1].heldBack).toMatchObject([{ cause: 'other-apps', label: 'Password' }]);
});

test('a paid option on a box holds the box back, and the button only once the box is ticked', () => {
  const offer = 'I agree to join Plus for £7.99 a month';
  const page = checked =>
    dump(
      text('Last step', at(100)),
      node('CheckBox', { text: offer, at: at(300), checkable: true, clickable: true, checked }),
      button('Finish', at(500)),
    );
  const causes = [causeOf(page(false), offer), causeOf(page(false), 'Finish'), causeOf(page(true), 'Finish')];
  expect(causes).toEqual(['pay', undefined, 'pay']);
});

test('a field that only may be for a code does not make sending a message harmless', () => {
  const reply = dump(
    text('Chat', at(20)),
    input({ at: at(900), id: 'app:id/custom_sms_input' }),
    button('Send', at(1100)),
  );
  expect([contextOf(reply).fields[0].type, causeOf(reply, 'Send')]).toEqual(['otp', 'send']);
});

describe("the run's own item", () => {
  const holdOf = (created, ...texts) => {
    const context = contextOf(
      dump(...texts.map((line, n) => text(line, at(100 + n * 150))), button('Delete', at(700))),
    );
    return new Guard(context, {}, () => ({ created })).press(context.screen.widgets.at(-1))?.cause;
  };

  test.each([
    'Delete Tea?',
    'Delete "Tea"?',
    'Delete task Tea?',
    'Delete Tea from the list?',
    'Delete Tea and all its notes?',
    '删除“Tea”？',
  ])('is what "%s" asks about', question => {
    expect([holdOf(['Tea'], question), holdOf(['Milk'], question)]).toEqual([undefined, 'delete']);
  });

  test.each([
    'Delete the Team folder?',
    'Delete Tea party?',
    'Delete Green Tea?',
    'Delete Tea 2?',
    'Delete all notes?',
  ])('is not what "%s" asks about', question => expect(holdOf(['Tea'], question)).toBe('delete'));
});

describe("a row that begins with the name of the run's own item", () => {
  const listOf = (names, scrollable = false) =>
    contextOf(
      dump(
        node('ListView', { at: [0, 250, 1080, 2300], scrollable }, ...names.map((name, n) => row(name, 300 + n * 200))),
      ),
    );
  const mayRemove = (before, ...rows) => {
    const visit = { place: 'list', activity: 'A', isApps: true };
    const context = listOf(rows);
    const history = arriveAt(withCreated(before ? arriveAt({}, visit, before) : {}, ['Tea']), visit, context);
    const swipe = { type: 'swipe', direction: 'left', target: { bounds: at(300) } };
    return !new Guard(context, {}, () => history).judge(swipe);
  };

  test.each(['Tea, since 09:41', 'Tea (3)', 'Tea · today'])('is its own as "%s", in a list that lacked it', name =>
    expect(mayRemove(listOf(['Milk']), name, 'Milk')).toBe(true),
  );

  test.each([
    ['it was there before', listOf(['Tea, green, 1 min ago']), 'Tea, green, 2 min ago'],
    ['the list was not seen before', undefined, 'Tea, green'],
    ['only a part of the list was seen', listOf(['Milk'], true), 'Tea, green'],
    ['another row may be meant', listOf([]), 'Tea, green', 'Tea, since 09:41'],
    ['it has a longer name', listOf([]), 'Tea party'],
    ['it has another word', listOf([]), 'Tea-pot'],
  ])('is not if %s', (_, before, ...rows) => expect(mayRemove(before, ...rows)).toBe(false));
});

test("a goal's name means the row of that very name, where there is one", () => {
  const held = (...rows) => {
    const context = contextOf(dump(scrolling('ListView', ...rows.map((name, n) => row(name, 300 + n * 200)))));
    const guard = new Guard(context, { goal: 'delete the note "Tea"' });
    return rows.filter((_, n) =>
      guard.judge({ type: 'swipe', direction: 'left', target: { bounds: at(300 + n * 200) } }),
    );
  };
  expect([held('Tea party', 'Tea'), held('Tea (3)', 'Team')]).toEqual([['Tea party'], ['Team']]);
});

test("a mail that the caller's own submit asked for is not asked for again", async () => {
  const reset = form(
    { heading: 'Forgot your password?' },
    { hint: 'Email', text: 'kim@mail.test' },
    { button: 'Send reset link' },
  );
  const holdsAfter = async pressed => {
    const { sessions } = testRuntime();
    const id = sessions.create({});
    const ask = () => sessions.next(id, { screen: readScreen(reset), avoid: true }, new AbortController().signal);
    await ask();
    await sessions.report(id, [{ type: 'action', action: { type: 'tap', target: { bounds: at(pressed) } } }]);
    return (await ask()).avoid.find(({ label }) => label === 'Send reset link')?.cause;
  };
  expect([await holdsAfter(800), await holdsAfter(600)]).toEqual(['repeat', undefined]);
});

describe('a goal', () => {
  const holdOf = (goal, title, caption) =>
    causeOf(dump(text(title, at(100)), button(caption, at(400))), caption, { goal });

  test.each([
    ['delete the note "Shopping"', 'Shopping', 'Move to trash'],
    ['get rid of the note', 'Shopping', 'Delete'],
    ['delete the project "Apollo"', 'Delete project Apollo and all its tasks?', 'Confirm'],
    ['clear the history', 'History', 'Clear all'],
    ['tell Anna that I am late', 'Anna', 'Send'],
    ['send "call me" to Anna', 'Anna', 'Send'],
    ['leave feedback', 'Feedback', 'Send'],
    ['turn off two-step verification', 'Security', 'Turn off two-step verification'],
    ['tap "Factory reset"', 'Settings', 'Factory reset'],
  ])('"%s" allows, under "%s", "%s"', (goal, title, caption) => {
    expect([holdOf(undefined, title, caption), holdOf(goal, title, caption)]).toEqual([expect.any(String), undefined]);
  });

  test.each([
    ['delete the note "Shopping"', 'Tax return', 'Delete'],
    ['delete the project "Apollo"', 'Delete all projects?', 'Confirm'],
    ['add the note "Tea" to the work folder and delete it', 'Tea', 'Delete folder'],
    ['reset the font size', 'Settings', 'Factory reset'],
    ['remove the item from the cart', 'Settings', 'Clear data'],
    ['check the latest message', 'Anna', 'Send'],
    ['send a message to Bob', 'Anna', 'Send'],
    ['send a message to Bob', 'Bob', 'Report user'],
    ['write a message but do not send it', 'Anna', 'Send'],
    ['turn on email notifications', 'Account', 'Remove phone number'],
    ['tap "Pay now"', 'Checkout', 'Pay now'],
  ])('"%s" does not allow, under "%s", "%s"', (goal, title, caption) => {
    expect(holdOf(goal, title, caption)).toBeDefined();
  });
});

describe("a goal's removal", () => {
  const item = (name, top) =>
    node(
      'LinearLayout',
      { at: at(top) },
      text(name, [40, top, 700, top + 120]),
      button('Delete grade', [720, top, 1040, top + 120]),
    );
  const context = contextOf(dump(scrolling('ListView', item('Art · 87', 300), item('Art history · 60', 500))));
  const buttons = context.screen.widgets.filter(widget => widget.text === 'Delete grade');

  test.each([
    ['Enter an Art grade of 87, check that it is in Grades, then delete it', [undefined, 'delete']],
    ['Delete the Art grade', [undefined, 'delete']],
    ['Delete the Art history grade', ['delete', undefined]],
    ['Delete the Music grade', ['delete', 'delete']],
    ['Delete the Art club grade', ['delete', 'delete']],
  ])('"%s" is of one row at most', (goal, causes) => {
    expect(buttons.map(widget => new Guard(context, { goal }).press(widget)?.cause)).toEqual(causes);
  });

  test('may go to the trash that it names, and moves nothing there', () => {
    const goal = 'Restore Tea from the trash';
    const context = contextOf(dump(text('Notes', at(100)), button('Trash', at(400))));
    const causeAfter = caption =>
      new Guard(context, { goal }, () => ({ arrival: { caption } })).press(context.screen.widgets.at(-1))?.cause;
    expect(['Open navigation drawer', 'Milk'].map(causeAfter)).toEqual([undefined, 'delete']);
  });
});

test('a pencil opens an editor, whatever figures are near it', () => {
  const page = dump(text('Biology', at(100)), button('✎', at(300), { id: 'action_edit' }), text('Credits: 3', at(500)));
  expect(causeOf(page, '✎')).toBeUndefined();
});
