import type { Next, NextOptions, Summary } from '../client/types.js';
import type { AppInfo } from '../context/app-context.js';
import { SeenHints, type HintMemory } from '../context/fields/seen-hints.js';
import { withoutEntry } from '../context/flow/keypad.js';
import type { Device, VetDump } from '../device/device.js';
import type { Preferences } from '../fill/filler.js';
import type { Setting } from '../fill/form-rules.js';
import type { ValueMap } from '../fill/user-values.js';
import { Guard, type GuardOptions } from '../guard/guard.js';
import { combined, type Permissions } from '../guard/risks.js';
import type { LibraryEntry } from '../guide/library/entry.js';
import type { Logic } from '../guide/logic.js';
import type { ScreenEvent, SessionEvent } from '../journal/events.js';
import type { Answer } from '../journal/journal.js';
import { crashKeyOf } from '../journal/tally.js';
import { secretsOfLink } from '../policy/account/read-mail.js';
import { hasFormInHand } from '../policy/form/state.js';
import { withActivity } from '../screen/build-screen.js';
import type { Screen } from '../screen/screen.js';
import { deserializeScreen, serializeScreen } from '../screen/serialize.js';
import type { SessionRow } from '../store/store.js';
import { deadlineAfter } from '../support/deadline.js';
import { referenceTo } from '../support/references.js';
import { keypadOn, withoutKey } from './account/keypad.js';
import { findCode, noteMailCaused } from './account/mail.js';
import { AgentWatch } from './agent/watch.js';
import { applyEvent } from './apply-event.js';
import { rankCandidates, type RankedAction } from './candidates.js';
import { codeIn } from './codes.js';
import { isStuck, nextMove } from './decide.js';
import { DeviceWatch } from './device-watch.js';
import { noteForForm } from './forms.js';
import type { UntriedFunction } from './functions.js';
import { areasToAvoid, guardFor, type Avoided } from './guarding.js';
import { Guidance } from './guidance.js';
import { Recorder } from './recorder.js';
import { addValues, keepValue, type Secrets, type Services } from './services.js';
import { initialState, type SessionState } from './state.js';
import { emptyReport, isHeld, type Move, type Turn } from './turn.js';

export interface SessionOptions extends Preferences, Permissions {
  app?: AppInfo | undefined;
  device?: string | undefined;
  goal?: string | undefined;
  /** The name of what drives the app. It is only shown. */
  explorer?: string | undefined;
  /** How to reach the goal, in place of what Fillip would plan. */
  logic?: Logic | undefined;
  /** Other apps' tests, as hints about the goal's route. */
  from?: LibraryEntry[] | undefined;
  /** A coding agent leads it, whose words are not the user's and so allow nothing. */
  isAgents?: boolean | undefined;
}

export interface NextRequest extends Omit<NextOptions, 'values'> {
  /** Absent: read it from the device. */
  screen?: Screen | undefined;
  /** The app's, if the device was asked for it when the screen was taken. */
  processId?: string | undefined;
  values?: ValueMap | undefined;
  choose?: Turn['choose'];
  lead?: Turn['lead'];
  /** An agent's, for this answer. References in it stay as they are. */
  goal?: string | undefined;
  /** The longest that a model may take, so that time is left to carry the rules' answer out. */
  modelMs?: number | undefined;
  /** For the screen that is read from the device. If it throws, nothing has been decided. */
  vetDump?: VetDump | undefined;
}

interface Rankings {
  candidates?: RankedAction[];
  functions?: UntriedFunction[];
  avoid?: Avoided[];
}

export type NextAnswer = Answer & Rankings & Pick<Next, 'step' | 'place' | 'stuck' | 'typed'>;

/** What a session knows that the store does not, as plain data. */
export interface SessionMemory {
  hints: HintMemory;
  lastInputs: Recorder['lastInputs'];
  shownToasts: readonly string[];
  guarded: { screen: string; options: GuardOptions } | undefined;
}

const mostHolds = 10;

/** One run of an explorer: observe, decide, act, record. Its calls must not overlap. */
export class Session {
  private readonly options: SessionOptions;
  private state: SessionState;
  private readonly device: DeviceWatch;
  private readonly recorder: Recorder;
  private readonly guidance: Guidance;
  private hints = new SeenHints();
  private readonly agent: AgentWatch | undefined;
  /** That of the last screen, until something is done on it. */
  private guard: Guard | undefined;
  private guardOptions: GuardOptions = {};

  constructor(
    row: SessionRow,
    private readonly secrets: Secrets,
    private readonly services: Services,
  ) {
    this.options = JSON.parse(row.options) as SessionOptions;
    this.recorder = new Recorder(row, secrets, services);
    this.guidance = new Guidance(this.recorder, services);
    this.agent = this.options.isAgents ? new AgentWatch() : undefined;
    this.state = this.storedState();
    this.device = new DeviceWatch(this.options.device ?? services.device, services, event => this.report(event));
  }

  get stepCount(): number {
    return this.recorder.row.steps;
  }

  /** Most of its memory is the last screen, with all that has been read of it. */
  get widgetCount(): number {
    return this.guard?.screen.context.screen.widgets.length ?? 0;
  }

