import { isSecret } from '../../context/kinds.js';
import { promptsOf, type Entry, type Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';
import { changesSignIn, closesAccount } from './harm.js';
import { hasWayOut } from './harmless.js';

export function accountClosureIn(section: Section): Wording | undefined {
  if (isLogOut(section)) return undefined;
  // The help under a long form's fields speaks of much that its button does not do.
  const sentences = section.fields.length > 3 ? [] : section.statements.filter(text => text.length > 4);
  const ticked = section.isLongForm ? section.chosen.filter(text => text.isAbout('delete', 'close')) : [];
  return [...promptsOf(section), ...sentences, ...ticked, ...section.fields.map(({ label }) => label)].find(
    closesAccount,
  );
}

export function logOutIn(section: Section): Wording | undefined {
  return promptsOf(section).find(text => text.has('log-out') && (text.isQuestion || !text.isOver));
}

/** Such a screen warns of all that it takes off the device, and takes nothing from the account. */
export function isLogOut({ headlines }: Section): boolean {
  return headlines.some(text => text.isOnly('log-out') && !text.has('close'));
}

export function credentialChangeIn(section: Section, caption: Wording): Wording | undefined {
  const asksForCode = section.fields.every(({ field, label }) => field.type === 'otp' || label.has('code'));
  return (
    (asksForCode ? section.statements : promptsOf(section)).find(changesSignIn) ??
    newCredentialIn(section, caption) ??
    securitySettingIn(section, caption)
  );
}

/** The device that asks has the fields, and the one that is asked has a question. */
export function approvalIn({ statements, fields }: Section, caption: Wording): Wording | undefined {
  if (fields.length || !caption.has('confirm', 'approval')) return undefined;
  return [caption, ...statements].find(text => text.has('approval'));
}

/** By the fields: a new password or address, or the current one asked for beside another. */
function newCredentialIn({ fields, headlines }: Section, caption: Wording): Wording | undefined {
  const credentials = fields.filter(isCredential);
  if (!credentials.length) return undefined;
  const secrets = credentials.filter(({ field }) => field.widget.password || isSecret(field.type));
  const current =
    credentials.find(({ label }) => credentials.length > 1 && label.has('current')) ??
    secrets.find(({ field }) => secrets.length > 1 && field.generation === 'current');
  const isLoneAddress = fields.length === 1 && !secrets.length;
  // A sign-up asks to add a phone number too, but as one step of several.
  const adds = (text: Wording): boolean => text.joins(['switch'], ['contact'], 1) && !caption.has('next');
  return (
    (credentials.find(({ label }) => label.has('new')) ?? current)?.label ??
    (isLoneAddress && adds(caption) ? caption : undefined) ??
    headlines.find(
      text =>
        text.joins(['new'], secrets.length ? ['password', 'contact'] : ['contact'], 1) ||
        (secrets.length > 0 && text.has('recover')) ||
        (isLoneAddress && (adds(text) || text.has('security'))),
    )
  );
}

/** A page about two-step sign-in or recovery changes it, unless it only asks for a code to sign in with. */
function securitySettingIn(section: Section, caption: Wording): Wording | undefined {
  const { fields, headlines, isDialog } = section;
  const isAsked = isDialog && !fields.length && hasWayOut(section);
  const changes =
    isAsked ||
    (!fields.length && caption.has('confirm') && hasWayOut(section)) ||
    caption.has('switch', 'close', 'clear', 'save', 'new');
  const resets = (text: Wording): boolean =>
    text.joins(['clear', 'recover', 'switch'], ['password'], 1) && !text.has('sign-up');
  return headlines.find(text => (changes && text.has('security')) || (isAsked && resets(text)));
}

function isCredential({ field, label }: Entry): boolean {
  return (
    label.has('password', 'contact') || ['password', 'password-confirm', 'pin', 'email', 'phone'].includes(field.type)
  );
}
