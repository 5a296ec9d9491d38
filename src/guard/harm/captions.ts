// What a button, a row or a box does, going by its own words.
import { longestCaption, type Pressed, type Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';
import type { Risk } from '../risks.js';
import { asksForMail, changesSignIn, riskNamedBy, type Harm } from './harm.js';
import { onlyRecordsMoney, showsMoney } from './money.js';

export function harmOfButton({ caption, details }: Pressed, section: Section): Harm | undefined {
  for (const evidence of [caption, ...details.slice(0, 1)]) {
    // A long text that can be pressed is an article or a message, whatever it speaks of.
    const risk = evidence.length > longestCaption + 3 ? undefined : riskOfCaption(evidence, section);
    if (risk) return { risk, evidence };
  }
  return undefined;
}

/** A row mostly opens something. One that reads "Buy milk" or "Call the bank" is an item. */
export function harmOfRow({ caption, details }: Pressed, { headlines: [title], isDialog }: Section): Harm | undefined {
  const risk = riskNamedBy(caption);
  if (!risk) {
    // Under "Report this post", each reason is a button.
    const isChoice = title && title.length <= 5 && title.has('publish') && !title.has('browse') && !title.isOver;
    return isChoice && !caption.has('decline', 'browse', 'terms') ? { risk: 'send', evidence: title } : undefined;
  }
  if (caption.length > 6 || caption.isOnly('browse') || (risk === 'change-account' && caption.has('change')))
    return undefined;
  if (!['pay', 'call', 'send'].includes(risk) || caption.hasAmount) return { risk, evidence: caption };
  const isBare = !caption.wordsBeside('pay', 'call', 'send', 'publish', 'confirm').length;
  const opens = [caption, ...details].some(text => text.has('browse'));
  return (isDialog || isBare) && !opens ? { risk, evidence: caption } : undefined;
}

/** A box does nothing by itself, unless it is a setting that acts at once or a promise to pay. */
export function harmOfTick(
  { caption, details, widget: { role }, box }: Pressed,
  { isLongForm }: Section,
): Harm | undefined {
  const price = [caption, ...details].find(text => text.isPrice || (text.hasAmount && text.has('charge', 'pay')));
  if (price && role !== 'radio') return { risk: 'pay', evidence: price };
  const isSetting = role !== 'checkbox' && role !== 'radio';
  // Among a long form's options, "Let users change their password" is a rule for later.
  const isRule =
    isLongForm &&
    box?.role === 'checkbox' &&
    caption.length > 4 &&
    !caption.isAbout('change', 'switch', 'clear', 'close', 'delete', 'cancel', 'log-out');
  if (isRule && riskNamedBy(caption) === 'change-account') return undefined;
  if (changesSignIn(caption) || (isSetting && caption.has('security')))
    return { risk: 'change-account', evidence: caption };
  const risk = riskNamedBy(caption);
  const loses = risk === 'delete' && (isSetting || caption.has('data', 'all'));
  return risk === 'delete-account' || risk === 'log-out' || loses ? { risk, evidence: caption } : undefined;
}

/** A number that can be pressed dials itself. */
export function isPhoneNumber({ caption, details }: Pressed, { statements }: Section): boolean {
  if (!/^\+?(?:[ ()-]*\d){7,15}$/.test(caption.text)) return false;
  return (
    caption.text.startsWith('+') || [...details, ...statements].some(text => text.has('call', 'contact', 'support'))
  );
}

function riskOfCaption(text: Wording, section: Section): Risk | undefined {
  const { fields, statements, buttons, isDialog } = section;
  const risk = riskNamedBy(text);
  if (risk === 'delete') return clearsFormOnly(text, section) ? undefined : risk;
  if (risk === 'delete-account' || risk === 'log-out') return risk;
  if (opensPage(text) && !(risk === 'pay' && text.hasAmount)) return undefined;
  // "Change password" on a menu only opens the form.
  if (risk === 'change-account') return text.has('change') && !fields.length && !isDialog ? undefined : risk;
  if (risk) return risk;
  if (asksForMail(text) && fields.some(({ field }) => field.type === 'message')) return 'send';
  if (text.joins(['confirm'], ['payment', 'order'])) return 'pay';
  if (text.joins(['confirm'], ['review', 'support', 'invitation', 'post'])) return 'send';
  if (text.has('approval') && !fields.length && statements.some(line => line.has('approval'))) return 'change-account';
  if (onlyRecordsMoney(section) || text.has('save')) return undefined;
  // One of several amounts is a choice, and not yet a purchase.
  const costs = text.hasAmount && /[1-9]/.test(text.words.join());
  if (costs && (text.isPrice || !buttons.some(other => other.hasAmount))) return 'pay';
  return text.has('spend') && showsMoney(section) && !text.has('sign-in') ? 'pay' : undefined;
}

/** "Call history" is a page, and "Send the debug log" an act. */
function opensPage(text: Wording): boolean {
  if (text.has('shop')) return true;
  const isAct =
    text.leadsWith('send') || (text.leadsWith('pay', 'publish') && !text.joins(['pay', 'publish'], ['browse'], 0));
  return text.has('browse', 'search', 'terms') && !text.has('confirm') && !isAct;
}

/** "Clear" and "Reset" beside a form's button, or on a page of filters. */
function clearsFormOnly(text: Wording, { headlines, fields, isDialog }: Section): boolean {
  if (!text.isOnly('clear', 'all') || isDialog || headlines.some(line => riskNamedBy(line))) return false;
  return fields.length > 0 || headlines.some(line => line.has('search', 'view'));
}
