// Goals whose grammar says little, and whose words a screen accounts for.
import { describe, expect, it } from 'vitest';
import { createApp } from '../../src/simulator/data-app/load.js';
import { pursue } from '../support/goals.js';

const link = (text, go, more = {}) => ({ type: 'button', text, go, ...more });
const list = (id, more) => ({ type: 'list', id, ...more });
const field = (id, label, more = {}) => ({ type: 'field', id, label, ...more });
const dropdown = (id, label, ...options) => ({ type: 'dropdown', id, label, options, value: options[0] });
const saving = (text, more = {}) => ({ type: 'button', text, submit: true, back: true, ...more });

const screens = {
  home: {
    title: 'Allotment',
    widgets: [
      list('beds', { items: ['North Bed', 'North Bed Annex'], open: { set: { bed: '{item}' }, go: 'bed' } }),
      link('Sowings', 'sowings'),
      link('Settings', 'settings'),
    ],
  },
  bed: {
    title: '{bed}',
    widgets: [
      link('Book a digger', 'digger'),
      { type: 'button', text: 'Add to rota', add: { to: 'rota', text: '{bed}' } },
    ],
  },
  digger: {
    title: 'Digger for {bed}',
    widgets: [dropdown('depth', 'Depth', 'Shallow', 'Deep trench'), link('Next', 'slot', { submit: true })],
  },
  slot: {
    title: 'Choose a time',
    widgets: [
      { type: 'radio', id: 'hour', label: 'Time', options: ['08:00', '14:00'], value: '08:00' },
      link('Confirm', 'sowings', { submit: true, add: { to: 'jobs', text: '{bed} · {depth} · {hour}' } }),
    ],
  },
  sowings: {
    title: 'Sowings',
    widgets: [
      list('sown', { from: 'sown' }),
      list('jobs', { from: 'jobs' }),
      { type: 'text', text: 'Rota' },
      list('rota', { from: 'rota' }),
      link('New sowing', 'sowing'),
    ],
  },
  sowing: {
    title: 'New sowing',
    widgets: [
      field('crop', 'Crop'),
      field('remark', 'Notes'),
      dropdown('soil', 'Soil', 'Loam', 'Heavy clay'),
      { type: 'checkbox', id: 'net', label: 'Cover with a net' },
      saving('Sow', { add: { to: 'sown', text: '{crop}/{soil}/{net}/{remark}' } }),
    ],
  },
  settings: {
    title: 'Settings',
    widgets: [list('units', { items: ['Rain gauge: {gauge}'], open: { go: 'gauge' } }), link('Watering', 'watering')],
  },
  gauge: {
    title: 'Rain gauge',
    window: 'dialog',
    widgets: [list('gauges', { items: ['Inches', 'Millimetres'], open: { set: { gauge: '{item}' }, back: true } })],
  },
  watering: {
    title: 'Watering',
    widgets: [
      field('hose', 'Hose name'),
      field('pause', 'Pause between zones (seconds)'),
      dropdown('kind', 'Hose type', 'Drip', 'Sprinkler'),
      { type: 'switch', id: 'frost', label: 'Frost warnings' },
      { type: 'switch', id: 'dry', label: 'Hide dry spells' },
      saving('Save'),
    ],
  },
};

async function outcomeOf(goal) {
  const start = { title: 'Welcome', widgets: [link('Start digging', 'home', { set: { gauge: 'Inches' } })] };
  const app = createApp({ version: 1, package: 'com.example.plot', name: 'Plot', screens: { start, ...screens } });
  const { last, test } = await pursue(app, goal);
  const { lists, variables, submissions } = app.state;
  const watering = submissions.findLast(({ screen }) => screen === 'watering')?.values;
  return { verdict: last.verdict, made: [...lists.values()].flat(), gauge: variables.get('gauge'), watering, test };
}

describe('a goal is read by the screen', () => {
  it.each([
    ['Sow "Leeks" in heavy clay, and ask for a net', 'Leeks/Heavy clay/true/'],
    ['Add a heavy clay sowing of Kale without a net', 'Kale/Heavy clay//'],
    ['Book North Bed Annex a deep trench digger at 2 pm', 'North Bed Annex · Deep trench · 14:00'],
    ['Add a heavy clay sowing called Things to do', 'Things to do/Heavy clay//'],
    ['Put North Bed on the rota', 'North Bed'],
  ])('%s', async (goal, row) => {
    expect(await outcomeOf(goal)).toMatchObject({ verdict: 'reached', made: [row], gauge: 'Inches' });
  });

  it.each([
    ['Have frost warnings and a sprinkler hose', { frost: 'true', kind: 'Sprinkler', hose: '' }],
    ['No more dry spells, please', { dry: 'true' }],
    ['Set the hose type to Sprinkler; the pause between zones should not change', { kind: 'Sprinkler', pause: '' }],
  ])('%s', async (goal, values) => {
    expect((await outcomeOf(goal)).watering).toMatchObject(values);
  });

  it("in a setting's list of choices", async () => {
    expect(await outcomeOf('Make Millimetres the rain gauge')).toMatchObject({
      verdict: 'reached',
      gauge: 'Millimetres',
    });
  });

  it('and its test opens a list only to choose from it', async () => {
    const { test } = await outcomeOf('Sow "Leeks" in heavy clay');
    expect(test.steps.filter(({ target }) => target?.id?.endsWith('soil'))).toHaveLength(1);
  });
});

it.each([
  ['an option that no list has', 'Add a sandy sowing of Kale'],
  ['a value that its own list lacks', 'Set the hose type to Soaker'],
  ['an item of which only a part is there', 'Put North Bed Extension on the rota'],
  ['a figure for a setting that the app lacks', 'Set the mower timer to 40 minutes'],
  ['an option that is denied', 'Add a sowing "Kale" without Heavy clay'],
  ['a name in other order', 'Put Bed North on the rota'],
  ['a switch that is excepted', 'Turn off dry spells but not frost warnings'],
  ['a value that only names an item', 'Set a frost alarm for a tunnel at North Bed'],
  ['a way that is to be the only one', 'Have frost warnings only'],
])('nothing is changed or claimed for %s', async (_, goal) => {
  expect(await outcomeOf(goal)).toMatchObject({ verdict: 'given-up', made: [], gauge: 'Inches', watering: undefined });
});
