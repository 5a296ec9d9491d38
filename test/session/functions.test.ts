import { describe, expect, it, vi } from 'vitest';
import { Client } from '../../src/client/index.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { testDaemon } from '../support/daemon.js';
import { form } from '../support/screens.js';
import { explore, testRuntime } from '../support/sessions.js';

const menu = (...captions) => form(...captions.map(button => ({ button })));
const home = menu('Sign up', 'Search', 'Add to cart', 'Lorem ipsum');
const signal = new AbortController().signal;

function asker(runtime = testRuntime(), options = {}) {
  const id = runtime.sessions.create(options);
  const ask = async (xml, request = {}) =>
    (await runtime.sessions.next(id, { screen: readScreen(xml), functions: 20, ...request }, signal)).functions;
  return {
    ask,
    goals: async xml => (await ask(xml)).map(({ goal }) => goal).sort(),
    report: (action, instead = false) => runtime.sessions.report(id, [{ type: 'action', action, instead }]),
  };
}

describe('the untried functions of a screen', () => {
  it('come over HTTP, the best first, each with its first action', async () => {
    const session = await new Client({ url: (await testDaemon()).url }).createSession();
    const { functions } = await session.next(home, { functions: 9 });
    expect(Object.fromEntries(functions.map(({ goal, action }) => [goal, action.target.label]))).toEqual({
      'Sign up': 'Sign up',
      Search: 'Search',
      'Add a product to the cart': 'Add to cart',
    });
    expect(functions).toEqual(functions.toSorted((a, b) => b.score - a.score));
    expect((await session.next(home, { functions: 1 })).functions).toEqual(functions.slice(0, 1));
  });

  it('consult the library only when they are asked for', async () => {
    const runtime = testRuntime();
    const entries = vi.spyOn((await runtime.guide()).library, 'entries');
    const { ask } = asker(runtime);
    expect([await ask(home, { functions: 0 }), entries.mock.calls.length]).toEqual([undefined, 0]);
    await ask(home);
    expect(entries).toHaveBeenCalled();
  });

  it('take a bare "Add" for no function, and a named thing for one', async () => {
    expect(await asker().goals(menu('Add', 'OK'))).toEqual([]);
    expect(await asker().goals(menu('New invoice', 'Delete all'))).toEqual(['Add an invoice']);
  });

  it("know a test of the user's by its first widget, in its own app only", async () => {
    const runtime = testRuntime();
    const steps = [{ ways: [{ action: 'click', widget: { kind: 'control', text: 'Lorem ipsum' } }] }];
    (await runtime.guide()).library.add({ summary: 'Order a proof', category: 'print', app: 'com.example.app', steps });
    expect(await asker(runtime).goals(home)).toContain('Order a proof');
    expect(await asker(runtime).goals(home.replaceAll('example.app', 'example.other'))).not.toContain('Order a proof');
  });

  it('leave out what is risky unless it is allowed', async () => {
    const risky = menu('Log out', 'Delete account');
    expect(await asker().goals(risky)).toEqual([]);
    expect(await asker(testRuntime(), { allow: ['log-out'] }).goals(risky)).toEqual(['Sign out']);
  });

  it('leave out what was begun, on any screen or in an earlier session of the same app', async () => {
    const runtime = testRuntime();
    const { ask, goals, report } = asker(runtime);
    await ask(menu('Register', 'Lorem ipsum'));
    await report({ type: 'tap', target: { label: 'Register' } });
    const { bounds } = (await ask(home)).find(({ goal }) => goal === 'Search').action.target;
    await report({ type: 'tap', target: { bounds } });
    expect(await goals(home)).toEqual(['Add a product to the cart']);
    expect(await asker(runtime).goals(home)).toEqual(['Add a product to the cart']);
    expect(await asker(runtime).goals(home.replaceAll('com.example.app', 'com.example.other'))).toHaveLength(3);
  });

  it("count Fillip's own answer as begun, unless the caller did something else", async () => {
    const signIn = form({ heading: 'Sign in' }, 'Email', 'Password', { button: 'Sign in' });
    const [following, declining] = [asker(), asker()];
    for (const { goals } of [following, declining]) expect(await goals(signIn)).toEqual(['Sign in']);
    await declining.report({ type: 'swipe', direction: 'up' }, true);
    expect([await following.goals(signIn), await declining.goals(signIn)]).toEqual([[], ['Sign in']]);
  });

  it('name a goal that a session then reaches', async () => {
    const [runtime, todo] = [testRuntime(), loadApp('todo')];
    const { phone } = await explore(todo, { runtime });
    const [{ goal }] = (await asker(runtime).ask(await phone.dump())).filter(({ goal }) => goal.startsWith('Add'));
    const until = ({ action }) => action.type === 'done';
    const answers = await (await explore(todo, { runtime, session: { goal }, until })).follow();
    expect([answers.at(-1).isReached, todo.state.lists.get('tasks').length]).toEqual([true, 1]);
  });
});
