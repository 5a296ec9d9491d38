/** A program and its arguments, none of them quoted. */
export type Command = readonly string[];

/** The only way from text to a shell line: whatever a word holds, the program gets it as one argument. */
export function commandLine(command: Command): string {
  return command.map(quote).join(' ');
}

function quote(word: string): string {
  if (word.includes('\0')) throw new RangeError('A shell argument cannot hold a NUL character.');
  return /^[\w./:,+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
