// How a goal ends, and the list of its requirements that says why.
import type { Requirement } from '../../client/types.js';
import { describeValue, nameOfTask, type Task } from '../../guide/goal/task.js';
import type { End, GoalState, Work } from './state.js';

type Progress = Pick<GoalState, 'tasks' | 'met'>;

export const reached: End = { name: 'over', isReached: true, why: 'the goal is reached' };

export function givenUp(why: string, { tasks, met }: Progress): End {
  const task = tasks[met.length];
  return {
    name: 'over',
    isReached: false,
    why: `the goal is given up${task ? ` at ${nameOfTask(task)}` : ''}: ${why}`,
  };
}

export function unconfirmed(task: Task, detail?: string): End {
  const why = `the steps were made, but nothing on the screen confirms ${nameOfTask(task)}${detail ? `; ${detail}` : ''}`;
  return { name: 'over', isReached: false, isUnconfirmed: true, why };
}

/** A task requires its act, and each of its values. */
export function requirementsOf(task: Task, { entered }: Pick<Work, 'entered'>, evidence?: string): Requirement[] {
  const values = task.kind === 'expect' ? [] : task.values;
  const own = values.map((value, at): Requirement => {
    const shown = evidence === undefined ? undefined : (entered[at] ?? evidence);
    return { kind: 'value', text: describeValue(value), isMet: shown !== undefined, evidence: shown };
  });
  const kind = task.kind === 'expect' || task.kind === 'open' || task.kind === 'unread' ? task.kind : 'act';
  return [{ kind, text: task.says, isMet: evidence !== undefined, evidence }, ...own];
}

/** A value that has met no field may still be a secret, so it is shown as in a line of progress. */
export function allRequirementsOf({ tasks, met }: Progress): Requirement[] {
  return tasks.flatMap((task, at) => {
    const { says, shown = says } = task;
    const values = task.values.map(value =>
      value.text && says.includes(value.text) && !shown.includes(value.text) ? { ...value, text: '***' } : value,
    );
    return met[at] ?? requirementsOf({ ...task, says: shown, values }, { entered: {} });
  });
}
