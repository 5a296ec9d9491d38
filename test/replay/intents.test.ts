import { describe, expect, it } from 'vitest';
import { replayOptions } from '../../bench/replay/bench-device.js';
import { replay } from '../../src/replay/replay.js';
import { appOf, run, testOf, withAppium } from './rig.js';

const save = (more = {}) => ({ type: 'button', text: 'Save', submit: true, ...more });
const formOf = (...widgets) => appOf({ start: { title: 'Start', widgets: [...widgets, save()] } });
const saved = app => app.state.submissions.at(-1)?.values;

describe('set', () => {
  const born = { type: 'date', id: 'born', label: 'Date of birth', format: 'DD/MM/YYYY' };

  it.each(['2031-03-30', '2032-12-31'])('brings a calendar to a day that is relative to %s', async today => {
    const now = () => new Date(`${today}T12:00`).getTime();
    const app = formOf(born);
    const test = testOf(
      app,
      ["set: { id: born, value: '${born}' }", "has-text: { id: born, value: '${born}' }", 'tap: Save'],
      'variables: { born: { date: today - 37 years, format: DD/MM/YYYY } }',
    );
    const clock = { now, pause: replayOptions.clock.pause };
    const { failure } = await run(test, app, { clock }, { clock: now });
    const [year, month, day] = today.split('-');
    expect([failure, saved(app).born]).toEqual([undefined, `${day}/${month}/${year - 37}`]);
  });

  it('fails on a day that the picker does not take, and on a target that opens none', async () => {
    const app = formOf({ ...born, latest: 0 }, { type: 'field', id: 'note', label: 'Note' });
    const later = testOf(app, ["set: { id: born, value: '${day}' }"], 'variables: { day: { date: today + 1 day } }');
    expect((await run(later, app)).failure.message).toMatch(/^It (goes no nearer|does not take)/);
    expect((await run(testOf(app, ['set: { id: note, value: 2031-04-05 }']), app)).failure.message).toMatch(
      'opens no picker',
    );
  });
});

describe('choose', () => {
  const options = Array.from({ length: 60 }, (_, at) => String(1960 + at));
  const app = formOf({ type: 'dropdown', id: 'year', label: 'Year', options, value: '1961' });

  it.each(['2015', '1961'])('scrolls to the option %s, also the one that is chosen already', async year => {
    const { failure } = await run(testOf(app, [`choose: { id: year, value: ${year} }`, 'tap: Save']), app);
    expect([failure, saved(app).year]).toEqual([undefined, year]);
  });

  it('names the options if the wanted one is not among them', async () => {
    const { failure } = await run(testOf(app, ['choose: { id: year, value: 196 }']), app);
    expect([failure.message, failure.candidates[0]]).toEqual(['The list has no such option.', '"1960"']);
  });
});

describe("the app's answer", () => {
  const app = appOf({
    start: {
      title: 'Start',
      widgets: [
        { type: 'text', text: 'Sorry, we cannot deliver on Sundays' },
        { type: 'text', text: 'Error: the server could not save it', when: 'broken' },
        save({ toast: 'Order 5512 saved' }),
        { type: 'button', text: 'Send', toast: 'Error 500 message not sent' },
        { type: 'button', text: 'Sync', set: { broken: 'yes' } },
        { type: 'button', text: 'Help', go: 'help' },
      ],
    },
    help: { title: 'Help', widgets: [{ type: 'text', text: 'Passwords must have at least 8 characters' }] },
  });

  it('is a toast since the last action, and not an earlier one', async () => {
    const device = await withAppium(app);
    const failureOf = async (...steps) => (await replay(testOf(app, steps), device, replayOptions)).failure?.message;
    expect(
      await failureOf('tap: Save', 'present: Start', 'toast: { containing: saved }', 'no-failure'),
    ).toBeUndefined();
    expect(await failureOf('tap: Send', 'toast: Message sent')).toBe(
      'That toast did not come, but "Error 500 message not sent" did.',
    );
    expect(await failureOf('tap: Save', 'tap: Help', 'toast: Order 5512 saved')).toBe('No toast came.');
    expect(await failureOf('tap: Send', 'no-failure')).toBe('The app said "Error 500 message not sent".');
  });

  it('is a message of failure only if it is new, and not the advice of another page', async () => {
    expect(
      (await run(testOf(app, ['tap: Save', 'no-failure', 'tap: Help', 'no-failure']), app)).failure,
    ).toBeUndefined();
    expect((await run(testOf(app, ['tap: Sync', 'no-failure']), app)).failure.message).toMatch('could not save it');
  });

  it('is said to be unchecked where the back end sees no toasts', async () => {
    const { played } = await run(testOf(app, ['tap: Save', 'toast: Order 5512 saved']), app);
    expect(played[2].unchecked).toBe('only the Appium back end sees toasts');
  });
});

it('matches a part of a text, but not of what stands typed in a field', async () => {
  const app = formOf({ type: 'field', id: 'note', label: 'Note' }, { type: 'text', text: 'Milk, added 09:41' });
  const steps = ['type: { id: note, value: Eggs }', 'present: { containing: Milk }', 'present: { containing: Eggs }'];
  expect((await run(testOf(app, steps), app)).failure).toMatchObject({ step: 3 });
});

describe('a deep link', () => {
  const opened = [];
  const app = Object.assign(formOf(), {
    takesLink: url => url.startsWith('shop:'),
    openLink: async url => void opened.push(url),
  });
  const browser = Object.assign(appOf({ start: {} }), { takesLink: () => true, openLink: app.openLink });
  Object.defineProperty(browser, 'packageName', { value: 'com.example.browser' });

  it('reaches the app as text, and never another app', async () => {
    const url = `shop://find?q=a b&c=$(reboot);'"`;
    const steps = [`deep-link: ${JSON.stringify(url)}`, 'deep-link: https://example.com/cart'];
    const { failure } = await run(testOf(app, steps), app, {}, { apps: [browser] });
    expect([opened.splice(0), failure.message]).toEqual([[url], 'com.example.a does not take this link.']);
  });

  it('opens the screen of a virtual app that names it', async () => {
    const linked = appOf({ start: {}, offers: { title: 'Offers', link: 'shop://offers' } });
    const { failure } = await run(testOf(linked, ['deep-link: shop://offers', 'present: Offers']), linked);
    expect([failure, [...linked.state.visited]]).toEqual([undefined, ['start', 'offers']]);
  });

  it('is held back by deny', async () => {
    const permissionsFor = () => ({ deny: ['close account'] });
    const { failure } = await run(testOf(app, ['deep-link: shop://settings/close-account']), app, { permissionsFor });
    expect([opened, failure.message]).toEqual([[], expect.stringContaining('is denied by "close account"')]);
  });
});
