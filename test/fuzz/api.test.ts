import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { UnavailableError } from '../../src/support/errors.js';
import { ownersHeaders, testDaemon } from '../support/daemon.js';
import { testRuntime } from '../support/sessions.js';
import { connect } from '../support/web-socket.js';
import { instancesOf } from './json-schema.js';
import { damaged, fuzzing, misshapen, oddText, timeLimit } from './mutate.js';
import * as samples from './samples.js';

const dumps = [...samples.xmlDumps, ...samples.jsonDumps];
const texts = (sound: string[]) => fc.oneof(fc.constantFrom(...sound), damaged(sound));
/** By property. Chance alone would never come up with a screen, and so never get past the first check. */
const telling = {
  screen: fc.oneof(fc.constant(samples.signUp), texts(dumps), fc.constant(samples.viewTree)),
  goal: texts(samples.goals),
  text: texts(samples.messages),
  locale: texts(['de-DE', 'ja', 'ar-SA', 'en_GB']),
  values: fc.dictionary(
    fc.oneof(fc.constantFrom('email', 'password', 'otp', 'Weight'), oddText),
    fc.oneof(fc.string(), oddText),
  ),
  device: fc.constant('none'),
};

/** A daemon that can open no device, whatever a request names, and the operations that its document describes. */
async function describedDaemon() {
  const runtime = testRuntime();
  const noDevice = new UnavailableError('There is no device.', { code: 'no-device', remedy: 'None.' });
  for (const opener of ['openDevice', 'openSharedDevice', 'openBystander'])
    vi.spyOn(runtime, opener).mockRejectedValue(noDevice);
  const { filler, sessions, store } = runtime;
  const errors = [];
  const log = pino({ level: 'error' }, { write: line => errors.push(JSON.parse(line).err.stack) });
  const { url, call } = await testDaemon({ filler, sessions, store, log });

  const { paths, components } = (await call('GET', '/v1/openapi.json')).body;
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId: name, parameters = [], requestBody, responses }]) => {
      const query = parameters.filter(parameter => parameter.in === 'query').map(({ name, schema }) => [name, schema]);
      const body = requestBody?.content['application/json']?.schema;
      const sound = instancesOf(body ?? { type: 'object', properties: Object.fromEntries(query) }, components, telling);
      return { name, path, method, responses, sound, hasBody: Boolean(requestBody) };
    }),
  );
  const validators = new Map();
  function expectMatch(schema, content) {
    if (!validators.has(schema)) validators.set(schema, ajv.compile({ ...schema, components }));
    const validate = validators.get(schema);
    expect(validate(content) ? [] : validate.errors).toEqual([]);
  }
  return { url, operations, errors, expectMatch };
}

/** A session is made, and then called on. Most calls are as the document has them, and the rest slightly wrong. */
function conversations(operations) {
  const callOf = operation =>
    fc.record({
      operation: fc.constant(operation),
      params: fc.oneof({ arbitrary: operation.sound, weight: 3 }, misshapen(operation.sound)),
      otherSession: fc.oneof({ arbitrary: fc.constant(undefined), weight: 12 }, oddText),
    });
  const named = name => callOf(operations.find(operation => operation.name === name));
  const anyCall = fc.oneof(
    ...operations.map(callOf),
    { arbitrary: named('next'), weight: 6 },
    { arbitrary: named('events'), weight: 2 },
  );
  return fc
    .tuple(named('createSession'), fc.array(anyCall, { minLength: 8, maxLength: 16 }))
    .map(calls => calls.flat());
}

