import { containsPoint, type Bounds } from '../screen/bounds.js';

export interface Extent {
  width: number;
  height: number;
}

/** Unless a phone is given another. */
export const display = { width: 1080, height: 2400, density: 420 } as const;

/** A node as accessibility sees it, before a dump format has left anything out. Absent flags are false. */
export interface View {
  className: string;
  /** In screen pixels, already clipped to what shows. */
  bounds: Bounds;
  children?: View[];
  /** Tells this view from all others for as long as it lives, even when it moves. Never dumped. */
  key?: string;
  /** Inherited from the parent when absent. */
  packageName?: string;
  /** The whole resource id, such as `com.shop:id/email`. */
  id?: string | undefined;
  /** The real content: never the hint, and never bullets. */
  text?: string | undefined;
  hint?: string | undefined;
  description?: string | undefined;
  error?: string | undefined;
  /** Android's `InputType` bits. */
  inputType?: number | undefined;
  maxLength?: number | undefined;
  editable?: boolean;
  password?: boolean;
  /** Appium's dump holds this password in clear, as under the support library's TextInputLayout. */
  leaks?: boolean;
  /** Default: whether it can be edited, clicked or scrolled. */
  focusable?: boolean;
  focused?: boolean;
  disabled?: boolean;
  clickable?: boolean;
  longClickable?: boolean;
  checkable?: boolean;
  checked?: boolean;
  selected?: boolean;
  scrollable?: boolean;
}

/** In document order. */
export function flatten(view: View): View[] {
  return [view, ...(view.children ?? []).flatMap(flatten)];
}

export function focusedField(root: View): View | undefined {
  return flatten(root).find(view => view.editable && view.focused);
}

/** The topmost view under a finger that passes the test. */
export function viewAt(root: View, x: number, y: number, test: (view: View) => unknown): View | undefined {
  return flatten(root).findLast(view => containsPoint(view.bounds, [x, y]) && test(view));
}
