import { describe, expect, it, onTestFinished } from 'vitest';
import { LanguageModel } from '../../src/model/language-model.js';
import { createApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { errorResponse, scriptedTokens, startModelServer } from '../support/model-server.js';
import { click, edit, menu, pursuing as pursuingWith } from '../support/goals.js';
import { contextOf, form } from '../support/screens.js';
import { testRuntime } from '../support/sessions.js';

const choosing =
  name =>
  ({ prompt }) =>
    JSON.stringify({ widget: Number(new RegExp(`(\\d+) (?:button|field) "${name}"`).exec(prompt)?.[1] ?? 0) });
const [none, complete, incomplete] = ['{"widget": 0}', '{"complete": true}', '{"complete": false}'];

async function pursuing(summary, steps, ...script) {
  const server = await startModelServer(...script);
  const model = new LanguageModel({ url: server.url, name: 'scripted', tokenBudget: 1e6 });
  const cost = { calls: 0, tokens: 0 };
  const choose = pursuingWith(
    { summary, steps },
    { model: { model, cost, hide: String, history: { asked: [], pressed: [] } } },
  );
  const next = async context => {
    const { target, action, isReached } = await choose(context);
    return target?.widget.text ?? (isReached ? 'reached' : action.type);
  };
  return { next, choose, cost, requests: server.requests };
}

const start = menu('Start', 'Settings', 'Colophon', 'Log out', 'Delete all');

describe('a model in a pursuit', () => {
  it('is not asked about a sure match', async () => {
    const { next, requests } = await pursuing('open the settings', [click('Settings')], none);
    expect([await next(start), requests.length]).toEqual(['Settings', 0]);
  });

  it('picks from the screen, which offers nothing forbidden or destructive', async () => {
    const { next, requests, cost } = await pursuing('see the credits', [click('Credits')], choosing('Colophon'));
    expect([await next(start), cost]).toEqual(['Colophon', { calls: 2, tokens: 2 * scriptedTokens }]);
    expect(requests[0].prompt).toContain('Screen:\ntext "Start"\n1 button "Settings"\n2 button "Colophon"\nStep');
  });

  it('sees the likely matches first, and the screen only if none is meant', async () => {
    const screen = menu('Start', 'Cookie policy', 'Small print');
    const { next, requests } = await pursuing('', [click('Refund policy')], none, choosing('Small print'));
    expect(await next(screen)).toBe('Small print');
    expect(requests.map(({ prompt }) => prompt.includes('Small print'))).toEqual([false, true, true]);
  });

  it('does not overrule the rules with a favourite number', async () => {
    const { next } = await pursuing('', [click('Credits')], '{"widget": 2}');
    expect(await next(start)).toBe('Settings');
  });

  it('is asked again after a number that was not offered', async () => {
    const { next, requests } = await pursuing('', [click('Credits')], '{"widget": 3}', choosing('Colophon'));
    expect(await next(start)).toBe('Colophon');
    expect(requests[1].prompt).toContain('was no number from 0 to 2');
  });

  it("leaves the rules' advice standing when it fails", async () => {
    const { next } = await pursuing('', [click('Credits')], errorResponse(401, 'no'));
    expect(await next(start)).toBe('Settings');
  });

  it("decides which of a form's fields gets a value, or that none does", async () => {
    const screen = contextOf(form('Title', 'Remark on delivery time', 'Long text', { button: 'Save' }));
    const steps = [edit('Title', 'Milk'), edit('Private remark', 'Skimmed'), click('Save')];
    const fieldsFor = async (...script) => {
      const { order } = await (await pursuing('', steps, ...script)).choose(screen);
      return order.fields.map(({ field }) => screen.fields.find(({ id }) => id === field).label);
    };
    expect(await fieldsFor(errorResponse(401, 'no'))).toEqual(['Title', 'Remark on delivery time']);
    expect(await fieldsFor(none, choosing('Long text'))).toEqual(['Title', 'Long text']);
    expect(await fieldsFor(none)).toEqual(['Title']);
  });

  it('lets the search go on once it has ruled a weak match out', async () => {
    const { next } = await pursuing('', [edit('Private remark', 'Skimmed')], none);
    expect(await next(contextOf(form('Remark on delivery time', 'City')))).toBe('back');
  });

  it('lets a step be skipped that the app lacks, but not the last', async () => {
    const first = await pursuing('', [click('Wardrobe'), click('Colophon')], none);
    const last = await pursuing('', [click('Colophon'), click('Wardrobe')], none);
    await last.next(start);
    expect([await first.next(start), await last.next(menu('Colophon'))]).toEqual(['Colophon', 'back']);
  });
});

describe('a press that only the model took for the step', () => {
  const after = async (screen, ...script) => {
    const { next, requests } = await pursuing(
      'see the credits',
      [click('Credits')],
      ...Array(2).fill(choosing('Colophon')),
      ...script,
    );
    await next(start);
    return [await next(screen), requests.filter(({ prompt }) => prompt.includes('complete?')).length];
  };

  it('was a way to it if the step is now at hand', async () => {
    expect(await after(menu('Colophon', 'Credits'), complete)).toEqual(['Credits', 0]);
  });

  it('is judged by the model from what came up', async () => {
    const thanks = menu('Credits and thanks');
    expect(await after(thanks, complete)).toEqual(['reached', 1]);
    expect((await after(thanks, incomplete, none))[0]).not.toBe('reached');
  });

  it('does not end a goal of which the screen says nothing', async () => {
    expect(await after(menu('Typefaces'), complete)).toEqual(['back', 0]);
  });
});

describe('in a session', () => {
  async function firstQuestions(title, ...script) {
    const server = await startModelServer(...script);
    const widgets = [{ type: 'button', text: 'Colophon', go: 'start' }];
    const app = createApp({ version: 1, package: 'com.example.a', name: 'A', screens: { start: { title, widgets } } });
    const device = await VirtualDevice.start(new Phone({ apps: [app] }));
    onTestFinished(() => device.close());
    await device.phone.launch(app.packageName);
    const { sessions } = testRuntime({ backend: 'shell', modelUrl: server.url, modelName: 'm', modelImages: 'true' });
    const values = { email: 'qa@corp.example' };
    const id = sessions.create({ goal: 'tap "Credits"', device: `tcp://${device.serial}`, values });
    await sessions.next(id, {}, AbortSignal.timeout(30_000));
    return server.requests.map(({ body }) => JSON.stringify(body));
  }

  it('it gets a screenshot, and is asked again without if it takes none', async () => {
    const bodies = await firstQuestions('Start', errorResponse(400, 'image input is not supported'), none);
    expect(bodies.map(body => body.includes('data:image/png;base64,iVBOR'))).toEqual([true, false]);
  });

  it("it gets neither the user's value nor a picture of it", async () => {
    const bodies = await firstQuestions('Hello qa@corp.example', none);
    expect(bodies).toEqual([expect.stringContaining('Hello ‹email›')]);
    expect(bodies[0]).not.toMatch(/corp|image_url/);
  });
});
