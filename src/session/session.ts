import type { Summary } from '../client/types.js';
import type { AppInfo } from '../context/app-context.js';
import type { Risk } from '../context/flow/risk.js';
import type { Form } from '../context/forms/form.js';
import { placeOf } from '../context/place.js';
import type { Filler, Preferences } from '../fill/filler.js';
import type { Setting } from '../fill/form-rules.js';
import { referenceTo, type UserValues, type ValueMap } from '../fill/user-values.js';
import type { Guide } from '../guide/guide.js';
import type { Logic } from '../guide/logic.js';
import type { Bounds } from '../screen/bounds.js';
import { isLauncherPackage, isSystemPackage, withActivity } from '../screen/build-screen.js';
import type { Screen } from '../screen/screen.js';
import type { SessionRow, Store } from '../store/store.js';
import { applyEvent } from './apply-event.js';
import { rankCandidates, type Candidate } from './candidates.js';
import { searchForCode } from './code-search.js';
import { codeIn } from './codes.js';
import { decide } from './decide.js';
import { DeviceWatch, type DeviceOpeners } from './device-watch.js';
import type { ScreenEvent, SessionEvent } from './events.js';
import { openFieldsOf, readJournal, storableEvent, storableScreen, toStep } from './journal.js';
import type { Answer, Sight, Step, StepContent } from './journal.js';
import { initialState, type SessionState } from './state.js';
import { isStuck, noteTurn } from './stuck.js';
import { crashKeyOf, Tally } from './tally.js';
import { plain, type Conduct, type Move, type Report, type Turn } from './turn.js';

export interface SessionOptions extends Preferences {
  app?: AppInfo | undefined;
  device?: string | undefined;
  goal?: string | undefined;
  /** How to reach the goal, in place of what Fillip would plan. */
  logic?: Logic | undefined;
  allow?: readonly Risk[] | undefined;
}

/** What all sessions share. */
export interface Services extends DeviceOpeners {
  filler: Filler;
  store: Store;
  conduct: Conduct;
  /** Prints the latest one-time code. */
  codeCommand?: string | undefined;
  /** For sessions that name none. With neither, the only one that is attached. */
  device?: string | undefined;
  guide(): Promise<Guide>;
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
  /** The activity in front, where the screen does not say. */
  activity?: string | undefined;
  /** Also carry the action out on the device. */
  perform?: boolean | undefined;
  values?: ValueMap | undefined;
  /** Also rank this many actions. */
  candidates?: number | undefined;
  onlyWhenStuck?: boolean | undefined;
}

export interface NextAnswer extends Answer {
  step: number;
  place: string;
  stuck: boolean;
  candidates?: Candidate[] | undefined;
}

/** One run of an explorer: observe, decide, act, record. Its calls must not overlap. */
export class Session {
  private readonly options: SessionOptions;
  private readonly state: SessionState;
  private readonly device: DeviceWatch;
  /** Read from the journal when it is first needed. */
  private knownTally: Tally | undefined;
  private openFields: Bounds[] = [];

  constructor(
    private row: SessionRow,
    private readonly secrets: Secrets,
    private readonly services: Services,
  ) {
    this.options = JSON.parse(row.options) as SessionOptions;
    this.state = row.steps ? (this.values().parse(row.state) as SessionState) : initialState();
    this.device = new DeviceWatch(this.options.device ?? services.device, services, event => this.report(event));
  }

  async next(request: NextRequest, signal: AbortSignal): Promise<NextAnswer> {
    const { state, services } = this;
    Object.assign(this.secrets.values, request.values);
    const screen = await this.screenFor(request, signal);
    const device = request.perform ? await this.device.open(signal) : undefined;
    const hasDevice = !request.screen || Boolean(device ?? this.device.name);
    const setting = await this.settingFor(screen);
    const sight = this.see(setting);
    const report: Report = { lessons: [], calls: 0, tokens: 0 };
    const turn: Turn = {
      setting,
      state,
      conduct: { ...services.conduct, allow: [...services.conduct.allow, ...(this.options.allow ?? [])] },
      filler: services.filler,
      signal,
      findCode: () => this.findCode(setting, hasDevice, signal),
      screenshot: request.screen ? undefined : async () => (await this.device.open(signal)).screenshot(signal),
      pursue: this.options.goal ? mayFill => this.pursue(turn, mayFill) : undefined,
      report,
    };
    const stuck = isStuck(state, sight.place);
    const holdsBack = request.onlyWhenStuck && !stuck && !state.isActing;
    const { key, part, ...move } = holdsBack ? plain('none', 'the session is not stuck') : await decide(turn);
    const { action } = move;
    noteTurn(state, sight.place, action);
    const candidates = request.candidates
      ? rankCandidates(move, turn, other => this.tally().timesTried(sight.place, other)).slice(0, request.candidates)
      : undefined;

    const { outcome, lessons, calls, tokens, checks } = report;
    const answer: Answer = { ...move, outcome, lessons: lessons.length ? lessons : undefined };
    const stored = action.type === 'type' && key !== undefined ? { ...action, text: referenceTo(key) } : action;
    const step = this.record(
      {
        kind: 'answer',
        at: services.now(),
        ...sight,
        calls,
        tokens,
        ...answer,
        action: stored,
        variable: key,
        part,
        checks: checks?.length ? checks : undefined,
      },
      setting,
    );
    if (device) await this.device.perform(action, device, screen, signal);
    return { ...answer, step, place: sight.place, stuck, candidates };
  }

