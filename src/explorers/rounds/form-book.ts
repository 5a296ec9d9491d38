import type { FilledField } from '../../client/types.js';
import type { Form } from '../../context/forms/form.js';
import { placeOf } from '../../context/place.js';
import { Filler } from '../../fill/filler.js';
import type { Account } from '../../fill/history.js';
import { promisesMail } from '../../guard/mail.js';
import type { Permissions } from '../../guard/risks.js';
import type { FormScreen } from '../../policy/form/state.js';
import { formNameOf } from '../../policy/form/tracking.js';
import { guardFor, notePress } from '../../session/guarding.js';
import { initialState } from '../../session/state.js';
import { type Outcome } from '../../policy/findings.js';
import type { Secret } from '../../support/secret.js';
import { BlockList } from './block-list.js';
import { KnownForm } from './known-form.js';
import type { Script, Step } from './stock-explorer.js';
import type { ReadStep } from './verdicts.js';

/** Ape evaluates every entry of its files on every tree. */
const mostForms = 100;

/** The daemon's values for a step's screen; none if it is gone. */
export type Ask = (step: Step) => Promise<readonly FilledField[]>;

/** The forms that an explorer has met in its rounds so far, and what it must leave alone. */
export class FormBook {
  readonly forms: KnownForm[] = [];
  readonly blockList = new BlockList();
  private readonly held = new Map<string, Outcome>();
  private state = initialState();
  private readonly account: Account = {};
  private readonly filler: Filler;
  /** How many steps were spent in each activity, and on each form. */
  private readonly visits = new Map<string | KnownForm, number>();

  constructor(
    private readonly app: string,
    private readonly seed: number,
    secret?: Secret,
    private readonly permissions: Permissions = {},
  ) {
    this.filler = new Filler({ secret });
  }

  /** The forms that get no script, and why. */
  get heldBack(): Outcome[] {
    return [...this.held.values()];
  }

  async study(steps: readonly Step[], ask: Ask): Promise<void> {
    const read: ReadStep[] = [];
    this.blockList.spare(steps[0]?.activity ?? '');
    for (const step of steps) {
      const seen = this.readScreen(step);
      read.push({ seen, action: step.action });
      if (step.screen.packageName === this.app) await this.meetForms(seen, step, ask);
      if (step.action) {
        const { widget, ...action } = step.action;
        notePress({ ...action, target: widget && { bounds: widget.bounds } }, seen.guard, this.state);
      }
      // After the press, since a button such as "Resend code" is held once it was pressed.
      if (step.screen.packageName === this.app) this.blockList.noteScreen(seen);
      for (const key of [step.activity, ...this.forms.filter(form => form.isOn(seen))])
        this.visits.set(key, (this.visits.get(key) ?? 0) + 1);
    }
    for (const form of this.forms) form.study(read, this.account);
    for (const form of this.forms) form.adopt(this.account);
    for (const { hasMailed, form, first } of this.forms) if (hasMailed) this.blockMail(form, first);
  }

  scripts(): Script[] {
    const visits = (key: string | KnownForm): number => this.visits.get(key) ?? 0;
    return this.forms
      .filter(({ isWithdrawn, hasMailed }) => !isWithdrawn && !hasMailed)
      .map(form => form.script(visits(form) >= visits(form.activity) * 0.75));
  }

  private async meetForms(seen: FormScreen, step: Step, ask: Ask): Promise<void> {
    const { forms, app } = seen.setting.context;
    for (const form of forms.slice(0, 3)) {
      if (this.holdsBack(form, seen)) continue;
      if (this.forms.length >= mostForms || this.forms.some(known => known.covers(form, app.activity))) continue;
      const met = new KnownForm(seen, step.dump, form, await ask(step));
      const part = this.forms.findIndex(known => met.covers(known.form, known.activity));
      if (part < 0) this.forms.push(met);
      else this.forms[part] = met;
    }
  }

  private holdsBack(form: Form, seen: FormScreen): boolean {
    const { guard, setting } = seen;
    const hold = guard.submit(form) ?? form.fields.map(field => guard.replace(field)).find(Boolean);
    if (hold && hold.cause !== 'repeat' && this.held.size < mostForms) {
      const { why, remedy } = hold;
      this.held.set(form.id, { result: 'given-up', form: form.id, name: formNameOf(form), submits: 0, why, remedy });
    }
    // Its button may have been out of view when it was first met.
    const known =
      hold && this.forms.findIndex(one => !one.form.submit && one.covers(form, setting.context.app.activity));
    if (known !== undefined && known >= 0) this.forms.splice(known, 1);
    // No script can be told to run only once, and this form opens nothing but a mailbox.
    const onlyMails = form.purpose === 'recover' && promisesMail(form, guard.screen);
    if (onlyMails) this.blockMail(form, seen);
    return hold !== undefined || onlyMails;
  }

  /** Ape may press Enter after a text, so the fields are blocked with the button. */
  private blockMail({ fields, submit }: Form, seen: FormScreen): void {
    for (const { widget } of submit ? [...fields, submit] : fields) this.blockList.add(widget, 'repeat', seen);
  }

  private readScreen({ screen, activity }: Step): FormScreen {
    const { filler, seed } = this;
    const setting = filler.settingFor(screen, { seed, app: { package: this.app, activity } });
    const { context } = setting;
    // Each screen's guard is asked again after the round, and must then know only what it knew at the time.
    this.state = { ...this.state, history: this.state.history && { ...this.state.history } };
    const guard = guardFor(context, placeOf(context).id, { ...this.permissions, app: this.app }, this.state);
    return { setting, guard, toasts: [], maxTries: Infinity };
  }
}
