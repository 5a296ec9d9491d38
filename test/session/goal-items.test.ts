// Goals that describe their item, or whose result is in another list.
import { expect, it } from 'vitest';
import { createApp } from '../../src/simulator/data-app/load.js';
import { pursue } from '../support/goals.js';

const link = (text, go, more = {}) => ({ type: 'button', text, go, ...more });
const trips = ['Ferry to Skye · Mon', 'Ferry from Skye · Sun', 'Morning walk · Tue', 'Tea party · Wed'];

const screens = {
  home: {
    title: 'Trips',
    widgets: [
      { type: 'list', id: 'trips', items: trips, open: { set: { trip: '{item}' }, go: 'trip' } },
      link('Lists', 'lists'),
      link('Money', 'money'),
    ],
  },
  trip: {
    title: '{trip}',
    widgets: [{ type: 'button', text: 'Add star', add: { to: 'starred', text: '{trip}' } }, link('Fares', 'money')],
  },
  lists: {
    title: 'Lists',
    widgets: [
      { type: 'text', text: 'Starred trips' },
      { type: 'list', id: 'starred', from: 'starred' },
    ],
  },
  money: { title: 'Money', widgets: [link('New account', 'account')] },
  account: {
    title: 'New account',
    widgets: [
      { type: 'field', id: 'name', label: 'Account name' },
      { type: 'field', id: 'balance', label: 'Opening balance' },
      { type: 'button', text: 'Create account', submit: true, add: { to: 'accounts', text: '{name}' }, back: true },
    ],
  },
};

async function outcomeOf(goal) {
  const app = createApp({ version: 1, package: 'com.example.trips', name: 'Trips', screens });
  const { last } = await pursue(app, goal);
  return [Boolean(last.isReached), ...[...app.state.lists.values()].flat()];
}

it.each([
  ['Open the trip from Skye and star it', 'Ferry from Skye · Sun'],
  ['Star the Monday one', 'Ferry to Skye · Mon'],
])('%s', async (goal, row) => {
  expect(await outcomeOf(goal)).toEqual([true, row]);
});

it.each([
  'Star the Morning run',
  'Star the trip Tea',
  'Star the Skye trip',
  'Star the trip for Skye',
  'Open the invoice from Skye',
  'Star the Morning walk poster',
  'Star the trip "Ferry 9" from Morning walk',
])('stars nothing, and opens no account, in search of "%s"', async goal => {
  expect(await outcomeOf(goal)).toEqual([false]);
});