  /** Returns the number of the last step. */
  report(event: SessionEvent): number {
    if (event.type === 'crash') {
      if (this.state.crash === crashKeyOf(event.text)) return this.row.steps;
      this.state.crash = crashKeyOf(event.text);
    }
    if (event.type === 'action' && this.state.crash !== undefined && event.action.type !== 'launch')
      this.state.crash = undefined;
    const code = event.type === 'notification' || event.type === 'toast' ? codeIn(event.text) : undefined;
    if (code) this.secrets.code = code;
    applyEvent(event, this.state);
    return this.record({ kind: 'event', at: this.services.now(), event: storableEvent(event, this.openFields) });
  }

  async show({ screen }: ScreenEvent): Promise<number> {
    const setting = await this.settingFor(screen);
    return this.record({ kind: 'screen', at: this.services.now(), ...this.see(setting) }, setting);
  }

  summary(): Summary {
    return this.tally().summary();
  }

  /** The code for goals loads only for a session that has one. */
  private async pursue(turn: Turn, mayFill: (form: Form) => boolean): Promise<Move> {
    const [{ pursue }, { knownMap }] = await Promise.all([import('./goal/pursue.js'), import('./goal/known-map.js')]);
    const { goal = '', logic } = this.values().parse(this.row.options) as SessionOptions;
    const map = knownMap(this.services.store, turn.setting.context.app.packageName, this.row.id);
    return pursue(turn, { text: goal, logic, map, guide: await this.services.guide() }, mayFill);
  }

  private tally(): Tally {
    if (this.knownTally) return this.knownTally;
    const tally = new Tally();
    for (const step of readJournal(this.services.store, this.row.id)) tally.add(step);
    return (this.knownTally = tally);
  }

  private values(): UserValues {
    return this.services.filler.valuesFor(this.row.app, this.secrets.values);
  }

  private screenFor({ screen, activity }: NextRequest, signal: AbortSignal): Promise<Screen> {
    if (!screen) return this.device.observe(this.row.app, this.state.run?.last === 'submit', signal);
    return this.device.complete(withActivity(screen, activity), this.row.app, signal);
  }

  private see({ context }: Setting): Sight {
    const { packageName } = context.screen;
    const isSystems =
      isSystemPackage(packageName) ||
      isLauncherPackage(packageName) ||
      /^android$|permissioncontroller|packageinstaller/.test(packageName);
    if (!isSystems) this.row.app ||= context.app.packageName;
    const isOutside = isSystems || (packageName !== '' && packageName !== this.row.app);
    if (!isOutside) this.state.crash = undefined;
    const { id, title } = placeOf(context);
    return { place: id, title, activity: context.app.activity, isOutside: isOutside || undefined };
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
    // A fixed code of the user's wins. One that we found is not in `values` under any other name.
    const given = setting.values.get('otp');
    if (given !== undefined && !secrets.usedCodes.includes(given)) return 'no source';
    const sources = {
      command: services.codeCommand,
      device: hasDevice ? () => this.device.bystander(signal) : undefined,
      used: secrets.usedCodes,
      now: services.now(),
    };
    const code = secrets.code ?? (await searchForCode(setting, sources, signal));
    if (!code) return sources.command || hasDevice ? 'not yet' : 'no source';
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
    if (setting) this.openFields = openFieldsOf(setting);
    const recorded = toStep(step);
    this.knownTally?.add(recorded);
    this.services.onStep(row.id, recorded);
    return row.steps;
  }
}
