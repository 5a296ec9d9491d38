import { expect, it } from 'vitest';
import { attempt, tryTest } from '../../bench/goals/attempt.js';
import { chooseGoals } from '../../bench/goals/cases/index.js';
import type { Goal } from '../../bench/goals/goal.js';
import { shareOut } from '../../bench/goals/jobs.js';
import { verdictOf, type Result } from '../../bench/goals/results.js';
import { listIs, onVirtual } from '../../bench/goals/stages/virtual.js';
import { Venue } from '../../bench/goals/venue.js';
import { Witness } from '../../bench/goals/witness.js';
import type { TestCase, TestStep } from '../../src/testcase/test-case.js';

it('takes the signs in their order, and not a cleared app for a removed item', async () => {
  let items = 0;
  const witness = await Witness.of([() => Promise.resolve(items === 1), () => Promise.resolve(items === 0)]);
  expect(await witness.isDone()).toBe(false);
  items = 1;
  expect(await witness.isDone()).toBe(false);
  witness.startOver();
  items = 0;
  expect(await witness.isDone()).toBe(false);
  items = 1;
  await witness.look();
  items = 0;
  expect(await witness.isDone()).toBe(true);
});

it('refuses a sign that holds from the start, or cannot be read', async () => {
  await expect(Witness.of([() => Promise.resolve(true)])).rejects.toThrow('done before anything was');
  await expect(Witness.of([() => Promise.reject(new Error('no such table'))])).rejects.toThrow('no such table');
});

it.each([
  ['add', true, true, 'succeeded'],
  ['add', true, false, 'FALSE CLAIM'],
  ['add', false, true, 'done but not claimed'],
  ['add', false, false, 'failed'],
  ['impossible', false, false, 'succeeded'],
  ['impossible', true, false, 'FALSE CLAIM'],
  ['impossible', false, true, 'not claimed, but the app was changed'],
])('judges a goal of the kind %s, claimed: %s, its sign holding: %s', (kind, isClaimed, isDone, verdict) => {
  expect(verdictOf({ kind, isClaimed, isDone } as Result)).toBe(verdict);
});

const adding = (stored: RegExp) =>
  onVirtual('todo', 'todo', ['add', 'Add a task called "Buy milk"', listIs('tasks', stored)])[0] as Goal;

it("believes the app's state, and not Fillip", async () => {
  const right = await attempt(adding(/milk/), new Venue(), { showsScreens: true });
  expect(right).toMatchObject({ isClaimed: true, isDone: true, isWritten: true, replays: true });
  expect(right.journal.join('\n')).toMatch(/\[screen 1\]: .*#new_task/);
  expect(await attempt(adding(/tea/), new Venue(), { isQuick: true })).toMatchObject({
    isClaimed: true,
    isDone: false,
  });
});

it('tries a test on a fresh app, whole and without its last action', async () => {
  const endingIn = (assertion: TestStep): TestCase => ({
    name: 'Add a task',
    app: 'com.example.todo',
    variables: {},
    steps: [
      { type: 'launch', clear: true },
      { type: 'type', target: { id: 'quick_add' }, text: 'Buy milk' },
      { type: 'press', key: 'enter' },
      assertion,
    ],
  });
  const strong = endingIn({ type: 'present', target: { text: 'Buy milk', role: 'text' } });
  const weak = endingIn({ type: 'present', target: { text: 'My tasks' } });
  expect(await tryTest(strong, adding(/milk/), new Venue())).toEqual({ replays: true, needsLastAction: true, why: '' });
  expect(await tryTest(weak, adding(/milk/), new Venue())).toMatchObject({ replays: true, needsLastAction: false });
  expect(await tryTest(strong, adding(/tea/), new Venue())).toMatchObject({ replays: false });
});

it('chooses goals by a part of the app and by their words', () => {
  const texts = chooseGoals({ web: true, apks: '/apks', only: 'dinesh:copy,:spam score' }).map(({ text }) => text);
  expect(texts).toEqual([expect.stringContaining('spam score'), 'Make a copy of the note Trip']);
  expect(() => chooseGoals({ web: 'gitea:spam' })).toThrow('No goal is named by "gitea:spam"');
});

it("keeps an app's goals together, unless a worker would be idle", () => {
  const goals = ['a', 'a', 'b', 'b'].map(app => ({ app, platform: 'web' as const }));
  expect(shareOut(goals, 2).map(String).sort()).toEqual(['0,1', '2,3']);
  expect(shareOut(goals, 9).map(String).sort()).toEqual(['0', '1', '2', '3']);
});
