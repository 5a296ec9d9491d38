import type { AppInfo } from '../context/app-context.js';
import type { Risk } from '../context/flow/risk.js';
import type { Bystander, Device } from '../device/device.js';
import type { Filler, Preferences } from '../fill/filler.js';
import type { Setting } from '../fill/form-rules.js';
import { referenceTo, type UserValues, type ValueMap } from '../fill/user-values.js';
import { isSystemPackage } from '../screen/build-screen.js';
import type { Screen } from '../screen/screen.js';
import type { SessionRow, Store } from '../store/store.js';
import { messageOf } from '../support/errors.js';
import type { Action } from './action.js';
import { applyEvent } from './apply-event.js';
import { codeIn, runCodeCommand } from './codes.js';
import { decide } from './decide.js';
import type { SessionEvent } from './events.js';
import { storableEvent, storableScreen, toStep, type Answer, type Step, type StepContent } from './journal.js';
import { perform } from './perform.js';
import { initialState, type SessionState } from './state.js';
import type { Conduct, Report, Turn } from './turn.js';

export interface SessionOptions extends Preferences {
  app?: AppInfo | undefined;
  device?: string | undefined;
  goal?: string | undefined;
  allow?: readonly Risk[] | undefined;
}

/** What all sessions share. */
export interface Services {
  filler: Filler;
  store: Store;
  conduct: Conduct;
  /** Prints the latest one-time code. */
  codeCommand?: string | undefined;
  /** For sessions that name none. With neither, the only one that is attached. */
  device?: string | undefined;
  openDevice(name: string | undefined, signal: AbortSignal): Promise<Device>;
  openBystander(name: string | undefined, signal: AbortSignal): Promise<Bystander>;
  now(): number;
  onStep(session: string, step: Step): void;
}

/** What is never stored, and so is kept apart from a session that leaves memory. */
export interface Secrets {
  values: Record<string, string>;
  /** Sent by the caller, and not yet typed. */
  code?: string | undefined;
  usedCodes: string[];
}

export interface NextRequest {
  /** Absent: read it from the device. */
  screen?: Screen | undefined;
  /** Also carry the action out on the device. */
  perform?: boolean | undefined;
  values?: ValueMap | undefined;
}

const codeLifeMs = 5 * 60_000;

/** One run of an explorer: observe, decide, act, record. Its calls must not overlap. */
export class Session {
  private readonly options: SessionOptions;
  private readonly state: SessionState;
  private shownToasts: readonly string[] = [];

  constructor(
    private row: SessionRow,
    private readonly secrets: Secrets,
    private readonly services: Services,
  ) {
    this.options = JSON.parse(row.options) as SessionOptions;
    this.state = row.steps ? (this.values().parse(row.state) as SessionState) : initialState();
  }

  async next(request: NextRequest, signal: AbortSignal): Promise<Answer & { step: number }> {
    Object.assign(this.secrets.values, request.values);
    const screen = request.screen ?? (await this.observe(await this.device(signal), signal));
    const device = request.perform ? await this.device(signal) : undefined;
    const hasDevice = !request.screen || Boolean(device ?? this.options.device ?? this.services.device);
    const setting = await this.settingFor(screen);
    const report: Report = { lessons: [], tokens: 0 };
    const { filler, conduct } = this.services;
    const turn: Turn = {
      setting,
      state: this.state,
      conduct: { ...conduct, allow: [...conduct.allow, ...(this.options.allow ?? [])] },
      filler,
      signal,
      findCode: () => this.findCode(setting, hasDevice, signal),
      report,
    };
    const { key, ...move } = await decide(turn);
    const { action } = move;

    const answer: Answer = {
      ...move,
      outcome: report.outcome,
      lessons: report.lessons.length ? report.lessons : undefined,
    };
    const storedAction = action.type === 'type' && key !== undefined ? { ...action, text: referenceTo(key) } : action;
    if (!this.row.app && !isSystemPackage(screen.packageName)) this.row.app = setting.context.app.packageName;
    const step = this.record(
      {
        kind: 'answer',
        at: this.services.now(),
        activity: setting.context.app.activity,
        tokens: report.tokens,
        ...answer,
        action: storedAction,
        variable: key,
      },
      setting,
    );
    if (device) await this.carryOut(action, device, screen, signal);
    return { ...answer, step };
  }

