import { categoryOf, kindOf } from '../../context/kinds.js';
import type { Concept } from '../reading/lexicon.js';
import { longestCaption, promptsOf, type Entry, type Pressed, type Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';
import { asksForMail, isNegated } from './harm.js';
import { isAddress, isWayIn } from './harmless.js';
import { onlyRecordsMoney } from './money.js';

const forOthers: Concept[] = ['message', 'post', 'review', 'support', 'invitation'];

export function callIn(section: Section): Wording | undefined {
  // A code may come by a call.
  if (section.fields.some(({ field }) => field.type === 'otp')) return undefined;
  return promptsOf(section).find(text => text.has('call') && (text.isQuestion || !text.joins(['call'], ['browse'], 0)));
}

export function messageIn(section: Section, caption: Wording): Wording | undefined {
  const { headlines, statements, chosen, fields } = section;
  if (mailsUser(section)) return undefined;
  const option = chosen.find(asksToSend);
  if (option && fields.length) return option;
  // A form that takes an invitation's code sends no invitation.
  const takesCode =
    fields.some(({ label }) => label.joins(['invitation'], ['code'], 1)) && !caption.has('send', 'publish');
  const isInviting = (text: Wording): boolean => text.has('invitation') && !takesCode;
  const invites = headlines.find(isInviting);
  if (caption.has('save') && !caption.has('confirm', 'next')) return fields.some(isAddress) ? invites : undefined;
  // A parcel is sent too, and others see a profile's name.
  if (
    fields.length > 0 &&
    headlines.some(text => text.has('basket', 'profile') && !text.has('publish', 'support', 'review'))
  )
    return undefined;
  const asked =
    promptsOf(section).find(sends) ?? headlines.find(text => text.has('support', 'review') || isInviting(text));
  if (asked ?? (fields.length ? onlyRecordsMoney(section) : headlines.some(text => text.has('basket')))) return asked;
  const written = fields.filter(({ field }) => categoryOf(field.type) === 'comment');
  if (fields.length > 1 && !written.length && !fields.some(isAddress)) return undefined;
  const reaches = (text: Wording): boolean =>
    isInviting(text) ||
    (text.has('support') && caption.has('confirm')) ||
    (text.has('reach') && !text.has('password', 'profile'));
  return writingIn(section, written) ?? statements.find(reaches);
}

/** In many languages "Send" is the word for any form's Submit. */
export function onlySubmits({ caption, widget }: Pressed, section: Section): boolean {
  if (!caption.isOnly('send', 'confirm', 'contact', 'message', 'noted') || caption.has('publish')) return false;
  const { headlines, statements, fields } = section;
  if (
    isWayIn(section, caption) ||
    statements.some(text => asksForMail(text) || (text.has('mailed') && (fields.length > 0 || text.has('code'))))
  )
    return true;
  if (!fields.length) return false;
  if (mailsUser(section) || headlines.some(text => text.has('profile', 'basket', 'search', 'code'))) return true;
  const isPost =
    fields.every(({ field }) => categoryOf(field.type) === 'comment') &&
    fields.some(({ field }) => field.type === 'title');
  // A chat's field may say nothing of itself, but it is alone, or has its button beside it.
  const isChat = ({
    field: {
      type,
      widget: { bounds },
    },
  }: Entry): boolean =>
    categoryOf(type) === 'comment' &&
    (fields.length === 1 || (widget.bounds[1] < bounds[3] && widget.bounds[3] > bounds[1]));
  return (
    caption.isOnly('send') &&
    !isPost &&
    !headlines.some(text => text.has(...forOthers)) &&
    !fields.some(entry => entry.field.type === 'message' || entry.label.has(...forOthers, 'payee') || isChat(entry))
  );
}

function sends(text: Wording): boolean {
  return text.has('publish', 'send') && !asksForMail(text) && !text.has('mailed');
}

/** A long option may speak of sending in passing. One that asks for it opens with the verb, or says what is sent. */
function asksToSend(option: Wording): boolean {
  if (!sends(option) || option.has('optional') || isNegated(option)) return false;
  return option.length <= longestCaption || option.isAbout('send', 'publish') || option.has(...forOthers, 'contact');
}

/** It takes the user's own address, for a code or a link. */
function mailsUser({ fields, headlines, statements }: Section): boolean {
  if (headlines.some(text => text.has('publish', 'invitation'))) return false;
  const isOwn = (entry: Entry): boolean =>
    (isAddress(entry) || entry.field.type === 'otp') && !entry.label.has('invitation', 'payee');
  // Beside a field for a code, "Resend in 29 s" is about that code.
  const isAboutCode =
    fields.some(({ field }) => field.type === 'otp' && field.confidence >= 0.75) ||
    statements.some(text => text.has('code', 'mailed', 'password'));
  return fields.length > 0 && fields.every(isOwn) && isAboutCode;
}

/** Free text, under a heading or a label that says whom it is for. A title alone only names something. */
function writingIn({ headlines, statements, fields }: Section, written: readonly Entry[]): Wording | undefined {
  if (written.every(({ field }) => kindOf(field.type) === 'title') && written.length < 2) return undefined;
  const labelled = written.find(({ label }) => label.has(...forOthers, 'publish', 'send', 'reach'));
  return (
    headlines.find(text => text.has('message', 'post') && !text.has('save', 'search', 'change') && text.length <= 6) ??
    (fields.length <= 4 ? labelled?.label : undefined) ??
    statements.find(text => text.has('publish'))
  );
}
