import type { Key, VirtualApp } from '../app.js';
import type { Faults } from '../faults.js';
import { focusedField, viewAt, type View } from '../view.js';
import { appKeys, characterKeys, keyCodes } from './key-codes.js';
import type { Keyboards } from './keyboards.js';
import type { Windows } from './windows.js';

/** A finger that moves less than this has not moved. */
const touchSlop = 21;

/** Carries touches and keys to whatever is in front, by way of the keyboard and the faults. */
export class Input {
  /** Called after each event has taken effect. */
  readonly listeners = new Set<() => Promise<void>>();

  constructor(
    private readonly windows: Windows,
    private readonly keyboards: Keyboards,
    private readonly faults: Faults,
  ) {}

  /** False with a hardware keyboard, and with an input method that draws nothing. */
  get hasKeysOnScreen(): boolean {
    return this.keyboards.drawsKeys && !this.faults.noSoftKeyboard;
  }

  async tap(x: number, y: number): Promise<void> {
    if (this.isOnKeyboard(y)) return this.type('qwertyuiop'.charAt((x / this.windows.display.width) * 10));
    if (!this.windows.app) return this.windows.tapSystemWindow(x, y).then(() => this.settle());
    await this.send(async app => {
      const onField = viewAt(await app.view(), x, y, view => view.editable && !view.disabled);
      if (onField && this.faults.focusStuck) return;
      await app.tap(x, y);
      const field = onField && focusedField(await app.view());
      if (!field) return;
      await this.windows.showKeyboard(this.hasKeysOnScreen);
      if (!this.faults.caretInMiddle) return;
      for (let step = 1; step <= (field.text ?? '').length / 2; step++) await app.pressKey('left');
    });
  }

  async longTap(x: number, y: number): Promise<void> {
    if (!this.isOnKeyboard(y)) await this.send(app => app.longTap(x, y));
  }

  /** A swipe that goes nowhere is a tap, or a long one if it lasts. */
  async swipe(fromX: number, fromY: number, toX: number, toY: number, milliseconds = 300): Promise<void> {
    if (Math.hypot(toX - fromX, toY - fromY) < touchSlop)
      return milliseconds < 400 ? this.tap(fromX, fromY) : this.longTap(fromX, fromY);
    if (!this.isOnKeyboard(fromY)) await this.send(app => app.swipe(fromX, fromY, toX, toY));
  }

  async pressKey(code: number): Promise<void> {
    const [key, character] = [appKeys.get(code), characterKeys.get(code)];
    const dismisses = code === keyCodes.BACK || code === keyCodes.ESCAPE;
    if (dismisses && (await this.windows.app?.popup?.())) await this.press('back');
    else if (dismisses && this.windows.keyboardShown) await this.send(() => this.windows.showKeyboard(false));
    else if (code === keyCodes.HOME) await this.windows.goHome().then(() => this.settle());
    else if (key) await this.press(key);
    else if (character) await this.type(character);
  }

  press(key: Key): Promise<void> {
    return this.send(async app => {
      if (!(await app.pressKey(key)) && key === 'back') await this.windows.stop(app.packageName);
    });
  }

  async type(text: string): Promise<void> {
    const { typingLost, dropEvery, stylusSheet } = this.faults;
    if (stylusSheet && this.keyboards.takesHandwriting) return;
    const arriving = Array.from(text).filter((_, index) => !dropEvery || (index + 1) % dropEvery !== 0);
    if (!typingLost) await this.send(app => app.type(arriving.join('')));
  }

  /** A keyboard's way to empty a field. It sends no key, so an empty code box does not pass it on to the one before. */
  async deleteSurroundingText(): Promise<void> {
    if (focusedField(await this.windows.view())?.text) await this.press('select-all').then(() => this.press('delete'));
  }

  async setText(field: View, text: string): Promise<boolean> {
    const done = this.faults.typingLost || (await this.windows.app?.setText(field, text));
    await this.settle();
    return done ?? false;
  }

  private isOnKeyboard(y: number): boolean {
    return this.windows.keyboardShown && y >= this.windows.keyboardTop;
  }

  private async send(event: (app: VirtualApp) => Promise<void>): Promise<void> {
    await this.windows.catchUp();
    if (this.windows.app) await event(this.windows.app);
    await this.settle();
  }

  private async settle(): Promise<void> {
    await this.windows.dying;
    if (!this.windows.keyboardShown || !focusedField(await this.windows.view())) await this.windows.showKeyboard(false);
    for (const listener of this.listeners) await listener();
  }
}
