import { DeviceError, hasCode } from '../errors.js';
import { poll } from '../waiting.js';
import { chunks } from './input.js';
import type { Shell } from './shell.js';

const id = 'com.android.adbkeyboard/.AdbIME';
const charactersPerBroadcast = 500;

/** ADBKeyBoard, an input method that types whatever is broadcast to it, but only while it is the selected one. */
export class AdbKeyboard {
  private borrowed: { from: string; wasEnabled: boolean } | undefined;

  constructor(private readonly shell: Shell) {}

  async isInstalled(signal: AbortSignal): Promise<boolean> {
    return (await this.shell.read(['ime', 'list', '-a', '-s'], signal)).includes(id);
  }

  async select(signal: AbortSignal): Promise<void> {
    const from = await this.selected(signal);
    if (from === id) return;
    this.borrowed ??= { from, wasEnabled: (await this.shell.read(['ime', 'list', '-s'], signal)).includes(id) };
    try {
      await this.shell.act(['ime', 'enable', id], signal);
      await this.shell.act(['ime', 'set', id], signal);
    } catch (error) {
      if (!hasCode(error, 'command-failed')) throw error;
    }
    // The broadcast reports success whether or not anything hears it.
    if (await poll(async () => (await this.selected(signal)) === id, { tries: 5, pauseMs: 100 }, signal)) return;
    throw new DeviceError(
      'cannot-type',
      'ADBKeyBoard is installed, but the device would not make it the active keyboard.',
      "Turn it on in the device's keyboard settings, or use the appium back end.",
    );
  }

  async type(text: string, signal: AbortSignal): Promise<void> {
    for (const chunk of chunks(Array.from(text), charactersPerBroadcast)) {
      const encoded = Buffer.from(chunk.join('')).toString('base64');
      await this.shell.act(['am', 'broadcast', '-a', 'ADB_INPUT_B64', '--es', 'msg', encoded], signal);
    }
  }

  /** Puts the user's keyboard back. If this fails, the next call tries again. */
  async restore(signal: AbortSignal): Promise<void> {
    if (!this.borrowed) return;
    const { from, wasEnabled } = this.borrowed;
    if (from.includes('/')) await this.shell.act(['ime', 'set', from], signal);
    if (!wasEnabled) await this.shell.act(['ime', 'disable', id], signal);
    this.borrowed = undefined;
  }

  private async selected(signal: AbortSignal): Promise<string> {
    return (await this.shell.read(['settings', 'get', 'secure', 'default_input_method'], signal)).trim();
  }
}
