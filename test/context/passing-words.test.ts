import { expect, test } from 'vitest';
import { dump, form, input, text, typesOf, valuesOf } from '../support/screens.js';

const labelled = (label, ...others) =>
  dump(...others, text(label, [40, 500, 1040, 560]), input({ at: [40, 565, 1040, 685] }));

test('an aside in a paragraph above a field does not name the field', () => {
  const warning =
    'Careful: this screen really uploads what you give it (one at a time), so try it on a network that costs you nothing.';
  expect(typesOf(labelled('Thing', text(warning, [40, 300, 1040, 480])))).not.toContain('time');
});

test.each([
  ['Recipient #', 'phone'],
  ['Which state do you live in?', 'region'],
  ['Enter the state that issued it', 'region'],
])('"%s" asks for a %s', (label, type) => {
  expect(typesOf(labelled(label))).toEqual([type]);
});

test('a sentence that only has the word does not ask for a state', () => {
  expect(typesOf(labelled('Rotating keeps this box in its state:'))).not.toContain('region');
});

test('plain fields that are numbered like a password do not get it', async () => {
  const rows = [
    { id: 'a:id/edit0', text: 'Password', password: true },
    ...[1, 2, 3].map(at => ({ id: `a:id/edit${at}` })),
  ];
  const [password, ...others] = await valuesOf(form(...rows));
  expect(password).not.toBe('');
  expect(others).not.toContain(password);
});
