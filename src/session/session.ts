import type { Summary } from '../client/types.js';
import type { AppInfo } from '../context/app-context.js';
import type { Device } from '../device/device.js';
import type { Preferences } from '../fill/filler.js';
import type { Setting } from '../fill/form-rules.js';
import { referenceTo, type ValueMap } from '../fill/user-values.js';
import type { Guard } from '../guard/guard.js';
import { combined, type Permissions } from '../guard/risks.js';
import type { Logic } from '../guide/logic.js';
import { hasFormInHand } from '../policy/form/state.js';
import { withActivity } from '../screen/build-screen.js';
import type { Screen } from '../screen/screen.js';
import type { SessionRow } from '../store/store.js';
import { deadlineAfter } from '../support/deadline.js';
import { applyEvent } from './apply-event.js';
import { areasToAvoid, type Avoided } from './avoid.js';
import { rankCandidates, type Candidate } from './candidates.js';
import { findCode } from './code-search.js';
import { codeIn } from './codes.js';
import { decide, guarded } from './decide.js';
import { DeviceWatch } from './device-watch.js';
import type { ScreenEvent, SessionEvent } from '../journal/events.js';
import { noteForForm } from './forms.js';
import type { UntriedFunction } from './functions.js';
import { guardFor, noteOwnSubmit, notePress } from './guarding.js';
import { Guidance } from './guidance.js';
import type { Answer, StepLocation } from '../journal/journal.js';
import type { TypeAction } from './perform.js';
import { Recorder } from './recorder.js';
import { safeguard } from './safeguard.js';
import { addValues, type Secrets, type Services } from './services.js';
import { awaitAnswer, expectAnswer } from './slow-press.js';
import { initialState, type SessionState } from './state.js';
import { isStuck, noteTurn } from './stuck.js';
import { crashKeyOf } from '../journal/tally.js';
import { emptyReport, isHeld, plain, type Move, type NextEntry, type Turn } from './turn.js';

export interface SessionOptions extends Preferences, Permissions {
  app?: AppInfo | undefined;
  device?: string | undefined;
  goal?: string | undefined;
  /** How to reach the goal, in place of what Fillip would plan. */
  logic?: Logic | undefined;
}

export interface NextRequest {
  /** Absent: read it from the device. */
  screen?: Screen | undefined;
  /** The activity in front, where the screen does not say. */
  activity?: string | undefined;
  /** Also carry the action out on the device. */
  perform?: boolean | undefined;
  /**
   * With `perform`: nobody else touches the device before the next request. The fields after the answer's are then
   * typed with it, each as a step of its own, and the screen that they are read back from is the next one.
   */
  isAlone?: boolean | undefined;
  values?: ValueMap | undefined;
  /** Also rank this many actions. */
  candidates?: number | undefined;
  /** Also rank this many untried functions. */
  functions?: number | undefined;
  onlyWhenStuck?: boolean | undefined;
  /** Lead a caller that is stuck elsewhere, even where nothing blocks it. */
  steer?: boolean | undefined;
  /** Choose every action, as Fillip's own explorer. */
  explore?: boolean | undefined;
  /** Also list what the caller should not press by itself. */
  avoid?: boolean | undefined;
  choose?: Turn['choose'];
  /** The longest that a model may take, so that time is left to carry the rules' answer out. */
  modelMs?: number | undefined;
}

interface Choices {
  candidates?: Candidate[];
  functions?: UntriedFunction[];
  avoid?: Avoided[];
}

export interface NextAnswer extends Answer, Choices {
  step: number;
  place: string;
  stuck: boolean;
  typed?: number | undefined;
}

const mostHolds = 10;

/** One run of an explorer: observe, decide, act, record. Its calls must not overlap. */
export class Session {
  private readonly options: SessionOptions;
  private state: SessionState;
  private readonly device: DeviceWatch;
  private readonly recorder: Recorder;
  private readonly guidance: Guidance;
  /** That of the last screen, until something is done on it. */
  private guard: Guard | undefined;

  constructor(
    row: SessionRow,
    private readonly secrets: Secrets,
    private readonly services: Services,
  ) {
    this.options = JSON.parse(row.options) as SessionOptions;
    this.recorder = new Recorder(row, secrets, services);
    this.guidance = new Guidance(this.recorder, services);
    this.state = this.storedState();
    this.device = new DeviceWatch(this.options.device ?? services.device, services, event => this.report(event));
  }

  get stepCount(): number {
    return this.recorder.row.steps;
  }

