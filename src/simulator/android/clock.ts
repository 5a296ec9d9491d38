/** The device's time, in UTC. Waiting costs nothing here: it moves this clock ahead of its source. */
export class Clock {
  private skipped = 0;

  constructor(private readonly source: () => number) {}

  now(): number {
    return this.source() + this.skipped;
  }

  skip(milliseconds: number): void {
    this.skipped += Math.round(milliseconds);
  }
}
