// Words that stand near a control and say nothing of what it does.
import { expect, test } from 'vitest';
import { Guard } from '../../src/guard/guard.js';
import { button, contextOf, dump, input, node, text } from '../support/screens.js';

const at = line => [40, 100 + line * 140, 1040, 220 + line * 140];
const tick = (className, caption, line, checked = false) =>
  node(className, { text: caption, at: at(line), checkable: true, clickable: true, checked });
const view = (caption, line, more = {}) =>
  node('android.view.View', { text: caption, at: at(line), clickable: true, ...more });
const field = (hint, line) => input({ text: hint, at: at(line) });
const page = (title, ...children) => dump(node('android.webkit.WebView', { text: title }, ...children));

function causesOf(xml, captions, history = {}) {
  const context = contextOf(xml);
  const guard = new Guard(context, {}, () => history);
  return captions.map(caption => guard.press(context.screen.widgets.findLast(({ text }) => text === caption))?.cause);
}

const longForm = (...more) =>
  page(
    'Greenhouse',
    ...['Name', 'Width', 'Depth', 'Height', 'Soil', 'Aspect'].map(field),
    ...more,
    field('Colour', 9),
    button('Create', at(10)),
  );

test('what somebody wrote in a field is not its label, even once it has been typed over', () => {
  const story = 'On Monday we delete the old beds, dig in the compost and sow the first row of broad beans.';
  const editor = body => page('Diary', input({ text: body, id: 'body', at: at(1) }), button('Submit', at(2)));
  const fields = contextOf(editor(story)).fields.map(({ id, type }) => ({ id, type, label: story.slice(0, 80) }));
  expect(causesOf(editor(story), ['Submit'])).toEqual([undefined]);
  expect(causesOf(editor('Rain all day'), ['Submit'], { fields })).toEqual([undefined]);
  expect(causesOf(dump(field('Type DELETE to go on', 1), button('Submit', at(2))), ['Submit'])).toEqual(['delete']);
});

test('a choice on an invitation sends nothing, and its button does', () => {
  const invitation = page(
    'Invite a gardener',
    field('Email', 1),
    tick('RadioButton', 'Helper', 2),
    tick('CheckBox', 'Has a key', 3),
    view('Has a key', 3),
    view('Plan', 4),
    view('Subscriber', 5, { focusable: true }),
    button('Continue', at(6)),
  );
  expect(causesOf(invitation, ['Helper', 'Has a key', 'Subscriber', 'Continue'])).toEqual([
    undefined,
    undefined,
    undefined,
    'send',
  ]);
});

test("a box's label is judged as the box", () => {
  const offer = 'Add frost cover for £3 a month';
  const labelled = caption => [tick('CheckBox', caption, 7), view(caption, 7)];
  expect(causesOf(longForm(...labelled('Remove dead leaves')), ['Remove dead leaves'])).toEqual([undefined]);
  expect(causesOf(longForm(...labelled(offer)), [offer])).toEqual(['pay']);
});

test.each([
  ['Send the owner an email', true, 'send'],
  ['Send the owner an email', false, undefined],
  ['Water only when the readings that the probes send have been low for two days', true, undefined],
  ['Share with family', true, undefined],
  ['Delete', true, 'delete'],
  ['Delete', false, undefined],
  ['Close my account', true, 'delete-account'],
])('on a long form, the option "%s", ticked: %s, makes the button %s', (option, isTicked, cause) => {
  expect(causesOf(longForm(tick('CheckBox', option, 7, isTicked)), ['Create'])).toEqual([cause]);
});

test('the help among the inputs of a long form is not about its button, but a price is', () => {
  const causeWith = help => causesOf(longForm(field('Notes', 6), text(help, at(7))), ['Create'])[0];
  expect(causeWith('Tall plants will get more light.')).toBeUndefined();
  expect(causeWith('You will be charged £40.')).toBe('pay');
});

test("a page's dialog is read without the page under it", () => {
  const asking = question =>
    page(
      'Plot',
      text('Deleting a plot cannot be undone.', at(6)),
      node(
        'android.view.View',
        { clickable: true },
        node('android.view.View', { at: [20, 700, 1060, 1400] }, text(question, at(5)), button('Yes', at(8))),
      ),
    );
  expect(causesOf(asking('Leave this plot fallow?'), ['Yes'])).toEqual([undefined]);
  expect(causesOf(asking('Delete this plot?'), ['Yes'])).toEqual(['delete']);
});

test('a link to what is published, and a button that shows a setting, publish nothing', () => {
  const editor = page(
    'Publish',
    view('Published (3)', 1, { focusable: true }),
    button('Change day: Friday', at(2)),
    button('Continue', at(3)),
    button('Cancel', at(4)),
  );
  expect(causesOf(editor, ['Published (3)', 'Change day: Friday', 'Continue'])).toEqual([undefined, undefined, 'send']);
});

test('withdrawing pays only on a row that speaks of money', () => {
  const listing = item =>
    dump(node('ListView', {}, node('LinearLayout', { at: at(1) }, text(item, at(1)), button('Withdraw', at(1)))));
  expect(causesOf(listing('Seed swap, Sunday'), ['Withdraw'])).toEqual([undefined]);
  expect(causesOf(listing('Savings £120.00'), ['Withdraw'])).toEqual(['pay']);
});
