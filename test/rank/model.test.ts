import { describe, expect, it, onTestFinished } from 'vitest';
import { LanguageModel } from '../../src/model/language-model.js';
import { withAdvice } from '../../src/policy/goal/model/advice.js';
import { isCapable } from '../../src/rank/model/trial.js';
import { maskOf } from '../../src/session/goal/mask.js';
import { createApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { capable, menu, offering, pursuing as pursuingWith, row, starting } from '../support/goals.js';
import { errorResponse, scriptedTokens, startModelServer } from '../support/model-server.js';
import { button, contextOf, dump, form, text } from '../support/screens.js';
import { testRuntime } from '../support/sessions.js';

const numberOf = (name, prompt) => Number(new RegExp(`(\\d+) (?:field )?"${name}"`).exec(prompt)?.[1]);
const tapping =
  name =>
  ({ prompt }) =>
    JSON.stringify({ do: 'tap', on: numberOf(name, prompt) });
const pointing = proof => JSON.stringify({ met: [{ task: 1, ...proof }], do: 'stop' });

async function modelOf(...script) {
  const server = await startModelServer(...script);
  return {
    model: new LanguageModel({ url: server.url, name: 'scripted', tokenBudget: 1e6 }),
    requests: server.requests,
  };
}

async function pursuing(goal, ...script) {
  const { model, requests } = await modelOf(...script);
  const cost = { calls: 0, tokens: 0 };
  const choose = pursuingWith(goal, { model: { model, cost } });
  const next = async context => {
    const { target, action, isReached } = await choose(context);
    return target?.widget.text ?? (isReached ? 'reached' : action.type);
  };
  return { next, choose, cost, requests };
}

const start = menu('Start', 'Settings', 'Colophon', 'Log out', 'Delete all');

describe('a model that leads a goal', () => {
  it('is not asked where the rules are sure', async () => {
    const { next, requests } = await pursuing('add a plant', '{}');
    expect([await next(menu('Garden', 'Settings', 'New plant')), requests.length]).toEqual(['New plant', 0]);
  });

  it('sees the tasks and all that the guard allows, and its pick stands against the rules', async () => {
    const { next, requests, cost } = await pursuing('see the credits, then thank the makers', tapping('Colophon'));
    expect([await next(start), cost]).toEqual(['Colophon', { calls: 1, tokens: scriptedTokens }]);
    expect(requests[0].prompt).toContain('Task 2: "thank the makers"\nScreen "Start":\n1 "Settings"\n2 "Colophon"');
    expect(requests[0].prompt).not.toMatch(/Log out|Delete all/);
  });

  it.each([
    ['fails', errorResponse(401, 'no')],
    ['names a control that was not offered', '{"do": "tap", "on": 3}'],
    ['answers in prose', 'Tap the second one.'],
  ])("leaves the rules' move standing when it %s", async (_, reply) => {
    expect(await (await pursuing('see the credits', reply)).next(start)).toBe('Settings');
  });

  it('taps the button of the row that it means, where all rows have one of that name', async () => {
    const rows = ['Basil', 'Fern', 'Ivy'].flatMap((name, at) => {
      const [, top, , bottom] = row(at);
      return [text(name, [0, top, 800, bottom]), button('Mist', [820, top, 1080, bottom])];
    });
    const { choose } = await pursuing('refresh the second plant', '{"do": "tap", "on": 2}');
    expect((await choose(contextOf(dump(...rows)))).action.target.bounds[1]).toBe(row(1)[1]);
  });

  it('is told when its advice could not be followed', async () => {
    const { next, requests } = await pursuing('see the credits', '{"do": "tap", "on": 9}', tapping('Colophon'));
    expect([await next(start), requests[1].prompt]).toEqual(['Colophon', expect.stringContaining('could not be done')]);
  });

  it('takes on a goal that the rules cannot read', async () => {
    const goal = 'The colophon has a typo, unless it was mended';
    expect((await pursuingWith(goal)(start)).reason).toContain('does not understand');
    expect(await (await pursuing(goal, tapping('Colophon'))).next(start)).toBe('Colophon');
  });

  it("gives the goal's own password where it says, which leaves no room for the user's", () => {
    const screen = offering(contextOf(form('Real name', { text: 'Password', password: true })));
    const goal = 'Renaming me must be refused when I confirm it with the wrong current password, "guess-1234"';
    const { secrets, goal: shown } = maskOf(goal, starting(goal), String);
    const { work } = withAdvice(starting(goal), screen, { met: [], do: 'fill', values: { 2: '***' } }, secrets);
    expect([shown.endsWith('"***"'), work.given]).toMatchObject([true, [{ text: 'guess-1234' }]]);
  });

  it.each(['Sign in as kim with password Hunter2x (not zebrafish)', 'Change my password from OldPass99 to NewPass77'])(
    'sees no password of "%s"',
    goal => {
      const mask = maskOf(goal, starting(goal), String);
      expect(mask.hide(mask.goal)).not.toMatch(/Hunter|zebra|Pass\d/);
    },
  );

  it('sends a form by the button that it names', async () => {
    const screen = contextOf(form('Tag', { button: 'Submit' }, { button: 'Stash away' }));
    const { choose } = await pursuing('stow v2 for later', '{"do": "fill", "on": 3, "values": {"1": "v2"}}');
    expect((await choose(screen)).suggestion.name).toBe('Stash away');
  });

  it('puts a value into a field, without seeing it where that may be a secret one', async () => {
    const screen = contextOf(form('Title', 'Incantation', { button: 'Save' }));
    const filling = ({ prompt }) =>
      JSON.stringify({ do: 'fill', values: { [numberOf('Incantation', prompt)]: '‹value-1›' } });
    const { choose, requests } = await pursuing('set the mantra to zqxjword', filling);
    expect((await choose(screen)).order.fields).toMatchObject([{ field: screen.fields[1].id, value: 'zqxjword' }]);
    expect(requests[0].prompt).not.toContain('zqxjword');
  });
});

describe("a model's evidence", () => {
  const garden = state =>
    contextOf(dump(text('Garden', [0, 100, 1080, 200]), text(state, row(0)), button('Apply drops', row(1))));
  async function verdictOn(proof) {
    const { next, choose } = await pursuing('water the fern', tapping('Apply drops'), pointing(proof));
    await next(garden('Dry'));
    const { isReached, checks } = await choose(garden('Moist'));
    return [isReached, checks];
  }

  it('ends the goal, and becomes its assertion', async () => {
    expect(await verdictOn({ shows: 'Moist' })).toEqual([true, [{ type: 'present', text: 'Moist' }]]);
    expect(await verdictOn({ gone: 'Dry' })).toEqual([true, [{ type: 'absent', text: 'Dry' }]]);
  });

  it.each([
    ['is not on the screen', { shows: 'Watered' }],
    ['was there before', { shows: 'Garden' }],
    ['never was there', { gone: 'Wilted' }],
    ['has not gone', { gone: 'Moist' }],
  ])('does not count if its text %s', async (_, proof) => {
    expect((await verdictOn(proof))[0]).not.toBe(true);
  });

  it("does not count for a refusal, unless it is the app's answer to the form", async () => {
    const { next, choose } = await pursuing(
      'A plant cannot be saved without a name',
      tapping('Apply drops'),
      pointing({ shows: 'Moist' }),
    );
    await next(garden('Dry'));
    expect((await choose(garden('Moist'))).isReached).not.toBe(true);
  });

  it('does not count for a value that it has nothing of', async () => {
    const { next, choose } = await pursuing(
      'Set the humidity to 40',
      tapping('Apply drops'),
      pointing({ shows: 'Moist' }),
    );
    await next(garden('Dry'));
    expect((await choose(garden('Moist'))).isReached).not.toBe(true);
  });

  it('does not count on a screen that had it before the act', async () => {
    const home = menu('Home', 'Fern is wet', 'Garden');
    const script = [
      '{"do": "open", "on": 2}',
      tapping('Apply drops'),
      pointing({ shows: 'Fern is wet' }),
      '{"do": "stop"}',
    ];
    const { choose, requests } = await pursuing('water the fern', ...script);
    for (const screen of [home, garden('Dry')]) await choose(screen);
    expect([(await choose(home)).isReached, requests[3].prompt]).toEqual([
      false,
      expect.stringContaining('that text was there before'),
    ]);
  });

  it('does not count before anything was done', async () => {
    const { choose } = await pursuing('water the fern', pointing({ shows: 'Dry' }));
    expect((await choose(garden('Dry'))).isReached).not.toBe(true);
  });
});

describe("a model's review of a goal that seems reached", () => {
  const shelf = (...items) =>
    contextOf(
      dump(
        text('Shelf', [0, 100, 1080, 200]),
        button('Sprinkle', row(0)),
        ...items.map((one, at) => text(one, row(at + 1))),
      ),
    );
  const objecting = '{"task": 1, "why": "it was the ivy"}';
  async function reviewed(...replies) {
    const goal = 'Daily check: water the fern';
    const { next, choose, requests } = await pursuing(
      goal,
      tapping('Sprinkle'),
      pointing({ shows: 'Ivy' }),
      ...replies,
    );
    await next(shelf());
    return { ...(await choose(shelf('Ivy: wet'))), requests };
  }

  it("has the goal's own words, the steps and the evidence", async () => {
    const { isReached, requests } = await reviewed('{"ok": true}');
    expect([isReached, requests[2].prompt]).toEqual([
      true,
      expect.stringContaining(
        `Goal: "Daily check: water the fern"\nSteps: tap 'Sprinkle'\nTask 1: the screen shows 'Ivy: wet'`,
      ),
    ]);
  });

  it('opens the task again that it objects to', async () => {
    const { target, requests } = await reviewed(objecting, tapping('Sprinkle'));
    expect([target.caption, requests[3].prompt]).toEqual(['Sprinkle', expect.stringContaining('it was the ivy')]);
  });

  it('leaves the goal unconfirmed at its second objection', async () => {
    const { end } = await reviewed(objecting, pointing({ shows: 'Ivy' }), objecting);
    expect(end).toMatchObject({ isReached: false, isUnconfirmed: true, why: expect.stringContaining('the ivy') });
  });

  it('is made of what the rules have done alone, and never has the password', async () => {
    const { choose, requests } = await pursuing(
      'sign in as kim with the password zebrafish9',
      ({ prompt }) => (prompt.includes('You review') ? objecting : '{"do": "fill"}'),
      ({ prompt }) => (prompt.includes('You review') ? objecting : '{"do": "stop"}'),
      '{"do": "stop"}',
    );
    await choose(contextOf(form('Username', 'Password', { button: 'Sign in' })));
    const { isReached } = await choose(menu('Welcome back', 'Log out'));
    expect([isReached, requests.at(-2).prompt]).toEqual([false, expect.stringContaining('Goal: "sign in as')]);
    expect(JSON.stringify(requests)).not.toContain('zebrafish9');
  });
});

describe('the trial of a model', () => {
  it.each([
    ['answers rightly', capable(() => ({})), true, 3],
    ['has a favourite number', '{"do": "tap", "on": 5}', false, 2],
    ['claims what is not shown', '{"met": [{"task": 1, "shows": "Settings"}], "do": "tap", "on": 5}', false, 1],
  ])('is made once of one that %s', async (_, reply, verdict, calls) => {
    const { model, requests } = await modelOf(reply);
    const signal = AbortSignal.timeout(30_000);
    expect([await isCapable(model, signal), await isCapable(model, signal), requests.length]).toEqual([
      verdict,
      verdict,
      calls,
    ]);
  });
});

describe('in a session', () => {
  async function firstQuestions(title, reply) {
    const server = await startModelServer(reply);
    const widgets = [{ type: 'button', text: 'Colophon', go: 'start' }];
    const app = createApp({ version: 1, package: 'com.example.a', name: 'A', screens: { start: { title, widgets } } });
    const device = await VirtualDevice.start(new Phone({ apps: [app] }));
    onTestFinished(() => device.close());
    await device.phone.launch(app.packageName);
    const { sessions } = testRuntime({ backend: 'shell', modelUrl: server.url, modelName: 'm', modelImages: 'true' });
    const id = sessions.create({
      goal: 'see the credits',
      device: `tcp://${device.serial}`,
      values: { email: 'qa@corp.example' },
    });
    await sessions.next(id, {}, AbortSignal.timeout(30_000));
    return server.requests.map(({ body }) => JSON.stringify(body)).filter(body => body.includes('credits'));
  }
  const tapsFirst = capable(() => ({ do: 'tap', on: 1 }));

  it('a model that fails its trial is asked nothing about the goal', async () => {
    expect(await firstQuestions('Start', '{"do": "tap", "on": 1}')).toEqual([]);
  });

  it('a capable one gets a screenshot', async () => {
    expect(await firstQuestions('Start', tapsFirst)).toEqual([expect.stringContaining('data:image/png;base64,iVBOR')]);
  });

  it("it gets neither the user's value nor a picture of it", async () => {
    const bodies = await firstQuestions('Hello qa@corp.example', tapsFirst);
    expect(bodies).toEqual([expect.stringContaining('Hello ‹email›')]);
    expect(bodies[0]).not.toMatch(/corp|image_url/);
  });
});
