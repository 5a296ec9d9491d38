/** Ways in which real devices misbehave. All are off at first, and each can be switched at any time. */
export class Faults {
  /** An endless animation: `uiautomator dump` gives up, and leaves the old file. */
  neverIdle = false;
  /** So many of the next dumps find no window. */
  nullRoots = 0;
  /** Taps on fields do not move the focus. */
  focusStuck = false;
  /** Typing and set-text report success and change nothing. */
  typingLost = false;
  /** `ime set` reports success and the previous keyboard stays active. */
  keyboardStuck = false;
  /** Every Nth character of one typing call is lost, so shorter calls arrive whole. 0 is off. */
  dropEvery = 0;
  /** `input keycombination` is an unknown command, and exits 0 all the same. */
  noKeyCombination = false;
  /** As with a hardware keyboard: none shows, so BACK goes to the app and closes its dialog. */
  noSoftKeyboard = false;
  /** As Gboard on an Android 15 emulator: its sheet about the stylus takes the keys, until handwriting is turned off. */
  stylusSheet = false;
  /** As an emulator with `hw.keyboard=no`: Monkey refuses to start unless it is to press no system keys. */
  noSystemKeys = false;
  /** A tap leaves the caret in the middle of a field's text. */
  caretInMiddle = false;
  /** Milliseconds that a command waits before it runs, by how it starts: `{ 'input text': 500 }`. `Infinity` hangs. */
  delays: Record<string, number> = {};

  reset(): void {
    Object.assign(this, new Faults());
  }
}
