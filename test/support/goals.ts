import { drive } from '../../bench/support/phone-driver.js';
import { Guard } from '../../src/guard/guard.js';
import { snapshotOf } from '../../src/guide/concretize/snapshot.js';
import { lexicalSimilarity } from '../../src/guide/lexical/lexical.js';
import { dayOf } from '../../src/fill/constraints/calendar.js';
import { startPursuit } from '../../src/guide/concretize/pursuit.js';
import { tasksOf } from '../../src/guide/goal/tasks.js';
import { taskOfSteps } from '../../src/guide/plan/routes.js';
import { afterEvent, startGoal } from '../../src/policy/goal/events.js';
import { maskOf } from '../../src/session/goal/mask.js';
import { afterChoice, stepGoal } from '../../src/session/goal/step.js';
import { Phone } from '../../src/simulator/phone.js';
import { button, contextOf, dump, text } from './screens.js';
import { testRuntime } from './sessions.js';

export const row = at => [0, 600 + at * 200, 1080, 750 + at * 200];
export const menu = (title, ...names) =>
  contextOf(dump(text(title, [0, 100, 1080, 200]), ...names.map((name, at) => button(name, row(at)))));
export const click = text => ({ ways: [{ action: 'click', widget: { kind: 'control', text } }] });
export const edit = (label, value = undefined) => ({
  ways: [{ action: 'edit', widget: { kind: 'field', label }, value }],
});

export const see = (context, map = undefined, goal = undefined) =>
  snapshotOf(context, lexicalSimilarity(), widget => new Guard(context, { goal }).press(widget), map);

const calendar = { today: dayOf(new Date(2031, 2, 10)), dateFormat: 'MM/DD/YYYY' };
export const offering = (context, map = undefined, goal = undefined) => ({
  snapshot: see(context, map, goal),
  toasts: [],
  calendar,
  mayFill: () => true,
});

/** A goal in words, or a logic. */
export function starting(goal, progress = {}) {
  if (typeof goal === 'string') return startGoal(tasksOf(goal).map(({ task }) => task));
  return startGoal([taskOfSteps(goal.summary)], { ...startPursuit(goal), ...progress });
}

/** Gives the goal's choice for each screen in turn, and takes it that the choice was carried out and a form accepted. */
export function pursuing(goal, { progress = {}, map = undefined, model = undefined, ended = {} } = {}) {
  let state = starting(goal, progress);
  const advisers = { model: model && { ...model, mask: maskOf(typeof goal === 'string' ? goal : '', state, String) } };
  return async context => {
    const { seen, ranked } = await stepGoal(
      state,
      offering(context, map, goal.summary ?? goal),
      advisers,
      new AbortController().signal,
    );
    state = afterEvent(afterChoice(seen, ranked[0]), {
      type: 'form-ended',
      form: 'its',
      result: 'accepted',
      why: '',
      texts: {},
      button: ranked[0].suggestion?.name,
      ...ended,
    });
    return { ...ranked[0], isReached: ranked[0].end?.isReached, checks: seen.checks };
  };
}

/** An explorer that does as it is told until it is told to stop, and starts the app when it is not in front. */
export async function pursue(app, goal, options = {}) {
  const runtime = testRuntime();
  const phone = new Phone({ apps: [app] });
  const id = runtime.sessions.create({ goal, ...options });
  let last;
  while (last?.action.type !== 'done') {
    await phone.launch(app.packageName);
    last = (await drive(runtime.sessions, id, phone, { until: ({ action }) => action.type === 'done' })).at(-1);
  }
  const test = (await runtime.sessions.tests(id, {})).drafts.find(({ isGoal }) => isGoal)?.test;
  return { last, test, stored: JSON.stringify([runtime.store.session(id), runtime.store.steps(id, 0, 999)]) };
}

const trialAnswers = {
  buzzing: { do: 'tap', on: 5 },
  Quill: { do: 'fill', values: { 3: 'Quill', 4: '4' } },
  cactus: { met: [{ task: 1, shows: 'Fern' }], do: 'tap', on: 2 },
};

/** For a scripted model that passes the trial, and answers any other question with this. */
export const capable =
  answer =>
  ({ prompt }) =>
    JSON.stringify(Object.entries(trialAnswers).find(([word]) => prompt.includes(word))?.[1] ?? answer(prompt));
