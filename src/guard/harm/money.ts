import { isSecret } from '../../context/kinds.js';
import type { Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';
import { pays } from './harm.js';

/** An amount on the screen, or a field for one. */
export function showsMoney({ texts, fields }: Section): boolean {
  return (
    texts.some(text => text.hasAmount) ||
    fields.some(({ field, label }) => field.type === 'amount' || label.has('money', 'currency') || label.hasAmount)
  );
}

/** An expense, a budget or a calculator has amounts too. */
export function onlyRecordsMoney({ headlines, fields }: Section): boolean {
  return (
    headlines.some(text => text.has('ledger') && !text.has('pay')) || fields.some(({ label }) => label.isOnly('ledger'))
  );
}

export function isPrice(text: Wording): boolean {
  return text.hasAmount && text.has('recurring');
}

/** The words that show that going on from here moves money, or commits to it. */
export function paymentIn(section: Section, caption: Wording): Wording | undefined {
  const { headlines, statements, texts, fields } = section;
  const labels = fields.map(({ label }) => label);
  const all = [...texts, ...labels];
  const hasMoney = showsMoney(section) || caption.hasAmount;
  const hasCard = all.some(text => text.has('card')) || fields.some(({ field }) => field.type.startsWith('card-'));
  const isUnpaid = statements.some(text => text.has('unpaid'));
  const charge = statements.find(text => text.has('charge') && !text.has('past', 'unpaid'));
  const price = texts.find(isPrice);
  // A trial is not charged yet, and is a commitment all the same.
  if (charge && (isUnpaid ? price : hasMoney || hasCard)) return charge;
  if (onlyRecordsMoney(section)) return undefined;
  if (price && (fields.length <= 1 || hasCard)) return price;
  if (isUnpaid) return undefined;

  const isEarlyStep = headlines.some(text => text.has('basket') && !text.has('pay', 'payment'));
  const code = fields.find(({ field }) => field.type === 'card-cvc')?.label;
  if (code && hasMoney) return code;
  if (isEarlyStep) return undefined;
  const payee = all.find(text => text.has('payee'));
  const total = texts.find(text => text.has('total'));
  const asksForSecret = fields.some(({ field }) => isSecret(field.type));
  const isAsked = section.isDialog || headlines.some(text => text.isQuestion);
  return (
    headlines.find(text => pays(text) && (hasMoney || payee || asksForSecret || isAsked)) ??
    headlines.find(text => text.has('payment') && (hasMoney || asksForSecret)) ??
    headlines.find(text => text.has('spend') && hasMoney) ??
    (hasMoney ? (payee ?? (hasCard || caption.has('confirm') ? total : undefined)) : undefined)
  );
}
