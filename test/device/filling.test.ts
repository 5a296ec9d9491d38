import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { meter } from '../../bench/device/meter.js';
import { replayOptions } from '../../bench/replay/bench-device.js';
import { parseFocus } from '../../src/device/commands/focus.js';
import type { Device } from '../../src/device/device.js';
import { replay } from '../../src/replay/replay.js';
import { appiumPackages } from '../../src/simulator/appium/instrumentation.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { testOf } from '../replay/rig.js';
import { field, formApp } from '../simulator/helpers.js';
import { testRuntime } from '../support/sessions.js';
import { devicesFor, patiently } from './rig.js';
import { ShiftingForm, type Row } from './shifting-form.js';

/** With a space, which would press a button that has the focus. */
const valueOf = (name: string): string => `${name} ${name.toUpperCase()}`;

async function plug(app) {
  const phone = new Phone({ apps: [app], packages: appiumPackages });
  await phone.launch(app.packageName);
  const virtual = await VirtualDevice.start(phone);
  onTestFinished(() => virtual.close());
  return { phone, counted: meter(phone), address: `tcp://${virtual.serial}` };
}

async function open(rows: Row[], backend: Device['backend'] = 'shell', shift = 1) {
  const app = new ShiftingForm(rows, shift);
  const { phone, counted, address } = await plug(app);
  const device = await devicesFor(backend).open(address, patiently());
  /** One look, and one call for the fields of these names. */
  const fill = async (names: string[]) => {
    const { screen } = await device.observe(patiently());
    const widgets = screen.widgets.slice(-app.rows.length);
    const [first, ...others] = names.map(name => ({
      target: widgets[app.rows.findIndex(row => row !== 'error' && row.name === name)],
      text: valueOf(name),
    }));
    return (await device.fill(screen, [first, ...others], patiently())).results;
  };
  return { app, phone, counted, device, fill };
}

const outcomes = results => results.map(({ outcome }) => outcome);
const remove = { name: 'Delete', isButton: true };

describe.each(['shell', 'appium'] as const)('typing several fields through the %s back end', backend => {
  it('reads the screen once before and once after, though the keyboard and errors move the fields', async () => {
    const rows: Row[] = [
      { name: 'a', brings: 'error', text: 'old' },
      { name: 'b', brings: 'error', namedBy: 'hint' },
      remove,
      { name: 'c', password: true, namedBy: 'id' },
    ];
    const { app, phone, counted, fill } = await open(rows, backend);
    counted();
    expect(outcomes(await fill(['a', 'b', 'c']))).toEqual(['exact', 'exact', 'hidden']);
    const { dumps, serverRequests } = counted();
    expect([dumps + serverRequests, phone.windows.keyboardShown]).toEqual([2, false]);
    expect([app.texts, app.pressed]).toEqual([{ a: 'a A', b: 'b B', c: 'c C' }, []]);
  });

  it('types a field that did not take its text the careful way, and tells a limit', async () => {
    const rows = [{ name: 'a' }, { name: 'b', needsTap: true }, { name: 'c', maxLength: 1 }, { name: 'd' }];
    const { app, fill } = await open(rows, backend);
    expect(outcomes(await fill(['a', 'b', 'c', 'd']))).toEqual(['exact', 'exact', 'truncated', 'exact']);
    expect(app.texts).toEqual({ a: 'a A', b: 'b B', c: 'c', d: 'd D' });
  });
});

