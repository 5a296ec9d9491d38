import { randomUUID } from 'node:crypto';
import { AdbKeyboard } from '../commands/adb-keyboard.js';
import { deleteCharacters, hasKeysFor, press, selectAll, typeKeys } from '../commands/input.js';
import { commandFailed, type Shell } from '../commands/shell.js';
import { isUiAutomationHeld, uiAutomationBusy } from '../commands/system.js';
import { DeviceError } from '../errors.js';
import { retry, tidyUp } from '../waiting.js';
import { screenNotReady, type Backend } from './backend.js';

/** Up to this length, deleting key by key is as quick as selecting all, and works everywhere. */
const shortText = 40;

/** Uses only what every device has, and ADBKeyBoard where that is installed. */
export class ShellBackend implements Backend {
  readonly name = 'shell';
  private readonly keyboard: AdbKeyboard;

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
      await this.close();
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

  close(): Promise<void> {
    return tidyUp(signal => this.keyboard.restore(signal));
  }

  private async dumpOnce(signal: AbortSignal): Promise<string> {
    // A failed dump exits with 0 and leaves the file as it was, so no name is ever used twice.
    const file = `/data/local/tmp/fillip-${randomUUID()}.xml`;
    const dump = ['uiautomator', 'dump', file];
    const { stdout, stderr } = await this.shell.run([dump, ['cat', file], ['rm', '-f', file]], signal);
    const printed = stdout.toString();
    const start = printed.search(/<\?xml|<hierarchy/);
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
