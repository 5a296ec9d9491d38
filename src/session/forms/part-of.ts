import { meets } from '../../fill/constraints/check.js';
import { namesSomethingNew } from '../../fill/recall.js';
import type { FormPart } from '../part.js';
import type { FormRun, TrackedField } from '../state.js';
import type { Move, Turn } from '../turn.js';

const freshDigits = 6;

/** To be called once the run has taken the move into account. */
export function partOf(move: Move, run: FormRun, turn: Turn): FormPart {
  const role = roleOf(move, run);
  const part = { of: 'form', form: run.id, purpose: run.purpose, isForGoal: run.isForGoal, role } as const;
  const tracked = run.fields.find(({ facts }) => facts.id === run.field);
  if (!tracked || (role !== 'enter' && role !== 'choose')) return part;
  const { id, type } = tracked.facts;
  const isOwnText = move.action.type === 'type' && move.source !== 'user';
  const fresh = isOwnText ? freshPatternOf(tracked, run, turn) : undefined;
  return { ...part, field: id, type, box: tracked.box?.position, fresh };
}

function roleOf({ action, submits }: Move, run: FormRun): FormPart['role'] {
  if (submits) return 'submit';
  if (action.type === 'swipe') return 'scroll';
  if (run.phase === 'submitted' || run.last === 'leave') return 'answer';
  if (action.type === 'type' || (run.last === 'open' && !run.opened?.steps)) return 'enter';
  return run.last === 'tick' || run.last === 'focus' ? run.last : 'choose';
}

function freshPatternOf({ facts, entry, history }: TrackedField, run: FormRun, { setting }: Turn): FormPart['fresh'] {
  if (!entry?.value || !(history.isUnique || namesSomethingNew(facts, run.purpose, setting.context.reader)))
    return undefined;
  const [, name = '', suffix = ''] = /^([^@]*?)(@.*|\.example\..*)?$/s.exec(entry.value) ?? [];
  const stem = name.replace(/(?<!\d)\d+$/, '');
  const digits = freshDigits;
  return [stem, name.slice(0, -digits)]
    .map(prefix => ({ prefix, digits, suffix }))
    .find(({ prefix }) => prefix && meets(prefix + '7'.repeat(digits) + suffix, entry.constraints, setting.calendar));
}
