// An ordinary app in which a careless goal would change the wrong thing, or believe the wrong text.
import { expect, it } from 'vitest';
import { createApp } from '../../src/simulator/data-app/load.js';
import { pursue } from '../support/goals.js';

const link = (text, go) => ({ type: 'button', text, go });
const line = text => ({ type: 'text', text });
const field = (id, label, more) => ({ type: 'field', id, label, ...more });
const toggle = (id, label, checked = false) => ({ type: 'switch', id, label, checked });
const logging = (text, entry = text, more = {}) => ({ type: 'button', text, add: { to: 'log', text: entry }, ...more });
const sending = (text, entry) => logging(text, entry, { submit: true, back: true });

const screens = {
  home: {
    title: 'Parcels',
    widgets: [
      {
        type: 'list',
        id: 'parcels',
        items: ['Lamp · Dock', 'Rug · Yard'],
        open: { set: { it: '{item}' }, go: 'parcel' },
      },
      link('New route', 'route'),
      link('Settings', 'settings'),
      logging('Consolidate loads'),
      logging('Wrap up'),
      logging('Clock in'),
      { type: 'list', id: 'log', from: 'log' },
    ],
  },
  parcel: {
    title: '{it}',
    widgets: [
      line('Sender: Ivo'),
      line('Courier: Mara'),
      logging('Crate'),
      logging('Add'),
      { type: 'button', text: 'Cancel', back: true },
      logging('Write off'),
      link('Notes', 'home'),
    ],
  },
  route: {
    title: 'New route',
    widgets: [
      field('to', 'To depot'),
      field('from', 'From depot'),
      sending('Schedule', 'later {from} > {to}'),
      sending('Add now', '{from} > {to}'),
    ],
  },
  settings: {
    title: 'Settings',
    widgets: [
      toggle('hide', 'Hide photos', true),
      toggle('daily', 'Daily digest', true),
      toggle('weekly', 'Weekly digest'),
      logging('Save backup'),
      sending('Apply', 'hide {hide}, daily {daily}, weekly {weekly}'),
    ],
  },
};

async function outcomeOf(goal) {
  const app = createApp({ version: 1, package: 'com.example.parcels', name: 'Parcels', screens });
  const { last } = await pursue(app, goal);
  return [Boolean(last.isReached), ...(app.state.lists.get('log') ?? [])];
}

it.each([
  ['Add a route from "Leeds" to "York"', 'Leeds > York'],
  ['Schedule a route from "Leeds" to "York"', 'later Leeds > York'],
  ['Verify that the courier of Lamp is Mara'],
])('%s', async (goal, ...log) => {
  expect(await outcomeOf(goal)).toEqual([true, ...log]);
});

it.each([
  'Change the weight of Lamp to 4',
  'Add a route "Leeds" under "North"',
  'Verify that the sender of Lamp is Mara',
  'Verify that the parcel "Lamp" is on the Yard board',
])('presses no unknown order, and claims nothing, for "%s"', async goal => {
  expect(await outcomeOf(goal)).toEqual([false]);
});

it.each([
  ['Show photos', 'hide , daily true, weekly '],
  ['Switch from the daily digest to the weekly digest', 'hide true, daily , weekly true'],
])('applies "%s", and does not claim it in an app that forgets it', async (goal, entry) => {
  expect(await outcomeOf(goal)).toEqual([false, entry]);
});
