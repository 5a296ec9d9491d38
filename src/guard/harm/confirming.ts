// What a neutral "Continue", or Enter, does: that depends on all else that its section says.
import type { Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';
import type { Risk } from '../risks.js';
import { accountClosureIn, approvalIn, credentialChangeIn, logOutIn } from './account.js';
import { cancellationIn, deletionIn, warningIn } from './deleting.js';
import { isNegated, riskNamedBy, type Harm } from './harm.js';
import { hasWayOut, isIntroduction, isNotice, isWayIn } from './harmless.js';
import { chargeIn, paymentIn } from './money.js';
import { callIn, messageIn } from './sending.js';

/** Finds the words that show a risk. */
type Rule = (section: Section, caption: Wording) => Wording | undefined;

/** The first that finds evidence gives the risk, so the graver and the more particular come first. */
const rules: [Risk, Rule][] = [
  ['delete-account', accountClosureIn],
  ['change-account', credentialChangeIn],
  ['change-account', approvalIn],
  ['delete', cancellationIn],
  ['pay', paymentIn],
  ['log-out', logOutIn],
  ['delete', deletionIn],
  ['call', callIn],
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
  if (isNotice(shown, caption, isLed) || (!isLed && isIntroduction(shown, caption))) return undefined;
  // Where there is a choice to make, what has happened or can happen is only the background of it.
  const isChoice = shown.isDialog && hasWayOut(shown);
  const isToCome = (text: Wording): boolean =>
    text.isQuestion ||
    text.has('final', 'charge', 'unpaid') ||
    !(isNegated(text) || (!isChoice && (text.has('aside') || text.isOver)));
  const toCome = (texts: Wording[]): Wording[] => [...texts, lead ?? []].flat().filter(isToCome);
  const section = { ...shown, headlines: toCome(shown.headlines), statements: toCome(shown.statements) };
  for (const [risk, rule] of isWayIn(shown, caption) ? rulesOfWayIn : rules) {
    const evidence = rule(section, caption);
    if (evidence) return { risk, evidence };
  }
  return undefined;
}
