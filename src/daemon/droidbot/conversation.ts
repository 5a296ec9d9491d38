import { setTimeout as sleep } from 'node:timers/promises';
import type { Bystander } from '../../device/device.js';
import { widthOf, type Bounds } from '../../screen/bounds.js';
import { readScreen } from '../../screen/read-screen.js';
import type { Screen } from '../../screen/screen.js';
import type { Action } from '../../policy/action.js';
import type { ScreenEvent, SessionEvent } from '../../journal/events.js';
import type { NextRequest } from '../../session/session.js';
import type { Sessions } from '../../session/sessions.js';
import { FillipError, messageOf } from '../../support/errors.js';
import { eventFor, idleEvents, isHeld, keyOf, toOwnAction, type InputEvent } from './events.js';
import { actBeside } from './side-actions.js';
import { contentOf, States, type State } from './states.js';

export interface Prediction {
  /** The last is the screen now. Each of the others came before the event at its place in `history`. */
  trees: unknown[];
  history: InputEvent[];
  offered: InputEvent[];
}

/** The one event for DroidBot to send. A longer list would be shuffled on the first visit to a state. */
interface Choice {
  event: InputEvent;
  text?: string | undefined;
}

/** The events that DroidBot may pick from, in its own order. */
export interface Reply {
  events: InputEvent[];
  text?: string | undefined;
}

/** What came of one `predict`. */
interface Turn {
  content: string;
  choice?: Choice;
  /** The session takes it that an action of its own is being carried out. */
  isOwed?: boolean;
  /** For the next turn, since DroidBot counts its event as explored in this one. */
  held?: Action;
  /** Where DroidBot must not touch. */
  avoid?: Bounds[];
  /** For the moment when DroidBot has sent the idle event. */
  afterwards?: SideAction;
}

interface SideAction {
  action: Action;
  screen: Bounds;
}

/** Where a conversation stands, as plain data. */
export interface ConversationMemory {
  states: [content: string, State][];
  last: Turn | undefined;
  historyLength: number;
  captures: number;
}

/** What it lacks, the session asks the device for. */
type Front = Pick<NextRequest, 'activity' | 'processId'>;

/** DroidBot captures the screen to decide, before it sends an event, and after. */
const capturesPerEvent = 3;
const mostRefusals = 3;
const longestSettleMs = 500;

/** One run of DroidBot, as its `-humanoid` calls show it. */
export class Conversation {
  private readonly states: States;
  private last: Turn | undefined;
  private historyLength: number;
  /** Since the last `predict`. */
  private captures: number;
  /** What the device said just after the last capture, if that may be the one to decide on. */
  private front: Promise<Front> | undefined;
  /** From the capture before DroidBot's last event to the one after it. */
  private eventMs = Infinity;
  private capturedAt = -Infinity;
  private appMs = 0;

  constructor(
    private readonly sessions: Sessions,
    private readonly sessionId: () => string,
    earlier?: ConversationMemory,
  ) {
    this.states = new States(earlier?.states);
    this.last = earlier?.last;
    this.historyLength = earlier?.historyLength ?? -1;
    this.captures = earlier?.captures ?? 0;
  }

  memory(): ConversationMemory {
    const { last, historyLength, captures } = this;
    return { states: this.states.memory(), last, historyLength, captures };
  }

  /** The time since this was last asked that went into acting beside DroidBot and waiting for the app. */
  takeAppMs(): number {
    const { appMs } = this;
    this.appMs = 0;
    return appMs;
  }

  /** DroidBot's history grows to three events and stays so. */
  isOver({ history }: Prediction): boolean {
    return history.length < 3 && history.length <= this.historyLength;
  }

  async nameState(tree: unknown, signal: AbortSignal): Promise<string> {
    const name = this.states.nameOf(contentOf(tree));
    this.captures++;
    const { last } = this;
    // The first capture still belongs to the event, and the second follows it.
    if (this.captures === 1 && (last?.choice || last?.isOwed)) this.states.rename(last.content);
    if (this.captures === 2) this.eventMs = performance.now() - this.capturedAt;
    this.capturedAt = performance.now();
    if (this.captures === 2 && last?.afterwards) await this.act(last.afterwards, signal);
    // DroidBot has more to ask of adb before its `predict`, which then need not wait for the device.
    this.front =
      last && this.captures % capturesPerEvent === 0 ? this.frontOfDevice(signal).catch(() => ({})) : undefined;
    return name;
  }

  async predict(prediction: Prediction, signal: AbortSignal): Promise<Reply> {
    const { offered } = prediction;
    const { last, captures, front } = this;
    this.front = undefined;
    const tree = prediction.trees.at(-1);
    const content = contentOf(tree);
    [this.last, this.captures, this.historyLength] = [{ content }, 0, prediction.history.length];
    const sent = last ? Math.max(1, Math.round(captures / capturesPerEvent)) : prediction.history.length;
    const news = await this.newsOf(prediction, sent, last, signal);
    const held = last?.content === content && !news.length ? last.held : undefined;
    if (last?.held && !held && !news.length) news.push({ type: 'failed', text: 'The screen changed first.' });
    await this.sessions.report(this.sessionId(), news);

    const screen = readScreen({ view_tree: tree });
    let avoid = last?.avoid ?? [];
    const ask = async (): Promise<Action> => {
      const askedAt = performance.now();
      const answer = await this.sessions.next(this.sessionId(), { screen, avoid: true, ...(await front) }, signal);
      if (answer.action.type === 'wait') this.appMs += performance.now() - askedAt;
      avoid = (answer.avoid ?? []).map(({ target }) => target.bounds);
      return answer.action;
    };
    for (let refusals = 0; refusals < mostRefusals; refusals++) {
      const action = (!refusals && held) || (await ask());
      const turn = await this.turnFor(action, offered, avoid, screen, content, signal);
      if (turn) {
        this.last = { ...turn, avoid };
        if (turn.choice) return { events: [turn.choice.event], text: turn.choice.text };
        break;
      }
      await this.fail(`DroidBot's hook cannot do this "${action.type}" without the device.`);
    }
    const events = offered.filter(event => !isHeld(event, avoid));
    this.states.noteVeto(content, events.map(keyOf), offered.filter(event => isHeld(event, avoid)).map(keyOf));
    return { events };
  }

