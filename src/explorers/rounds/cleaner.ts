import { randomUUID } from 'node:crypto';
import type { Duplex } from 'node:stream';
import { listFolder, pushFile, removeFile } from '../../device/commands/files.js';
import { commandLine, type Command } from '../../device/commands/quote.js';
import type { Shell } from '../../device/commands/shell.js';
import { Turns } from '../../device/waiting.js';
import type { BorrowedFiles } from './borrowed-files.js';

const scripts = '/data/local/tmp';
const scriptName = /^fillip-cleaner-[\da-f-]+\.sh$/;

/**
 * When a connection ends, adbd sends its shell SIGHUP and, in newer versions, closes its input. Either ends the
 * `read`, and the trap lets the shell live on to run the script.
 */
export function watcherOf(script: string): Command[] {
  return [
    ['trap', ':', 'HUP'],
    ['read', 'line'],
    ['sh', script],
  ];
}

/** Has the device itself remove the user's values, should Fillip be killed or the cable pulled in mid-round. */
export class Cleaner {
  private readonly script = `${scripts}/fillip-cleaner-${randomUUID()}.sh`;
  /** The explorer's results that are not yet masked. A script cannot mask them, so it deletes them. */
  private readonly folders = new Set<string>();
  private readonly turns = new Turns();
  private watcher: Duplex | undefined;
  private undoing: Command[] | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly files: BorrowedFiles,
  ) {}

  /** Runs the scripts that are still there, as after the device was switched off in mid-round. */
  static async catchUp(shell: Shell, signal: AbortSignal): Promise<void> {
    for (const name of await listFolder(shell, scripts, signal))
      if (scriptName.test(name)) await shell.run([['sh', `${scripts}/${name}`]], signal);
  }

  /** Call it before a value gets to the device. */
  watch(signal: AbortSignal): Promise<void> {
    return this.turns.take(async () => {
      this.undoing ??= await this.files.prepareUndoing(signal);
      await pushFile(this.shell, this.script, Buffer.from(this.text(this.undoing)), signal);
      if (this.watcher && !this.watcher.destroyed) return;
      const watcher = (this.watcher = await this.shell.spawn(watcherOf(this.script), signal));
      for (const event of ['end', 'error']) watcher.on(event, () => watcher.destroy());
      watcher.resume();
    }, signal);
  }

  /** Whether the folder is new to it, so that `watch` must be called again. */
  add(folder: string): boolean {
    return !this.folders.has(folder) && Boolean(this.folders.add(folder));
  }

  async spare(folder: string, signal: AbortSignal): Promise<void> {
    if (this.folders.delete(folder)) await this.watch(signal);
  }

  /** Unless Fillip has done all the tidying, the device does it now. */
  close(isTidy: boolean, signal: AbortSignal): Promise<void> {
    return this.turns.take(async () => {
      try {
        if (this.undoing && isTidy && !this.folders.size) await removeFile(this.shell, this.script, signal);
      } finally {
        this.watcher?.destroy();
      }
    }, signal);
  }

  private text(undoing: readonly Command[]): string {
    const lines: (readonly Command[])[] = [
      // The explorer is hung up on at the same moment, and writes until it is gone.
      [['sleep', '3']],
      [['rm', '-rf', ...this.folders, this.script]],
      [['logcat', '-b', 'main', '-c']],
      undoing,
    ];
    // In brackets, the shell reads it whole before it starts, so the script may be replaced or removed meanwhile.
    return `(${lines.map(commands => commands.map(commandLine).join(' && ')).join('; ')})\n`;
  }
}
