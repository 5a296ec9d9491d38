import { isSecret, kindOf, type Kind } from '../context/kinds.js';
import { isInPage } from '../context/layout.js';
import { isoDate, isTimeFormat, parseMoment } from '../fill/constraints/calendar.js';
import { meets } from '../fill/constraints/check.js';
import type { Constraints } from '../fill/constraints/constraints.js';
import type { Setting } from '../fill/form-rules.js';
import { namesSomethingNew } from '../fill/recall.js';
import { arrivesIn } from '../fill/values/mailbox.js';
import { drawLike } from '../fill/values/passwords.js';
import { freshDigits, numbered, type FormPart } from '../journal/part.js';
import { fieldOf, type FormChoice, type FormRun, type TrackedField } from '../policy/form/state.js';

const symbol = /[^\p{L}\p{N}]/gu;
const freeTexts: Kind[] = ['title', 'message', 'organization', 'other', 'full-name', 'first-name', 'last-name'];

/** To be called once the run has taken the move into account. */
export function partOf(choice: FormChoice, run: FormRun, setting: Setting): FormPart {
  const role = roleOf(choice, run);
  const part = { of: 'form', form: run.id, purpose: run.purpose, isForGoal: run.isForGoal, role } as const;
  const tracked = fieldOf(run, run.field);
  if (!tracked || (role !== 'enter' && role !== 'choose')) return part;
  const { id, type } = tracked.facts;
  const isOwnText = role === 'enter' && choice.action.type === 'type' && choice.entry?.source !== 'user';
  const standIn = isOwnText ? standInOf(tracked, run, setting) : undefined;
  const fresh = isOwnText && !isSecret(type) ? freshPatternOf(tracked, run, setting) : undefined;
  const takesNumber = (isOwnText && mayBeNumbered(tracked, setting)) || undefined;
  const dateFormat = isOwnText ? dateFormatOf(tracked, setting) : undefined;
  const isInPlace = tracked.control === 'dial' || undefined;
  return { ...part, field: id, isInPlace, type, box: tracked.box?.position, fresh, takesNumber, dateFormat, standIn };
}

function roleOf({ action, did: [move] }: FormChoice, { phase }: FormRun): FormPart['role'] {
  if (move?.type === 'submitted') return 'submit';
  if (move?.type === 'requested') return move.sentFor ? 'request' : 'answer';
  if (action.type === 'swipe') return 'scroll';
  if (phase.name === 'submitted' || phase.name === 'returning') return 'answer';
  if (move?.type === 'typed' || move?.type === 'opened') return 'enter';
  return move?.type === 'ticked' ? 'tick' : move?.type === 'focused' ? 'focus' : 'choose';
}

function standInOf({ facts, entry }: TrackedField, run: FormRun, setting: Setting): string | undefined {
  const { type, generation } = facts;
  const isSet = run.purpose !== 'sign-in' && generation !== 'current';
  if ((type !== 'password' && type !== 'pin') || !entry?.value || !isSet) return undefined;
  const drawn = drawLike(entry.value, type, entry.constraints, setting.persona.secret, 'for tests');
  // The app may want one of a few symbols, and has not said so if the password had one by luck.
  const symbols = entry.value.match(symbol) ?? [];
  const other = drawn.replace(symbol, own => symbols.pop() ?? own);
  return meets(other, entry.constraints, setting.calendar) ? other : undefined;
}

function freshPatternOf({ facts, entry, history }: TrackedField, run: FormRun, setting: Setting): FormPart['fresh'] {
  if (!entry?.value || !(history.isUnique || namesSomethingNew(facts, run.purpose, setting.context.reader)))
    return undefined;
  const [, name = '', suffix = ''] = /^([^@]*?)(@.*|\.example\..*)?$/s.exec(entry.value) ?? [];
  const stem = name.replace(/(?<!\d)\d+$/, '');
  const digits = freshDigits;
  const { inboxAddress: inbox, calendar, context } = setting;
  const meeting = (constraints: Constraints): FormPart['fresh'] =>
    [stem, name.slice(0, -digits)]
      .map(prefix => ({ prefix, digits, suffix }))
      .find(({ prefix }) => {
        const sample = prefix + '7'.repeat(digits) + suffix;
        const isStrangers = inbox && arrivesIn(inbox, entry.value) && !arrivesIn(inbox, sample);
        return prefix && !isStrangers && meets(sample, constraints, calendar);
      });
  // A site is sure to have the old name still, whereas a rule that was read from its message may be stricter than it is.
  const { maxLength = Infinity, forbids = [] } = entry.constraints;
  return (
    meeting(entry.constraints) ?? (context.layout.shown.some(isInPage) ? meeting({ maxLength, forbids }) : undefined)
  );
}

function mayBeNumbered({ facts, entry }: TrackedField, { calendar }: Setting): boolean {
  if (!entry || !/\p{L}{3}/u.test(entry.value) || !freeTexts.includes(kindOf(facts.type))) return false;
  return meets(numbered(entry.value).prefix + '7'.repeat(freshDigits), entry.constraints, calendar);
}

/** How a typed date is written. Of a date in several fields only the year counts, as the others do not go stale. */
function dateFormatOf({ facts: { type }, entry }: TrackedField, { calendar }: Setting): string | undefined {
  if (!entry || !['date', 'birth-date', 'card-expiry'].includes(kindOf(entry.constraints.type ?? type)))
    return undefined;
  const whole = [entry.constraints.format ?? [], calendar.dateFormat, isoDate, 'MM/YY'].flat();
  const formats = type.endsWith('/year') ? ['YYYY', 'YY'] : whole;
  return formats.find(format => !isTimeFormat(format) && format.includes('YY') && parseMoment(entry.value, format));
}