  /** What happened since the last turn. DroidBot does not ask while it starts the app or finds its way back to it. */
  private async newsOf(
    { trees, history }: Prediction,
    sent: number,
    last: Turn | undefined,
    signal: AbortSignal,
  ): Promise<(SessionEvent | ScreenEvent)[]> {
    const news: (SessionEvent | ScreenEvent)[] = [];
    for (let age = Math.min(sent, history.length); age > 0; age--) {
      const event = history.at(-age) ?? {};
      const action = toOwnAction(event);
      if (last && age === sent) {
        if (!last.choice && !last.isOwed) this.states.markExplored(last.content, keyOf(event));
        if (last.choice && keyOfChoice(last.choice) === keyOf(event)) continue;
        news.push({ type: 'action', action, instead: last.isOwed });
        continue;
      }
      if (last) news.push(...screenEventOf(trees.at(-age - 1)));
      if (last && action.type === 'launch') news.push(...(await this.crashes(signal)));
      news.push({ type: 'action', action });
    }
    return news;
  }

  /** Undefined if there is no way to carry the action out. */
  private async turnFor(
    action: Action,
    offered: InputEvent[],
    avoid: readonly Bounds[],
    screen: Screen,
    content: string,
    signal: AbortSignal,
  ): Promise<Turn | undefined> {
    if (action.type === 'none' || action.type === 'done') return { content };
    const isOpen = (choice: Choice): boolean => !this.states.isExplored(content, keyOfChoice(choice));
    const event = eventFor(action, offered);
    const direct = event && { event, text: action.type === 'type' ? action.text : undefined };
    if (direct && isOpen(direct)) return { content, choice: direct, isOwed: true };

    const isOwed = action.type !== 'wait';
    const choice = idleEvents(action, offered, screen)
      .filter(idle => !isHeld(idle, avoid))
      .map(idle => ({ event: idle }))
      .find(isOpen);
    if (!choice) return { content, isOwed };
    if (!isOwed) return { content, choice };
    if (direct) return { content, choice, isOwed, held: action };
    if (!(await this.device(signal))) return undefined;
    const afterwards = { action, screen: screen.bounds };
    // A tap on a bare point is for a list of suggestions, which the idle touch would close.
    if (action.type !== 'tap' || widthOf(action.target.bounds) > 1) return { content, choice, isOwed, afterwards };
    await this.act(afterwards, signal);
    return { content, choice, isOwed };
  }

  private async act({ action, screen }: SideAction, signal: AbortSignal): Promise<void> {
    const startedAt = performance.now();
    try {
      const device = await this.sessions.bystanderOf(this.sessionId(), signal);
      if (device) await actBeside(action, device, screen, signal);
      // DroidBot captures the screen as soon as it may go on. The app gets as long as it does for DroidBot's own events.
      await sleep(Math.min(this.eventMs, longestSettleMs));
    } catch (error) {
      await this.fail(messageOf(error));
    }
    this.appMs += performance.now() - startedAt;
  }

  private async frontOfDevice(signal: AbortSignal): Promise<Front> {
    const { app } = this.sessions.describe(this.sessionId(), 0, 0);
    const device = app ? await this.device(signal) : undefined;
    if (!device) return {};
    const [{ activity }, processId] = await Promise.all([device.foreground(signal), device.processId(app, signal)]);
    return { activity, processId };
  }

  private async crashes(signal: AbortSignal): Promise<SessionEvent[]> {
    const { app } = this.sessions.describe(this.sessionId(), 0, 0);
    const device = app ? await this.device(signal) : undefined;
    const crashes = await device?.crashes(app, signal).catch(ignoreExpected);
    return (crashes ?? []).map(({ summary }) => ({ type: 'crash', text: summary }));
  }

  private device(signal: AbortSignal): Promise<Bystander | undefined> {
    return this.sessions.bystanderOf(this.sessionId(), signal).catch(ignoreExpected);
  }

  private async fail(text: string): Promise<void> {
    await this.sessions.report(this.sessionId(), [{ type: 'failed', text }]);
  }
}

function keyOfChoice({ event, text }: Choice): string {
  return keyOf({ ...event, text });
}

function screenEventOf(tree: unknown): ScreenEvent[] {
  try {
    return [{ type: 'screen', screen: readScreen({ view_tree: tree }) }];
  } catch (error) {
    ignoreExpected(error);
    return [];
  }
}

/** A device that is away, or a capture with no views, is no reason to leave DroidBot without an answer. */
function ignoreExpected(error: unknown): undefined {
  if (error instanceof FillipError) return undefined;
  throw error;
}
