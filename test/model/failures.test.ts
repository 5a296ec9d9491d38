import { inspect } from 'node:util';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { errorResponse, heldResponse, type ScriptedResponse, startModelServer } from '../support/model-server.js';
import { chat, codeOf, connect, failureOf, noDeadline } from './helpers.js';

const busy = (headers: Record<string, string>, status = 429) => ({ ...errorResponse(status, 'Slow down'), headers });

afterEach(() => void vi.unstubAllEnvs());

describe('a failure that will not clear', () => {
  test.each<[string, ScriptedResponse, string]>([
    ['a wrong key', errorResponse(401, 'Incorrect API key'), 'model-refused'],
    ['an unknown model', errorResponse(404, 'model not found'), 'model-refused'],
    ['a spent quota', errorResponse(429, 'Check your plan', { code: 'insufficient_quota' }), 'model-refused'],
    ['a web page', { status: 200, body: '<html>Sign in</html>' }, 'model-bad-response'],
    ['no choices', { status: 200, body: { choices: [] } }, 'model-bad-response'],
    ['a body of null', { status: 200, body: null }, 'model-bad-response'],
    ['no body', { status: 204 }, 'model-bad-response'],
    ['a huge reply', 'x'.repeat(300_000), 'model-bad-response'],
    ['a huge error', { status: 500, body: 'x'.repeat(300_000) }, 'model-bad-response'],
    ['an empty reply', ' \n', 'model-empty-reply'],
    ['an unusable reply', 'babble', 'model-unusable-reply'],
  ])('%s is not retried or cached', async (_, response, code) => {
    const { server, ask } = await connect([response, 'Oslo']);
    expect(await codeOf(ask())).toBe(code);
    expect(server.requests).toHaveLength(1);
    expect(await ask()).toMatchObject({ value: 'Oslo', cached: false });
  });

  test("quotes the server's words on one short line", async () => {
    const { ask } = await connect([errorResponse(404, `no such\n\u001bmodel ${'x'.repeat(500)}`)]);
    expect((await failureOf(ask())).message).toMatch(
      /^the model server refused the request \(HTTP 404: no such model x{146}\)$/,
    );
  });

  test('a bug in the reader is not passed off as a failure of the model', async () => {
    const { model } = await connect(['Oslo']);
    await expect(model.ask(chat(), JSON.parse, noDeadline)).rejects.toThrow(SyntaxError);
  });
});

describe('retries', () => {
  test.each([408, 409, 429, 500, 503])('follow status %i', async status => {
    const { ask } = await connect([busy({ 'retry-after-ms': '1' }, status), 'Oslo']);
    expect((await ask()).value).toBe('Oslo');
  });

  test('follow a dropped connection', async () => {
    const { ask } = await connect([{ fault: 'reset' }, 'Oslo']);
    expect((await ask()).value).toBe('Oslo');
  });

  test('stop after two', async () => {
    const { server, ask } = await connect([busy({ 'retry-after-ms': '0' }, 503)]);
    expect(await codeOf(ask())).toBe('model-busy');
    expect(server.requests).toHaveLength(3);
  });

  test('end in model-unreachable, at no cost, when nothing listens', async () => {
    const { server, model, ask } = await connect([]);
    await server.close();
    expect((await failureOf(ask())).message).toBe('the model server cannot be reached (ECONNREFUSED)');
    expect(model.usage.tokens).toBe(0);
  });

  test('are not made once the caller has left', async () => {
    const held = heldResponse();
    const { server, model, ask } = await connect([held.step, 'Oslo']);
    const deadline = new AbortController();
    const answer = codeOf(ask(chat(), deadline.signal));
    await server.received(1);
    deadline.abort();
    await answer;
    held.release(busy({ 'retry-after-ms': '0' }));
    await server.requests[0]?.closed;
    await ask(chat('Another city?'));
    await ask(chat('A third city?'));
    expect(model.usage.calls).toBe(3);
  });

  test.each([
    { 'retry-after': '40' },
    { 'retry-after': 'Tue, 01 Jan 2030 00:00:40 GMT' },
    { 'retry-after-ms': '40000', 'retry-after': '1' },
  ])('give way to a pause when the server asks for %o', async headers => {
    const { server, clock, ask } = await connect([busy(headers), 'Oslo']);
    expect(await codeOf(ask())).toBe('model-busy');
    clock.now += 39_000;
    expect(await codeOf(ask())).toBe('model-cooling-off');
    clock.now += 1000;
    await ask();
    expect(server.requests).toHaveLength(2);
  });
});

