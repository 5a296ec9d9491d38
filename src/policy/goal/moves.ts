// The moves that any part of a goal may need: a press that is put on record, and the swipes that bring a widget in.
import { scrollerOf, swipeTowards } from '../../context/flow/scrolling.js';
import { isInPage, isOnScreen } from '../../context/layout.js';
import type { Widget } from '../../screen/screen.js';
import { clip } from '../../support/clip.js';
import { digest } from '../../support/hash.js';
import { swipeIn } from '../action.js';
import type { Look } from './look.js';
import type { End, GoalChoice, GoalEvent, Move } from './state.js';

const [mostApproaches, mostScrolls] = [12, 6];

export function moveOf(key: string, captions: readonly string[], { snapshot }: Look): GoalEvent & { type: 'moved' } {
  const move: Move = {
    key,
    captions: captions.filter(Boolean).map(text => clip(text, 80)),
    place: snapshot.place,
    digest: snapshot.digest,
  };
  return { type: 'moved', move };
}

/** Under this key the search notes that it has come back to the screen of the act. */
export const seenAgain = 'seen again';

/** Under this key the search counts its presses on all controls of one caption. */
export function nameKeyOf(caption: string): string {
  return `name ${digest(caption)}`;
}

/** Undefined if the widget is in reach. Empty if swipes bring it no nearer. */
export function reaching({ widget, key }: { widget: Widget; key: string }, look: Look): GoalChoice[] | undefined {
  const { layout } = look.context;
  const [direction, scroller] = [swipeTowards(widget, layout), scrollerOf(widget, layout)];
  const [here, ever] = [`near ${key} ${look.viewport()}`, `near ${key}`];
  if (!direction || !scroller || look.timesTried(here) > 0 || look.timesTried(ever) >= mostApproaches)
    return isOnScreen(widget) ? undefined : [];
  const did: GoalEvent[] = [{ type: 'swiped' }, ...[here, ever].map(one => ({ type: 'ruled-out', key: one }) as const)];
  return [{ action: swipeIn(scroller, direction, widget), reason: 'brings a control into sight', features: {}, did }];
}

/** Undefined at the end of the screen, and on a web page, whose dump has all of it. */
export function scrollDown(look: Look, isForPage = false): GoalChoice | undefined {
  const scroller = scrollerOf(undefined, look.context.layout);
  const [key, ever] = [`scroll ${look.viewport()}`, `scroll ${look.snapshot.place}`];
  const isPage = scroller && (scroller.role === 'web-view' || isInPage(scroller));
  if (!scroller || (isPage && !isForPage) || look.timesTried(key) || look.timesTried(ever) >= mostScrolls)
    return undefined;
  const { move } = moveOf(key, [], look);
  const did: GoalEvent[] = [
    { type: 'ruled-out', key: ever },
    { type: 'moved', move: { ...move, isScroll: true } },
  ];
  return { action: swipeIn(scroller, 'up'), reason: 'looks further down', features: {}, did };
}

export function endChoice(end: End): GoalChoice {
  return { action: { type: 'done' }, reason: end.why, features: {}, did: [{ type: 'ended', end }], end };
}
