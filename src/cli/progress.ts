import { printable } from './output.js';

/** A status line on stderr. A terminal has it redrawn in place; a log gets a line now and then. */
export class Progress {
  private status = '';
  private loggedAt = performance.now();
  private readonly isLive = process.stderr.isTTY;

  update(status: string): void {
    if (status === this.status) return;
    this.status = status;
    if (this.isLive) this.draw();
    else if (performance.now() - this.loggedAt > 10_000) {
      this.loggedAt = performance.now();
      this.say(status);
    }
  }

  /** Prints a line that stays, above the status. */
  say(line: string): void {
    process.stderr.write(`${this.isLive ? '\r\x1b[K' : ''}${printable(line.replaceAll('\t', '  '))}\n`);
    if (this.isLive) this.draw();
  }

  end(): void {
    this.status = '';
    if (this.isLive) this.draw();
  }

  private draw(): void {
    process.stderr.write(`\r\x1b[K${printable(this.status).slice(0, Math.max(0, (process.stderr.columns || 80) - 1))}`);
  }
}

/** `share` is from 0 to 1. */
export function bar(share: number): string {
  const percent = Math.floor(Math.min(1, share) * 100);
  return `[${'#'.repeat(percent / 5).padEnd(20)}] ${percent}%`;
}
