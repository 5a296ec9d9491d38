import { hasKeysFor, press, typeKeys } from '../commands/input.js';
import type { Shell } from '../commands/shell.js';
import { screenNotReady, type Backend } from './backend.js';
import { AppiumServer } from './appium-server.js';

/** Reads and sets text through Appium's UiAutomator2 server, which knows hints, errors, limits and toasts. */
export class AppiumBackend implements Backend {
  readonly name = 'appium';
  /** The server may be set to dump the topmost window. */
  private mayDumpTopmost = false;

  private constructor(
    private readonly shell: Shell,
    private readonly server: AppiumServer,
  ) {}

  static async start(shell: Shell, signal: AbortSignal): Promise<AppiumBackend> {
    const server = new AppiumServer(shell);
    try {
      await server.start(signal);
    } catch (error) {
      await server.stop();
      throw error;
    }
    return new AppiumBackend(shell, server);
  }

  async dump(signal: AbortSignal): Promise<string> {
    await this.useTopmost(false, signal);
    return this.source(signal);
  }

  /** `enableMultiWindows` would bring the keyboard and the system's bars too, with no word on which window is which. */
  async dumpTopmost(signal: AbortSignal): Promise<string> {
    await this.useTopmost(true, signal);
    return this.source(signal);
  }

  typesUnicode(): Promise<boolean> {
    return Promise.resolve(true);
  }

  readyFor<T>(_text: string, task: () => Promise<T>): Promise<T> {
    return task();
  }

  async clear(_length: number, signal: AbortSignal): Promise<void> {
    await this.setText('', signal);
  }

  async write(text: string, pace: { slowly: boolean }, signal: AbortSignal): Promise<void> {
    // Setting text is not typing: some fields refuse it, and some only listen to keys.
    if (pace.slowly && hasKeysFor(text)) return this.shell.actAll(typeKeys(text, pace), signal);
    // The server takes a final backslash and "n" as an order to press Enter, so that "n" goes as a key.
    const endsInEscape = text.endsWith('\\n');
    const wasSet = await this.setText(endsInEscape ? text.slice(0, -1) : text, signal);
    if (wasSet && endsInEscape) await this.shell.actAll([press('end'), ...typeKeys('n', pace)], signal);
    if (!wasSet && hasKeysFor(text)) await this.shell.actAll(typeKeys(text, pace), signal);
  }

  release(): Promise<void> {
    return this.server.stop();
  }

  close(): Promise<void> {
    return this.release();
  }

  private async source(signal: AbortSignal): Promise<string> {
    const { value, error } = await this.server.call({ method: 'GET', path: '/source' }, signal);
    if (typeof value !== 'string') throw screenNotReady(`the Appium server answered "${error ?? 'nothing'}"`);
    return value;
  }

  /** A server too old to know the setting refuses it, and goes on with the active window. */
  private async useTopmost(isWanted: boolean, signal: AbortSignal): Promise<void> {
    if (!isWanted && !this.mayDumpTopmost) return;
    this.mayDumpTopmost = true;
    const body = { settings: { enableTopmostWindowFromActivePackage: isWanted } };
    await this.server.call({ method: 'POST', path: '/appium/settings', body }, signal);
    this.mayDumpTopmost = isWanted;
  }

  /** Whether the focused field agreed to it. */
  private async setText(text: string, signal: AbortSignal): Promise<boolean> {
    await this.useTopmost(false, signal);
    const { error } = await this.server.call({ method: 'POST', path: '/keys', body: { text, replace: true } }, signal);
    return !error;
  }
}
