import { meets } from '../../fill/constraints/check.js';
import { namesSomethingNew } from '../../fill/recall.js';
import { drawLike } from '../../fill/values/passwords.js';
import type { FormPart } from '../../journal/part.js';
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
  const standIn = isOwnText ? standInOf(tracked, run, turn) : undefined;
  const fresh = isOwnText ? freshPatternOf(tracked, standIn, run, turn) : undefined;
  return { ...part, field: id, type, box: tracked.box?.position, fresh, standIn };
}

function roleOf({ action, submits }: Move, run: FormRun): FormPart['role'] {
  if (submits) return 'submit';
  if (action.type === 'swipe') return 'scroll';
  if (run.phase === 'submitted' || run.last === 'leave') return 'answer';
  if (action.type === 'type' || (run.last === 'open' && !run.opened?.steps)) return 'enter';
  return run.last === 'tick' || run.last === 'focus' ? run.last : 'choose';
}

function standInOf({ facts, entry, history }: TrackedField, run: FormRun, { setting }: Turn): string | undefined {
  if (facts.type !== 'password' || !entry?.value || !(run.purpose === 'sign-up' || history.isUnique)) return undefined;
  const other = drawLike(entry.value, 'password', entry.constraints, setting.persona.secret, 'for tests');
  return meets(other, entry.constraints, setting.calendar) ? other : undefined;
}

function freshPatternOf(
  { facts, entry, history }: TrackedField,
  standIn: string | undefined,
  run: FormRun,
  { setting }: Turn,
): FormPart['fresh'] {
  if (!entry?.value || !(history.isUnique || namesSomethingNew(facts, run.purpose, setting.context.reader)))
    return undefined;
  const [, name = '', suffix = ''] = /^([^@]*?)(@.*|\.example\..*)?$/s.exec(standIn ?? entry.value) ?? [];
  const stem = name.replace(/(?<!\d)\d+$/, '');
  const digits = freshDigits;
  return [stem, name.slice(0, -digits)]
    .map(prefix => ({ prefix, digits, suffix }))
    .find(({ prefix }) => prefix && meets(prefix + '7'.repeat(digits) + suffix, entry.constraints, setting.calendar));
}