  report(event: SessionEvent): number {
    const code = event.type === 'notification' || event.type === 'toast' ? codeIn(event.text) : undefined;
    if (code) this.secrets.code = code;
    applyEvent(event, this.state);
    return this.record({ kind: 'event', at: this.services.now(), event: storableEvent(event) });
  }

  private async carryOut(action: Action, device: Device, screen: Screen, signal: AbortSignal): Promise<void> {
    try {
      const failure = await perform(action, device, screen.bounds, signal);
      if (failure) this.report(failure);
    } catch (error) {
      // The step is stored as done, so the next one must know that it was not.
      this.report({ type: 'failed', text: messageOf(error) });
      throw error;
    }
  }

  private values(): UserValues {
    return this.services.filler.valuesFor(this.row.app, this.secrets.values);
  }

  private device(signal: AbortSignal): Promise<Device> {
    return this.services.openDevice(this.options.device ?? this.services.device, signal);
  }

  private async observe(device: Device, signal: AbortSignal): Promise<Screen> {
    const { screen, toasts } = await device.observe(signal);
    // A toast stays in the dump for some seconds.
    for (const text of toasts)
      if (!this.shownToasts.includes(text) || this.state.run?.last === 'submit') this.report({ type: 'toast', text });
    this.shownToasts = toasts;
    // A crash takes the app off the screen, so the log is worth reading only then.
    if (this.row.app && screen.packageName !== this.row.app)
      for (const { summary } of await device.crashes(this.row.app, signal))
        this.report({ type: 'crash', text: summary });
    return screen;
  }

  private async settingFor(screen: Screen): Promise<Setting> {
    const { state, options, secrets } = this;
    const request = { ...options, locale: options.locale ?? state.locale, values: secrets.values };
    // While a form is being filled, the screen before it stays the one that led here.
    if (!state.run) state.earlier = state.latest;
    const setting = await this.services.filler.settingFor(screen, {
      ...request,
      earlier: state.earlier,
      wholePages: true,
    });
    state.latest = setting.context.layout.captions
      .map(({ text }) => text)
      .filter(text => text.length <= 80)
      .slice(0, 8);
    return setting;
  }

  private async findCode(setting: Setting, hasDevice: boolean, signal: AbortSignal): ReturnType<Turn['findCode']> {
    const { secrets, services } = this;
    const { codeCommand } = services;
    const { email = setting.persona.email, phone = '' } = setting.memory.account();
    const variables = {
      FILLIP_APP: setting.context.app.packageName,
      FILLIP_EMAIL: setting.values.get('email') ?? email,
      FILLIP_PHONE: setting.values.get('phone') ?? phone,
    };
    const fromDevice = async (): Promise<string | undefined> => {
      const notifications = await (await this.device(signal)).notifications(signal);
      const recent = notifications
        .filter(({ postedAt }) => postedAt > services.now() - codeLifeMs)
        .sort((a, b) => b.postedAt - a.postedAt);
      return recent
        .map(({ title, text }) => codeIn(`${text} ${title}`))
        .find(code => code && !secrets.usedCodes.includes(code));
    };
    // A fixed code of the user's wins. One that we found is not in `values` under any other name.
    if (setting.values.get('otp') !== undefined && !secrets.usedCodes.includes(setting.values.get('otp') ?? ''))
      return 'no source';
    const code =
      secrets.code ??
      (codeCommand ? await runCodeCommand(codeCommand, variables, signal) : hasDevice ? await fromDevice() : undefined);
    if (!code) return codeCommand || hasDevice ? 'not yet' : 'no source';
    Object.assign(secrets, { code: undefined, usedCodes: [...secrets.usedCodes.slice(-9), code] });
    secrets.values.otp = code;
    setting.values = services.filler.valuesFor(setting.context.app.packageName, secrets.values);
    return 'found';
  }

  /** Stores a step, with the state after it, before anyone is told of it. */
  private record(content: StepContent, setting?: Setting): number {
    const { store } = this.services;
    const values = setting?.values ?? this.values();
    const row = { ...this.row, steps: this.row.steps + 1, updatedAt: content.at, state: values.stringify(this.state) };
    const step = store.transaction(() => {
      const stored = {
        number: row.steps,
        screen: setting ? store.addScreen(storableScreen(setting)) : null,
        content: values.stringify(content),
      };
      store.saveSession(row);
      store.addStep(row.id, stored);
      return stored;
    });
    this.row = row;
    this.services.onStep(row.id, toStep(step));
    return row.steps;
  }
}
