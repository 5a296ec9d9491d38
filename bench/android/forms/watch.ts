import { flatten, type View } from '../../../src/simulator/view.js';
import type { RigPhone } from '../rig-phone.js';
import { fieldsIn, nameOf, viewsOn } from './route.js';
import type { Reading } from './verdict.js';

/** Reads a form's app from inside, apart from Fillip's own view of it. */
export class FormWatch {
  private constructor(
    private readonly phone: RigPhone,
    private readonly activity: string,
    private fields: View[],
    private readonly names = fields.map(nameOf),
    private logged = phone.logcat.entries.length,
  ) {}

  /** Watches the form that is on the screen. */
  static async start(phone: RigPhone): Promise<FormWatch> {
    phone.app.toasts.length = 0;
    return new FormWatch(phone, phone.activity, fieldsIn(await viewsOn(phone)));
  }

  /** Each toast and each crash is in one reading only. */
  async read(): Promise<Reading> {
    const { app, logcat } = this.phone;
    const views = await viewsOn(this.phone);
    const windows = (await app.ask<View[][]>('fields')) ?? [];
    const level = windows.findIndex(window => this.holdsForm(window.flatMap(flatten)));
    const log = logcat.entries.slice(this.logged);
    this.logged = logcat.entries.length;
    // Past the form, a value may be shown in another field.
    const texts = views.flatMap(({ editable, text, hint }) => (!editable || level < 0 ? (text ?? hint ?? []) : []));
    return {
      texts: [...texts.filter(Boolean), ...app.toasts.splice(0)],
      stored: (await app.ask<string[]>('stored')) ?? [],
      form: level < 0 ? 'gone' : level ? 'covered' : 'open',
      hasCrashed: log.some(({ message }) => message.startsWith(`Process: ${app.packageName},`)),
    };
  }

  /** By the very same views, or by all of their names, since the form may have been left and opened again. */
  private holdsForm(window: View[]): boolean {
    if (this.phone.activity !== this.activity) return false;
    const fields = window.filter(view => view.editable);
    const isForm =
      fields.some(({ key }) => this.fields.some(known => known.key === key)) ||
      this.names.every(name => fields.map(nameOf).includes(name));
    if (isForm) this.fields = fields;
    return isForm;
  }
}
