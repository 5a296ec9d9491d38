import type { Form } from '../context/forms/form.js';
import { asksForMail } from './harm/harm.js';
import type { ScreenText } from './reading/screen-text.js';

/** Whether a form says that submitting it has the server send a code or a link. */
export function promisesMail({ fields, submit, purpose }: Form, screen: ScreenText): boolean {
  const address = fields.find(({ type }) => ['email', 'phone', 'username'].includes(type));
  if (!address) return false;
  const { statements } = screen.sectionOf(submit?.widget ?? address.widget);
  return purpose === 'recover' || [screen.read(submit?.text ?? ''), ...statements].some(asksForMail);
}

/** Whether the screen after a submit, or a toast on it, says that one was sent. */
export function tellsOfMail(screen: ScreenText, toasts: readonly string[]): boolean {
  const texts = [...toasts, ...screen.context.layout.captions.slice(0, 15).map(({ text }) => text)];
  return texts.some(text => screen.read(text).has('mailed'));
}

/** Names a form by its fields. Its purpose may read otherwise once a hint is typed over, but a sign-in or a sign-up stays one. */
export function mailKeysOf({
  purpose,
  fields,
}: Pick<Form, 'purpose'> & { fields: readonly { id: string }[] }): string[] {
  return [purpose === 'sign-in' || purpose === 'sign-up' ? purpose : 'form', ...fields.map(({ id }) => id)];
}
