import { expect, test } from 'vitest';
import { FormBook } from '../../src/explorers/rounds/form-book.js';
import { centreOf } from '../../src/screen/bounds.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { idNameOf } from '../../src/screen/screen.js';
import { User } from '../simulator/helpers.js';
import { club, clubApp, emailField } from './club.js';

test('a form that goes while the explorer is still tapping it was accepted', async () => {
  const join = { type: 'button', id: 'join', text: 'Join', submit: true, go: 'lounge' };
  const { phone } = await User.of(clubApp({ widgets: [emailField, join] }));
  const step = async (id = undefined, text = undefined) => {
    const dump = await phone.dump();
    const [screen, activity] = [readScreen(dump), phone.activity.replace('/', '')];
    const widget = screen.widgets.find(widget => idNameOf(widget) === id);
    if (widget) await phone.tap(...centreOf(widget.bounds));
    if (text) await phone.setText(text);
    return { dump, screen, activity, action: widget && { type: text ? 'type' : 'tap', widget, text } };
  };
  const book = new FormBook(club, 1);
  await book.study([await step()], async () => []);
  const [{ text }] = book.scripts()[0].fields;

  const steps = [await step('email', text), await step('join'), await step('email'), await step('email'), await step()];
  await book.study(steps, async () => []);
  expect(book.forms[0].outcome?.result).toBe('accepted');
});
