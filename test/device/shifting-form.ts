import { containsPoint, type Bounds } from '../../src/screen/bounds.js';
import type { Key, VirtualApp } from '../../src/simulator/app.js';
import type { View } from '../../src/simulator/view.js';

export interface Row {
  name: string;
  /** A button takes the focus, and a space or a tap presses it. */
  isButton?: boolean;
  /** What the device can tell the field by. */
  namedBy?: 'id' | 'hint' | 'both' | 'nothing';
  password?: boolean;
  text?: string;
  maxLength?: number;
  /** The row that comes in below it at the first key: an error, or one more control. */
  brings?: Row | 'error';
  /** Where Tab goes in place of the next row. */
  tabsTo?: string;
  /** It takes no key until it has been tapped. */
  needsTap?: boolean;
}

const rowHeight = 130;

/** Rows of one height, so that after any shift another control lies exactly where a field was. */
export class ShiftingForm implements VirtualApp {
  readonly packageName = 'dev.fillip.shifting';
  readonly label = 'Form';
  readonly launchActivity = `${this.packageName}/.FormActivity`;
  readonly activity = this.launchActivity;
  readonly pressed: string[] = [];
  /** All that each field was ever sent. */
  readonly received: Record<string, string> = {};
  readonly rows: (Row | 'error')[];
  private focus: Row | undefined;
  private shift = 0;

  /** `rowsUnderKeyboard` is how far the form moves when the keyboard opens. */
  constructor(
    rows: Row[],
    private readonly rowsUnderKeyboard = 1,
  ) {
    this.rows = structuredClone(rows);
  }

  get texts(): Record<string, string> {
    return Object.fromEntries(this.controls.filter(row => !row.isButton).map(({ name, text = '' }) => [name, text]));
  }

  private get controls(): Row[] {
    return this.rows.filter(row => row !== 'error');
  }

  async launch(): Promise<void> {}
  async stop(): Promise<void> {}
  async clearData(): Promise<void> {}
  async longTap(): Promise<void> {}
  async swipe(): Promise<void> {}

  async view(): Promise<View> {
    const children = this.rows.map((row, at): View => {
      const bounds = this.boundsAt(at);
      if (row === 'error') return { className: 'android.widget.TextView', text: 'Too short', bounds };
      const { name, namedBy = 'both', text = '', password = false } = row;
      const common = { key: name, bounds, clickable: true, focused: row === this.focus };
      if (row.isButton) return { ...common, className: 'android.widget.Button', text: name };
      const id = ['id', 'both'].includes(namedBy) ? `${this.packageName}:id/${name}` : undefined;
      const hint = ['hint', 'both'].includes(namedBy) ? `Your ${name}` : undefined;
      return { ...common, className: 'android.widget.EditText', editable: true, id, hint, text, password };
    });
    return { className: 'android.widget.FrameLayout', bounds: [0, 0, 1080, 2400], children };
  }

  async resize(height: number): Promise<void> {
    this.shift = height < 2400 ? this.rowsUnderKeyboard : 0;
  }

  async tap(x: number, y: number): Promise<void> {
    const row = this.rows.find((_, at) => containsPoint(this.boundsAt(at), [x, y]));
    if (!row || row === 'error') return;
    if (row.isButton) this.pressed.push(row.name);
    else this.focus = Object.assign(row, { needsTap: false });
  }

  async pressKey(key: Key): Promise<boolean> {
    const { focus, controls } = this;
    if (!focus || key === 'back') return false;
    const next = controls.find(({ name }) => name === focus.tabsTo) ?? controls[controls.indexOf(focus) + 1];
    if (key === 'tab') this.focus = next ?? controls[0];
    if (key === 'delete') focus.text = focus.text?.slice(0, -1);
    if (key === 'enter' && focus.isButton) this.pressed.push(focus.name);
    return true;
  }

  async type(text: string): Promise<void> {
    const { focus } = this;
    if (!focus || !text || focus.needsTap) return;
    if (focus.isButton) return void (text.includes(' ') && this.pressed.push(focus.name));
    this.received[focus.name] = (this.received[focus.name] ?? '') + text;
    focus.text = ((focus.text ?? '') + text).slice(0, focus.maxLength);
    if (focus.brings) this.rows.splice(this.rows.indexOf(focus) + 1, 0, focus.brings);
    focus.brings = undefined;
  }

  async setText(_: View, text: string): Promise<boolean> {
    if (this.focus) this.focus.text = '';
    await this.type(text);
    return true;
  }

  private boundsAt(at: number): Bounds {
    const top = 300 + (at - this.shift) * rowHeight;
    return [40, top, 1040, top + rowHeight];
  }
}
