import { expect, onTestFinished, test } from 'vitest';
import { Filler } from '../../src/fill/filler.js';
import { LanguageModel } from '../../src/model/language-model.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { errorResponse, schemaResponse, startModelServer } from '../support/model-server.js';
import { fillWith, form, now } from '../support/screens.js';

async function withModel(step, { mode = 'auto', promptForm = 'chat', tokenBudget = 1e6 } = {}) {
  const server = await startModelServer(step);
  const model = new LanguageModel({ url: server.url, name: 'small', tokenBudget });
  onTestFinished(() => model.close());
  const filler = new Filler({ now, model: { model, mode, form: promptForm } });
  const fill = async (xml, request = {}, signal = new AbortController().signal) =>
    (await fillWith(filler, readScreen(xml), request, () => signal)).decisions;
  return { server, fill };
}

const pet = form('Email', { hint: 'Breed' });

test('`auto` asks only about what the rules are unsure of', async () => {
  const { server, fill } = await withModel(schemaResponse('Beagle'));
  expect(await fill(form('Email', 'Password'))).toMatchObject([{ source: 'rules' }, { source: 'rules' }]);
  expect(server.requests).toHaveLength(0);
  expect(await fill(pet)).toMatchObject([{ source: 'rules' }, { source: 'model', value: 'Beagle' }]);
});

test('`always` asks once for the form, and keeps the e-mail from being real', async () => {
  const { server, fill } = await withModel(schemaResponse('bob@gmail.com', 'Beagle'), { mode: 'always' });
  expect(await fill(pet)).toMatchObject([
    { source: 'model', value: 'bob@example.com' },
    { source: 'model', value: 'Beagle' },
  ]);
  expect(server.requests).toHaveLength(1);
});

test('`off` asks nothing', async () => {
  const { server, fill } = await withModel(schemaResponse('Beagle'), { mode: 'off' });
  await fill(pet);
  expect(server.requests).toHaveLength(0);
});

test('the completion form works', async () => {
  const { server, fill } = await withModel('Beagle"', { promptForm: 'completion' });
  expect((await fill(pet))[1].value).toBe('Beagle');
  expect(server.requests[0].path).toBe('/v1/completions');
});

test('visits at once and later, with the field empty or filled, cost one call', async () => {
  const { server, fill } = await withModel(schemaResponse('Beagle'));
  await Promise.all([fill(pet), fill(pet)]);
  await fill(form('Email', { hint: 'Breed', text: 'Beagle' }));
  expect(server.requests).toHaveLength(1);
});

test.each([
  ['too long', schemaResponse('Bernese Mountain Dog'), /constraints/],
  ['a real address', schemaResponse('akc.org'), /real person or site/],
  ['babble', 'Sure! Happy to help with that.', /model/],
  ['only thoughts', { text: '', message: { reasoning: 'The user wants a breed' } }, /model/],
  ['refused', errorResponse(429, 'quota', { code: 'insufficient_quota' }), /quota/],
])('falls back to the rules, and says why, when the reply is %s', async (_, step, reason) => {
  const { fill } = await withModel(step);
  const [decision] = await fill(form({ hint: 'Breed', 'max-text-length': 10 }));
  expect(decision).toMatchObject({
    source: 'rules',
    value: expect.stringMatching(/^[a-z]+$/),
    reason: expect.stringMatching(reason),
  });
  expect(decision.reason).toContain('the rules answered');
});

test('answers from the rules when the deadline passes', async () => {
  const { server, fill } = await withModel({ fault: 'hang' });
  const deadline = new AbortController();
  const answer = fill(pet, {}, deadline.signal);
  await server.received(1);
  deadline.abort();
  expect((await answer)[1]).toMatchObject({ source: 'rules', reason: expect.stringMatching(/deadline|in time/) });
});

test('stops asking when the budget is spent', async () => {
  const { server, fill } = await withModel(schemaResponse('Beagle'), { tokenBudget: 10 });
  expect((await fill(pet))[1].reason).toMatch(/budget/);
  expect(server.requests).toHaveLength(0);
});

test("keeps a pair in order when the model's is not", async () => {
  const { fill } = await withModel(schemaResponse('900', '30'), { mode: 'always' });
  const [low, high] = await fill(form('Min price', 'Max price'));
  expect([low.source, high.source]).toEqual(['model', 'rules']);
  expect(Number(high.value)).toBeGreaterThan(900);
});

test("shows the model none of the user's values, even where the app displays them", async () => {
  const { server, fill } = await withModel(schemaResponse('Beagle'), { mode: 'always' });
  const xml = form(
    { heading: 'Welcome zqxuser' },
    { hint: 'User name', text: 'zqxuser' },
    { hint: 'Password', text: 'hunterzz' },
    { hint: 'API key', text: 'tokenzz' },
    { hint: 'Breed' },
  );
  await fill(xml, { values: { username: 'zqxuser', password: 'hunterzz' } });
  expect(server.requests[0].prompt).toMatch(/breed/i);
  expect(JSON.stringify(server.requests[0].body)).not.toMatch(/zqx|hunter|tokenzz/i);
});
