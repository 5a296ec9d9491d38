// Follows what a goal has typed, as it shows in the app and goes from it.
import { isInPage, isOnScreen } from '../../context/layout.js';
import type { Widget } from '../../screen/screen.js';
import { referenceOf } from '../abstraction/steps.js';
import type { DescribedWidget } from '../matching/describe.js';
import { windowOf, type Pursuit } from './pursuit.js';
import type { Sight } from './sight.js';

const mostPlaces = 8;

/** The texts outside fields that hold what was typed, the closest fit first. */
export function showing(text: string | undefined, { widgets }: Sight): DescribedWidget[] {
  return widgets
    .filter(({ widget }) => holds(widget, text))
    .sort((a, b) => a.widget.text.length - b.widget.text.length);
}

/** Those of them that are the item itself, and no message about it. */
export function itemsOf(text: string | undefined, sight: Sight): DescribedWidget[] {
  return showing(text, sight).filter(({ widget }) => !isMessage(widget, text ?? ''));
}

export function noteItems(sight: Sight, pursuit: Pursuit): void {
  for (const [step, text] of Object.entries(pursuit.typed)) {
    if (!isListed(text, sight)) continue;
    const places = new Set([...(pursuit.shown?.[Number(step)]?.places ?? []), sight.place]);
    (pursuit.shown ??= {})[Number(step)] = { places: [...places].slice(0, mostPlaces), made: pursuit.made.length };
  }
}

/** Its absence means something only where it was seen, and only if a step has been made since: a filter also hides it. */
export function isGone(step: number, sight: Sight, { shown, made, typed }: Pursuit): boolean {
  const last = shown?.[step];
  return (
    last !== undefined && last.places.includes(sight.place) && last.made < made.length && !isListed(typed[step], sight)
  );
}

/** "Milk" cannot be seen to go when it is renamed to "Milk 2". */
export function isPartOfLater(step: number, { typed, shown }: Pursuit): boolean {
  const text = typed[step]?.trim().toLowerCase();
  const isLonger = ([later, other]: [string, string]): boolean =>
    Number(later) > step && shown?.[Number(later)] !== undefined && other.toLowerCase().includes(text ?? '');
  return Boolean(text) && Object.entries(typed).some(isLonger);
}

/** An item that a next step is about, where a web page has it only out of sight. */
export function itemBeyond(sight: Sight, pursuit: Pursuit): DescribedWidget | undefined {
  const ways = windowOf(pursuit).flatMap(step => pursuit.logic.steps[step]?.ways ?? []);
  const texts = ways
    .flatMap(way => pursuit.typed[referenceOf(way) ?? -1] ?? [])
    .filter(text => !itemsOf(text, sight).length);
  const widget = sight.context.screen.widgets.find(
    widget => texts.some(text => holds(widget, text) && !isMessage(widget, text)) && isInPage(widget),
  );
  return widget && { widget, description: { kind: 'text', text: widget.text } };
}

/** A web page also tells of what is scrolled away. */
function isListed(text: string | undefined, { context: { screen, layout } }: Sight): boolean {
  return screen.widgets.some(
    widget =>
      holds(widget, text) &&
      layout.isOwn(widget) &&
      (isOnScreen(widget) || isInPage(widget)) &&
      !isMessage(widget, text ?? ''),
  );
}

function holds({ role, text: own }: Widget, text: string | undefined): boolean {
  const wanted = text?.trim().toLowerCase();
  return Boolean(wanted && role !== 'text-field' && role !== 'toast' && own.toLowerCase().includes(wanted));
}

/** A sentence around the text: 'The group "Staff" was deleted.' */
function isMessage({ text: own }: Widget, text: string): boolean {
  const rest = own.toLowerCase().replace(text.trim().toLowerCase(), '').trim();
  return /[.!?]$/.test(rest) && (rest.match(/\p{L}{2,}/gu)?.length ?? 0) >= 2;
}
