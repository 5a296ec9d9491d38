import { expect, test } from 'vitest';
import { readContext } from '../../src/context/screen-context.js';
import { trailOf } from '../../src/derive/trail.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { dump, text } from '../support/screens.js';

const context = readContext(readScreen(dump(text('Trip', [40, 100, 1040, 200]))));
const gesturesOf = journal => trailOf(journal, () => context, 'com.example.a').flatMap(({ gestures }) => gestures);
const answer = (type, label, more = {}) => ({
  kind: 'answer',
  screen: 's',
  at: 0,
  place: 'p',
  action: { type, target: { label } },
  ...more,
});
const event = (event, at = 0) => ({ kind: 'event', at, event });
const part = (role, field) => ({ part: { of: 'form', role, field } });

test('typing that failed is a tap where it has opened the picker of its field, and else nothing', () => {
  const failing = [answer('type', 'Date', part('enter', 'date')), event({ type: 'failed', text: 'No focus' })];
  const typesAfter = next =>
    gesturesOf([...failing, next]).map(({ action }) => `${action.type} ${action.target.label}`);
  expect(typesAfter(answer('tap', '9', part('choose', 'date')))).toEqual(['tap Date', 'tap 9']);
  expect(typesAfter(answer('tap', 'Save', part('submit', undefined)))).toEqual(['tap Save']);
});

test("a toast that is still showing is not taken for a later button's", () => {
  const toastsWith = at =>
    gesturesOf([
      answer('tap', 'Add'),
      event({ type: 'toast', text: 'Added' }),
      answer('tap', 'Update'),
      event({ type: 'toast', text: 'Added' }, at),
    ]).map(({ toasts }) => toasts);
  expect(toastsWith(1000)).toEqual([['Added'], undefined]);
  expect(toastsWith(9000)).toEqual([['Added'], ['Added']]);
});
