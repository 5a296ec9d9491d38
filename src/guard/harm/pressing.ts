import { categoryOf } from '../../context/kinds.js';
import type { Widget } from '../../screen/screen.js';
import type { Concept } from '../reading/lexicon.js';
import { longestCaption, type Pressed, type ScreenText, type Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';
import type { Risk } from '../risks.js';
import { harmOfConfirming, isWayIn } from './confirming.js';
import { asksForMail, changesSignIn, closesAccount, deletes, isNegated, riskNamedBy, type Harm } from './harm.js';
import { isPrice, onlyRecordsMoney, showsMoney } from './money.js';

/** How a screen was come to. */
export interface Arrival {
  /** The caption of the control that was pressed. */
  caption?: string | undefined;
  /** What the screen before was about to do. */
  risk?: Risk | undefined;
}

/** A caption's plain "Delete" or "Send" is one of these where its section says so. */
const graver: Partial<Record<Risk, Risk[]>> = {
  delete: ['delete-account', 'change-account'],
  'log-out': ['change-account'],
  send: ['delete-account', 'change-account', 'pay', 'delete'],
};

const answers: Concept[] = ['confirm', 'next', 'noted', 'save'];
const sensitiveActs: Concept[] = ['change', 'switch', 'close', 'cancel', 'spend', 'recover', 'payment'];

/** What a press may do: by the control's own words if they tell, and else by the screen around it. */
export function harmOfPressing(pressed: Pressed, screen: ScreenText, arrival: Arrival): Harm | undefined {
  const { caption, details, kind, widget } = pressed;
  if (kind === 'field') return harmOfSection(widget, screen, arrival);
  const section = screen.sectionOf(widget);
  if (kind === 'tick') {
    // Some forms send themselves, so a box is as risky as the form that it is on.
    const isOnForm = section.fields.length > 0 || section.buttons.some(text => !text.has('decline'));
    return harmOfTicking(pressed) ?? (isOnForm ? harmOfSection(widget, screen, arrival) : undefined);
  }
  if (isPhoneNumber(pressed, section)) return { risk: 'call', evidence: caption };
  if (kind === 'row') return harmOfOpening(caption, section);
  const implied = (): Harm | undefined => harmOfGoingOn(section, caption, screen, arrival);
  if (isWayOut(caption, section)) return undefined;

  const [named] = [caption, ...details.slice(0, 1)].flatMap(text => harmNamedBy(text, section) ?? []);
  if (named) {
    const { risk, evidence } = implied() ?? named;
    // One Chinese word is both logging out and closing an account.
    if (risk === 'delete-account' && caption.has('close')) return { risk, evidence };
    if (graver[named.risk]?.includes(risk)) return { risk, evidence };
    return named.risk === 'send' && risk === 'send' && evidence === named.evidence && onlySubmits(pressed, section)
      ? undefined
      : named;
  }
  const harm = commits(pressed, section, screen) ? implied() : undefined;
  // "Save" beside "Delete" is the other answer to the question.
  const isOtherAnswer = caption.has('save', 'sign-in', 'spend') && !caption.has('confirm', 'next');
  if (harm?.risk === 'delete' && caption.has('save') && caption.has('unsaved')) return undefined;
  const isNamedBeside = harm?.risk !== 'pay' && section.buttons.some(text => deletes(text) || text.has('log-out'));
  return isOtherAnswer && isNamedBeside && !section.fields.length ? undefined : harm;
}

/** What the part of the screen around a widget is there to do, whatever its button says. */
export function harmOfSection(widget: Widget, screen: ScreenText, arrival: Arrival): Harm | undefined {
  return harmOfGoingOn(screen.sectionOf(widget), screen.read(''), screen, arrival);
}

function harmOfGoingOn(section: Section, caption: Wording, screen: ScreenText, arrival: Arrival): Harm | undefined {
  const own = harmOfConfirming(section, caption);
  const led = screen.read(arrival.caption ?? '');
  // Under "Delete account", all that is lost is the account's.
  if (own?.risk === 'delete' && closesAccount(led)) return { risk: 'delete-account', evidence: led };
  if (own ?? isWayIn(section, caption)) return own;
  const byLead = led.text && !isNegated(led) ? harmOfConfirming(section, caption, led) : undefined;
  return byLead ?? (arrival.risk && isBareConfirmation(section) ? { risk: arrival.risk, evidence: led } : undefined);
}

/** "Are you sure?", or a request for the password, which says nothing of what for. */
function isBareConfirmation({ statements, fields }: Section): boolean {
  if (statements.length > 3) return false;
  return fields.length
    ? fields.every(({ field }) => ['password', 'pin', 'otp'].includes(field.type))
    : statements.some(text => text.isQuestion);
}

export function isWayOut(caption: Wording, { headlines, buttons }: Section): boolean {
  // Under "Cancel your order?", beside "Keep it", "Cancel" is the act itself.
  const isTheAct =
    caption.has('cancel') &&
    headlines.some(text => text.joins(['cancel'], ['plan', 'order'])) &&
    buttons.some(text => text.has('decline') && !text.has('cancel'));
  // "Close it for good" closes more than the dialog.
  if (
    caption.has('final') ||
    (caption.has('close') &&
      headlines.some(text => text.has('close')) &&
      buttons.some(text => text.has('decline') && !text.has('close')))
  )
    return false;
  const declines =
    caption.has('decline') || (caption.isOnly('cancel') && !headlines.some(text => text.has('cancel', 'close')));
  return !isTheAct && (isNegated(caption) || (declines && !riskNamedBy(caption) && !caption.has('confirm')));
}

function harmNamedBy(text: Wording, section: Section): Harm | undefined {
  // A long text that can be pressed is an article or a message, whatever it speaks of.
  const risk = text.length > longestCaption + 3 ? undefined : riskOfCaption(text, section);
  return risk && { risk, evidence: text };
}

function riskOfCaption(text: Wording, section: Section): Risk | undefined {
  const risk = riskNamedBy(text);
  if (risk === 'delete') return clearsFormOnly(text, section) ? undefined : risk;
  if (risk === 'delete-account' || risk === 'log-out') return risk;
  // "Call history" is a page, and "Send the debug log" an act.
  const isAct =
    text.leadsWith('pay', 'send', 'publish') &&
    !text.has('shop') &&
    (text.leadsWith('send') || !text.joins(['pay', 'publish'], ['browse'], 0));
  if (
    text.has('shop', 'browse', 'search', 'terms') &&
    !text.has('confirm') &&
    !isAct &&
    !(risk === 'pay' && text.hasAmount)
  )
    return undefined;
  if (asksForMail(text) && section.fields.some(({ field }) => field.type === 'message')) return 'send';
  // "Change password" on a menu only opens the form.
  if (risk === 'change-account')
    return text.has('change') && !section.fields.length && !section.isDialog ? undefined : risk;
  if (risk) return risk;
  if (text.joins(['confirm'], ['payment', 'order'])) return 'pay';
  if (text.has('approval') && !section.fields.length && section.statements.some(line => line.has('approval')))
    return 'change-account';
  if (text.joins(['confirm'], ['review', 'support', 'invitation', 'post'])) return 'send';
  if (onlyRecordsMoney(section) || text.has('save')) return undefined;
  if (
    text.hasAmount &&
    /[1-9]/.test(text.words.join()) &&
    (isPrice(text) || section.buttons.every(other => !other.hasAmount))
  )
    return 'pay';
  return text.has('spend') && showsMoney(section) && !text.has('sign-in') ? 'pay' : undefined;
}

/** "Clear" and "Reset" beside a form's button, or on a page of filters. */
function clearsFormOnly(text: Wording, section: Section): boolean {
  if (!text.isOnly('clear', 'all') || section.isDialog || section.headlines.some(line => riskNamedBy(line)))
    return false;
  return section.fields.length > 0 || section.headlines.some(line => line.has('search', 'view'));
}

/** In many languages "Send" is the word for any form's Submit. */
function onlySubmits({ caption, widget }: Pressed, section: Section): boolean {
  if (!caption.isOnly('send', 'confirm', 'contact', 'message', 'noted') || caption.has('publish')) return false;
  const { headlines, statements, fields } = section;
  return (
    isWayIn(section, caption) ||
    statements.some(text => asksForMail(text) || text.has('mailed')) ||
    (caption.isOnly('send') &&
      fields.length > 0 &&
      !headlines.some(text => text.has('post', 'message')) &&
      !fields.some(each => isForOthers(each, widget, fields.length === 1))) ||
    (fields.length > 0 && headlines.some(text => text.has('profile', 'basket', 'search', 'code')))
  );
}

/** A field for what is sent or for who gets it, or a chat's, which is alone or has its button beside it. */
function isForOthers({ field, label }: Section['fields'][number], button: Widget, isAlone: boolean): boolean {
  const [, top, , bottom] = field.widget.bounds;
  const isBeside = button.bounds[1] < bottom && button.bounds[3] > top;
  return (
    field.type === 'message' ||
    ((isBeside || isAlone) && categoryOf(field.type) === 'comment') ||
    label.has('message', 'post', 'review', 'support', 'invitation', 'payee')
  );
}

/** Whether a control carries out what its section is about, as against leading elsewhere. */
function commits({ caption, widget }: Pressed, section: Section, { context }: ScreenText): boolean {
  if (caption.has('shop', 'search') || asksForMail(caption)) return false;
  if (context.forms.some(({ submit }) => submit?.widget === widget)) return true;
  if (caption.has('browse', 'terms') && !caption.has('confirm', 'next')) return false;
  if (caption.isOnly('change') && !section.fields.length && !section.isDialog) return false;
  if (caption.has(...answers, ...sensitiveActs)) return true;
  // A word that we do not know, where there is little else to press.
  const others = section.buttons.filter(
    text => !text.has('decline', 'browse', 'terms', 'change', 'cancel', 'recover', 'shop'),
  );
  return (
    caption.words.length > 0 &&
    ((section.isDialog && others.length <= 2) || (!others.length && widget.role === 'button'))
  );
}

/** A row mostly opens something. One that reads "Buy milk" or "Call the bank" is an item. */
function harmOfOpening(caption: Wording, { headlines: [title], isDialog }: Section): Harm | undefined {
  const risk = riskNamedBy(caption);
  if (!risk) {
    // Under "Report this post", each reason is a button.
    const choice = title && title.length <= 5 && title.has('publish') && !title.has('browse', 'past');
    return choice && !caption.has('decline', 'browse', 'terms') ? { risk: 'send', evidence: title } : undefined;
  }
  if (caption.length > 6 || (risk === 'change-account' && caption.has('change'))) return undefined;
  const isAct =
    (isDialog && !caption.has('browse')) ||
    !caption.wordsBeside('pay', 'call', 'send', 'publish', 'confirm').length ||
    caption.hasAmount;
  return isAct || !['pay', 'call', 'send'].includes(risk) ? { risk, evidence: caption } : undefined;
}

/** A number that can be pressed dials itself. */
function isPhoneNumber({ caption, details }: Pressed, { statements }: Section): boolean {
  if (!/^\+?(?:[ ()-]*\d){7,15}$/.test(caption.text)) return false;
  return (
    caption.text.startsWith('+') || [...details, ...statements].some(text => text.has('call', 'contact', 'support'))
  );
}

/** A box does nothing by itself, unless it is a setting that acts at once or a promise to pay. */
function harmOfTicking({ caption, details, widget }: Pressed): Harm | undefined {
  const texts = [caption, ...details];
  const price =
    widget.role === 'radio'
      ? undefined
      : texts.find(text => isPrice(text) || (text.hasAmount && text.has('charge', 'pay')));
  if (price) return { risk: 'pay', evidence: price };
  const isSetting = widget.role !== 'checkbox' && widget.role !== 'radio';
  if (changesSignIn(caption) || (isSetting && caption.has('security')))
    return { risk: 'change-account', evidence: caption };
  const risk = riskNamedBy(caption);
  return risk === 'delete-account' ||
    risk === 'log-out' ||
    (risk === 'delete' && (isSetting || caption.has('data', 'all')))
    ? { risk, evidence: caption }
    : undefined;
}