describe('a run of fields', () => {
  it.each<[string, Partial<Row>]>([
    ['a new field comes in', { brings: { name: 'nickname' } }],
    ['a new button comes in', { brings: remove }],
    ['Tab takes another way', { tabsTo: 'note' }],
    ['Tab stays where it is', { tabsTo: 'a' }],
  ])('ends before the password when %s', async (_, first) => {
    const { app, fill } = await open([{ name: 'a', ...first }, { name: 'secret', password: true }, { name: 'note' }]);
    expect(outcomes(await fill(['a', 'secret']))).toEqual(['exact']);
    expect([app.received, app.pressed]).toEqual([{ a: 'a A' }, []]);
  });

  it('is not begun on a screen that was touched since it was read', async () => {
    const { app, device } = await open([{ name: 'a' }, { name: 'b' }, remove]);
    const { screen } = await device.observe(patiently());
    const [a, b] = screen.widgets.slice(-3);
    await device.tap([500, b.bounds[1] + 5], patiently());
    const { results } = await device.fill(
      screen,
      [
        { target: a, text: 'x' },
        { target: b, text: 'y' },
      ],
      patiently(),
    );
    expect([outcomes(results), app.received]).toEqual([['exact'], { a: 'x' }]);
  });

  it('never reports text that was lost as typed', async () => {
    const { phone, fill } = await open([{ name: 'a' }, { name: 'b', password: true }]);
    phone.faults.typingLost = true;
    expect(outcomes(await fill(['a', 'b']))).toEqual(['failed', 'failed']);
  });

  it('gives no field the text of another, and presses nothing, however the form shifts', async () => {
    const names = ['a', 'b', 'c', 'd'];
    const quirks = fc.record({
      namedBy: fc.constantFrom('both', 'id', 'hint'),
      password: fc.boolean(),
      brings: fc.constantFrom(undefined, 'error', 'error', remove, { name: 'new', namedBy: 'id' }),
      tabsTo: fc.constantFrom(undefined, undefined, undefined, 'Delete', ...names),
      hasButton: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(
        fc.tuple(quirks, quirks, quirks, quirks),
        fc.integer({ min: -1, max: 2 }),
        async (all, shift) => {
          const rows = all.flatMap((row, at) => [
            { ...row, name: names[at] },
            ...(row.hasButton ? [{ ...remove }] : []),
          ]);
          const { app, fill } = await open(JSON.parse(JSON.stringify(rows)) as Row[], 'shell', shift);
          const results = await fill(names);
          expect(app.pressed).toEqual([]);
          for (const [name, text] of Object.entries(app.received)) expect(text.replaceAll(valueOf(name), '')).toBe('');
          for (const [at, { outcome }] of results.entries())
            if (outcome === 'exact' || outcome === 'hidden') expect(app.texts[names[at]]).toBe(valueOf(names[at]));
        },
      ),
      { numRuns: 12 },
    );
  }, 60_000);
});

describe('the guard', () => {
  const fields = ['name', 'city', 'nickname'].map(id => field(id, { label: id }));
  const deny = ['city'];

  it('is asked for each field that a replay types ahead, and the failure is that step’s', async () => {
    const app = formApp(fields);
    const device = await devicesFor('shell').open((await plug(app)).address, patiently());
    const test = testOf(
      app,
      ['name', 'city', 'nickname'].map(id => `type: { id: ${id}, value: x }`),
    );
    const { failure } = await replay(test, device, { ...replayOptions, permissionsFor: () => ({ deny }) });
    expect([failure?.step, app.values]).toEqual([2, { name: 'x', city: '', nickname: '' }]);
  });

  it('is asked for each field that a session types ahead, and each is a step of its journal', async () => {
    const app = formApp([field('email', { label: 'Email' }), ...fields]);
    const { sessions } = testRuntime({ backend: 'shell' });
    const id = sessions.create({ device: (await plug(app)).address, deny });
    await sessions.next(id, { perform: true, isAlone: true }, patiently());
    const typed = sessions.describe(id, 0, 9).steps.map(({ action }) => [action.target.label, action.text]);
    expect(typed).toEqual([
      ['Email', app.values.email],
      ['name', app.values.name],
    ]);
    expect(app.values).toMatchObject({ name: expect.stringMatching(/\w/), city: '', nickname: '' });
  });
});

describe('a field that was typed but could not be read back', () => {
  const fields = ['email', 'name', 'city'].map(id => field(id, { label: id }));

  /** The second field of the first run stays empty. */
  function loseSecondField(device: Device): void {
    const fill = device.fill.bind(device);
    vi.spyOn(device, 'fill').mockImplementationOnce(async (screen, [first], signal) => ({
      results: [...(await fill(screen, [first], signal)).results, { outcome: 'unseen' }],
    }));
  }

  it('is typed again by a replay', async () => {
    const app = formApp(fields);
    const device = await devicesFor('shell').open((await plug(app)).address, patiently());
    loseSecondField(device);
    const steps = ['email', 'name', 'city'].map(id => `type: { id: ${id}, value: my ${id} }`);
    expect((await replay(testOf(app, steps), device, replayOptions)).failure).toBeUndefined();
    expect(app.values).toEqual({ email: 'my email', name: 'my name', city: 'my city' });
  });

  it('is looked at again by a session, before it submits', async () => {
    const app = formApp(fields);
    const [runtime, { address }] = [testRuntime({ backend: 'shell' }), await plug(app)];
    loseSecondField(await runtime.openDevice(address));
    const id = runtime.sessions.create({ device: address });
    const next = () => runtime.sessions.next(id, { perform: true, isAlone: true }, patiently());
    await next();
    expect((await next()).action).toMatchObject({ type: 'type', target: { label: 'name' } });
    expect(Object.values(app.values).every(Boolean)).toBe(true);
  });
});

it('takes the id of the served view only while that has the focus', () => {
  const served = (flags: string) =>
    parseFocus(
      `  mServedView=androidx.appcompat.widget.AppCompatEditText{d1593dd VFED..CL. ${flags} 32,588-1048,834 #7f0a00c1 app:id/email aid=1073741824}\n`,
    );
  expect([served('.F....ID').idName, served('......ID').idName]).toEqual(['email', undefined]);
});
