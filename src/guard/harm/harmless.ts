// Screens and buttons that speak of harm and do none.
import { kindOf } from '../../context/kinds.js';
import type { Entry, Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';
import { changesSignIn, closesAccount, isNegated, riskNamedBy } from './harm.js';

/** A sign-in, a sign-up or a request for a code, whose small print may speak of anything. */
export function isWayIn(section: Section, caption: Wording): boolean {
  const { headlines, statements, fields } = section;
  if (caption.has('sign-up') && !caption.has('next')) return true;
  // A link to set a new password is asked for with an address alone.
  if (fields.length === 1 && fields.every(isAddress) && headlines.some(text => text.has('recover')))
    return !headlines.some(text => text.has('security'));
  const renews = fields.some(({ label }) => label.joins(['new'], ['password', 'contact'], 1));
  // "Set your password" heads a sign-up's last step, and also a change, which has an old one or something to save.
  const replaces = renews && (caption.has('save') || asksForCurrent(section));
  const isSignUp = !replaces && headlines.some(text => text.has('sign-up') && !text.has('security', 'log-out'));
  const [title] = headlines;
  const isChange =
    renews || (title !== undefined && fields.length > 0 && changesSignIn(title) && !title.has('recover'));
  if (isChange && !isSignUp) return false;
  if (caption.has('sign-in') && !caption.has('next')) return true;
  if (!fields.length || statements.some(text => text.has('final'))) return false;
  const setsPassword = fields.some(({ field }) => field.generation === 'new' || field.type === 'password-confirm');
  return isSignUp || (!setsPassword && headlines.some(text => text.has('sign-in', 'recover') && !closesAccount(text)));
}

export function asksForCurrent({ fields }: Section): boolean {
  return fields.some(({ field, label }) => field.generation === 'current' || label.has('current'));
}

export function isAddress({ field }: Entry): boolean {
  return ['email', 'phone', 'username'].includes(kindOf(field.type)) && !field.widget.password;
}

/** It tells of what is over, or only informs. `isLed`: the control that led here named a risk. */
export function isNotice(section: Section, caption: Wording, isLed: boolean): boolean {
  const { headlines, statements, fields, isDialog } = section;
  if (fields.length || headlines.some(text => text.isQuestion)) return false;
  const isOver = headlines.some(text => text.isOver && !text.has('final'));
  const informs =
    isDialog && !isLed && !section.buttons.length && !statements.some(text => text.has('final', 'charge'));
  const isNamed = headlines.slice(0, 1).some(text => riskNamedBy(text));
  if (!caption.has('noted')) return (isOver && !hasWayOut(section)) || (informs && !isNamed && caption.isOnly('next'));
  if (hasWayOut(section)) return isOver && !isDialog;
  const hasEnded = statements.some(text => text.isOver) && !statements.some(text => text.has('final'));
  return isOver || hasEnded || (isDialog && (!isLed || statements.some(isNegated)));
}

/** Onboarding tells of all that the app can do, and does none of it. */
export function isIntroduction({ statements, texts, fields, buttons, isDialog }: Section, caption: Wording): boolean {
  // It can be skipped, but there is nothing in it to cancel.
  if (isDialog || fields.length || buttons.some(text => text.isOnly('cancel'))) return false;
  const isSerious = (text: Wording): boolean =>
    text.isQuestion ||
    text.has('final', 'charge') ||
    (text.has('reach') && text.has('invitation', 'data')) ||
    closesAccount(text);
  const goesOn = caption.isOnly('next', 'sign-up') || (caption.isOnly('noted') && !caption.has('confirm'));
  return goesOn && !statements.some(isSerious) && !texts.some(text => text.hasAmount);
}

export function hasWayOut({ buttons }: Section): boolean {
  return buttons.some(text => text.has('decline') || text.isAbout('not') || text.isOnly('change'));
}

/** "Cancel", "Not now", "Don't delete". */
export function isWayOut(caption: Wording, { headlines, buttons }: Section): boolean {
  // Under "Cancel your order?", beside "Keep it", "Cancel" is the act itself. So it is with "Close".
  const isTheAct = (['cancel', 'close'] as const).some(
    act =>
      caption.has(act) &&
      headlines.some(text => (act === 'close' ? text.has(act) : text.joins([act], ['plan', 'order']))) &&
      buttons.some(text => text.has('decline') && !text.has(act)),
  );
  if (isTheAct) return false;
  if (isNegated(caption) || (caption.isAbout('not') && !caption.has('confirm') && !riskNamedBy(caption))) return true;
  const cancels = caption.isOnly('cancel') && !headlines.some(text => text.has('cancel', 'close'));
  return (caption.has('decline') || cancels) && !caption.has('confirm', 'final') && !riskNamedBy(caption);
}
