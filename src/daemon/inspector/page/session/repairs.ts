import type { AnswerStep, Step } from '../../model.js';

/** A field that the app complained of, and what was typed in answer. */
export interface Repair {
  form: string;
  step: number;
  label: string;
  message: string;
  rules: string[];
  rejected: string | undefined;
  mended?: string;
}

export function repairsIn(steps: readonly Step[]): Repair[] {
  const repairs: Repair[] = [];
  const typed = new Map<string, { form: string; text: string }>();
  const open = new Map<string, Repair>();
  let lastForm = '';
  for (const step of steps.filter((step): step is AnswerStep => step.kind === 'answer')) {
    const { number, part, action, lessons = [] } = step;
    for (const { field, ...lesson } of lessons) {
      const form = typed.get(field)?.form ?? part?.form ?? lastForm;
      const repair = { ...lesson, form, step: number, rejected: typed.get(field)?.text };
      repairs.push(repair);
      open.set(field, repair);
    }
    lastForm = part?.form ?? lastForm;
    if (action.type !== 'type' || !part?.field) continue;
    typed.set(part.field, { form: lastForm, text: action.text });
    const repair = open.get(part.field);
    if (repair) repair.mended = action.text;
    open.delete(part.field);
  }
  return repairs;
}