test('over HTTP, every answer is one that the OpenAPI document describes', { timeout: timeLimit }, async () => {
  const { url, operations, errors, expectMatch } = await describedDaemon();
  const answered = new Set();
  const property = fc.asyncProperty(conversations(operations), async calls => {
    let session = 'none';
    for (const { operation, params, otherSession } of calls) {
      const { name, method, path, hasBody, responses } = operation;
      // A URL drops the segment ".", and so would name another route.
      const id = otherSession === undefined ? session : encodeURIComponent(`x${otherSession.toWellFormed()}`);
      const query = new URLSearchParams(
        hasBody
          ? []
          : Object.entries(params ?? {}).map(([key, value]) => [
              key,
              typeof value === 'string' ? value : JSON.stringify(value),
            ]),
      );
      const body = hasBody ? JSON.stringify(params) : undefined;
      const response = await fetch(`${url}${path.replace('{id}', id)}?${query}`, {
        method,
        body,
        headers: ownersHeaders(url),
      });
      const text = await response.text();
      expect(errors.splice(0)).toEqual([]);
      expect(response.status).not.toBe(500);

      const { content } = responses[response.status] ?? responses[`${Math.floor(response.status / 100)}XX`];
      const [mediaType] = response.headers.get('content-type').split(';');
      expectMatch(
        (content[mediaType] ?? content['*/*']).schema,
        mediaType in content && /json/.test(mediaType) ? JSON.parse(text) : text,
      );
      if (response.ok) answered.add(name);
      if (response.status === 201) session = JSON.parse(text).id;
    }
  });
  await fc.assert(property, fuzzing(20));
  expect([...answered]).toEqual(expect.arrayContaining(['fill', 'next', 'events', 'getSession', 'summary']));
});

test('over the WebSocket, every message gets one answer, of the same schemas', { timeout: timeLimit }, async () => {
  const { url, operations, errors, expectMatch } = await describedDaemon();
  const { ask } = await connect(url);
  const problem = operations[0].responses['4XX'].content['application/problem+json'].schema;
  const carried = operations.filter(({ name }) => !['health', 'ws', 'droidbot'].includes(name));
  const envelope = fc
    .constantFrom('fill', 'listSessions', 'summary', 'unsubscribe')
    .map(method => ({ id: 1, method, session: 'none', params: {} }));
  const stray = fc.oneof(misshapen(envelope).map(JSON.stringify), damaged(['{"id": 1, "method": "listSessions"}']));
  const answered = new Set();

  const property = fc.asyncProperty(conversations(carried), stray, async (calls, message) => {
    const { error: refusal } = await ask(message);
    if (refusal) expectMatch(problem, refusal);
    let session = 'none';
    for (const [id, { operation, params, otherSession }] of calls.entries()) {
      const { name: method, responses } = operation;
      const { result, error, ...rest } = await ask({ id, method, params, session: otherSession ?? session });
      expect([errors.splice(0), rest]).toEqual([[], { id }]);
      const described = (responses[200] ?? responses[201]).content['application/json']?.schema;
      if (error) expectMatch(problem, error);
      else if (described) expectMatch(described, result);
      else expect(Object.keys(result)).toEqual(['mediaType', 'text']);
      if (result) answered.add(method);
      if (method === 'createSession' && result) session = result.id;
    }
  });
  await fc.assert(property, fuzzing(20));
  expect([...answered]).toEqual(expect.arrayContaining(['fill', 'next', 'events']));
});

test("DroidBot's hook answers whatever it is sent, and nothing fails behind it", { timeout: timeLimit }, async () => {
  const { url, errors } = await describedDaemon();
  const [email, button] = samples.viewTree.children;
  const events = [
    { event_type: 'set_text', view: email, text: 'a' },
    { event_type: 'touch', view: button },
    { event_type: 'scroll', view: button, direction: 'UP' },
    { event_type: 'intent', intent: 'am start com.a/.Main' },
    { event_type: 'key', name: 'BACK' },
  ];
  const request = fc.record({
    view_tree: fc.constant(samples.viewTree),
    history_view_trees: fc.array(fc.constant(samples.viewTree), { maxLength: 4 }),
    history_events: fc.shuffledSubarray(events),
    possible_events: fc.subarray(events),
  });
  const methods = fc.constantFrom('predict', 'predict', 'render_view_tree', 'render_content_free_view_tree');
  const property = fc.asyncProperty(methods, misshapen(request), async (method, argument) => {
    const escaped = JSON.stringify(argument).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    const body = `<methodCall><methodName>${method}</methodName><value><string>${escaped}</string></value></methodCall>`;
    const reply = await (await fetch(`${url}/RPC2`, { method: 'POST', body, headers: ownersHeaders(url) })).text();
    expect([errors.splice(0), reply]).toEqual([[], expect.stringContaining('<methodResponse><params>')]);
  });
  await fc.assert(property, fuzzing(60));
});
