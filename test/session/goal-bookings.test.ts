// Goals in an app that books things, with few text fields and no message of success.
import { expect, it } from 'vitest';
import { createApp } from '../../src/simulator/data-app/load.js';
import { pursue } from '../support/goals.js';

const link = (text, go, more = {}) => ({ type: 'button', text, go, ...more });
const list = (id, more) => ({ type: 'list', id, ...more });
const saving = (text, to, row) => ({ type: 'button', text, submit: true, add: { to, text: row }, back: true });

const required = { required: true, message: 'Choose a pier' };

const screens = {
  home: {
    title: 'Marina',
    widgets: [
      list('boats', { items: ['The Heron', 'Osprey — two sails'], open: { set: { boat: '{item}' }, go: 'boat' } }),
      link('My trips', 'trips'),
      link('Weather call', 'call'),
      link('New berth', 'berth'),
    ],
  },
  boat: {
    title: '{boat}',
    widgets: [
      { type: 'button', text: 'Follow', add: { to: 'followed', text: '{boat}' } },
      { type: 'radio', id: 'length', label: 'Length', options: ['1 hr', '4 hrs'], value: '1 hr' },
      link('Reserve my place', 'confirm', { submit: true }),
    ],
  },
  confirm: {
    title: 'Nearly there',
    window: 'dialog',
    widgets: [
      { type: 'text', text: '{boat} lies at the quay.' },
      { type: 'button', text: 'Not now', back: true },
      link('Aye aye', 'trips', { add: { to: 'trips', text: '{boat} · {length}' } }),
    ],
  },
  trips: {
    title: 'My trips',
    widgets: [
      list('trips', { from: 'trips', remove: 'Cancel trip', empty: 'No trips yet' }),
      list('calls', { from: 'calls' }),
      list('berths', { from: 'berths' }),
      { type: 'text', text: 'Following' },
      list('followed', { from: 'followed' }),
    ],
  },
  call: {
    title: 'Weather call',
    widgets: [
      { type: 'date', id: 'day', label: 'Date', format: 'YYYY-MM-DD' },
      { type: 'dropdown', id: 'hour', label: 'Time', options: ['06:00', '18:00'], prompt: 'Select' },
      saving('Order', 'calls', 'Weather call · {day} · {hour}'),
    ],
  },
  berth: {
    title: 'New berth',
    widgets: [
      { type: 'field', id: 'name', label: 'Name' },
      { type: 'field', id: 'notes', label: 'Notes (optional)' },
      { type: 'dropdown', id: 'pier', label: 'Pier', options: ['Quay', 'Lagoon'], prompt: 'Select', rules: [required] },
      saving('Add to my marina', 'berths', '{name} · {pier} · {notes}'),
    ],
  },
};

async function outcomeOf(goal) {
  const app = createApp({ version: 1, package: 'com.example.marina', name: 'Marina', screens });
  const { last } = await pursue(app, goal);
  return [Boolean(last.isReached), ...[...app.state.lists.values()].flat()];
}

it.each([
  ['Book The Heron', 'The Heron · 1 hr'],
  ['Book Osprey for four hours', 'Osprey — two sails · 4 hrs'],
  ['Follow Osprey', 'Osprey — two sails'],
  ['Add a berth called Nook in the lagoon', 'Nook · Lagoon · '],
  ['Add a berth called "Lagoon end"', 'Lagoon end · Lagoon · '],
  ['Schedule a weather call at 6 pm on 5 May 2031', 'Weather call · 2031-05-05 · 18:00'],
])('%s', async (goal, row) => {
  expect(await outcomeOf(goal)).toEqual([true, row]);
});

it('cancels the booking that it has made, and not the boat', async () => {
  expect(await outcomeOf('Book The Heron, then cancel it and verify that no trips are left')).toEqual([true]);
});

it.each(['Book The Heron for 3 hours', 'Book Kestrel', 'Set the tide to 4', 'Add a berth called Nook in the dock'])(
  'changes nothing in search of "%s"',
  async goal => {
    expect(await outcomeOf(goal)).toEqual([false]);
  },
);
