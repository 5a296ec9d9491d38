import { textOf } from '../forms/field-text.js';
import type { FormRun } from '../state.js';
import type { Turn } from '../turn.js';

/** To be called on each turn of a run, since the run is gone by the time that its outcome is known. */
export function noteTyped(turn: Turn, run: FormRun): void {
  const { goal } = turn.state;
  for (const { step, field } of goal?.form?.id === run.id ? goal.form.fields : []) {
    const tracked = run.fields.find(({ facts }) => facts.id === field);
    const text = tracked && !tracked.isHidden ? textOf(tracked, turn) : undefined;
    if (goal && text) goal.pursuit.typed[step] = text;
  }
}