  async next(request: NextRequest, signal: AbortSignal): Promise<NextAnswer> {
    const { state, services } = this;
    addValues(this.secrets, request.values);
    const screen = await this.screenFor(request, signal);
    state.launcher ??= this.device.launcher;
    const device = request.perform ? await this.device[request.screen ? 'openShared' : 'open'](signal) : undefined;
    const setting = await this.settingFor(screen);
    const where = this.see(setting);
    const stuck = isStuck(state, where.place);
    const turn = this.turnFor(setting, this.guardOf(setting, where), request, signal);
    turn.caller = { isSent: request.screen !== undefined, isUnwatched: !this.hasDevice(request), isStuck: stuck };
    const { next, ...move } = (await awaitAnswer(turn)) ?? (await this.moveFor(request, turn, where, stuck));
    const { action } = move;
    noteTurn(state, where.place, action);
    const choices = await this.choicesFor(request, move, turn, where);

    const { answer, step } = this.record(move, turn, where);
    if (services.screenshots && this.hasDevice(request))
      await this.recorder.photograph(setting, async () => (await this.device.bystander(signal)).screenshot(signal));
    let typed: number | undefined;
    if (device && request.isAlone && action.type === 'type')
      typed = await this.typeOn(action, next?.() ?? [], turn, where, device, screen, signal);
    else if (device && action.type === 'launch') await this.device.restart(this.recorder.row.app, device, signal);
    else if (device) await this.device.perform(action, device, screen, signal);
    return { ...answer, step, place: where.place, stuck, typed, ...choices };
  }

  /** Returns the number of the last step. */
  report(event: SessionEvent): number {
    if (event.type === 'crash') {
      if (this.state.crash === crashKeyOf(event.text)) return this.stepCount;
      this.state.crash = crashKeyOf(event.text);
    }
    if (event.type === 'action' && this.state.crash !== undefined && event.action.type !== 'launch')
      this.state.crash = undefined;
    const code = event.type === 'notification' || event.type === 'toast' ? codeIn(event.text) : undefined;
    if (code) this.secrets.code = code;
    if (event.type === 'action') {
      notePress(event.action, this.guard, this.state);
      noteOwnSubmit(event.action, this.guard, this.state);
      this.guard = undefined;
    }
    applyEvent(event, this.state);
    return this.recorder.recordEvent(event, this.state);
  }

  async show({ screen }: ScreenEvent): Promise<number> {
    const setting = await this.settingFor(screen);
    const where = this.see(setting);
    const guard = this.guardOf(setting, where);
    if (this.state.exploring) await this.guidance.watch(this.turnFor(setting, guard, { screen }, AbortSignal.abort()));
    return this.recorder.record({ kind: 'screen', at: this.services.now(), ...where }, this.state, setting);
  }

  summary(): Summary {
    return this.recorder.tally().summary();
  }

  /** Forgets whatever a call that failed did after its last step. */
  rewind(): void {
    this.state = this.storedState();
  }

  private record({ key, part, ...move }: Move, turn: Turn, where: StepLocation): { answer: Answer; step: number } {
    const { action } = move;
    const { outcome, lessons, calls, tokens, checks, prompts, heldBack, effects, candidates } = turn.report;
    const answer: Answer = { ...move, outcome, lessons: ifAny(lessons), heldBack: ifAny(heldBack.slice(0, mostHolds)) };
    const stored = action.type === 'type' && key !== undefined ? { ...action, text: referenceTo(key) } : action;
    const notes = {
      calls,
      tokens,
      prompts: ifAny(prompts),
      variable: key,
      part,
      checks: ifAny(checks),
      effects: ifAny(effects),
      candidates: ifAny(candidates),
    };
    const content = { at: this.services.now(), ...where, ...answer, action: stored, ...notes };
    return { answer, step: this.recorder.record({ kind: 'answer', ...content }, turn.state, turn.setting) };
  }

  /** Only the device can tell how far it gets, so the entries after the first are recorded once they are typed. */
  private async typeOn(
    first: TypeAction,
    next: readonly NextEntry[],
    turn: Turn,
    where: StepLocation,
    device: Device,
    screen: Screen,
    signal: AbortSignal,
  ): Promise<number> {
    const typed = await this.device.typeAll([first, ...next.map(({ action }) => action)], device, screen, signal);
    for (const [at, { failure, isUnseen }] of typed.entries()) {
      const entry = next[at - 1];
      // The step before may have shown a value to be a secret.
      const setting = { ...turn.setting, values: this.recorder.values() };
      if (entry) this.record(entry.take(), { ...turn, setting, report: emptyReport() }, where);
      if (isUnseen) noteForForm({ type: 'unseen' }, turn.state);
      if (failure) this.report(failure);
    }
    return Math.max(1, typed.length);
  }

