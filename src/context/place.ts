import { heightOf } from '../screen/bounds.js';
import { isLauncherPackage } from '../screen/packages.js';
import { ancestorOf, isWithin, type Widget } from '../screen/screen.js';
import { clip } from '../support/clip.js';
import { digest } from '../support/hash.js';
import { stableIdOf } from './forms/identity.js';
import { screenWords } from './language/screen-words.js';
import { tidy } from './language/words.js';
import { isAppBar, isOnScreen, type Caption, type Layout } from './layout.js';
import type { ScreenContext } from './screen-context.js';

/** A screen of an app as a person counts them: the same however it is scrolled, and whatever its fields and lists hold. */
export interface Place {
  id: string;
  /** Its own title, or else its activity as words. */
  title: string;
}

/** Such an activity hosts many screens, so its name tells none from another. */
const isHost = (page: string): boolean => page === '' || page === 'app' || screenWords.hosts.isPartOf(page);

export function placeOf({ layout, screen, app }: ScreenContext): Place {
  if (isLauncherPackage(screen.packageName)) return { id: digest(screen.packageName), title: 'home screen' };
  const page = layout.shown.findLast(({ role, text, description }) => role === 'web-view' && (text || description));
  const title = page
    ? tidy(page.text || page.description)
    : ((titleOf(layout) ?? collapsingTitleOf(layout))?.text ?? '');
  // Elsewhere a title is as likely to be the name of a product or a person.
  const isTelling = page !== undefined || isHost(app.page) || isFloating(layout);
  const frame = page ? [] : [...new Set(layout.shown.filter(isOfFrame).map(markOf).filter(Boolean))].sort();
  return {
    id: digest(screen.packageName, app.activity, isTelling ? withoutContent(title) : '', frame),
    title: clip(title, 80) || app.page,
  };
}

/** A drop-down's choices or an overflow menu, in a window of their own. They belong to the screen beneath. */
export function isPopupList({ layout }: ScreenContext): boolean {
  const isListed = ({ widget }: Caption): boolean => ancestorOf(widget, ({ role }) => role === 'list') !== undefined;
  const [window] = layout.shown;
  const isSmall = window !== undefined && (window.bounds[0] > 0 || window.bounds[1] > 0);
  return isSmall && !layout.inputs.length && layout.captions.length > 0 && layout.captions.every(isListed);
}

/** The text in the app bar, or else the topmost one that does not scroll. */
export function titleOf(layout: Layout): Caption | undefined {
  const isPlain = ({ widget, text }: Caption): boolean =>
    widget.role === 'text' && widget.text !== '' && !widget.clickable && text.length <= 120 && /\p{L}/u.test(text);
  // A header that can be pressed is still a title, but lower down such a text is the caption of a key or a tab.
  const isOnControl = (widget: Widget): boolean =>
    widget.bounds[1] - (layout.shown[0]?.bounds[1] ?? 0) > layout.line * 4 &&
    ancestorOf(widget, ({ clickable, bounds }) => clickable && heightOf(bounds) <= layout.line * 5, 3) !== undefined;
  const captions = layout.captions.slice(0, 60).filter(isPlain);
  const bar = layout.shown.find(({ role }) => role === 'toolbar');
  return (
    (bar && captions.find(({ widget }) => isWithin(widget, bar))) ??
    captions.filter(({ widget }) => !ancestorOf(widget, holdsContent) && !isOnControl(widget)).sort(byTop)[0]
  );
}

/** A collapsing toolbar paints its title, which the dump gives only as the description of the bar's frame. */
function collapsingTitleOf({ captions }: Layout): Caption | undefined {
  return captions.slice(0, 60).find(({ widget }) => !widget.clickable && widget.children.some(isAppBar));
}

function byTop(a: Caption, b: Caption): number {
  return a.widget.bounds[1] - b.widget.bounds[1];
}

function holdsContent({ role, scrollable, className }: Widget): boolean {
  return (
    (scrollable && role !== 'pager') ||
    ['list', 'web-view', 'field-wrapper'].includes(role) ||
    className.endsWith('ScrollView')
  );
}

/** What stays put around the content. Plain texts and images come and go with errors and badges. */
function isOfFrame(widget: Widget): boolean {
  const isStructural = widget.children.length > 0 || widget.clickable || widget.role === 'text-field';
  return isOnScreen(widget) && isStructural && !ancestorOf(widget, holdsContent);
}

function markOf(widget: Widget): string {
  const tab = widget.selected && widget.clickable ? withoutContent(widget.text || widget.description) : '';
  return stableIdOf(widget) + tab;
}

function isFloating({ shown, line }: Layout): boolean {
  return shown.some(({ role, parent, bounds }) => role === 'dialog' || (!parent && bounds[1] > line * 2));
}

/** Counts, times, and what stands in quotes or after a colon are content. */
function withoutContent(title: string): string {
  return title
    .slice(0, 200)
    .replace(/["“„«「][^"”“»」]*["”“»」]|:\s.*|\d+/g, '')
    .trim();
}
