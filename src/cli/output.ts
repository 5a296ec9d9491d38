import type { Command } from 'commander';

export function wantsJson(command: Command): boolean {
  return command.optsWithGlobals().json === true;
}

/** Prints a command's result: as JSON under `--json`, and else for a person. */
export function printResult(command: Command, data: unknown, text: () => string): void {
  process.stdout.write(`${wantsJson(command) ? JSON.stringify(data, null, 2) : text()}\n`);
}

/** Text from an app must not move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, character =>
    JSON.stringify(character)
      .slice(1, -1)
      .replace(/^[^\\]$/, '\uFFFD'),
  );
}

export function table(rows: readonly (readonly string[])[]): string {
  const cells = rows.map(row => row.map(printable));
  const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map(row => columnsOf(row[column] ?? ''))));
  const pad = (cell: string, column: number): string => cell + ' '.repeat((widths[column] ?? 0) - columnsOf(cell));
  return cells.map(row => row.map(pad).join('  ').trimEnd()).join('\n');
}

/** East Asian characters take two columns. */
function columnsOf(text: string): number {
  return text.length + (text.match(/[\u2E80-\uD7A3\uFF01-\uFF60]/g)?.length ?? 0);
}
