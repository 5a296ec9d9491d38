import { Guard } from '../../src/guard/guard.js';
import { snapshotOf } from '../../src/guide/concretize/snapshot.js';
import { lexicalSimilarity } from '../../src/guide/lexical/lexical.js';
import { startGoal } from '../../src/policy/goal/events.js';
import { afterChoice, stepGoal } from '../../src/session/goal/step.js';
import { button, contextOf, dump, text } from './screens.js';

export const row = at => [0, 600 + at * 200, 1080, 750 + at * 200];
export const menu = (title, ...names) =>
  contextOf(dump(text(title, [0, 100, 1080, 200]), ...names.map((name, at) => button(name, row(at)))));
export const click = text => ({ ways: [{ action: 'click', widget: { kind: 'control', text } }] });
export const edit = (label, value = undefined) => ({
  ways: [{ action: 'edit', widget: { kind: 'field', label }, value }],
});

export const see = (context, map = undefined) =>
  snapshotOf(context, lexicalSimilarity(), widget => new Guard(context).press(widget), map);

/** Gives the goal's choice for each screen in turn, and takes it that the choice was carried out. */
export function pursuing(logic, { progress = {}, map = undefined, ...advisers } = {}) {
  let state = { ...startGoal(logic), ...progress };
  return async context => {
    const screen = { snapshot: see(context, map), toasts: [], mayFill: () => true };
    const { seen, ranked } = await stepGoal(state, screen, advisers, new AbortController().signal);
    state = afterChoice(seen, ranked[0]);
    return ranked[0];
  };
}
