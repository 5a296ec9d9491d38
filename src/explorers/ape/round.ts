import { posix } from 'node:path';
import { z } from 'zod';
import { pullFile } from '../../device/commands/files.js';
import type { Shell } from '../../device/commands/shell.js';
import type { Screen, Widget } from '../../screen/screen.js';
import { crashReader } from '../rounds/crash-reader.js';
import { valueOf, withDefault } from '../rounds/schedule.js';
import type { LoggedGesture, Round, SavedStep } from '../rounds/stock-explorer.js';

export const apeJar = '/data/local/tmp/ape.jar';

const gestures: Record<string, LoggedGesture> = {
  EVENT_START: { type: 'launch' },
  EVENT_RESTART: { type: 'launch' },
  EVENT_CLEAN_RESTART: { type: 'clear-data' },
  FUZZ: { type: 'fuzz' },
  MODEL_BACK: { type: 'back' },
  MODEL_CLICK: { type: 'tap' },
  MODEL_LONG_CLICK: { type: 'long-tap' },
  MODEL_SCROLL_BOTTOM_UP: { type: 'swipe', direction: 'up' },
  MODEL_SCROLL_TOP_DOWN: { type: 'swipe', direction: 'down' },
  MODEL_SCROLL_LEFT_RIGHT: { type: 'swipe', direction: 'right' },
  MODEL_SCROLL_RIGHT_LEFT: { type: 'swipe', direction: 'left' },
};

const loggedAction = z.object({
  actionType: z.string(),
  timestamp: z.number(),
  full: z.string().optional(),
  inputText: z.string().optional(),
});
type LoggedAction = z.infer<typeof loggedAction>;

interface HeardStep {
  number: number;
  tree?: string;
  activity: string;
  crashes: string[];
}

/** Ape prints where each tree is and whose activity it shows. Its actions are in `produce.log`, by step number. */
export class ApeRound implements Round {
  readonly classPath = apeJar;
  readonly command: string[];
  folder: string;
  /** The first stands for the time before Ape's first step. */
  private readonly seen: HeardStep[] = [{ number: 0, activity: '', crashes: [] }];
  private readonly readCrash: (line: string) => void;

  constructor(app: string, args: readonly string[]) {
    const main = ['app_process', '/data/local/tmp/', 'com.android.commands.monkey.Monkey'];
    this.command = [...main, ...withDefault(args, '--ape', 'sata')];
    const [agent, minutes] = ['--ape', '--running-minutes'].map(flag => valueOf(this.command, flag) ?? '');
    // With several packages the name has them all, in an order that only Ape's output tells.
    this.folder = `/sdcard/sata-${app}-ape-${agent}-running-minutes-${minutes}`;
    this.readCrash = crashReader(app, text => this.seen.at(-1)?.crashes.push(text));
  }

  get ownsFolder(): boolean {
    return this.seen[1]?.tree !== undefined || this.seen.length > 2;
  }

  hear(line: string): void {
    this.readCrash(line);
    const number = /^\[APE\] >+ \w+ begin step \[(\d+)\]/.exec(line)?.[1];
    if (number) this.seen.push({ number: Number(number), activity: '', crashes: [] });
    const step = this.seen.at(-1);
    if (!step) return;
    step.activity = /^\[APE\] New +state: \S*?\]([\w.$]+)@/.exec(line)?.[1] ?? step.activity;
    // An app's text may be printed too, so only a path of Ape's own making is believed.
    const tree = /^\[APE\] \*+ INFO \*+ Saving GUI tree to (\/sdcard\/sata-[\w.-]+\/step-\d+\.xml) at/.exec(line)?.[1];
    if (!tree) return;
    step.tree = tree;
    this.folder = posix.dirname(tree);
  }

  async steps(shell: Shell, signal: AbortSignal): Promise<SavedStep[]> {
    const log = await pullFile(shell, `${this.folder}/produce.log`, signal);
    const logged = new Map<number, LoggedAction[]>();
    for (const action of parseActions(log?.toString() ?? ''))
      logged.set(action.timestamp, [...(logged.get(action.timestamp) ?? []), action]);

    return this.seen.flatMap(({ number, tree, activity, crashes }) => {
      // After its action, a step may have a burst of random events, or a restart.
      const [first, ...more] = logged.get(number) ?? [];
      if (!tree && !first && !crashes.length) return [];
      const step = (tree: string | undefined, action: LoggedAction | undefined, crashes: string[]): SavedStep => ({
        tree,
        activity,
        crashes,
        actionOn: screen => action && gestureOf(action, screen),
      });
      return [step(tree, first, crashes), ...more.map(action => step(undefined, action, []))];
    });
  }
}

function parseActions(log: string): LoggedAction[] {
  return [...log.matchAll(/^\d+ (\{.*\})\r?$/gm)].flatMap(([, json = '']) => {
    try {
      return [loggedAction.parse(JSON.parse(json))];
    } catch {
      return [];
    }
  });
}

function gestureOf(
  { actionType, full, inputText }: LoggedAction,
  screen: Screen | undefined,
): LoggedGesture | undefined {
  const gesture = gestures[actionType];
  if (!gesture || !full) return gesture;
  const widget = screen && widgetNamed(full, screen);
  const isTyping = gesture.type === 'tap' && inputText !== undefined;
  return { ...gesture, ...(isTyping && { type: 'type', text: inputText }), widget };
}

/** `name` has a level for each of the widget's ancestors, like `/*[@class="…"][@resource-id="…"][@text="…"][@index=2]`. */
function widgetNamed(name: string, screen: Screen): Widget | undefined {
  const levels = [...name.matchAll(/\/\*((?:\[@[\w-]+=(?:"[^"]*"|\w+)\])+)/g)].map(([, tests = '']) => {
    const pairs = [...tests.matchAll(/\[@([\w-]+)=(?:"([^"]*)"|(\w+))\]/g)];
    return new Map(pairs.map(([, key, quoted, bare]) => [key, quoted ?? bare]));
  });
  const descend = (candidates: readonly Widget[], depth: number): Widget | undefined => {
    const level = levels[depth];
    const fitting = candidates.filter(
      ({ className, resourceId }) => className === level?.get('class') && resourceId === level.get('resource-id'),
    );
    // `index` counts the invisible siblings too, which the tree leaves out, so a text is the better clue.
    const score = (widget: Widget): number =>
      Number(widget.text === level?.get('text') && widget.description === level.get('content-desc')) * 1000 -
      Math.abs(candidates.indexOf(widget) - Number(level?.get('index') ?? 0));
    for (const widget of fitting.sort((a, b) => score(b) - score(a))) {
      const found = depth === levels.length - 1 ? widget : descend(widget.children, depth + 1);
      if (found) return found;
    }
    return undefined;
  };
  return descend(screen.widgets.slice(0, 1), 0);
}
