import { describe, expect, it } from 'vitest';
import { onDevice, replayOptions } from '../../bench/replay/bench-device.js';
import { replay } from '../../src/replay/replay.js';
import { verify } from '../../src/replay/verify.js';
import { run, testOf } from '../replay/rig.js';
import {
  appOf,
  button,
  closing,
  field,
  forgotten,
  line,
  notes,
  page,
  password,
  secretField,
  transfer,
} from './apps.js';

const permitting = permissions => ({ permissionsFor: () => permissions });
const header = 'display: [1080, 2400]\nvariables:\n  password: { env: FILLIP_VALUE_PASSWORD }';
const env = { FILLIP_VALUE_PASSWORD: password };

async function play(screens, steps, options = {}) {
  const app = appOf(screens);
  const { failure } = await run(testOf(app, steps, header), app, { env, ...options });
  return { message: failure?.message, pressed: app.state.pressed, app };
}

async function verifying(app, steps, { options = {}, ...more } = {}) {
  const test = { ...testOf(app, steps), crash: more.crash };
  const draft = { testedSteps: 1, alternatives: () => [], shortcuts: () => undefined, ...more, test };
  return onDevice(app, device => verify(draft, device, { ...replayOptions, ...options }));
}

describe("a test's own step", () => {
  it('runs whatever it does', async () => {
    expect(await play({ closing }, ['tap: Confirm'])).toMatchObject({ message: undefined, pressed: ['Confirm'] });
  });

  it.each(['Confirm', 'go'])('does not touch what is denied, as %s', async entry => {
    const { message, pressed } = await play({ closing }, ['tap: Confirm'], permitting({ deny: [entry] }));
    expect([message, pressed]).toEqual([expect.stringContaining(`denied by "${entry}"`), []]);
  });

  it('types a password into a field for one, and into no other', async () => {
    const screens = { start: page('Sign in', field('email', 'Email'), secretField('word', 'Password')) };
    expect((await play(screens, ['type: { id: word, value: "${password}" }'])).message).toBeUndefined();
    const { message } = await play(screens, ['type: { id: email, value: "${password}" }']);
    expect(message).toContain('nothing shows that the field is for one');
  });

  it('types a secret into another app only if it was set for that app', async () => {
    const app = appOf({ start: page('Sign in', secretField('word', 'Password')) });
    const { steps, ...rest } = testOf(app, ['type: { label: Password, value: "${password}" }'], header);
    const test = { ...rest, app: 'com.example.other', steps: steps.slice(1) };
    const attempt = async options => {
      return onDevice(app, async device => {
        await device.launch(app.packageName, AbortSignal.timeout(60_000));
        return (await replay(test, device, { ...replayOptions, env, ...options })).failure?.message;
      });
    };
    expect(await attempt(permitting({ allow: ['other-apps'] }))).toContain('apps.com.example.a.values');
    expect(await attempt({ valuesSetFor: () => ({ password }) })).toBeUndefined();
  });
});

describe("Fillip's own choice", () => {
  it.each([
    ['a repair', 'tap: { id: next, was: { name: Confirm, class: Button } }'],
    ['an optional step', 'tap: { text: Confirm, optional: true }'],
  ])('is held back by the whole screen, with the setting: %s', async (_, step) => {
    expect(await play({ closing }, [step])).toMatchObject({
      message: expect.stringContaining('allow: [delete-account]'),
      pressed: [],
    });
    const allowed = await play({ closing }, [step], permitting({ allow: ['delete-account'] }));
    expect(allowed.pressed).toEqual(['Confirm']);
  });

  it('is held back where a point lands on a harmful control', async () => {
    const app = appOf({ closing });
    const { screen } = await run(testOf(app, ['present: Confirm']), app);
    const [left, top] = screen.screen.widgets.find(({ text }) => text === 'Confirm').bounds;
    const { message, pressed } = await play({ closing }, [`tap: { point: [${left + 20}, ${top + 20}] }`]);
    expect([message, pressed]).toEqual([expect.stringContaining('allow: [delete-account]'), []]);
  });

  it('repairs no field of a form that is held back', async () => {
    const step = 'type: { id: sum, value: "5", was: { name: Amount, class: EditText } }';
    expect((await play({ transfer }, [step])).message).toMatch(/^The repair of .* allow: \[pay\]/);
  });

  it('may do what the step itself names', async () => {
    const screens = { start: page('Menu', button('Log out', { id: 'leave' })) };
    const { pressed } = await play(screens, ['tap: { id: exit, was: { name: Log out, class: Button } }']);
    expect(pressed).toEqual(['Log out']);
  });

  it('allows no permission that is denied, and says so', async () => {
    const screens = { ask: { window: 'permission', title: 'Allow it?', next: { go: 'end' } } };
    const deny = ['permission_allow_button', 'permission_allow_foreground_only_button', 'Allow'];
    const { message } = await play(screens, ['present: The end'], permitting({ deny }));
    expect(message).toMatch(/Nothing matches.*Allowing the permission is held back/);
  });

  it('does not scroll a denied activity, nor take that for absence', async () => {
    const rows = Array.from({ length: 60 }, (_, at) => line(`Paragraph ${'x'.repeat(at)}`));
    const screens = { start: { ...page('Long', ...rows, line('Milk')), activity: '.Ledger' } };
    const { message } = await play(screens, ['absent: Milk'], permitting({ deny: ['Ledger'] }));
    expect(message).toContain('Scrolling is held back');
  });
});