describe('the cool-off', () => {
  test('starts at the third failure in a row, doubles, and ends with a success', async () => {
    const { server, clock, ask } = await connect(['babble']);
    for (let n = 0; n < 3; n++) expect(await codeOf(ask())).toBe('model-unusable-reply');
    expect((await failureOf(ask())).message).toBe(
      "the model is left alone for 15 s because the model's reply held no usable value",
    );
    clock.now += 15_000;
    expect(await codeOf(ask())).toBe('model-unusable-reply');
    expect((await failureOf(ask())).message).toContain('for 30 s');

    clock.now += 30_000;
    server.script('Oslo', 'babble');
    await ask(chat('Another city?'));
    for (let n = 0; n < 3; n++) expect(await codeOf(ask())).toBe('model-unusable-reply');
    expect((await failureOf(ask())).message).toContain('for 15 s');
  });

  test('follows missed deadlines, and still serves the cache', async () => {
    const { server, ask } = await connect(['Oslo', { fault: 'hang' }]);
    await ask();
    for (let n = 2; n <= 4; n++) {
      const deadline = new AbortController();
      const answer = codeOf(ask(chat(`City ${n}?`), deadline.signal));
      await server.received(n);
      deadline.abort();
      expect(await answer).toBe('model-timeout');
    }
    expect(await codeOf(ask(chat('City 5?')))).toBe('model-cooling-off');
    expect((await ask()).cached).toBe(true);
  });
});

describe('credentials', () => {
  test('come from the settings and never from OPENAI_* variables', async () => {
    const other = await startModelServer('Rome');
    vi.stubEnv('OPENAI_BASE_URL', other.url);
    for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'from-env');
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Token: from-env');
    for (const apiKey of [undefined, 'sk-ours']) {
      const { server, ask } = await connect(['Oslo'], { apiKey });
      await ask();
      expect(server.requests[0]?.headers.authorization).toBe(apiKey && 'Bearer sk-ours');
      expect(JSON.stringify(server.requests[0]?.headers)).not.toContain('from-env');
    }
    expect(await codeOf((await connect([], { url: '' })).ask())).toBe('model-refused');
    expect(other.requests).toEqual([]);
  });

  test('do not follow a redirect', async () => {
    const other = await startModelServer('Rome');
    const { ask } = await connect([{ status: 307, headers: { location: `${other.url}/chat/completions` } }]);
    expect(await codeOf(ask())).toBe('model-refused');
    expect(other.requests).toEqual([]);
  });

  test.each<[string, string, ScriptedResponse]>([
    ['echoed', 'sk-secret/1', errorResponse(401, 'Bad key sk-secret/1')],
    ['echoed with escapes', 'sk-secret/1', { status: 401, body: '{"error":"Bad key sk-secret\\/1"}' }],
    ['echoed where the quote is cut', 'sk-secret/1', errorResponse(401, `${'x'.repeat(150)}sk-secret/1`)],
    ['echoed in part', 'sk-secret-long-1', errorResponse(401, 'Bad key sk-secret****g-1')],
    ['no valid header', 'sk-secret\n1', 'Oslo'],
  ])('stay out of errors when %s', async (_, apiKey, response) => {
    const { ask } = await connect([response], { apiKey });
    expect(inspect(await failureOf(ask()), { depth: null })).not.toContain('secret');
  });
});
