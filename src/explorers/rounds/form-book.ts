import type { FilledField } from '../../client/types.js';
import { Filler } from '../../fill/filler.js';
import type { Account } from '../../fill/history.js';
import { Guard } from '../../guard/guard.js';
import { initialState } from '../../session/state.js';
import { emptyReport, type Turn } from '../../session/turn.js';
import type { Secret } from '../../support/secret.js';
import { KnownForm } from './known-form.js';
import type { Script, Step } from './stock-explorer.js';
import type { Sight } from './verdicts.js';

/** Ape evaluates every entry of its files on every tree. */
const mostForms = 100;

/** The daemon's values for a step's screen; none if it is gone. */
export type Ask = (step: Step) => Promise<readonly FilledField[]>;

/** The forms that an explorer has met in its rounds so far. */
export class FormBook {
  readonly forms: KnownForm[] = [];
  private readonly account: Account = {};
  private readonly filler: Filler;
  /** How many steps were spent in each activity, and on each form. */
  private readonly visits = new Map<string | KnownForm, number>();

  constructor(
    private readonly app: string,
    private readonly seed: number,
    secret?: Secret,
  ) {
    this.filler = new Filler({ secret });
  }

  async study(steps: readonly Step[], ask: Ask): Promise<void> {
    const sights: Sight[] = [];
    for (const step of steps) {
      const turn = await this.turnOn(step);
      sights.push({ turn, action: step.action });
      if (step.screen.packageName === this.app) await this.meetForms(turn, step, ask);
      for (const key of [step.activity, ...this.forms.filter(form => form.isOn(turn))])
        this.visits.set(key, (this.visits.get(key) ?? 0) + 1);
    }
    for (const form of this.forms) await form.study(sights, this.account);
    for (const form of this.forms) form.adopt(this.account);
  }

  scripts(): Script[] {
    const visits = (key: string | KnownForm): number => this.visits.get(key) ?? 0;
    return this.forms
      .filter(({ isWithdrawn }) => !isWithdrawn)
      .map(form => form.script(visits(form) >= visits(form.activity) * 0.75));
  }

  private async meetForms(turn: Turn, step: Step, ask: Ask): Promise<void> {
    const { forms, app } = turn.setting.context;
    for (const form of forms.slice(0, 3)) {
      if (this.forms.length >= mostForms || this.forms.some(known => known.covers(form, app.activity))) continue;
      const met = new KnownForm(turn, step.dump, form, await ask(step));
      const part = this.forms.findIndex(known => met.covers(known.form, known.activity));
      if (part < 0) this.forms.push(met);
      else this.forms[part] = met;
    }
  }

  private async turnOn({ screen, activity }: Step): Promise<Turn> {
    const { filler, seed } = this;
    const setting = await filler.settingFor(screen, { seed, app: { package: this.app, activity } });
    return {
      setting,
      state: initialState(),
      guard: new Guard(setting.context, { app: this.app }),
      maxTries: Infinity,
      filler,
      signal: new AbortController().signal,
      findCode: () => Promise.resolve('no source'),
      report: emptyReport(),
    };
  }
}