  /** For the session of another thread, which takes this one's place. */
  async handOver(signal: AbortSignal): Promise<SessionMemory> {
    const { device, recorder, guard } = this;
    await device.leave(recorder.row.app, signal);
    return {
      hints: this.hints.memory(),
      lastInputs: recorder.lastInputs,
      shownToasts: device.shownToasts,
      guarded: guard && { screen: serializeScreen(guard.screen.context.screen), options: this.guardOptions },
    };
  }

  takeOver({ hints, lastInputs, shownToasts, guarded }: SessionMemory): void {
    this.hints = new SeenHints(hints);
    this.recorder.lastInputs = lastInputs;
    this.device.shownToasts = shownToasts;
    if (!guarded) return;
    const { context } = this.read(deserializeScreen(guarded.screen));
    this.guard = new Guard(context, guarded.options, () => this.state.history ?? {});
  }

  async next(request: NextRequest, signal: AbortSignal): Promise<NextAnswer> {
    addValues(this.secrets, request.values);
    const screen = await this.screenFor(request, signal);
    this.state.launcher ??= this.device.launcher;
    const device = request.perform ? await this.device.open(signal, request.screen !== undefined) : undefined;
    const turn = this.turnFor(screen, request, signal);
    this.agent?.see(turn);
    const move = await nextMove(turn, request);
    await noteMailCaused(move, turn);
    // Only the message that this press causes has its code.
    if (move.part?.of === 'form' && move.part.role === 'request') this.secrets.code = undefined;
    if (turn.lead && move.variable === 'otp') this.secrets.code = undefined;
    if (move.action.type === 'open') Object.assign(this.secrets.values, secretsOfLink(move.action.url));
    const rankings = await this.rankingsFor(request, move, turn);
    const answer = this.record(move, turn);
    if (answer.action.type === 'type') this.hints.noteTyped(answer.action.text);
    if (this.services.screenshots && this.hasDevice(request) && !this.recorder.lastInputs.keypad)
      await this.recorder.photograph(turn.setting, async () =>
        (await this.device.bystander(signal)).screenshot(signal),
      );
    const typed = device && (await this.perform(move, turn, device, request, signal));
    return { ...answer, place: turn.where.place, stuck: turn.caller.isStuck, typed, ...rankings };
  }

  /** Returns the number of the last step. */
  report(reported: SessionEvent): number {
    const event = withoutKey(reported, this.recorder.lastInputs.keypad);
    if (event.type === 'crash') {
      if (this.state.crash === crashKeyOf(event.text)) return this.stepCount;
      this.state.crash = crashKeyOf(event.text);
    }
    const code = event.type === 'notification' || event.type === 'toast' ? codeIn(event.text) : undefined;
    if (code) this.secrets.code = code;
    applyEvent(event, this.state, this.guard);
    if (event.type === 'action') this.guard = undefined;
    return this.recorder.recordEvent(event, this.state);
  }

  async show({ screen }: ScreenEvent): Promise<number> {
    const turn = this.turnFor(screen, { screen }, AbortSignal.abort());
    if (this.state.exploring) await this.guidance.explore('watch', turn);
    return this.recorder.record({ kind: 'screen', at: this.services.now(), ...turn.where }, this.state, turn.setting);
  }

  summary(): Summary {
    return this.recorder.tally().summary();
  }

  /** Forgets whatever a call that failed did after its last step. */
  rewind(): void {
    this.state = this.storedState();
  }

  private record(move: Move, turn: Turn): Answer & { step: number } {
    const { report, where, state, setting } = turn;
    this.agent?.note(move, turn);
    const { action, reason, submits, source, isReached, verdict, requirements, variable, part } = move;
    const { outcome, lessons, heldBack, ...notes } = report;
    const held = heldBack.slice(0, mostHolds);
    const answer = withoutEmpty({
      action,
      reason,
      submits,
      source,
      isReached,
      verdict,
      requirements,
      outcome,
      lessons,
      heldBack: held,
    });
    const stored =
      move.stored ??
      (action.type === 'type' && variable !== undefined ? { ...action, text: referenceTo(variable) } : action);
    const content = { ...where, ...answer, ...withoutEmpty(notes), action: stored, variable, part };
    const step = this.recorder.record({ kind: 'answer', at: this.services.now(), ...content }, state, setting);
    return { ...answer, step };
  }

  /**
   * With `isAlone`, the fields after the move's are typed with it, and their number is returned. Only the device can
   * tell how far it gets, so each is recorded once it is typed.
   */
  private async perform(
    { action, next }: Move,
    turn: Turn,
    device: Device,
    { isAlone }: NextRequest,
    signal: AbortSignal,
  ): Promise<number | undefined> {
    const entries = isAlone && action.type === 'type' ? (next?.() ?? []) : undefined;
    const on = { device, screen: turn.setting.context.screen, app: this.recorder.row.app };
    const results = await this.device.perform(
      action,
      entries?.map(entry => entry.action),
      on,
      signal,
    );
    for (const [at, { failure, isUnseen }] of results.entries()) {
      const entry = entries?.[at - 1];
      // The step before may have shown a value to be a secret.
      const setting = entry && { ...turn.setting, values: this.recorder.values() };
      if (entry && setting) this.record(entry.take(), { ...turn, setting, report: emptyReport() });
      if (isUnseen) noteForForm({ type: 'unseen' }, turn.state);
      if (failure) this.report(failure);
    }
    return entries && Math.max(1, results.length);
  }

