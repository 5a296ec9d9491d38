import type { Form } from '../context/forms/form.js';
import type { ScreenContext } from '../context/screen-context.js';
import type { Guard } from '../guard/guard.js';
import { withCreated, withMailed } from '../guard/history.js';
import { mailKeysOf, promisesMail, tellsOfMail } from '../guard/mail.js';
import { ScreenText } from '../guard/reading/screen-text.js';
import type { Action } from '../policy/action.js';
import { isSameForm } from '../policy/form/due.js';
import type { SessionState } from '../session/state.js';

/** Tells the guard what a replay has left in the app. A session knows that from its forms' outcomes. */
export class Footprint {
  /** A name that the app showed before it was typed is that of something of the user's. */
  private readonly shown = new Set<string>();
  /** The form that the last action submitted, and whether it said that it sends a mail. */
  private submitted: { form: Form; promisesMail: boolean } | undefined;

  constructor(private readonly state: SessionState) {}

  see(context: ScreenContext): void {
    for (const { text } of context.layout.captions) this.shown.add(text);
    if (!this.submitted) return;
    const { form } = this.submitted;
    const known = { ids: form.fields.map(({ id }) => id), purpose: form.purpose };
    const isGone = !context.forms.some(other => isSameForm(known, other));
    if ((isGone && this.submitted.promisesMail) || tellsOfMail(new ScreenText(context, () => []), []))
      this.state.history = withMailed(this.state.history ?? {}, mailKeysOf(form));
  }

  note(action: Action, guard: Guard, { forms }: ScreenContext): void {
    const { history = {} } = this.state;
    const widget = 'target' in action ? guard.widgetAt(action.target.bounds) : guard.focused();
    const around = forms.find(({ fields }) => fields.some(field => field.widget === widget));
    if (action.type === 'type' && around?.purpose === 'other' && !this.shown.has(action.text))
      this.state.history = withCreated(history, [action.text]);
    if (action.type === 'type' && around?.purpose === 'sign-up')
      this.state.history = { ...history, hasMadeAccount: true };

    const pressed = action.type === 'tap' && widget ? guard.screen.pressed(widget).widget : undefined;
    const form = action.type === 'enter' ? around : pressed && forms.find(({ submit }) => submit?.widget === pressed);
    this.submitted =
      form && form.purpose !== 'search' ? { form, promisesMail: promisesMail(form, guard.screen) } : undefined;
  }
}
