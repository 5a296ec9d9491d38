import type { Concept } from '../reading/lexicon.js';
import type { Wording } from '../reading/wording.js';
import type { Risk } from '../risks.js';

/** What an action may do, and the words on the screen that say so. */
export interface Harm {
  risk: Risk;
  evidence: Wording;
  /** A second harm of the same action, which must be allowed as well. */
  also?: Harm | undefined;
}

const credentials: Concept[] = ['password', 'contact'];
const harmfulActs: Concept[] = ['delete', 'clear', 'close', 'cancel', 'log-out', 'pay', 'send', 'publish', 'call'];

export function isNegated(text: Wording): boolean {
  return text.negates(...harmfulActs, 'change') || text.isOnly('not');
}

export function closesAccount(text: Wording): boolean {
  if (text.joins(['clear'], ['password'], 1)) return false;
  // "Your account and all that is in it will be deleted."
  if (text.length > 4 && text.isAbout('account', 'profile') && text.has('delete', 'final')) return true;
  return text.joins(['delete', 'close'], ['account', 'profile'], 3) || text.joins(['clear', 'cancel'], ['account'], 1);
}

export function changesSignIn(text: Wording): boolean {
  return (
    text.joins(['change'], credentials) ||
    text.joins(['clear', 'delete'], ['contact'], 0.5) ||
    (text.has('account') && text.joins(['switch'], ['contact'], 3) && text.isQuestion) ||
    text.joins(['change', 'switch', 'clear', 'close', 'delete'], ['security'], 3) ||
    text.joins(['log-out', 'clear', 'close', 'cancel'], ['devices'], 2) ||
    (text.isQuestion && text.joins(['switch'], ['devices'], 2))
  );
}

/** Clearing a filter loses nothing, and cancelling a subscription or an order does. */
export function deletes(text: Wording): boolean {
  if (text.joins(['cancel'], ['plan', 'order'], text.isQuestion ? 6 : 2)) return true;
  // Nobody is asked before a field is emptied, so a question is about something that is stored.
  const emptiers: Concept[] = text.isQuestion ? ['clear'] : ['clear', 'delete'];
  if (text.joins(emptiers, ['view'], 1) && !text.has('data')) return false;
  return text.has('delete') || (text.has('clear') && !text.joins(['clear'], ['password'], 1));
}

export function pays(text: Wording): boolean {
  return text.has('pay') || text.joins(['send'], ['money']) || (text.has('send', 'spend') && text.hasAmount);
}

/** A code or a link goes to the user alone. */
export function asksForMail(text: Wording): boolean {
  return text.joins(['send'], ['code', 'recover'], 3);
}

/** The risk of the act that a text names, with no regard to the screen around it. */
export function riskNamedBy(text: Wording): Risk | undefined {
  if (isNegated(text)) return undefined;
  if (closesAccount(text)) return 'delete-account';
  if (changesSignIn(text)) return 'change-account';
  if (deletes(text)) return 'delete';
  if (text.has('log-out')) return 'log-out';
  if (pays(text)) return 'pay';
  if (text.has('call')) return 'call';
  return text.has('publish') || (text.has('send') && !asksForMail(text)) ? 'send' : undefined;
}