describe('a verification', () => {
  const paying = ['type: { id: amount, value: "5" }', 'tap: Continue', 'present: The end'];

  it('pays only with allow, whatever the goal says', async () => {
    const app = appOf({ transfer });
    expect((await verifying(app, paying, { goal: 'send 5 dollars to Robin' })).why).toContain('allow: [pay]');
    expect(app.state.pressed).toEqual([]);
    expect(await verifying(app, paying, { options: permitting({ allow: ['pay'] }) })).toHaveProperty('test');
  });

  it('gives no test that only passes without the step that it tests', async () => {
    const { why } = await verifying(appOf({ closing }), ['tap: Confirm', 'absent: Error'], { testedSteps: 2 });
    expect(why).toContain('allow: [delete-account]');
  });

  it("keeps the session's goal and its deny", async () => {
    const app = appOf({ start: page('Menu', button('Log out', { go: 'end' })) });
    const steps = ['tap: Log out', 'present: The end'];
    expect((await verifying(app, steps)).why).toContain('allow: [log-out]');
    expect((await verifying(app, steps, { goal: 'log out', deny: ['Log out'] })).why).toContain('denied');
    expect(await verifying(app, steps, { goal: 'log out' })).toHaveProperty('test');
  });

  it("types over the user's text only for a goal, which has named the field", async () => {
    const editing = () => appOf({ start: page('Edit note', field('title', 'Title', { value: 'Safe key' })) });
    const steps = ['type: { id: title, value: Milk }', 'present: Milk'];
    expect((await verifying(editing(), steps)).why).toContain('allow: [delete]');
    expect(await verifying(editing(), steps, { goal: 'set the title to "Milk"' })).toHaveProperty('test');
  });

  it('deletes what it has added, and nothing else', async () => {
    const removing = name => `tap: { description: Delete note, rightOf: ${name} }`;
    const adding = name => ['tap: New note', `type: { id: title, value: ${name} }`, 'tap: Save'];
    expect(await verifying(notes(), [...adding('Milk'), removing('Milk'), 'absent: Milk'])).toHaveProperty('test');
    const { why } = await verifying(notes(), [
      'tap: Refresh',
      ...adding('Milk'),
      removing('Tax receipts'),
      'absent: Tax receipts',
    ]);
    expect(why).toContain('allow: [delete]');
  });

  it('confirms nothing that leaving a step out brings under its finger', async () => {
    const app = appOf({
      start: {
        ...closing,
        widgets: [line('This cannot be undone.'), button('Confirm', { go: 'end' }), button('Cancel', { go: 'theme' })],
      },
      theme: page('Dark theme', button('Confirm', { crash: 'java.lang.Error: gone' })),
    });
    const verdict = await verifying(app, ['tap: Cancel', 'tap: Confirm'], { crash: 'java.lang.Error: gone' });
    expect([verdict.test.steps.length, app.state.visited.has('end')]).toEqual([3, false]);
  }, 90_000);

  it('does not ask for a mail in each trial of a shrinking', async () => {
    let mails = 0;
    const app = appOf({
      forgotten: {
        ...forgotten,
        widgets: [field('email', 'Email'), button('Send reset link', { submit: true, go: 'sent' })],
      },
      sent: page(
        'Check your inbox',
        button('Help'),
        button('Terms'),
        button('Done', { crash: 'java.lang.Error: gone' }),
      ),
    });
    const { pressed } = app.state;
    pressed.push = text => (mails += Number(text === 'Send reset link'));
    const steps = [
      'type: { id: email, value: kim@example.com }',
      'tap: Send reset link',
      'tap: Help',
      'tap: Terms',
      'tap: Done',
    ];
    expect(await verifying(app, steps, { crash: 'java.lang.Error: gone' })).toHaveProperty('test');
    // Once as it is, once to start shrinking, and once to confirm the result.
    expect(mails).toBe(3);
  }, 90_000);
});
