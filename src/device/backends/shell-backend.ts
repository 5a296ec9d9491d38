import { randomUUID } from 'node:crypto';
import { AdbKeyboard } from '../commands/adb-keyboard.js';
import { deleteCharacters, hasKeysFor, press, selectAll, typeKeys } from '../commands/input.js';
import { commandFailed, type Shell } from '../commands/shell.js';
import { isUiAutomationHeld, uiAutomationBusy } from '../commands/system.js';
import { DeviceError } from '../errors.js';
import { poll, retry, tidyUp } from '../waiting.js';
import { screenNotReady, type Backend } from './backend.js';

/** Up to this length, deleting key by key is as quick as selecting all, and works everywhere. */
const shortText = 40;
/** So many names fit in a command, however many dumps failed while the device was away. */
const mostLeftovers = 50;

/** Uses only what every device has, and ADBKeyBoard where that is installed. */
export class ShellBackend implements Backend {
  readonly name = 'shell';
  private readonly keyboard: AdbKeyboard;
  /** The files of dumps that were cut short. They hold what the screen showed, typed values too. */
  private readonly leftovers = new Set<string>();

  constructor(private readonly shell: Shell) {
    this.keyboard = new AdbKeyboard(shell);
  }

  dump(signal: AbortSignal): Promise<string> {
    // The holder may be a dump that is just ending, and the animation a spinner that is about to stop.
    const patience = { tries: 2, pauseMs: 300 };
    return retry(() => this.dumpOnce(signal), { ...patience, after: ['uiautomation-busy', 'screen-not-idle'] }, signal);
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

  private async dumpOnce(signal: AbortSignal): Promise<string> {
    // A failed dump exits with 0 and leaves the file as it was, so no name is ever used twice.
    const file = `/data/local/tmp/fillip-${randomUUID()}.xml`;
    const dump = ['uiautomator', 'dump', file];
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
        'Turn animations off in the developer options, or use the appium back end, which reads moving screens.',
      );
    if (/^Killed|already registered/m.test(complaint) || (await isUiAutomationHeld(this.shell, signal)))
      throw uiAutomationBusy(this.shell.serial);
    throw commandFailed(dump, complaint);
  }
}
