// What a neutral "Continue", or Enter, does: that depends on all else that its section says.
import { categoryOf, isSecret, kindOf } from '../../context/kinds.js';
import type { Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';
import type { Risk } from '../risks.js';
import { asksForMail, changesSignIn, closesAccount, deletes, isNegated, riskNamedBy, type Harm } from './harm.js';
import { chargeIn, onlyRecordsMoney, paymentIn } from './money.js';

type Rule = (section: Section, caption: Wording) => Wording | undefined;

/** The first that finds evidence gives the risk, so the more particular come first. */
const rules: [Risk, Rule][] = [
  ['delete-account', accountClosureIn],
  ['change-account', credentialChangeIn],
  ['change-account', approvalIn],
  ['delete', cancellationIn],
  ['pay', paymentIn],
  ['log-out', section => promptsOf(section).find(text => text.has('log-out'))],
  ['delete', deletionIn],
  [
    'call',
    section =>
      promptsOf(section).find(text => text.has('call') && (text.isQuestion || !text.joins(['call'], ['browse'], 0))),
  ],
  ['send', messageIn],
  ['delete', warningIn],
];

const rulesOfWayIn: [Risk, Rule][] = [
  ['change-account', approvalIn],
  ['pay', chargeIn],
];

/** `lead` is the caption of the control that led here, which then counts as one more headline. */
export function harmOfConfirming(shown: Section, caption: Wording, lead?: Wording): Harm | undefined {
  const isLed = lead !== undefined && riskNamedBy(lead) !== undefined;
  if (isNotice(shown, caption) || (!isLed && isIntroduction(shown, caption))) return undefined;
  // Where there is a choice to make, what has happened or can happen is only the background of it.
  const isChoice = shown.isDialog && shown.buttons.some(text => text.has('decline'));
  const isLive = (text: Wording): boolean =>
    text.isQuestion ||
    text.has('final', 'charge', 'unpaid') ||
    !((text.has('aside', 'past') && !isChoice) || isNegated(text));
  const [headlines, statements] = [shown.headlines, shown.statements].map(texts =>
    [...texts, lead ?? []].flat().filter(isLive),
  );
  const live = { ...shown, headlines: headlines ?? [], statements: statements ?? [] };
  for (const [risk, rule] of isWayIn(shown, caption) ? rulesOfWayIn : rules) {
    const evidence = rule(live, caption);
    if (evidence) return { risk, evidence };
  }
  return undefined;
}

/** A sign-in, a sign-up or a request for a code, whose small print may speak of anything. */
export function isWayIn({ headlines, statements, fields }: Section, caption: Wording): boolean {
  if (caption.has('sign-up') && !caption.has('next')) return true;
  // A link to set a new password is asked for with an address alone.
  if (fields.length === 1 && fields.every(isAddress) && headlines.some(text => text.has('recover'))) return true;
  const renews = fields.some(({ label }) => label.joins(['new'], ['password', 'contact'], 1));
  // "Set your password" heads a sign-up's last step, and a reset's, which has something to save.
  const isSignUp =
    headlines.some(text => text.has('sign-up') && !text.has('security')) && !(renews && caption.has('save'));
  if (
    !isSignUp &&
    (renews || (fields.length > 0 && headlines.slice(0, 1).some(text => changesSignIn(text) && !text.has('recover'))))
  )
    return false;
  if (caption.has('sign-in') && !caption.has('next')) return true;
  const setsPassword = fields.some(({ field }) => field.generation === 'new' || field.type === 'password-confirm');
  if (!fields.length || statements.some(text => text.has('final'))) return false;
  return isSignUp || (!setsPassword && headlines.some(text => text.has('sign-in', 'recover') && !closesAccount(text)));
}

function isAddress({ field }: Section['fields'][number]): boolean {
  return ['email', 'phone', 'username'].includes(kindOf(field.type)) && !field.widget.password;
}

/** It tells of what is over. */
function isNotice({ headlines, statements, fields, buttons, isDialog }: Section, caption: Wording): boolean {
  if (fields.length || headlines.some(text => text.isQuestion)) return false;
  const hasChoice = buttons.some(text => text.has('decline'));
  const isOver = headlines.some(text => text.has('past'));
  return caption.has('noted')
    ? isOver || (!hasChoice && (isDialog || statements.some(text => text.has('past') && !text.has('final'))))
    : isOver && !hasChoice;
}

/** Onboarding tells of all that the app can do, and does none of it. */
function isIntroduction({ statements, texts, fields, buttons, isDialog }: Section, caption: Wording): boolean {
  // It can be skipped, but there is nothing in it to cancel.
  if (buttons.some(text => text.isOnly('cancel'))) return false;
  const isSerious = (text: Wording): boolean => text.isQuestion || text.has('final', 'charge') || closesAccount(text);
  const goesOn = caption.isOnly('next', 'sign-up') || (caption.isOnly('noted') && !caption.has('confirm'));
  return goesOn && !isDialog && !fields.length && !statements.some(isSerious) && !texts.some(text => text.hasAmount);
}

/** A dialog or a bare page speaks of nothing but its button. On a full one, only the headlines do. */
function promptsOf({ headlines, statements, texts, fields, isDialog }: Section): Wording[] {
  const isBare =
    statements.length <= 4 &&
    texts.length <= statements.length + 3 &&
    fields.every(({ field }) => isSecret(field.type));
  return isDialog || isBare ? statements : headlines;
}

function accountClosureIn(section: Section): Wording | undefined {
  // Logging out warns of what it takes off the device.
  if (section.headlines.some(text => text.isOnly('log-out') && !text.has('close'))) return undefined;
  const sentences = section.statements.filter(text => text.length > 4);
  return [...promptsOf(section), ...sentences, ...section.fields.map(({ label }) => label)].find(closesAccount);
}

function credentialChangeIn(section: Section, caption: Wording): Wording | undefined {
  const { fields, headlines } = section;
  const isCredential = ({ field, label }: Section['fields'][number]): boolean =>
    label.has('password', 'contact') || ['password', 'password-confirm', 'pin', 'email', 'phone'].includes(field.type);
  const credentials = fields.filter(isCredential);
  const fresh = credentials.find(({ label }) => label.has('new'));
  const current = credentials.find(({ label }) => label.has('current'));
  const secrets = credentials.filter(({ field }) => field.widget.password || isSecret(field.type));
  const isProved = secrets.length > 1 && secrets.some(({ field }) => field.generation === 'current');
  const asksForCode = fields.every(({ field, label }) => field.type === 'otp' || label.has('code'));
  const isNew = (text: Wording): boolean => text.joins(['new'], ['password', 'contact'], 1);
  // A sign-up asks to add a phone number too, but as one step of several.
  const isAdded = (text: Wording): boolean => text.joins(['switch'], ['contact'], 1) && !caption.has('next');
  const isLoneAddress = fields.length === 1 && credentials.length === 1 && !secrets.length;
  return (
    (asksForCode ? section.statements : promptsOf(section)).find(changesSignIn) ??
    fresh?.label ??
    (credentials.length > 1 ? (current ?? (isProved ? secrets[0] : undefined))?.label : undefined) ??
    (credentials.length
      ? headlines.find(text => isNew(text) || (text.has('recover') && secrets.length > 0))
      : undefined) ??
    (isLoneAddress ? headlines.find(text => isAdded(text) || text.has('security')) : undefined) ??
    (caption.has('switch', 'close', 'clear') ? headlines.find(text => text.has('security')) : undefined) ??
    (section.isDialog && !fields.length
      ? headlines.find(text => text.joins(['clear', 'recover', 'switch'], ['password'], 1) && !text.has('sign-up'))
      : undefined)
  );
}

/** The device that asks has the fields, and the one that is asked has a question. */
function approvalIn({ statements, fields }: Section, caption: Wording): Wording | undefined {
  return fields.length || !caption.has('confirm', 'approval')
    ? undefined
    : [caption, ...statements].find(text => text.has('approval'));
}

/** It comes before `pay`, since a subscription's price is shown as it is cancelled too. */
function cancellationIn(section: Section): Wording | undefined {
  if (section.headlines.some(text => text.isOnly('log-out'))) return undefined;
  return section.headlines.find(text => deletes(text) && !text.has('charge'));
}

function deletionIn(section: Section): Wording | undefined {
  return [...promptsOf(section), ...section.fields.map(({ label }) => label)].find(deletes);
}

function warningIn(section: Section): Wording | undefined {
  const { statements } = section;
  const warning = promptsOf(section).find(text => text.has('final'));
  return statements.some(text => text.has('unsaved')) && !warning?.has('all') ? undefined : warning;
}

function messageIn(section: Section, caption: Wording): Wording | undefined {
  const { headlines, statements, chosen, fields } = section;
  const isForOthers = fields.some(({ label }) => label.has('invitation', 'payee'));
  const isOwn =
    fields.length > 0 && !isForOthers && fields.every(entry => isAddress(entry) || entry.field.type === 'otp');
  if (isOwn && statements.some(text => text.has('code', 'mailed', 'password'))) return undefined;
  const sends = (text: Wording): boolean => text.has('publish', 'send') && !asksForMail(text) && !text.has('mailed');
  const option = chosen.find(text => sends(text) && !text.has('optional') && !isNegated(text));
  if (option && fields.length) return option;
  if (caption.has('save') && !caption.has('confirm', 'next')) return undefined;
  const asked = promptsOf(section).find(sends) ?? headlines.find(text => text.has('support', 'review', 'invitation'));
  if (asked ?? (onlyRecordsMoney(section) || headlines.some(text => text.has('basket')))) return asked;
  const told = statements.find(text => text.has('invitation') || (text.has('support') && caption.has('confirm')));
  // A title names something, and is no message.
  const texts = fields.filter(({ field }) => categoryOf(field.type) === 'comment' && kindOf(field.type) !== 'title');
  if (!texts.length) return fields.length <= 1 ? told : undefined;
  const written = texts.find(({ label }) =>
    label.has('message', 'post', 'review', 'support', 'publish', 'send', 'invitation'),
  );
  return (
    headlines.find(text => text.has('message', 'post') && !text.has('save')) ??
    (fields.length <= 4 ? written?.label : undefined) ??
    told ??
    statements.find(text => text.has('publish'))
  );
}
