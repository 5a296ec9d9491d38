import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { largeDumps } from '../../bench/stress/large-dumps.js';
import { isLarge } from '../../src/daemon/thread/large.js';
import { TokenBudget } from '../../src/model/budget.js';
import { packagePath } from '../../src/support/data-files.js';
import { sharedCount } from '../../src/support/shared-count.js';
import { fillipServe } from '../support/cli.js';
import { call, ownersHeaders } from '../support/daemon.js';
import { connect } from '../support/web-socket.js';

const small = readFileSync(packagePath('examples/sign-up.xml'), 'utf8');
/** The same screen, which its size alone sends to the second thread. */
const large = small.replace('</hierarchy>', `${' '.repeat(2 ** 20)}$&`);

test('a dump is large by its bytes, its widgets or its fields', () => {
  expect(isLarge(Buffer.from(small))).toBe(false);
  expect(isLarge(Buffer.from(large))).toBe(true);
  for (const make of Object.values(largeDumps)) expect(isLarge(Buffer.from(make(0.05)))).toBe(true);
  expect(isLarge(Buffer.from(JSON.stringify({ views: Array(4000).fill({}) })))).toBe(true);
});

test("an ordinary form does not move DroidBot's conversation", () => {
  const predictOn = fields => {
    const view = { class: 'android.widget.EditText', resource_id: 'app:id/nameEditText' };
    const signature = `[class]${view.class}[resource_id]${view.resource_id}`;
    const events = ['touch', 'long_touch', 'set_text'].map(event_type => ({
      event_type,
      view: { ...view, signature, content_free_signature: signature },
    }));
    const history_view_trees = Array(4).fill({ children: Array(fields).fill(view) });
    return Buffer.from(JSON.stringify({ history_view_trees, possible_events: Array(fields).fill(events).flat() }));
  };
  expect(isLarge(predictOn(40), true)).toBe(false);
  expect(isLarge(predictOn(500), true)).toBe(true);
});

test('two threads spend one budget of tokens', () => {
  const spent = sharedCount();
  new TokenBudget(100, spent).reserve(80)(70);
  expect(() => new TokenBudget(100, structuredClone(spent)).reserve(40)).toThrow('too little is left');
});

test('the second thread answers as the first does, and keeps the sessions that it takes', async () => {
  const daemon = await fillipServe([], { env: { FILLIP_VALUE_EMAIL: 'qa@example.org' } });
  const asOwner = (method, path, body?) => call(method, daemon.url + path, body, ownersHeaders(daemon.url));
  const asGuest = (method, path, body?) => call(method, daemon.url + path, body);

  for (const send of [asOwner, asGuest])
    expect((await send('POST', '/v1/fill', large)).body).toEqual((await send('POST', '/v1/fill', small)).body);
  expect(await asOwner('POST', '/v1/fill', large.slice(0, -20))).toMatchObject({
    status: 400,
    headers: { 'content-type': 'application/problem+json' },
    body: { code: 'dump-cut-off' },
  });

  // The password is in no store, so only a session that was handed over whole can type it.
  const { id } = (await asOwner('POST', '/v1/sessions', { values: { password: 'Hunter-2-Hunter' } })).body;
  const next = `/v1/sessions/${id}/next`;
  expect((await asGuest('POST', next, large)).status).toBe(403);
  expect((await asOwner('POST', next, small)).body).toMatchObject({ step: 1, action: { text: 'qa@example.org' } });
  const typed = dump =>
    dump.replace(/<[^<]*EditText[^>]*>/, tag => tag.replace(/ text="[^"]*"/, ' text="qa@example.org"'));
  expect((await asOwner('POST', next, typed(large))).body).toMatchObject({
    step: 2,
    action: { text: 'Hunter-2-Hunter' },
  });
  expect((await asOwner('POST', next, typed(small))).body.step).toBe(3);
  expect((await asGuest('POST', next, small)).status).toBe(403);
  expect((await asOwner('GET', `/inspector/sessions/${id}`)).body.session.steps).toBe(3);
  expect((await asGuest('GET', `/inspector/sessions/${id}`)).status).toBe(403);
  expect((await asOwner('POST', '/v1/sessions/none/next', large)).status).toBe(404);

  const { ask } = await connect(daemon.url);
  const overSocket = (method, params, session?) => ask({ method, params, session });
  expect(await overSocket('next', { screen: typed(small) }, id)).toMatchObject({ result: { step: 4 } });
  expect(await overSocket('next', { screen: '' }, id)).toMatchObject({ error: { status: 400, code: 'dump-empty' } });
  expect((await overSocket('fill', { screen: large })).result).toEqual((await asOwner('POST', '/v1/fill', small)).body);
  expect((await overSocket('export', {}, id)).result.mediaType).toContain('yaml');

  // A large request for a session must not leave its values on the other thread.
  const options = { values: { password: 'Hunter-2-Hunter', note: 'EditText '.repeat(60) } };
  const made = [
    (await asOwner('POST', '/v1/sessions', options)).body,
    (await overSocket('createSession', options)).result,
  ];
  for (const { id } of made)
    expect((await overSocket('next', { screen: typed(small) }, id)).result.action.text).toBe('Hunter-2-Hunter');

  expect(await daemon.stop()).toBe(0);
  expect(await daemon.log).toBe('');
});
