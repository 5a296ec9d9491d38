import type { Point, Bounds } from '../screen/bounds.js';
import type { Screen } from '../screen/screen.js';
import type { Shell } from './commands/shell.js';
import type { DeviceError } from './errors.js';

export type Key = 'enter' | 'back' | 'home';

/** What may become of the data of the apps on a device. */
export type AppData = 'keep' | 'clear';

export interface Observation {
  screen: Screen;
  /** The XML as the device gave it. */
  dump: string;
  /** Only the Appium back end sees toasts. */
  toasts: string[];
}

/** Sees a dump before it is parsed, and may throw. */
export type VetDump = (dump: string) => void;

export interface Foreground {
  packageName: string;
  /** The full class name. */
  activity: string;
}

export interface FocusedField {
  hint: string;
  /** Android's `InputType` bits. */
  inputType: number;
  keyboardShown: boolean;
}

export interface Crash {
  kind: 'crash' | 'anr' | 'native';
  packageName: string;
  summary: string;
  log: string;
}

export interface Notification {
  packageName: string;
  title: string;
  text: string;
  /** Milliseconds since the epoch, by the host's clock. */
  postedAt: number;
}

export interface FieldTarget {
  bounds: Bounds;
  resourceId: string;
  /** The package that was in front when the field was chosen. Another may have come up since, and gets no text. */
  packageName?: string | undefined;
}

/** What reading the field back showed. */
export type Typed =
  | {
      /**
       * - `formatted`: the field added separators or changed the case.
       * - `hidden`: a password, of which only the length could be checked, or not even that; or a code editor.
       * - `advanced`: a code box took the text and moved on, or the screen changed.
       */
      outcome: 'exact' | 'formatted' | 'hidden' | 'advanced';
    }
  | { outcome: 'truncated'; maxLength: number }
  | { outcome: 'filtered'; kept: string };

export interface FieldEntry {
  target: FieldTarget;
  text: string;
}

/** `unseen`: the device named the field as its text was sent, but it has left the screen before it could be read back. */
export type FieldResult = Typed | { outcome: 'unseen' } | { outcome: 'failed'; error: DeviceError };

export interface Filled {
  /** For as many entries, from the first, as were typed or failed. There is at least one. */
  results: FieldResult[];
  /** The screen that they were read back from, if nothing was done after that. */
  after?: Observation;
}

/** One Android device. Every call takes the caller's deadline. */
export interface Device {
  readonly serial: string;
  readonly backend: 'shell' | 'appium';

  /** The screen as it is now, never an earlier one. */
  observe(signal: AbortSignal, vet?: VetDump): Promise<Observation>;
  foreground(signal: AbortSignal): Promise<Foreground>;
  focusedField(signal: AbortSignal): Promise<FocusedField | undefined>;
  /** A PNG. */
  screenshot(signal: AbortSignal): Promise<Buffer>;
  /** Empty while the app is not running. It is far quicker to ask for than `crashes`. */
  processId(packageName: string, signal: AbortSignal): Promise<string>;
  /** Those that are new since the last call for this package, or since the device was opened. */
  crashes(packageName: string, signal: AbortSignal): Promise<Crash[]>;
  notifications(signal: AbortSignal): Promise<Notification[]>;

  tap(point: Point, signal: AbortSignal): Promise<void>;
  longTap(point: Point, signal: AbortSignal): Promise<void>;
  swipe(from: Point, to: Point, signal: AbortSignal): Promise<void>;
  press(key: Key, signal: AbortSignal): Promise<void>;
  /**
   * Closes what may lie over a widget of the last screen: a list of suggestions that it is not in, or a keyboard that
   * the app has made no room for.
   */
  uncover(target: Bounds | undefined, signal: AbortSignal): Promise<void>;
  /** Does nothing unless a keyboard is shown. */
  hideKeyboard(signal: AbortSignal): Promise<void>;

  /** The full name of the activity behind the app's icon, and empty if it has none. */
  launcher(packageName: string, signal: AbortSignal): Promise<string>;
  launch(packageName: string, signal: AbortSignal): Promise<void>;
  /** In the app if it takes the link, or else in the browser. Either way the app is in front afterwards. */
  openLink(url: string, packageName: string, signal: AbortSignal): Promise<void>;
  /** Returns whether the app has taken the link. No other app gets it. */
  openInApp(url: string, packageName: string, signal: AbortSignal): Promise<boolean>;
  stop(packageName: string, signal: AbortSignal): Promise<void>;
  /** What the user chose. With no choice it is `clear` on an emulator, and undefined on anything else. */
  appData(signal: AbortSignal): Promise<AppData | undefined>;
  /** Only stops the app if its data is to be kept. Throws `would-clear-data` on a phone, unless the user chose. */
  clearData(packageName: string, signal: AbortSignal): Promise<void>;

  /**
   * Types the first entry, and those after it that need no dump in between, and puts the keyboard away. `screen` is the
   * one that the targets were chosen on. Unless that is the last that `observe` gave, only the first entry is typed.
   * Each text replaces its field's content and is read back; an empty one clears it. An entry fails with `typing-failed`
   * if its text did not land, and with `cannot-type`, before the field is touched, if the back end cannot deliver it.
   */
  fill(
    screen: Pick<Screen, 'packageName'>,
    entries: readonly [FieldEntry, ...FieldEntry[]],
    signal: AbortSignal,
  ): Promise<Filled>;

  /** Gives the user's keyboard back and stops the Appium server. */
  close(): Promise<void>;
}

/** A device that an explorer may be using. Nothing here takes UiAutomation from it, or changes its keyboard. */
export type Bystander = Omit<Device, 'backend' | 'observe' | 'type' | 'fill' | 'close'> & { readonly shell: Shell };

export interface DeviceSettings {
  backend: 'auto' | 'shell' | 'appium';
  adbHost: string;
  adbPort: number;
  /** The user's choice, if they made one. */
  appData?: AppData | undefined;
  /** Is told, once for a device, why `auto` has fallen back to the shell. */
  warn?: ((message: string) => void) | undefined;
}
