import { describe, expect, it } from 'vitest';
import { onDevice, replayOptions } from '../../bench/replay/bench-device.js';
import { withNewCaptions, withNewIds } from '../../bench/replay/mutants.js';
import { shrinkMaze } from '../../bench/replay/shrinking.js';
import { verify } from '../../src/replay/verify.js';
import { loadApp, readApp } from '../../src/simulator/data-app/load.js';
import { describeSelector } from '../../src/testcase/describe.js';
import { withFlow } from '../../src/testcase/flows.js';
import { appOf, detour, detourApp, record, run, testOf, withAppium } from './rig.js';

const page = (...widgets) => ({ title: 'Start', widgets });
const button = (text, more = {}) => ({ type: 'button', text, ...more });
const filler = count =>
  Array.from({ length: count }, (_, at) => ({ type: 'text', text: `Paragraph ${'x'.repeat(at)}` }));
const end = { title: 'The end' };

describe('replay', () => {
  it('waits out a spinner, allows a stray permission, and scrolls down and back up', async () => {
    const app = appOf({
      ask: { window: 'permission', title: 'Allow it?', next: { go: 'start' } },
      start: { ...page(button('Top', { go: 'end' }), ...filler(60), button('Bottom')), loading: 3 },
      end,
    });
    const { failure } = await run(testOf(app, ['tap: Bottom', 'tap: Top', 'present: The end']), app);
    expect([failure, app.state.pressed.slice(-2)]).toEqual([undefined, ['Bottom', 'Top']]);
  });

  it('says what it looked for, and what came nearest', async () => {
    const app = appOf({ start: page(button('Help'), { type: 'text', text: 'Order placed today' }) });
    const { failure } = await run(testOf(app, ['tap: Help', 'present: Order placed']), app);
    expect(failure).toMatchObject({ step: 2, message: 'Nothing matches "Order placed".' });
    expect(failure.candidates[0]).toBe('"Order placed today"');
  });

  it('refuses to choose among several matches', async () => {
    const app = appOf({ start: page(button('Go', { id: 'left' }), button('Go', { id: 'right' })) });
    const { failure } = await run(testOf(app, ['tap: Go']), app);
    expect([failure.message, failure.candidates.length, app.state.pressed]).toEqual(['2 widgets match "Go".', 2, []]);
  });

  it.each([
    [{ crash: 'java.lang.Error: gone' }, 'The app crashed: java.lang.Error: gone'],
    [{ anr: 'Input dispatching timed out' }, 'The app stopped responding: Input dispatching timed out'],
  ])('fails at the step that brings the app down, even the last', async (effect, message) => {
    const app = appOf({ start: page(button('Go', effect)) });
    expect((await run(testOf(app, ['tap: Go']), app)).failure).toMatchObject({ step: 1, message });
  });

  it('does not take what has only scrolled away for absent, and reads a text', async () => {
    const app = appOf({ start: page(...filler(60), { type: 'text', id: 'total', text: 'Milk' }) });
    expect((await run(testOf(app, ['absent: Milk']), app)).failure.message).toBe('"Milk" is still there.');
    expect(
      (await run(testOf(app, ['absent: Eggs', 'has-text: { id: total, value: Milk }']), app)).failure,
    ).toBeUndefined();
    expect((await run(testOf(app, ['has-text: { id: total, value: Eggs }']), app)).failure.message).toBe(
      'Its text is "Milk".',
    );
  });
});

describe('a repair', () => {
  it('finds widgets whose ids or captions have all changed', async () => {
    const test = (await (await record(loadApp('todo'), ['Delete task'])).tests()).at(-1);
    const { failure, played } = await run(test, withNewIds(readApp('todo')));
    expect([failure, played.filter(({ repair }) => repair).length]).toEqual([undefined, 2]);
    expect((await run(test, withNewIds(readApp('todo')), { repairs: false })).failure.step).toBe(1);
    expect((await run(test, withNewCaptions(readApp('todo')))).failure).toBeUndefined();
  });

  it('follows a reworded caption, but never in an assertion', async () => {
    const app = appOf({ start: page(button('Help'), button('Save your changes', { go: 'end' })), end });
    const { played } = await run(testOf(app, ['tap: Save changes']), app);
    expect(describeSelector(played[1].repair)).toBe('"Save your changes"');
    expect((await run(testOf(app, ['present: Save changes']), app)).failure.step).toBe(1);
  });

  it('presses nothing risky, and nothing unrelated, in place of what has gone', async () => {
    const app = appOf({ start: page(button('Delete account', { id: 'delete' })) });
    for (const step of ['tap: Delete draft', 'tap: { id: share, was: { name: Share, class: Button, at: [540, 320] } }'])
      expect((await run(testOf(app, [step]), app)).failure.step).toBe(1);
    expect(app.state.pressed).toEqual([]);
  });
});

describe('verifying', () => {
  it('puts back a detour whose effect no screen showed', async () => {
    const [draft] = (await (await record(detourApp(), detour)).derive()).drafts;
    const app = detourApp();
    // This back end reads the screen before the app's server has answered.
    const device = await withAppium(app, () => replayOptions.clock.now());
    expect(await verify(draft, device, replayOptions)).toMatchObject({ heldAtOnce: false });
    expect(app.state.pressed).toEqual(['Prefs', 'Connect', 'Write', 'Save']);
  });

  it('does not shrink a broken test to a toast that the back end cannot see', async () => {
    const app = appOf({ start: page(button('Save', { toast: 'Saved' })) });
    const verdictOn = (...steps) => {
      const draft = { test: testOf(app, steps), testedSteps: 2, alternatives: () => [], shortcuts: () => undefined };
      return onDevice(app, device => verify(draft, device, replayOptions));
    };
    expect(await verdictOn('tap: Store', 'toast: Saved')).toEqual({ why: expect.stringContaining('step 2 fails') });
    expect(await verdictOn('tap: Save', 'toast: Saved')).toMatchObject({ heldAtOnce: true, isUnchecked: true });
  });

  it('keeps a flow whole, and gives the shortest so far when its time is up', async () => {
    const app = appOf({
      start: page(button('Help'), button('More'), button('Go', { crash: 'java.lang.Error: gone' })),
    });
    const flat = testOf(app, ['tap: Help', 'tap: More', 'tap: More', 'tap: Go'], 'crash: "java.lang.Error: gone"');
    const test = withFlow(flat, 'Start', 0, 2);
    const draft = { test, testedSteps: 0, alternatives: () => [], shortcuts: () => undefined };
    const within = searchMs => onDevice(app, device => verify(draft, device, { ...replayOptions, searchMs }));
    expect((await within(undefined)).test.steps).toEqual([test.steps[0], test.steps[3]]);
    expect(await within(0)).toEqual({ test, replays: 2, heldAtOnce: true, ranOutOfTime: true });
  });

  it('shrinks a crash that needs a press elsewhere first', async () => {
    const { actions, steps, shortest } = await shrinkMaze(1, 60);
    expect(actions).toBeGreaterThan(60);
    expect(steps).toBeGreaterThanOrEqual(shortest);
    expect(steps).toBeLessThanOrEqual(shortest + 2);
  }, 90_000);
});
