import { centreOf } from '../../screen/bounds.js';
import type { Screen, Widget } from '../../screen/screen.js';
import { readHierarchy, type Backend } from '../backends/backend.js';
import { deleteCharacters, press, tap } from '../commands/input.js';
import { focusedField, hideKeyboard, isKeyboardAskedFor } from '../commands/keyboard.js';
import type { Shell } from '../commands/shell.js';
import { DeviceError } from '../errors.js';
import { openList, suggests } from '../suggestions.js';
import { boxesAround, findAgain, focusedInput, hasFocus, successorOf, type Sighting } from './locate.js';

export interface Tools {
  shell: Shell;
  backend: Backend;
  /** Before Android 8 a password field reports no text at all, not even bullets. */
  hidesPasswords: boolean;
}

const longestPassword = 64;

/** Works on one field under one deadline, and keeps track of it while the screen moves. */
export class FieldEditor {
  /** From the keyboard, for dumps that do not tell a hint from text. */
  private hint = '';

  constructor(
    private readonly tools: Tools,
    public seen: Sighting,
    private readonly signal: AbortSignal,
  ) {}

  get content(): string {
    return this.contentOf(this.seen.field);
  }

  get isUnreadable(): boolean {
    return this.tools.hidesPasswords && this.seen.field.password;
  }

  /** An empty field reports its hint as its text. */
  contentOf({ text, hint, showingHint }: Widget): string {
    return (showingHint ?? (text === hint || text === this.hint)) ? '' : text;
  }

  async focus(): Promise<void> {
    if (!hasFocus(this.seen.field)) await this.tap();
    const { text, showingHint } = this.seen.field;
    if (text && showingHint === undefined) this.hint = (await focusedField(this.tools.shell, this.signal))?.hint ?? '';
  }

  /** Afterwards, the Back that puts the keyboard away would close the suggestions that the text has brought up. */
  async makeRoomForSuggestions(): Promise<void> {
    const { shell, backend } = this.tools;
    if (backend.dumpTopmost && suggests(this.seen.field) && (await hideKeyboard(shell, this.signal)))
      await this.follow();
  }

  /** A keyboard app takes no text while it is put away. */
  async raiseKeyboard(): Promise<void> {
    if (!(await isKeyboardAskedFor(this.tools.shell, this.signal))) await this.tap();
  }

  /** What then remains is a placeholder, a fixed prefix, or a failure. Reading the new text back tells which. */
  async clear(): Promise<void> {
    const { shell, backend } = this.tools;
    // Delete in an empty code box would wipe the box before it.
    if (this.isUnreadable && !boxesAround(this.seen).length)
      await shell.actAll(deleteCharacters(longestPassword), this.signal);
    if (!this.content) return;
    await backend.clear(this.content.length, this.signal);
    await this.follow();
    for (let before = Infinity; this.content && this.content.length < before;) {
      before = this.content.length;
      await this.focus();
      await shell.actAll(deleteCharacters(before), this.signal);
      await this.follow();
    }
    await this.focus();
  }

  /** What looks like the hint may be text that spells it, unless the dump says which it is. */
  async clearLookAlikeOfHint(): Promise<void> {
    const { text, showingHint } = this.seen.field;
    if (!this.content && showingHint === undefined && !boxesAround(this.seen).length && text)
      await this.tools.shell.actAll(deleteCharacters(text.length), this.signal);
  }

  /** Whether the field is still on the screen afterwards. */
  async write(text: string, pace: { slowly: boolean }): Promise<boolean> {
    await this.tools.backend.write(text, pace, this.signal);
    const seen = findAgain(this.seen, await this.look());
    if (seen) this.seen = seen;
    return seen !== undefined;
  }

  /** For a field that has just been tapped. */
  async followTap(): Promise<void> {
    // Two looks, since the first may come before the app has moved the focus.
    const focused = (await this.findFocus()) ?? (await this.findFocus());
    if (!focused) throw typingFailed('The field did not take the focus when it was tapped.');
    this.seen = focused;
  }

  private async tap(): Promise<void> {
    const { shell, backend } = this.tools;
    if (await openList(backend, this.seen.screen, this.signal)) await shell.act(press('back'), this.signal);
    if (mayBeUnderKeyboard(this.seen) && (await hideKeyboard(shell, this.signal))) await this.follow();
    await shell.act(tap(centreOf(this.seen.field.bounds)), this.signal);
    await this.followTap();
  }

  private async findFocus(): Promise<Sighting | undefined> {
    const screen = await this.look();
    const seen = findAgain(this.seen, screen, { tapped: true });
    if (!seen) return successorOf(this.seen, screen);
    if (hasFocus(seen.field)) return seen;
    // Some toolkits never set the flag. The keyboard is then the only sign.
    return !focusedInput(screen) && (await isKeyboardAskedFor(this.tools.shell, this.signal)) ? seen : undefined;
  }

  private async follow(): Promise<void> {
    const seen = findAgain(this.seen, await this.look());
    if (!seen) throw typingFailed('The field left the screen before the text was typed.');
    this.seen = seen;
  }

  private async look(): Promise<Screen> {
    return (await readHierarchy(this.tools.backend, this.signal)).screen;
  }
}

/** A dump lists covered fields like any other, and a tap there would press a key. Only the top is sure to be free. */
function mayBeUnderKeyboard({ screen, field }: Sighting): boolean {
  const [, , right, bottom] = screen.bounds;
  return right > bottom || centreOf(field.bounds)[1] > bottom * 0.4;
}

export function typingFailed(message: string): DeviceError {
  return new DeviceError(
    'typing-failed',
    message,
    'Check that the field is editable and that nothing covers it. The other back end may get through.',
  );
}