  private storedState(): SessionState {
    const { row } = this.recorder;
    return row.steps ? (this.recorder.values().parse(row.state) as SessionState) : initialState();
  }

  private guardOf({ context }: Setting, { place }: StepLocation): Guard {
    const { app, options } = this.recorder.row;
    const { goal, logic } = this.recorder.values().parse(options) as SessionOptions;
    const permissions = combined(this.services.permissionsFor(app), this.options);
    return (this.guard = guardFor(context, place, { ...permissions, app, goal: goal ?? logic?.summary }, this.state));
  }

  private turnFor(setting: Setting, guard: Guard, request: NextRequest, signal: AbortSignal): Turn {
    const { services, options, device } = this;
    const bystander = this.hasDevice(request) ? () => device.bystander(signal) : undefined;
    const turn: Turn = {
      setting,
      state: this.state,
      guard,
      maxTries: services.maxTries,
      filler: services.filler,
      signal: request.modelMs === undefined ? signal : deadlineAfter(request.modelMs, signal),
      clock: services,
      findCode: () => findCode(setting, this.secrets, services, bystander, signal),
      screenshot: request.screen ? undefined : async () => (await device.open(signal)).screenshot(signal),
      pursue: options.goal ? () => this.guidance.pursue(turn) : undefined,
      explore:
        request.explore || request.steer ? () => this.guidance[request.explore ? 'explore' : 'steer'](turn) : undefined,
      choose: request.choose,
      report: emptyReport(),
    };
    return turn;
  }

  private hasDevice({ screen, perform }: NextRequest): boolean {
    return !screen || Boolean(perform) || Boolean(this.device.name);
  }

  private async moveFor(request: NextRequest, turn: Turn, where: StepLocation, stuck: boolean): Promise<Move> {
    const { state } = this;
    const waitsForStuck = request.onlyWhenStuck && !stuck && !state.isActing;
    const proposed = waitsForStuck ? plain('none', 'the session is not stuck') : await decide(turn);
    const decided = (request.steer ? safeguard(proposed, turn, where.place) : undefined) ?? proposed;
    const move = guarded(decided, turn);
    expectAnswer(move, turn);
    return move;
  }

  /** The rankings that the caller has asked for. */
  private async choicesFor(
    request: NextRequest,
    move: Move,
    turn: Turn,
    { place, isOutside }: StepLocation,
  ): Promise<Choices> {
    const choices: Choices = {};
    if (request.candidates) {
      const ranked = rankCandidates(move, turn, other => this.recorder.tally().timesTried(place, other));
      choices.candidates = ranked.slice(0, request.candidates);
    }
    if (request.functions)
      choices.functions = isOutside ? [] : (await this.guidance.untriedFunctions(turn)).slice(0, request.functions);
    if (request.avoid) choices.avoid = areasToAvoid(turn);
    // Outside the app every control is held back, and the summary need not list them.
    if (!isOutside)
      for (const { cause, label, why, remedy } of choices.avoid ?? []) isHeld({ cause, label, why, remedy }, turn);
    return choices;
  }

  private screenFor({ screen, activity }: NextRequest, signal: AbortSignal): Promise<Screen> {
    const { app } = this.recorder.row;
    if (!screen) return this.device.observe(app, this.state.form.run?.last.type === 'submitted', signal);
    return this.device.complete(withActivity(screen, activity), app, signal);
  }

  private see(setting: Setting): StepLocation {
    const where = this.recorder.locate(setting);
    if (!where.isOutside) this.state.crash = undefined;
    return where;
  }

  private async settingFor(screen: Screen): Promise<Setting> {
    const { state, options, secrets } = this;
    const request = { ...options, locale: options.locale ?? state.locale, values: secrets.values };
    // While a form is being filled, the screen before it stays the one that led here.
    if (!hasFormInHand(state.form)) state.earlier = state.latest;
    const setting = await this.services.filler.settingFor(screen, {
      ...request,
      earlier: state.earlier,
      underTest: this.recorder.row.app,
      wholePages: true,
    });
    state.latest = setting.context.layout.captions
      .map(({ text }) => text)
      .filter(text => text.length <= 80)
      .slice(0, 8);
    return setting;
  }
}

function ifAny<T>(items: T[] | undefined): T[] | undefined {
  return items?.length ? items : undefined;
}
