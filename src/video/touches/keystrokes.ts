import { heightOf, onSameLine, union, widthOf, type Bounds } from '../../screen/bounds.js';
import { side } from './spot.js';

/** Text that grew along a line while all else stood still, as it does under an emulator's hardware keyboard. */
export interface Keystrokes {
  /** The stamps of the frame before the first, and of the frame with the last. */
  before: number;
  after: number;
  bounds: Bounds;
}

interface Run extends Keystrokes {
  /** Where the latest change began. */
  caret: number;
  strokes: number;
}

/** In microseconds. What slides changes in every frame, and nobody types that fast. */
const minInterval = 45_000;

export class KeystrokeWatch {
  private readonly found: Keystrokes[] = [];
  private run: Run | undefined;
  private lastChange = -Infinity;

  /** Takes the bounds of all that changed in a frame. */
  see(bounds: Bounds, stamp: number, before: number): void {
    const isSudden = stamp - this.lastChange >= minInterval;
    this.lastChange = stamp;
    const isLine = heightOf(bounds) >= side / 100 && heightOf(bounds) <= side / 11 && bounds[1] > side / 18;
    if (!isLine || !isSudden) return;
    if (this.run && !(onSameLine(this.run.bounds, bounds) && stamp - this.run.after < 10e6)) this.close();
    const run = (this.run ??= { before, after: stamp, bounds, caret: bounds[0], strokes: 0 });
    // A caret that blinks is no keystroke.
    if (widthOf(bounds) < side / 100) return;
    if (bounds[0] > run.caret + 2 && bounds[0] < run.caret + side / 4) run.strokes++;
    Object.assign(run, { after: stamp, caret: bounds[0], bounds: union([run.bounds, bounds]) });
  }

  finish(): Keystrokes[] {
    this.close();
    return this.found;
  }

  private close(): void {
    if (this.run && this.run.strokes >= 2) this.found.push(this.run);
    this.run = undefined;
  }
}
