import type { OwnAction } from '../../client/types.js';
import type { Command } from '../../device/commands/quote.js';
import type { Shell } from '../../device/commands/shell.js';
import type { Screen, Widget } from '../../screen/screen.js';
import type { Expedition } from '../explorer.js';
import type { Blocks } from './block-list.js';

/** An explorer that holds UiAutomation for as long as it runs, and takes advice only from files that it reads at its start. */
export interface StockExplorer {
  name: string;
  /** The variable that names the user's copy. */
  homeVariable: string;
  /** The files that it reads, which Fillip adds to. */
  files: readonly string[];
  /** What it needs on the device. */
  parts(shell: Shell, signal: AbortSignal): Promise<Part[]>;
  /** What the user should know if ADBKeyBoard is missing. */
  withoutKeyboard: string;
  /** What its block lists cannot keep it from doing. */
  beyondGuard: string;
  /** It clears the app's data now and then, with no setting that asks for it. */
  clearsData?: true;
  /** What goes into each of `files`, given what the user had there. */
  advise(
    scripts: readonly Script[],
    originals: Originals,
    keepsData?: boolean,
    blocks?: Blocks,
  ): Record<string, string>;
  /** The activities that the user's own arguments keep it from. */
  barredByUser?(args: readonly string[], shell: Shell, signal: AbortSignal): Promise<string[]>;
  startRound(app: string, args: readonly string[], blocks: Blocks): Round;
  /** Lets a patched explorer ask as it goes. */
  openLine?(expedition: Expedition, onSecret: (secret: string) => void): Promise<LiveLine | undefined>;
}

export interface Part {
  /** Where the user's copy may have it, the preferred place first. */
  from: readonly string[];
  to: string;
}

/** The text of the user's files by path. One that is missing is empty. */
export type Originals = (path: string) => string;

export interface LiveLine {
  /** For the explorer's process. */
  variables: Record<string, string>;
  /** The explorer has asked, and so reports its steps itself. */
  readonly isUsed: boolean;
  /** A rule of `adb reverse` is lost when the device reconnects. */
  renew(): Promise<void>;
  close(): Promise<void>;
}

/** One run of the explorer. */
export interface Round {
  classPath: string;
  command: Command;
  /** Where it leaves its results. */
  readonly folder: string;
  /** It has moved an earlier run's results aside, so all that `folder` holds is this round's. */
  readonly ownsFolder: boolean;
  /** Takes each line that it prints. */
  hear(line: string): void;
  /** What it did, once it has ended. */
  steps(shell: Shell, signal: AbortSignal): Promise<SavedStep[]>;
}

export interface SavedStep {
  /** The path of its tree on the device. */
  tree: string | undefined;
  activity: string;
  actionOn(screen: Screen | undefined): LoggedGesture | undefined;
  /** Those that followed the action. */
  crashes: string[];
}

export type LoggedGesture = Omit<OwnAction, 'target'> & { widget?: Widget | undefined };

/** A step whose tree could be read. */
export interface Step {
  dump: string;
  screen: Screen;
  activity: string;
  action: LoggedGesture | undefined;
}

/** How to get through one form. Its widgets are those of `screen`, where it was first seen. */
export interface Script {
  dump: string;
  screen: Screen;
  activity: string;
  fields: { widget: Widget; text: string; isSecret: boolean }[];
  ticks: Widget[];
  /** Absent if it has none, or it is not for Fillip to press. */
  submit: Widget | undefined;
  isSearch: boolean;
  signsIn: boolean;
  /** Submitting it has the server send a mail or an SMS. */
  sendsMail: boolean;
  /** Its activity shows little else. */
  ownsActivity: boolean;
}

/** How long a script rests after its submit, so that the next tree holds the server's answer. */
export const answerMs = 3000;
