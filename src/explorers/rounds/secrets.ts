import { isUtf8 } from 'node:buffer';
import { kindAt, listFolder, pullFile, pushFile, removeFile } from '../../device/commands/files.js';
import type { Shell } from '../../device/commands/shell.js';
import { isUnmistakable } from '../../fill/masking/words.js';
import { standsAlone } from '../../support/word-edges.js';

const mask = '‹secret›';
/** Screenshots show what was typed, Ape's model stores it, and its event logs spell it out key by key. */
const beyondMasking = /\.(?:png|obj)$|^(?:produce|consume)\.log$/;

/** The user's values that an explorer was given, and which it prints and saves as it types them. */
export class Secrets {
  private readonly spellings = new Set<string>();

  get isEmpty(): boolean {
    return !this.spellings.size;
  }

  /** A value of one or two characters is in every text, and tells nobody anything. */
  add(value: string): void {
    const inJson = JSON.stringify(value).slice(1, -1);
    // Ape drops double quotes from a tree's texts, and Android's JSON escapes slashes.
    const plain = [value, value.replaceAll('"', ''), ...value.split(/\r?\n/)];
    const inXml = plain.map(text => text.replace(/[&<>"]/g, found => entities[found] ?? found));
    for (const text of [...plain, ...inXml, inJson, inJson.replaceAll('/', '\\/')])
      if (text.length >= 3) this.spellings.add(text);
  }

  redact(text: string): string {
    const longestFirst = [...this.spellings].sort((a, b) => b.length - a.length);
    return longestFirst.reduce(
      (redacted, spelling) =>
        redacted.replaceAll(spelling, (_, at: number) =>
          isUnmistakable(spelling) || standsAlone(redacted, at, at + spelling.length) ? mask : spelling,
        ),
      text,
    );
  }

  /** Leaves an explorer's results on the device, less the secrets. `deadline` gives one for each file. */
  async scrub(shell: Shell, folder: string, deadline: () => AbortSignal): Promise<void> {
    for (const name of await listFolder(shell, folder, deadline())) {
      const [path, signal] = [`${folder}/${name}`, deadline()];
      if (beyondMasking.test(name)) await removeFile(shell, path, signal);
      else if ((await kindAt(shell, path, signal)) === 'folder') await this.scrub(shell, path, deadline);
      else await this.scrubFile(shell, path, signal);
    }
  }

  private async scrubFile(shell: Shell, path: string, signal: AbortSignal): Promise<void> {
    const content = await pullFile(shell, path, signal);
    if (!content || ![...this.spellings].some(spelling => content.includes(spelling))) return;
    if (isUtf8(content)) await pushFile(shell, path, Buffer.from(this.redact(content.toString())), signal);
    else await removeFile(shell, path, signal);
  }
}

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
