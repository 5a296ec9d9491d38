import { afterEach, describe, expect, test, vi } from 'vitest';
import { LanguageModel } from '../../src/model/language-model.js';
import { heldResponse, scriptedTokens, startModelServer } from '../support/model-server.js';
import { chat, codeOf, completion, connect, noDeadline } from './helpers.js';

afterEach(() => void vi.useRealTimers());

describe('the cache', () => {
  test('answers a hundred visits with one call', async () => {
    const { model, ask } = await connect(['Oslo']);
    expect(await ask()).toEqual({ value: 'Oslo', cached: false, tokens: scriptedTokens });
    for (let n = 1; n < 100; n++) expect(await ask()).toEqual({ value: 'Oslo', cached: true, tokens: 0 });
    expect(model.usage).toEqual({ calls: 1, tokens: scriptedTokens });
  });

  test('outlives a model, and tells servers, models and requests apart', async () => {
    const [first, second] = [await startModelServer('Oslo'), await startModelServer('Oslo')];
    const cache = new Map<string, string>();
    const isCached = async (url: string, name: string, request = chat(), read = (reply: string) => reply) =>
      (await new LanguageModel({ url, name, tokenBudget: 1000 }, { cache }).ask(request, read, noDeadline)).cached;
    await isCached(first.url, 'tiny');
    expect(await isCached(first.url, 'tiny')).toBe(true);
    expect(await isCached(second.url, 'tiny')).toBe(false);
    expect(await isCached(first.url, 'large')).toBe(false);
    expect(await isCached(first.url, 'tiny', { ...chat(), seed: 8 })).toBe(false);
    expect(await isCached(first.url, 'tiny', chat('Another city?'))).toBe(false);
  });

  test('is passed over when the reader no longer accepts its reply', async () => {
    const { model, ask } = await connect(['Oslo', 'Rome']);
    await ask();
    const answer = await model.ask(chat(), reply => (reply === 'Oslo' ? undefined : reply), noDeadline);
    expect(answer).toMatchObject({ value: 'Rome', cached: false });
  });
});

describe('a call in flight', () => {
  test('is shared and paid for once', async () => {
    const { server, ask } = await connect(['Oslo']);
    const answers = await Promise.all([ask(), ask(), ask()]);
    expect(answers.map(answer => answer.tokens)).toEqual([scriptedTokens, 0, 0]);
    expect(server.requests).toHaveLength(1);
  });

  test('survives the deadline of the caller that started it', async () => {
    const held = heldResponse();
    const { server, ask } = await connect([held.step]);
    const deadline = new AbortController();
    const [hasty, patient] = [codeOf(ask(chat(), deadline.signal)), ask()];
    await server.received(1);
    deadline.abort();
    expect(await hasty).toBe('model-timeout');
    held.release('Oslo');
    expect((await patient).value).toBe('Oslo');
  });

  test('fills the cache after every caller has left', async () => {
    const held = heldResponse();
    const { model, ask } = await connect([held.step]);
    const deadline = new AbortController();
    const answer = codeOf(ask(chat(), deadline.signal));
    deadline.abort();
    expect(await answer).toBe('model-timeout');
    held.release('Oslo');
    await vi.waitFor(() => expect(model.usage.tokens).toBe(scriptedTokens), 20_000);
    expect(await ask()).toMatchObject({ value: 'Oslo', cached: true });
  });

  test('is dropped a minute after that, and charged in full', async () => {
    const { server, model, ask } = await connect([{ fault: 'stall' }]);
    const deadline = new AbortController();
    const answer = codeOf(ask(chat(), deadline.signal));
    await server.received(1);
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    deadline.abort();
    vi.advanceTimersByTime(60_000).useRealTimers();
    await Promise.all([answer, server.requests[0]?.closed]);
    expect(model.usage.tokens).toBeGreaterThan(50);
  });

  test.each(['hang', 'stall'] as const)('is ended by close() (%s)', async fault => {
    const { server, model, ask } = await connect([{ fault }]);
    const answer = codeOf(ask());
    await server.received(1);
    model.close();
    expect(await answer).toBe('model-closed');
    await server.requests[0]?.closed;
    expect(await codeOf(ask())).toBe('model-closed');
  });

  test('is not started when the deadline has passed', async () => {
    const { model, ask } = await connect(['Oslo']);
    expect(await codeOf(ask(chat(), AbortSignal.abort()))).toBe('model-timeout');
    expect(model.usage.calls).toBe(0);
  });
});

describe('the token budget', () => {
  test('holds when calls run at once', async () => {
    const { model, ask } = await connect([{ text: 'Oslo', usage: { total_tokens: 52 } }], { tokenBudget: 120 });
    const answers = await Promise.allSettled(['a', 'b', 'c', 'd'].map(prompt => ask(completion(prompt))));
    expect(answers.map(answer => answer.status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'rejected']);
    expect(model.usage).toEqual({ calls: 2, tokens: 104 });
  });

  test('gets back what a call did not use, and leaves the cache open when spent', async () => {
    const { ask } = await connect(['Oslo'], { tokenBudget: 90 });
    await ask(completion('a'));
    await ask(completion('b'));
    for (let n = 0; n < 5; n++) expect(await codeOf(ask(completion('c')))).toBe('model-budget-spent');
    expect((await ask(completion('a'))).cached).toBe(true);
  });

  test.each([
    [null, 8],
    [{ total_tokens: -5 }, 8],
    [{ prompt_tokens: 3, completion_tokens: 1 }, 4],
  ])('charges for a usage of %o', async (usage, tokens) => {
    const { ask } = await connect([{ text: 'Oslo', usage }]);
    expect((await ask(completion('The city is'))).tokens).toBe(tokens);
  });

  test('pays for replies that were of no use', async () => {
    const { model, ask } = await connect(['', 'babble']);
    await codeOf(ask());
    await codeOf(ask());
    expect(model.usage.tokens).toBe(2 * scriptedTokens);
  });
});
