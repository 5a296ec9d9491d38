import { appearanceOf } from '../../context/flow/changes.js';
import { isInPage, isOnScreen } from '../../context/layout.js';
import { placeOf } from '../../context/place.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { centreOf, containsPoint } from '../../screen/bounds.js';
import { isWithin, type Widget } from '../../screen/screen.js';
import { digest } from '../../support/hash.js';
import type { LogicStep } from '../logic.js';
import { describeWidgets, nameOf, type DescribedWidget } from '../matching/describe.js';
import type { Similarity } from '../similarity.js';
import type { AppMap } from './app-map.js';
import { widgetsBeyond } from './beyond.js';

export interface Refusal {
  why: string;
  remedy?: string | undefined;
}

/** One screen, as the guide sees it. */
export interface Sight {
  context: ScreenContext;
  place: string;
  /** Changes with anything that an action could change, and not with a clock. */
  digest: string;
  widgets: readonly DescribedWidget[];
  /** What a web page has out of sight. */
  beyond: readonly DescribedWidget[];
  similarity: Similarity;
  map: AppMap | undefined;
  /** Why the guard holds a press on it back. */
  forbiddenBy: (widget: DescribedWidget) => Refusal | undefined;
  /** What a model took for a step or, as a door, for the way to it. */
  picked?: { step: LogicStep; target: DescribedWidget; isDoor: boolean } | undefined;
}

export function sightOf(
  context: ScreenContext,
  similarity: Similarity,
  guard: (pressed: Widget) => Refusal | undefined,
  map?: AppMap,
): Sight {
  const { layout } = context;
  // A page still lists what its dialog covers.
  const dialog = layout.shown.findLast(widget => widget.role === 'dialog' && isInPage(widget));
  const isUsable = ({ widget }: DescribedWidget): boolean =>
    widget.enabled &&
    (!dialog ||
      isWithin(widget, dialog) ||
      (isOnScreen(widget) && !containsPoint(dialog.bounds, centreOf(widget.bounds))));
  return {
    context,
    place: placeOf(context).id,
    digest: appearanceOf(context),
    widgets: describeWidgets(context).filter(isUsable),
    beyond: widgetsBeyond(context).filter(isUsable),
    similarity,
    map,
    forbiddenBy: ({ widget }) => guard(widget),
  };
}

/** Tells a widget from the others of its place, wherever it has scrolled to. */
export function keyOf(described: DescribedWidget, { place, context }: Sight): string {
  const { widget } = described;
  // Each of a page's bars may have its own "Toggle navigation".
  const isTwin = ({ role, text, description }: Widget): boolean =>
    role === 'button' && text === widget.text && description === widget.description;
  const twins = isTwin(widget) && isInPage(widget) ? context.screen.widgets.slice(0, widget.index).filter(isTwin) : [];
  const rank = twins.length ? [Math.min(twins.length, 2)] : [];
  return digest(place, described.description.id, nameOf(described), widget.className, ...rank).slice(0, 10);
}

/** What is on the screen, and what scrolling may yet bring there. */
export function reachable(sight: Sight, { tried }: { tried: readonly string[] }): DescribedWidget[] {
  return [...sight.widgets, ...sight.beyond.filter(target => !tried.includes(`far ${keyOf(target, sight)}`))];
}
