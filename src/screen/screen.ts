import type { Role } from '../support/role.js';
import type { Bounds } from './bounds.js';

export type ScreenFormat =
  'uiautomator' | 'appium' | 'droidbot' | 'rico' | 'xcuitest' | 'dumpsys' | 'ape' | 'maestro' | 'droidrun';

export type { Role };

/** What a dump says of one widget. Text that it does not give is empty. */
export interface WidgetProperties {
  role: Role;
  className: string;
  packageName: string;
  resourceId: string;
  text: string;
  description: string;
  bounds: Bounds;
  visible: boolean;
  enabled: boolean;
  clickable: boolean;
  longClickable: boolean;
  focusable: boolean;
  focused: boolean;
  checkable: boolean;
  checked: boolean;
  selected: boolean;
  scrollable: boolean;
  password: boolean;
  /** Undefined where the format cannot say; empty where it says that there is none. */
  hint?: string | undefined;
  showingHint?: boolean | undefined;
  /** Android's `InputType` bits. */
  inputType?: number | undefined;
  maxLength?: number | undefined;
  multiline?: boolean | undefined;
  error?: string | undefined;
  invalid?: boolean | undefined;
}

export interface Widget extends Readonly<WidgetProperties> {
  /** Its place in `Screen.widgets`. */
  readonly index: number;
  /** The index of its last descendant, or its own. */
  readonly lastIndex: number;
  readonly depth: number;
  readonly parent: Widget | undefined;
  readonly children: readonly Widget[];
}

export interface Screen {
  readonly format: ScreenFormat;
  /** In document order, all windows together. */
  readonly widgets: readonly Widget[];
  readonly bounds: Bounds;
  readonly packageName: string;
  readonly appName: string;
  readonly activity: string;
  readonly fragments: readonly string[];
}

/** True also for the widget itself. */
export function isWithin(widget: Widget, container: Widget): boolean {
  return widget.index >= container.index && widget.index <= container.lastIndex;
}

/** Some tools put all windows under one root, where only its package marks each. */
export function isWindow({ parent, packageName }: Widget): boolean {
  return !parent || (!parent.parent && packageName !== parent.packageName);
}

export function descendantsOf(screen: Screen, widget: Widget): Widget[] {
  return screen.widgets.slice(widget.index + 1, widget.lastIndex + 1);
}

/** The nearest ancestor that passes the test, at most `levels` up. */
export function ancestorOf(widget: Widget, test: (ancestor: Widget) => boolean, levels = Infinity): Widget | undefined {
  for (let at = widget.parent; at && widget.depth - at.depth <= levels; at = at.parent) if (test(at)) return at;
  return undefined;
}

export function commonAncestor(a: Widget, b: Widget): Widget | undefined {
  return isWithin(b, a) ? a : ancestorOf(a, ancestor => isWithin(b, ancestor));
}

/** `com.shop:id/email` gives `email`. Compose tags and HTML ids have no prefix to drop. */
export function idNameOf({ resourceId }: Pick<Widget, 'resourceId'>): string {
  const prefix = resourceId.indexOf(':id/');
  return prefix < 0 ? resourceId : resourceId.slice(prefix + ':id/'.length);
}
