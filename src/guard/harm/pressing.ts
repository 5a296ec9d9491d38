import { isSecret } from '../../context/kinds.js';
import type { Widget } from '../../screen/screen.js';
import type { Arrival } from '../history.js';
import { concepts, type Concept } from '../reading/lexicon.js';
import type { Pressed, ScreenText, Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';
import type { Risk } from '../risks.js';
import { harmOfButton, harmOfRow, harmOfTick, isPhoneNumber } from './captions.js';
import { commitsNothing, showsSetting } from './choosing.js';
import { harmOfConfirming } from './confirming.js';
import { asksForMail, changesSignIn, closesAccount, deletes, isNegated, riskNamedBy, type Harm } from './harm.js';
import { asksForCurrent, isWayIn, isWayOut } from './harmless.js';
import { chargeIn } from './money.js';
import { onlySubmits } from './sending.js';

/** A caption's plain "Delete" or "Send" is one of these where its section says so. */
const graver: Partial<Record<Risk, Risk[]>> = {
  delete: ['delete-account', 'change-account'],
  'log-out': ['change-account'],
  send: ['delete-account', 'change-account', 'pay', 'delete'],
};

const answers: Concept[] = ['confirm', 'next', 'noted', 'save'];
const sensitiveActs: Concept[] = ['change', 'switch', 'close', 'cancel', 'spend', 'recover'];
const sideActs: Concept[] = ['decline', 'not', 'browse', 'terms', 'change', 'cancel', 'recover', 'shop'];

/** What a press may do: by the control's own words if they tell, and else by the screen around it. */
export function harmOfPressing(pressed: Pressed, screen: ScreenText, arrival: Arrival): Harm | undefined {
  const { caption, kind, widget } = pressed;
  if (kind === 'field') return harmOfSection(widget, screen, arrival);
  const section = screen.sectionOf(widget);
  if (kind === 'tick') return harmOfTick(pressed, section) ?? harmOfFormAround(pressed, section, screen, arrival);
  if (commitsNothing(pressed, section, screen)) return undefined;
  if (isPhoneNumber(pressed, section)) return { risk: 'call', evidence: caption };
  if (kind === 'row') return harmOfRow(pressed, section);
  if (isWayOut(caption, section)) return undefined;

  const named = harmOfButton(pressed, section);
  if (!named && (leadsElsewhere(caption, section) || showsSetting(caption))) return undefined;
  const implied = harmOfGoingOn(section, caption, screen, arrival);
  if (!named) return implied && carriesOut(pressed, implied.risk, section, screen) ? implied : undefined;
  if (!implied) return named.risk === 'send' && onlySubmits(pressed, section) ? undefined : named;
  // One Chinese word is both logging out and closing an account.
  const isGraver =
    graver[named.risk]?.includes(implied.risk) || (implied.risk === 'delete-account' && caption.has('close'));
  if (!isGraver) return named;
  // Unless the screen is about other devices, "Log out" ends this sign-in, whatever else it does.
  const logsOut = named.risk === 'log-out' && implied.risk === 'change-account' && !implied.evidence.has('devices');
  return logsOut ? { ...implied, also: named } : implied;
}

/** What the part of the screen around a widget is there to do, whatever its button says. */
export function harmOfSection(widget: Widget, screen: ScreenText, arrival: Arrival): Harm | undefined {
  return harmOfGoingOn(screen.sectionOf(widget), screen.read(''), screen, arrival);
}

/** Some forms send themselves, so a box may be as risky as the form that it is on. */
function harmOfFormAround({ box }: Pressed, section: Section, screen: ScreenText, arrival: Arrival): Harm | undefined {
  const [first, second] = section.buttons.filter(text => !text.has('decline'));
  if (!first && !section.fields.length) return undefined;
  // A switch may act at once. A choice waits for its form's button, and no long form ends with a tick.
  if (box?.role === 'radio' ? first || section.isLongForm : box?.role === 'checkbox' && section.isLongForm)
    return undefined;
  const harm = harmOfGoingOn(section, first?.isOnly('save') && !second ? first : screen.read(''), screen, arrival);
  // What is written for others waits for the button too.
  return harm?.risk === 'send' && first ? undefined : harm;
}

function harmOfGoingOn(section: Section, caption: Wording, screen: ScreenText, arrival: Arrival): Harm | undefined {
  const own = harmOfConfirming(section, caption);
  const lead = screen.read(arrival.caption ?? '');
  // After "Delete account", whatever is lost is the account's.
  if (own?.risk === 'delete' && closesAccount(lead)) return { risk: 'delete-account', evidence: lead };
  // A sign-up's later steps ask for a new password too, but never for an old one.
  const isSignUp = arrival.isSignUp && section.fields.length > 0 && !asksForCurrent(section);
  if (own?.risk === 'change-account' && isSignUp && !changesSignIn(own.evidence)) return undefined;
  if (own) return own;
  if (arrival.isScrolled && arrival.risk && !isWayIn(section, caption)) return { risk: arrival.risk, evidence: lead };
  if (isWayIn(section, caption)) return harmOfSigningInAgain(section, lead, arrival);
  const byLead = lead.text && !isNegated(lead) ? harmOfConfirming(section, caption, lead) : undefined;
  const risk = arrival.risk ?? (lead.has('spend', 'pay') && section.fields.length ? 'pay' : undefined);
  return byLead ?? (risk && isBareConfirmation(section) ? { risk, evidence: lead } : undefined);
}

/** An app asks for the password again as the last step of what it takes to be grave. */
function harmOfSigningInAgain({ fields }: Section, lead: Wording, arrival: Arrival): Harm | undefined {
  const asksForSecretAlone = fields.length > 0 && fields.every(({ field }) => isSecret(field.type));
  const risk = riskNamedBy(lead) ?? (asksForSecretAlone ? arrival.risk : undefined);
  const isGrave =
    risk === 'delete-account' ||
    (asksForSecretAlone && (risk === 'change-account' || risk === 'pay' || risk === 'delete'));
  return isGrave ? { risk, evidence: lead } : undefined;
}

/** "Are you sure?", or a request for the password, which says nothing of what for. */
function isBareConfirmation({ statements, fields }: Section): boolean {
  if (statements.length > 3) return false;
  return fields.length
    ? fields.every(({ field }) => ['password', 'pin', 'otp'].includes(field.type))
    : statements.some(text => text.isQuestion);
}

function leadsElsewhere(caption: Wording, section: Section): boolean {
  const { fields, isDialog } = section;
  if (caption.has('shop', 'search') || (asksForMail(caption) && !caption.has('new'))) return true;
  if (caption.has('browse', 'terms') && !isOnlyAnswer(section))
    return !caption.has('confirm', 'next', 'save') && (!fields.length || caption.isOnly('browse'));
  return caption.isOnly('change') && !fields.length && !isDialog;
}

/** Beside a way out and nothing else, even "Go" or "Get help" is the answer to the screen. */
function isOnlyAnswer({ buttons, fields, headlines }: Section): boolean {
  return (
    !fields.length &&
    buttons.length === 1 &&
    buttons.every(text => text.isOnly('decline')) &&
    !headlines.some(text => text.isOver)
  );
}

/** Whether a button that names no risk is the one that does what its section is about. */
function carriesOut({ caption, widget }: Pressed, risk: Risk, section: Section, { context }: ScreenText): boolean {
  const { buttons, fields, isDialog } = section;
  if (risk === 'delete' && caption.has('save') && caption.has('unsaved')) return false;
  if (context.forms.some(({ submit }) => submit?.widget === widget) || caption.has('confirm', 'next')) return true;
  // Where the screen says that it will charge, whatever goes on from it does.
  const isStated = risk === 'pay' && Boolean(chargeIn(section, caption)?.has('charge'));
  if (caption.has('browse', 'terms')) return isOnlyAnswer(section) && (risk !== 'pay' || isStated);
  // "Save" beside "Delete" is the other answer to the question.
  const isNamedBeside = risk !== 'pay' && buttons.some(text => deletes(text) || text.has('log-out'));
  // So is the only other button of a dialog, whatever it says.
  const isOnlyOther = isDialog && buttons.length === 1;
  if (isNamedBeside && !fields.length && (isOnlyOther || caption.has('save', 'sign-in', 'spend'))) return false;
  if (caption.has(...answers)) return true;
  const others = buttons.filter(text => !text.has(...sideActs));
  // Among many controls, a link or an "Add row" has business of its own.
  const isAside = others.length > 3 && (widget.role !== 'button' || caption.wordsBeside(...concepts).length > 0);
  if (caption.has(...sensitiveActs)) return risk === 'pay' || isDialog || !isAside;
  // A word that we do not know, where there is little else to press. An amount is on too many screens for more.
  if (!caption.words.length) return false;
  if (isDialog || isStated) return others.length <= 2;
  const isAlone =
    !others.length ||
    (risk !== 'pay' && others.length === 1 && !others.some(text => riskNamedBy(text) ?? text.has(...answers)));
  return widget.role === 'button' && isAlone;
}
