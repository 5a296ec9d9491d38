import { classNameToWords } from '../../context/app-context.js';
import type { Field } from '../../context/fields/field.js';
import { findDialog } from '../../context/flow/dialogs.js';
import { isOnScreen, type Caption } from '../../context/layout.js';
import { titleOf } from '../../context/place.js';
import { allFieldsOf, type ScreenContext } from '../../context/screen-context.js';
import { heightOf, widthOf } from '../../screen/bounds.js';
import { ancestorOf, idNameOf, isWithin, type Widget } from '../../screen/screen.js';
import { isLong, type Name } from '../matching/profile.js';

/** The part of a screen that a person is looking at: an open drawer hides what the dump still lists behind it. */
export interface Front {
  kind: 'page' | 'dialog' | 'drawer' | 'overflow';
  widgets: readonly Widget[];
  captions: readonly Caption[];
  fields: readonly Field[];
  /** What the screen calls itself. */
  titles: Name[];
  ids: string[];
}

// The top of a screen is enough to label it, so these bound the work on a huge one.
const maxWidgets = 1000;
const maxCaptions = 120;
/** How surely each sort of text names the screen. */
const trustIn = { title: 1, className: 0.8, selectedTab: 0.7, heading: 0.6, lowTitle: 0.5 };
/** As shares of the screen. */
const drawerSize = { leastHeight: 0.75, leastWidth: 0.55, mostWidth: 0.93 };

export function frontOf(context: ScreenContext): Front {
  const { layout } = context;
  const shown = layout.shown.slice(0, maxWidgets).filter(isOnScreen);
  const isDialog = findDialog(context) !== undefined;
  const drawer = isDialog ? undefined : shown.findLast(widget => isDrawer(widget, context));
  const panel = drawer ?? shown.findLast(({ role }) => role === 'dialog');
  const isInFront = ({ widget }: { widget: Widget }): boolean => !panel || isWithin(widget, panel);
  const widgets = shown.filter(widget => isInFront({ widget }));
  const captions = layout.captions.filter(isInFront).slice(0, maxCaptions);
  const kind = drawer ? 'drawer' : !isDialog ? 'page' : isOverflow(widgets[0]) ? 'overflow' : 'dialog';
  return {
    kind,
    widgets,
    captions,
    fields: allFieldsOf(context).filter(isInFront),
    titles: kind === 'page' ? pageTitles(captions, context) : kind === 'dialog' ? dialogTitles(captions) : [],
    ids: [...new Set(widgets.map(idNameOf).filter(Boolean))],
  };
}

/** A tall panel at one side that leaves a strip of the screen free. */
function isDrawer({ bounds, parent, index, lastIndex }: Widget, { screen }: ScreenContext): boolean {
  const share = widthOf(bounds) / widthOf(screen.bounds);
  const isAtSide = bounds[0] === screen.bounds[0] || bounds[2] === screen.bounds[2];
  const isTall = heightOf(bounds) > heightOf(screen.bounds) * drawerSize.leastHeight;
  const isOutermost = parent !== undefined && widthOf(parent.bounds) > widthOf(bounds);
  return (
    isAtSide &&
    isTall &&
    isOutermost &&
    share > drawerSize.leastWidth &&
    share < drawerSize.mostWidth &&
    lastIndex - index > 5
  );
}

/** A narrow window that hangs from the top right corner. */
function isOverflow(window: Widget | undefined): boolean {
  if (!window) return false;
  const [left, top] = window.bounds;
  return left > widthOf(window.bounds) / 3 && top < widthOf(window.bounds) / 2;
}

function dialogTitles(captions: readonly Caption[]): Name[] {
  return captions
    .filter(({ widget }) => !widget.clickable)
    .slice(0, 1)
    .map(({ text }) => ({ text, trust: trustIn.title }));
}

function pageTitles(captions: readonly Caption[], { layout, screen, app, forms }: ScreenContext): Name[] {
  const isHigh = ({ widget }: Caption): boolean => widget.bounds[1] - screen.bounds[1] < layout.line * 4;
  const isPlain = ({ widget, text }: Caption): boolean =>
    widget.text !== '' && !widget.clickable && !isLong(text) && !ancestorOf(widget, at => at.clickable, 2);
  const title = titleOf(layout);
  const page = captions.findLast(({ widget }) => widget.role === 'web-view');
  const named = (trust: number, texts: readonly (string | undefined)[]): Name[] =>
    texts.flatMap(text => (text ? [{ text, trust }] : []));
  const textsOf = (some: readonly Caption[]): string[] => some.slice(0, 3).map(({ text }) => text);
  return [
    ...named(title && isHigh(title) ? trustIn.title : trustIn.lowTitle, [title?.text]),
    // A page's title also names its site.
    ...named(trustIn.title, page?.text.split(/\s[-–—|·»]\s|:\s/) ?? []),
    ...named(trustIn.className, [app.page, ...screen.fragments.slice(0, 4).map(classNameToWords)]),
    ...named(trustIn.selectedTab, textsOf(captions.filter(({ widget }) => widget.selected))),
    ...named(trustIn.heading, textsOf(captions.filter(caption => isHigh(caption) && isPlain(caption)))),
    ...named(trustIn.heading, forms[0]?.headings.slice(0, 1) ?? []),
  ];
}
