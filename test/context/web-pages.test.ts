import { describe, expect, test } from 'vitest';
import { findNotices } from '../../src/context/flow/notices.js';
import { button, contextOf, dump, input, node, text } from '../support/screens.js';
import { scripted, summary } from '../support/sessions.js';

// As a WebView gives them: what is scrolled away lies flat against the nearest edge.
const below = [40, 2400, 1040, 2400];
const row = top => [40, top, 1040, top + 100];
const page = (...children) => dump(node('android.webkit.WebView', { scrollable: true }, ...children));
const group = (...children) => node('android.view.View', {}, ...children);
const label = (text, at) => node('android.view.View', { text, at, clickable: true });
const link = (desc, at) => node('android.view.View', { desc, at, clickable: true, focusable: true });
const labelled = (name, at, rest = {}) =>
  group(label(name, at === below ? at : [40, at[1] - 60, 600, at[1] - 5]), input({ at, ...rest }));
const formsOf = xml =>
  contextOf(xml, { wholePages: true }).forms.map(({ fields, submit }) => [
    fields.map(field => field.type).join(),
    submit?.text,
  ]);

describe('the submit control', () => {
  test('is the button in the tree, though it is scrolled away and links and labels are in sight', () => {
    const xml = page(
      link('Sign in', row(100)),
      group(labelled('Domain', row(500)), label('Add aliases', row(700)), button('Add domain', below)),
      link('Check for update', row(2000)),
    );
    expect(formsOf(xml)).toEqual([['host/domain', 'Add domain']]);
  });

  test('may say "reset", if it is a password that it resets', () => {
    expect(contextOf(page(labelled('E-mail', row(500)), button('Reset my password', row(700)))).forms).toMatchObject([
      { purpose: 'recover', submit: { text: 'Reset my password' } },
    ]);
  });

  test("is not the last form's, and may be a link", () => {
    const login = group(labelled('Email', row(300)), labelled('Password', row(500)), button('Log in', row(650)));
    expect(
      formsOf(page(login, group(labelled('City', row(1100)), labelled('Zip', row(1300)), link('Continue', row(1500))))),
    ).toContainEqual(['city,postal-code', 'Continue']);
  });

  test("is not an editor's toolbar, which does not divide the form either", () => {
    const editor = group(button('Add heading', row(700)), labelled('Description', row(1000)));
    expect(formsOf(page(group(labelled('Title', row(500)), editor, button('Create', row(1300)))))).toEqual([
      ['title,message', 'Create'],
    ]);
  });
});

test('the main form is the one that has been scrolled to', () => {
  const upper = group(labelled('Phone', [40, 0, 1040, 0]), labelled('City', row(200)), button('Save', row(350)));
  expect(formsOf(page(upper, group(labelled('Email', row(1150)), button('Subscribe', row(1300)))))[0][1]).toBe(
    'Subscribe',
  );
});

test('a field that is scrolled away has its label and helper text, for a session only', () => {
  const xml = page(
    labelled('Name', row(500)),
    group(label('Owner', below), input({ at: below }), text('Email address', below)),
  );
  expect(contextOf(xml, { wholePages: true }).fields[1]).toMatchObject({ label: 'Owner', type: 'email' });
  expect(contextOf(xml).fields).toHaveLength(1);
});

test('a sentence that a link or bold word breaks is one message', () => {
  const xml = page(
    group(text('Use at least ', row(100)), text('8', row(100)), text(' characters', row(100))),
    text('Required', row(300)),
  );
  expect(findNotices(contextOf(xml).layout).map(({ text }) => text)).toEqual(['Use at least 8 characters', 'Required']);
});

describe('a session', () => {
  test('scrolls down to a field and sideways to the button', async () => {
    const session = scripted();
    const screen = (second, submit) =>
      page(group(labelled('City', row(500)), labelled('Zip', second), button('Save', submit)));
    expect(await session.steps(screen(below, below), 2)).toEqual(['type City', 'swipe up']);
    expect(await session.steps(screen(row(900), [1080, 1100, 1080, 1200]), 2)).toEqual(['type Zip', 'swipe left']);
    expect(await session.steps(screen(row(900), row(1100)), 1)).toEqual(['tap Save']);
  });

  test('leaves alone a field that no scrolling brings in, what the app has filled in, and a filter of choices', async () => {
    const fields = [
      labelled('City', row(300)),
      labelled('Width', row(500), { text: '150' }),
      labelled('Select a template', row(700)),
      labelled('Website', below),
    ];
    expect(await scripted().steps(page(group(...fields, button('Save', row(900)))), 3)).toEqual([
      'type City',
      'swipe up',
      'tap Save',
    ]);
  });

  test('gives up on a field that has no size, once it has scrolled past it', async () => {
    const screen = at => page(group(labelled('City', row(500)), input({ id: 'zip', at }), button('Save', row(900))));
    const session = scripted();
    expect(await session.steps(screen(below), 2)).toEqual(['type City', 'swipe up']);
    expect(await session.steps(screen([40, 0, 1040, 0]), 1)).toEqual(['tap Save']);
  });

  test("makes up a name for a new user while the user's own account is signed in", async () => {
    const xml = links => page(...links, group(labelled('Username', row(500)), button('Add user', row(700))));
    const typed = async links => (await scripted({ values: { username: 'qa-admin' } }).next(xml(links))).action.text;
    expect(await typed([])).toBe('qa-admin');
    expect(await typed([link('Log out', row(100))])).not.toBe('qa-admin');
  });

  test("changes the user's password to another, and signs in with that", async () => {
    const session = scripted({ allow: ['change-account'], values: { username: 'qa-admin', password: 'old-secret' } });
    const hidden = (name, top) => labelled(name, row(top), { password: true });
    const change = page(
      group(
        hidden('Current password', 300),
        hidden('New password', 500),
        hidden('Again', 700),
        button('Save', row(900)),
      ),
    );
    const [current, next] = [(await session.next(change)).action.text, (await session.next(change)).action.text];
    await session.steps(change, 2);
    const login = page(
      group(
        labelled('Username', row(300), { id: 'u' }),
        labelled('Password', row(500), { id: 'p', password: true }),
        button('Sign in', row(700)),
      ),
    );
    expect(summary(await session.next(login))).toBe('type Username');
    expect([current, (await session.next(login)).action.text]).toEqual(['old-secret', next]);
    expect(next).not.toBe(current);
  });
});
