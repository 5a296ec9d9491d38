import { hasArea, widthOf } from '../screen/bounds.js';
import { isSystemPackage } from '../screen/packages.js';
import { ancestorOf, idNameOf, type Screen, type Widget } from '../screen/screen.js';
import { screenWords } from './language/screen-words.js';
import { tidy } from './language/words.js';

/** A piece of text that is on the screen. */
export interface Caption {
  widget: Widget;
  text: string;
}

// A label is never far from its field in the tree. Looking only this far keeps a screen's cost linear in its size.
const usualReach = 24;

/** What a person can see on a screen, arranged for finding neighbours. */
export class Layout {
  /** The app's visible widgets, without the status bar and the keyboard. */
  readonly shown: readonly Widget[];
  readonly captions: readonly Caption[];
  /** The text fields among `shown`, whatever their state. */
  readonly inputs: readonly Widget[];
  readonly dropdowns: readonly Widget[];
  /** About the height of a line of text with its margins. Distances are measured in it, as dumps differ in units. */
  readonly line: number;
  readonly reportsFocus: boolean;

  /** `wholePages` adds the controls of a web page that are scrolled away to `shown`. */
  constructor(
    readonly screen: Screen,
    wholePages = false,
  ) {
    const isOnPage = (widget: Widget): boolean => wholePages && isFormControl(widget) && isInPage(widget);
    this.shown = screen.widgets.filter(widget => (isOnScreen(widget) || isOnPage(widget)) && this.isOwn(widget));
    this.inputs = this.shown.filter(widget => widget.role === 'text-field');
    this.dropdowns = this.shown.filter(widget => widget.role === 'dropdown');
    const captions: Caption[] = [];
    for (const widget of this.shown) {
      const said = widget.role === 'text-field' || !isOnScreen(widget) ? '' : widget.text || widget.description;
      const text = said && tidy(said);
      if (text) captions.push({ widget, text });
    }
    this.captions = captions;
    this.line = (widthOf(screen.bounds) || 1080) / 16;
    this.reportsFocus = screen.widgets.some(widget => widget.focusable);
  }

  isOwn({ packageName }: Widget): boolean {
    return packageName === this.screen.packageName || !isSystemPackage(packageName);
  }

  captionsAround(widget: Widget): Caption[] {
    return around(this.captions, caption => caption.widget.index, widget.index);
  }

  inputsAround(widget: Widget): Widget[] {
    return around(this.inputs, input => input.index, widget.index).filter(input => input !== widget);
  }

  /** The first few captions inside a widget, its own included. */
  captionsWithin(widget: Widget): Caption[] {
    return this.captionsAround(widget).filter(
      ({ widget: { index } }) => index >= widget.index && index <= widget.lastIndex,
    );
  }
}

export function isOnScreen({ visible, bounds }: Widget): boolean {
  return visible && hasArea(bounds);
}

/** A dump often gives an app bar the class of a plain layout. */
export function isAppBar(widget: Widget): boolean {
  return widget.role === 'toolbar' || screenWords.appBarIds.has(idNameOf(widget));
}

/** A wheel, a day or an arrow of a picker. Android's clock also holds its dialog's buttons, which are not. */
export function isOfPicker(widget: Widget): boolean {
  return (
    !widget.resourceId.startsWith('android:id/button') &&
    Boolean(ancestorOf(widget, ({ role }) => role === 'picker', 8))
  );
}

export function isInPage(widget: Widget): boolean {
  return widget.role !== 'web-view' && documentOf(widget).role === 'web-view';
}

/** A drop-down is a plain view that takes focus. So is a link, but that has a description. */
function isFormControl({ role, checkable, focusable, clickable, description }: Widget): boolean {
  return (
    role === 'text-field' ||
    role === 'dropdown' ||
    checkable ||
    (role === 'other' && focusable && clickable && !description)
  );
}

/** The web page or else the window that a widget is in. A label never lies outside its field's. */
export function documentOf(widget: Widget): Widget {
  return ancestorOf(widget, ({ role, parent }) => role === 'web-view' || !parent) ?? widget;
}

/** The items nearest to a position in a list that is sorted by position. */
export function around<T>(
  items: readonly T[],
  positionOf: (item: T) => number,
  position: number,
  reach = usualReach,
): T[] {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (positionOf(items[middle] as T) < position) low = middle + 1;
    else high = middle;
  }
  return items.slice(Math.max(0, low - reach), low + reach);
}
