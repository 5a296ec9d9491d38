import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { once } from '../support/once.js';

// Windows consoles in the US, Western Europe and Russia, and the "ANSI" of Windows editors.
const codePages = once(() =>
  ['cp437', 'cp850', 'cp866', 'windows-1252', 'latin1'].map(name => {
    const bytes = Array.from({ length: 128 }, (_, offset) => 128 + offset);
    // Windows passes the bytes that a code page leaves undefined through as control characters.
    const character = (byte: number): string =>
      iconv.decode(Buffer.of(byte), name).replace('\uFFFD', String.fromCharCode(byte));
    return new Map(bytes.map(byte => [character(byte), byte]));
  }),
);

const foreignRun = /[\u0080-\uFFFF]+/g;

/**
 * Undoes what `adb … > file` does in PowerShell: UTF-8 bytes read in the console's code page, so that "í" became
 * "├¡". It applies only if every non-ASCII run is such UTF-8, which text in a real language practically never is.
 */
export function repairMojibake(text: string): string {
  if (Buffer.byteLength(text) === text.length) return text;
  let pages = undefined;
  for (const [run] of text.matchAll(foreignRun)) {
    if (run.length < 2) return text;
    pages = (pages ?? codePages()).filter(page => redecode(run, page) !== undefined);
    if (!pages.length) return text;
  }
  const page = pages?.[0];
  return page ? text.replace(foreignRun, run => redecode(run, page) ?? run) : text;
}

function redecode(run: string, page: Map<string, number>): string | undefined {
  const bytes = Buffer.alloc(run.length);
  for (let at = 0; at < run.length; at++) {
    const byte = page.get(run.charAt(at));
    if (byte === undefined) return undefined;
    bytes[at] = byte;
  }
  // Russian "тип" is, in its own code page, the UTF-8 of a Braille cell. No screen is written in those blocks.
  const text = isUtf8(bytes) ? bytes.toString() : undefined;
  return text === undefined || /[\u1800-\u1CFF\u2800-\u2AFF\u2C00-\u2E7F]/.test(text) ? undefined : text;
}