  private storedState(): SessionState {
    const { row } = this.recorder;
    return row.steps ? (this.recorder.values().parse(row.state) as SessionState) : initialState();
  }

  private turnFor(screen: Screen, request: NextRequest, signal: AbortSignal): Turn {
    const { services, options, device, recorder, state } = this;
    const setting = this.settingFor(screen);
    const where = recorder.locate(setting);
    if (!where.isOutside) state.crash = undefined;
    const { app } = recorder.row;
    const { goal = request.goal, logic, isAgents } = recorder.values().parse(recorder.row.options) as SessionOptions;
    this.guardOptions = {
      ...combined(services.permissionsFor(app), options),
      app,
      isAgents,
      goal: goal ?? logic?.summary,
    };
    const before = state.history;
    this.guard = guardFor(setting.context, where.place, this.guardOptions, state);
    const bystander = this.hasDevice(request) ? () => device.bystander(signal) : undefined;
    const manner = request.explore ? 'explore' : request.steer ? 'steer' : undefined;
    const turn: Turn = {
      setting,
      where,
      state,
      app,
      goal,
      guard: this.guard,
      before,
      maxTries: services.maxTries,
      filler: services.filler,
      signal: request.modelMs === undefined ? signal : deadlineAfter(request.modelMs, signal),
      clock: services,
      caller: { isSent: request.screen !== undefined, isUnwatched: !bystander, isStuck: isStuck(state, where) },
      findCode: looks =>
        findCode({ setting, state, signal }, looks, { secrets: this.secrets, services, device: bystander }),
      inbox: services.inbox,
      mayClearData: bystander && (async () => (await (await bystander()).appData(signal)) === 'clear'),
      screenshot: request.screen ? undefined : async () => (await device.open(signal)).screenshot(signal),
      pursue: goal ? () => this.guidance.pursue(turn) : undefined,
      explore: manner && (() => this.guidance.explore(manner, turn)),
      choose: request.choose,
      lead: request.lead,
      holdForAgent: action => this.agent?.hold(action, turn),
      keepValue: (key, value) => {
        keepValue(this.secrets, key, value);
        setting.values = recorder.values();
      },
      report: emptyReport(),
    };
    return turn;
  }

  private hasDevice({ screen, perform }: NextRequest): boolean {
    return !screen || Boolean(perform) || Boolean(this.device.name);
  }

  private async rankingsFor({ candidates, functions, avoid }: NextRequest, move: Move, turn: Turn): Promise<Rankings> {
    const { isOutside } = turn.where;
    const rankings: Rankings = {};
    if (candidates) rankings.candidates = rankCandidates(move, turn, this.recorder.tally()).slice(0, candidates);
    if (functions)
      rankings.functions = isOutside ? [] : (await this.guidance.untriedFunctions(turn)).slice(0, functions);
    if (avoid) rankings.avoid = areasToAvoid(turn);
    // Outside the app every control is held back, and the summary need not list them.
    if (!isOutside)
      for (const { cause, label, why, remedy } of rankings.avoid ?? []) isHeld({ cause, label, why, remedy }, turn);
    return rankings;
  }

  private screenFor({ screen, activity, processId, vetDump }: NextRequest, signal: AbortSignal): Promise<Screen> {
    const { app } = this.recorder.row;
    const { run } = this.state.form;
    if (!screen) return this.device.observe(app, run?.last.type === 'submitted' && run.submits > 1, signal, vetDump);
    return this.device.complete(withActivity(screen, activity), app, signal, processId);
  }

  private settingFor(screen: Screen): Setting {
    const { state } = this;
    // While a form is being filled, the screen before it stays the one that led here.
    if (!hasFormInHand(state.form)) state.earlier = state.latest;
    let setting = this.read(screen);
    // Even a digest of a screen that shows a PIN would give it away.
    const keypad = keypadOn(setting.context, state);
    const masked = keypad ? withoutEntry(setting.context, keypad) : screen;
    if (masked !== screen) setting = this.read(masked);
    state.latest = setting.context.layout.captions
      .map(({ text }) => text)
      .filter(text => text.length <= 80)
      .slice(0, 8);
    return setting;
  }

  private read(screen: Screen): Setting {
    const { state, options } = this;
    return this.services.filler.settingFor(screen, {
      ...options,
      locale: options.locale ?? state.locale,
      values: this.secrets.values,
      earlier: state.earlier,
      underTest: this.recorder.row.app,
      wholePages: true,
      hints: this.hints,
    });
  }
}

/** Leaves out the lists that hold nothing. */
function withoutEmpty<T extends object>(properties: T): T {
  return Object.fromEntries(
    Object.entries(properties).filter(([, value]) => !Array.isArray(value) || value.length),
  ) as T;
}
