import { expect, test } from 'vitest';
import { form, typesOf } from '../support/screens.js';

test.each([
  ['Card number entry', true],
  ['Never share your card number', false],
])('a field under "%s" takes a card: %s', (heading, takesCard) => {
  expect(typesOf(form({ heading }, {}, { button: 'Submit' })).includes('card-number')).toBe(takesCard);
});
