import { clamp } from '../../support/clamp.js';
import type { Key } from '../app.js';
import { admits } from './input-types.js';

export interface EditorOptions {
  inputType: number;
  maxLength?: number | undefined;
  /** Shows a space after every so many characters, as card fields do. */
  groupsOf?: number | undefined;
}

/** The content and caret of one text box. */
export class Editor {
  private characters: string[] = [];
  private caret = 0;
  private allSelected = false;

  constructor(readonly options: EditorOptions) {}

  /** Without the spaces that grouping adds. */
  get value(): string {
    return this.characters.join('');
  }

  get text(): string {
    const { groupsOf } = this.options;
    return this.characters
      .map((character, at) => (groupsOf && at && at % groupsOf === 0 ? ` ${character}` : character))
      .join('');
  }

  /** False when the character is dropped. */
  insert(character: string): boolean {
    return admits(this.options.inputType, character) && this.add(character);
  }

  /** As accessibility's set-text action does on Android: it obeys the length limit, but not the input type. */
  replace(text: string): void {
    this.characters = [];
    this.moveTo(0);
    for (const character of text) this.add(character);
  }

  private add(character: string): boolean {
    const { maxLength = Infinity, groupsOf } = this.options;
    if (groupsOf && character === ' ') return false;
    if (this.allSelected) this.replace('');
    this.characters.splice(this.caret, 0, character);
    const fits = this.text.length <= maxLength;
    if (fits) this.caret++;
    else this.characters.splice(this.caret, 1);
    return fits;
  }

  press(key: Key): void {
    switch (key) {
      case 'select-all':
        this.allSelected = true;
        break;
      case 'delete':
        this.remove(this.caret - 1);
        break;
      case 'forward-delete':
        this.remove(this.caret);
        break;
      case 'left':
      case 'right':
        this.moveTo(this.caret + (key === 'left' ? -1 : 1));
        break;
      default:
        this.moveTo(key === 'move-home' ? 0 : Infinity);
    }
  }

  private remove(at: number): void {
    if (this.allSelected) this.characters = [];
    else if (at >= 0) this.characters.splice(at, 1);
    this.moveTo(at);
  }

  private moveTo(position: number): void {
    this.caret = clamp(position, 0, this.characters.length);
    this.allSelected = false;
  }
}
