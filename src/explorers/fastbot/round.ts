import { listFolder } from '../../device/commands/files.js';
import type { Shell } from '../../device/commands/shell.js';
import { containsPoint } from '../../screen/bounds.js';
import type { Screen } from '../../screen/screen.js';
import { InputError } from '../../support/errors.js';
import { crashReader } from '../rounds/crash-reader.js';
import { valueOf, withDefault } from '../rounds/schedule.js';
import type { LoggedGesture, Round, SavedStep } from '../rounds/stock-explorer.js';

export const fastbotJars = ['monkeyq.jar', 'framework.jar', 'fastbot-thirdpart.jar'];

const gestures: Record<string, LoggedGesture> = {
  START: { type: 'launch' },
  RESTART: { type: 'launch' },
  CLEAN_RESTART: { type: 'clear-data' },
  FUZZ: { type: 'fuzz' },
  BACK: { type: 'back' },
  CLICK: { type: 'tap' },
  LONG_CLICK: { type: 'long-tap' },
  SCROLL_BOTTOM_UP: { type: 'swipe', direction: 'up' },
  SCROLL_BOTTOM_UP_N: { type: 'swipe', direction: 'up' },
  SCROLL_TOP_DOWN: { type: 'swipe', direction: 'down' },
  SCROLL_LEFT_RIGHT: { type: 'swipe', direction: 'right' },
  SCROLL_RIGHT_LEFT: { type: 'swipe', direction: 'left' },
};

interface HeardStep {
  type: string;
  activity: string;
  text?: string | undefined;
  point?: [number, number];
  crashes: string[];
}

/** Fastbot prints each step's action, and numbers its trees by them. Where it tapped, it prints only with `-v`. */
export class FastbotRound implements Round {
  readonly classPath = fastbotJars.map(jar => `/sdcard/${jar}`).join(':');
  readonly command: string[];
  readonly folder: string;
  /** The first stands for the time before Fastbot's first step. */
  private readonly heard: HeardStep[] = [{ type: '', activity: '', crashes: [] }];
  private readonly readCrash: (line: string) => void;
  private activity = '';

  constructor(app: string, args: readonly string[]) {
    const minutes = valueOf(args, '--running-minutes') ?? '';
    this.folder = valueOf(args, '--output-directory') ?? `/sdcard/fastbot-${app}--running-minutes-${minutes}`;
    // Fastbot renames the folder if it exists, and Fillip may delete files in it.
    if (!/^\/(?:sdcard|data\/local\/tmp|storage\/emulated\/\d+)\/[^/.]/.test(this.folder))
      throw new InputError(`${this.folder} is no folder that Fastbot can have to itself.`, {
        code: 'bad-explorer-arguments',
        remedy: 'Give --output-directory a new folder under /sdcard or /data/local/tmp.',
      });
    const own = withDefault(
      withDefault(withDefault(args, '-v'), '--agent', 'reuseq'),
      '--output-directory',
      this.folder,
    );
    this.command = ['app_process', '/system/bin', 'com.android.commands.monkey.Monkey', ...own];
    this.readCrash = crashReader(app, text => this.heard.at(-1)?.crashes.push(text));
  }

  get ownsFolder(): boolean {
    return this.heard.length > 1;
  }

  hear(line: string): void {
    this.readCrash(line);
    const message = /^\[Fastbot\]\[[^\]]*\] (.*)/.exec(line)?.[1] ?? '';
    this.activity = /^\/\/ current activity is (\S+)/.exec(message)?.[1] ?? this.activity;
    const type = /^action type: (\w+)/.exec(message)?.[1];
    if (type) this.heard.push({ type, activity: this.activity, crashes: [] });
    const step = this.heard.at(-1);
    if (!step) return;
    step.text ??= /^Input text is (.*)/.exec(message)?.[1];
    const [, x, y] = /^:Sending Touch \(ACTION_DOWN\): \d+:\(([\d.]+),([\d.]+)\)/.exec(message) ?? [];
    if (x && y) step.point ??= [Number(x), Number(y)];
  }

  async steps(shell: Shell, signal: AbortSignal): Promise<SavedStep[]> {
    const names = await listFolder(shell, this.folder, signal);
    const trees = new Map(
      names.map(name => [Number(/^step-(\d+)-.*\.xml$/.exec(name)?.[1]), `${this.folder}/${name}`]),
    );
    return this.heard.flatMap((step, number) => {
      const { type, activity, crashes } = step;
      if (!type && !crashes.length) return [];
      return [{ tree: trees.get(number), activity, crashes, actionOn: (screen?: Screen) => gestureOf(step, screen) }];
    });
  }
}

function gestureOf({ type, text, point }: HeardStep, screen: Screen | undefined): LoggedGesture | undefined {
  const gesture = gestures[type];
  if (!gesture || !point || !type.endsWith('CLICK')) return gesture;
  const under = screen?.widgets.filter(({ bounds }) => containsPoint(bounds, point)) ?? [];
  const widget =
    under.findLast(
      ({ role, clickable, longClickable, checkable }) =>
        role === 'text-field' || clickable || longClickable || checkable,
    ) ?? under.at(-1);
  // Fastbot may make up a text for a button too.
  return text !== undefined && widget?.role === 'text-field' ? { type: 'type', text, widget } : { ...gesture, widget };
}
