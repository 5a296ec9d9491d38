import { containsPoint, type Bounds } from '../../src/screen/bounds.js';
import type { AppHost, Key, VirtualApp } from '../../src/simulator/app.js';
import type { View } from '../../src/simulator/view.js';

export const formPackage = 'dev.fillip.awkward.form';

export interface FieldSpec {
  /** Empty for a field that has none. */
  id: string;
  text?: string;
  hint?: string;
  top?: number;
  password?: boolean;
  maxLength?: number;
  /** Its place in a row of one-character boxes, which hand the focus on when full and back when empty. */
  box?: number;
  /** What the app makes of the content after each edit. */
  rewrite?: (text: string) => string;
  refusesSetText?: boolean;
  /** Runs after each edit. */
  watch?: (app: FormApp) => void;
}

/** One screen of fields that each test makes as awkward as it needs. Back closes it, like a dialog. */
export class FormApp implements VirtualApp {
  readonly packageName = formPackage;
  readonly label = 'Form';
  readonly launchActivity = `${formPackage}/.FormActivity`;
  readonly activity = this.launchActivity;
  readonly gestures: string[] = [];
  host!: AppHost;
  title = 'Form';
  /** Whether it scrolls the focused field out from under the keyboard. */
  pans = false;
  private fields: (FieldSpec & { text: string })[] = [];
  private focus = -1;
  private caret = 0;
  private allSelected = false;
  private scroll = 0;

  show(...fields: FieldSpec[]): void {
    this.fields = fields.map(field => ({ text: '', ...field }));
    this.focus = -1;
  }

  get texts(): string[] {
    return this.fields.map(({ text }) => text);
  }

  /** The field as a caller would name it now. */
  target(index = 0): { bounds: Bounds; resourceId: string } {
    const { id, box, top = box === undefined ? 200 + index * 200 : 200 } = this.fields[index];
    const [left, right] = box === undefined ? [40, 1040] : [40 + box * 160, 180 + box * 160];
    return {
      bounds: [left, top - this.scroll, right, top - this.scroll + 140],
      resourceId: id && `${formPackage}:id/${id}`,
    };
  }

  async launch(host: AppHost): Promise<void> {
    this.host = host;
  }

  async stop(): Promise<void> {
    this.focus = -1;
  }

  async clearData(): Promise<void> {
    this.show();
  }

  async view(): Promise<View> {
    const fields = this.fields.map(({ text, hint, password = false, maxLength }, index) => ({
      ...{ className: 'android.widget.EditText', editable: true, clickable: true, text, hint, password, maxLength },
      key: String(index),
      id: this.target(index).resourceId,
      bounds: this.target(index).bounds,
      focused: index === this.focus,
    }));
    const title: View = { className: 'android.widget.TextView', text: this.title, bounds: [40, 20, 1040, 100] };
    return { className: 'android.widget.FrameLayout', bounds: [0, 0, 1080, 2400], children: [title, ...fields] };
  }

  async resize(height: number): Promise<void> {
    this.scroll = 0;
    if (this.pans && this.focus >= 0) this.scroll = Math.max(0, this.target(this.focus).bounds[3] - height);
  }

  async tap(x: number, y: number): Promise<void> {
    this.gestures.push(`tap ${x},${y}`);
    const index = this.fields.findIndex((_, at) => containsPoint(this.target(at).bounds, [x, y]));
    if (index >= 0) this.moveFocus(index);
  }

  async longTap(x: number, y: number): Promise<void> {
    this.gestures.push(`long tap ${x},${y}`);
  }

  async swipe(fromX: number, fromY: number, toX: number, toY: number): Promise<void> {
    this.gestures.push(`swipe ${fromX},${fromY} ${toX},${toY}`);
  }

  async pressKey(key: Key): Promise<boolean> {
    if (key === 'enter' || key === 'tab') this.gestures.push(key);
    const field = this.fields[this.focus];
    if (!field || key === 'back') return false;
    if (key === 'delete' && !field.text && field.box) {
      this.moveFocus(this.focus - 1);
      return this.pressKey(key);
    }
    const lineEnd = field.text.indexOf('\n', this.caret);
    if (key === 'select-all') this.allSelected = true;
    else if (key === 'left') this.caret = Math.max(0, this.caret - 1);
    else if (key === 'move-end') this.caret = lineEnd < 0 ? field.text.length : lineEnd;
    else if (key === 'delete') this.edit(Math.max(0, this.caret - 1), this.caret, '');
    else if (key === 'forward-delete') this.edit(this.caret, this.caret + 1, '');
    return true;
  }

  async type(text: string): Promise<void> {
    for (const character of text) this.edit(this.caret, this.caret, character);
  }

  async setText(view: View, text: string): Promise<boolean> {
    if (this.fields[Number(view.key)].refusesSetText) return false;
    this.edit(0, Infinity, text);
    return true;
  }

  private edit(from: number, to: number, insert: string): void {
    const field = this.fields[this.focus];
    if (!field) return;
    const [head, tail] = this.allSelected ? ['', ''] : [field.text.slice(0, from), field.text.slice(to)];
    const { maxLength = field.box === undefined ? Infinity : 1, rewrite = (text: string) => text } = field;
    field.text = rewrite(head + insert + tail).slice(0, maxLength);
    this.caret = Math.max(0, field.text.length - tail.length);
    this.allSelected = false;
    if (insert && field.box !== undefined && this.fields[this.focus + 1]) this.moveFocus(this.focus + 1);
    field.watch?.(this);
  }

  private moveFocus(index: number): void {
    this.focus = index;
    this.caret = this.fields[index].text.length;
    this.allSelected = false;
  }
}
