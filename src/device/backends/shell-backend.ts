import { randomUUID } from 'node:crypto';
import { AdbKeyboard } from '../commands/adb-keyboard.js';
import { deleteCharacters, hasKeysFor, press, selectAll, typeKeys } from '../commands/input.js';
import { commandFailed, type Shell } from '../commands/shell.js';
import { isUiAutomationHeld, uiAutomationBusy } from '../commands/system.js';
import { topmostWindow } from '../commands/windows.js';
import { DeviceError, hasCode } from '../errors.js';
import { poll, retry, tidyUp } from '../waiting.js';
import { screenNotReady, type Backend } from './backend.js';

/** Up to this length, deleting key by key is as quick as selecting all, and works everywhere. */
const shortText = 40;
/** So many names fit in a command, however many dumps failed while the device was away. */
const mostLeftovers = 50;
/** Each waits ten seconds for the screen to rest, so that together they outlast a countdown of a minute. */
const triesForCountdown = 6;

/** Uses only what every device has, and ADBKeyBoard where that is installed. */
export class ShellBackend implements Backend {
  readonly name = 'shell';
  private readonly keyboard: AdbKeyboard;
  /** The files of dumps that were cut short. They hold what the screen showed, typed values too. */
  private readonly leftovers = new Set<string>();

  constructor(private readonly shell: Shell) {
    this.keyboard = new AdbKeyboard(shell);
  }

  dump(signal: AbortSignal, ...flags: string[]): Promise<string> {
    // The holder may be a dump that is just ending.
    const attempt = (): Promise<string> =>
      retry(() => this.dumpOnce(flags, signal), { tries: 2, pauseMs: 300, after: ['uiautomation-busy'] }, signal);
    return retry(attempt, { tries: triesForCountdown, pauseMs: 0, after: ['screen-not-idle'] }, signal);
  }

  /** Before Android 11 the flag is ignored, and the active window comes again. */
  async dumpTopmost(signal: AbortSignal): Promise<string> {
    try {
      const dump = await this.dump(signal, '--windows');
      return topmostWindow(dump) ?? dump;
    } catch (error) {
      // With no window listed yet, it writes no file.
      throw hasCode(error, 'command-failed') ? screenNotReady('it listed no windows', error) : error;
    }
  }

  typesUnicode(signal: AbortSignal): Promise<boolean> {
    return this.keyboard.isInstalled(signal);
  }

  async readyFor<T>(text: string, task: () => Promise<T>, signal: AbortSignal): Promise<T> {
    if (hasKeysFor(text)) return task();
    try {
      await this.keyboard.select(signal);
      return await task();
    } finally {
      await this.restoreKeyboard();
    }
  }

  async clear(length: number, signal: AbortSignal): Promise<void> {
    if (length <= shortText) return this.shell.actAll(deleteCharacters(length), signal);
    await this.shell.query(selectAll, signal);
    await this.shell.act(press('delete'), signal);
  }

  write(text: string, pace: { slowly: boolean }, signal: AbortSignal): Promise<void> {
    return hasKeysFor(text) ? this.shell.actAll(typeKeys(text, pace), signal) : this.keyboard.type(text, signal);
  }

  async close(): Promise<void> {
    await this.restoreKeyboard();
    if (!this.leftovers.size) return;
    // The hang-up ends the shell, but its `uiautomator` may go on to write the file.
    const isOver = async (signal: AbortSignal): Promise<boolean> => !(await isUiAutomationHeld(this.shell, signal));
    await tidyUp(signal => poll(() => isOver(signal), { tries: 20, pauseMs: 150 }, signal));
    await tidyUp(signal => this.shell.act(['rm', '-f', ...[...this.leftovers].slice(0, mostLeftovers)], signal));
    this.leftovers.clear();
  }

  private restoreKeyboard(): Promise<void> {
    return tidyUp(signal => this.keyboard.restore(signal));
  }

  private async dumpOnce(flags: readonly string[], signal: AbortSignal): Promise<string> {
    // A failed dump exits with 0 and leaves the file as it was, so no name is ever used twice.
    const file = `/data/local/tmp/fillip-${randomUUID()}.xml`;
    const dump = ['uiautomator', 'dump', ...flags, file];
    const files = [...[...this.leftovers].slice(0, mostLeftovers), file];
    this.leftovers.add(file);
    const { stdout, stderr } = await this.shell.run([dump, ['cat', file], ['rm', '-f', ...files]], signal);
    const printed = stdout.toString();
    const start = printed.search(/<\?xml|<hierarchy/);
    // A dump that got through shows that no earlier one is still running.
    for (const gone of start < 0 ? [file] : files) this.leftovers.delete(gone);
    if (start >= 0) return printed.slice(start);

    const complaint = printed + stderr;
    if (complaint.includes('null root node')) throw screenNotReady('no window is in front');
    if (complaint.includes('could not get idle state'))
      throw new DeviceError(
        'screen-not-idle',
        'The screen never stood still for long enough to be read.',
        'Use the appium back end, which reads moving screens. Turning animations off does not stop a text that keeps changing.',
      );
    if (/^Killed|already registered/m.test(complaint) || (await isUiAutomationHeld(this.shell, signal)))
      throw uiAutomationBusy(this.shell.serial);
    throw commandFailed(dump, complaint);
  }
}
