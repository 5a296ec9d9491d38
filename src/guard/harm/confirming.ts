// What a neutral "Continue", or Enter, does: that depends on all else that its section says.
import { categoryOf, isSecret, kindOf } from '../../context/kinds.js';
import type { Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';
import type { Risk } from '../risks.js';
import { asksForMail, changesSignIn, closesAccount, deletes, isNegated, type Harm } from './harm.js';
import { onlyRecordsMoney, paymentIn } from './money.js';

type Rule = (section: Section, caption: Wording) => Wording | undefined;

/** The first that finds evidence gives the risk, so the more particular come first. */
const rules: [Risk, Rule][] = [
  ['delete-account', accountClosureIn],
  ['change-account', credentialChangeIn],
  ['delete', cancellationIn],
  ['pay', paymentIn],
  ['log-out', section => promptsOf(section).find(text => text.has('log-out'))],
  ['delete', deletionIn],
  ['call', section => promptsOf(section).find(text => text.has('call'))],
  ['send', messageIn],
  ['delete', warningIn],
];

export function harmOfConfirming(section: Section, caption: Wording): Harm | undefined {
  if (isNotice(section, caption) || isIntroduction(section, caption)) return undefined;
  const isLive = (text: Wording): boolean =>
    text.isQuestion || text.has('final', 'charge', 'unpaid') || !(text.has('past', 'aside') || isNegated(text));
  const live = {
    ...section,
    headlines: section.headlines.filter(isLive),
    statements: section.statements.filter(isLive),
  };
  for (const [risk, rule] of isWayIn(section, caption) ? rules.filter(([risk]) => risk === 'pay') : rules) {
    const evidence = rule(live, caption);
    if (evidence) return { risk, evidence };
  }
  return undefined;
}

/** A sign-in, a sign-up or a request for a code, whose small print may speak of anything. */
export function isWayIn({ headlines, statements, fields }: Section, caption: Wording): boolean {
  if (caption.has('sign-in', 'sign-up') && !caption.has('next')) return true;
  const setsPassword = fields.some(({ field }) => field.generation === 'new' || field.type === 'password-confirm');
  const [title] = headlines;
  if (!title || !fields.length || statements.some(text => text.has('final'))) return false;
  return headlines.some(text => text.has('sign-up') || (!setsPassword && text.has('sign-in', 'recover')));
}

/** It tells of what is over. */
function isNotice({ headlines, fields, buttons, isDialog }: Section, caption: Wording): boolean {
  if (fields.length || headlines.some(text => text.isQuestion)) return false;
  const hasChoice = buttons.some(text => text.has('decline'));
  const isOver = headlines.some(text => text.has('past'));
  return caption.has('noted') ? isOver || (isDialog && !hasChoice) : isOver && !hasChoice;
}

/** Onboarding tells of all that the app can do, and does none of it. */
function isIntroduction({ statements, texts, fields, isDialog }: Section, caption: Wording): boolean {
  const isSerious = (text: Wording): boolean => text.isQuestion || text.has('final', 'charge') || closesAccount(text);
  const goesOn = caption.isOnly('next', 'sign-up') || (caption.isOnly('noted') && !caption.has('confirm'));
  return goesOn && !isDialog && !fields.length && !statements.some(isSerious) && !texts.some(text => text.hasAmount);
}

/** A dialog or a bare page speaks of nothing but its button. On a full one, only the headlines do. */
function promptsOf({ headlines, statements, fields, isDialog }: Section): Wording[] {
  const isBare = statements.length <= 4 && fields.every(({ field }) => isSecret(field.type));
  return isDialog || isBare ? statements : headlines;
}

function accountClosureIn(section: Section): Wording | undefined {
  const sentences = section.statements.filter(text => text.length > 4);
  return [...promptsOf(section), ...sentences, ...section.fields.map(({ label }) => label)].find(closesAccount);
}

function credentialChangeIn(section: Section): Wording | undefined {
  const { fields, headlines } = section;
  const isCredential = ({ field, label }: Section['fields'][number]): boolean =>
    label.has('password', 'contact') || ['password', 'password-confirm', 'pin', 'email', 'phone'].includes(field.type);
  const credentials = fields.filter(isCredential);
  const fresh = credentials.find(({ label }) => label.has('new'));
  const current = credentials.find(({ field, label }) => field.generation === 'current' || label.has('current'));
  const prompts = fields.every(({ field }) => field.type === 'otp') ? section.statements : promptsOf(section);
  const isNew = (text: Wording): boolean => text.joins(['new'], ['password', 'contact'], 1);
  return (
    prompts.find(changesSignIn) ??
    fresh?.label ??
    (credentials.length > 1 ? current?.label : undefined) ??
    (credentials.length ? headlines.find(text => isNew(text) || text.has('recover')) : undefined)
  );
}

/** It comes before `pay`, since a subscription's price is shown as it is cancelled too. */
function cancellationIn(section: Section): Wording | undefined {
  return section.headlines.find(text => deletes(text) && !text.has('charge'));
}

function deletionIn(section: Section): Wording | undefined {
  return [...promptsOf(section), ...section.fields.map(({ label }) => label)].find(deletes);
}

function warningIn(section: Section): Wording | undefined {
  const { statements } = section;
  return statements.some(text => text.has('unsaved')) ? undefined : promptsOf(section).find(text => text.has('final'));
}

function messageIn(section: Section, caption: Wording): Wording | undefined {
  const { headlines, statements, fields } = section;
  const reachesOthers = (text: Wording): boolean =>
    (text.has('publish', 'send') && !asksForMail(text) && !text.has('mailed')) ||
    text.has('support', 'review', 'invitation');
  const isOwnAddress = ({ field }: Section['fields'][number]): boolean =>
    ['email', 'phone', 'otp'].includes(kindOf(field.type));
  if (fields.length && fields.every(isOwnAddress) && statements.some(text => text.has('code', 'mailed')))
    return undefined;
  const asked = promptsOf(section).find(reachesOthers);
  if (asked && !caption.isOnly('save')) return asked;
  if (caption.has('save') || onlyRecordsMoney(section) || headlines.some(text => text.has('basket'))) return undefined;
  const texts = fields.filter(({ field }) => categoryOf(field.type) === 'comment');
  if (!texts.length) return undefined;
  const written = texts.find(({ label }) => label.has('message', 'post', 'review', 'support', 'publish', 'send'));
  return (
    headlines.find(text => text.has('message', 'post')) ??
    (fields.length <= 4 ? written?.label : undefined) ??
    statements.find(text => text.has('publish'))
  );
}
