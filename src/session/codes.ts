import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { Reader } from '../context/language/reading.js';
import { asciiDigits } from '../context/language/words.js';

/** The one-time code in a message, if it has one. `isKnownSource` takes any number of the right length for one. */
export function codeIn(message: string, isKnownSource = false): string | undefined {
  const text = asciiDigits(message.slice(0, 2000));
  const reading = new Reader([text.slice(0, 200)], 'en').read(text);
  const speaksOfCode = (['otp', 'code', 'pin', 'password'] as const).some(kind => reading.has('fields', kind));
  if (!isKnownSource && !speaksOfCode) return undefined;
  // Not part of a date, a time, a price or a phone number.
  const numbers =
    text.match(/(?<![\d+\p{Sc}*]|\d[ .,:/-]|\p{Sc} )(?:\d{4,8}|\d{3}[ -]\d{3})(?!\d|[.:/-]\d|,\d{2,3}(?!\d))/gu) ?? [];
  const codes = numbers.map(number => number.replace(/\D/, ''));
  const code = codes.find(code => code.length === 6) ?? codes.find(code => !/^20\d\d$/.test(code)) ?? codes[0];
  return code ?? (isKnownSource ? /^\s*([\w-]{4,12})\s*$/.exec(text)?.[1] : undefined);
}

/** Runs the user's own command. What it should know comes in variables, so that no app's text becomes part of it. */
export async function runCodeCommand(
  command: string,
  variables: Record<string, string>,
  signal: AbortSignal,
): Promise<string | undefined> {
  try {
    const { stdout } = await promisify(exec)(command, {
      env: { ...process.env, ...variables },
      signal,
      maxBuffer: 2 ** 16,
    });
    return codeIn(stdout, true);
  } catch {
    // A command that polls a mailbox fails until the message is there.
    return undefined;
  }
}
