import {
  centreOf,
  containsPoint,
  distance,
  grow,
  heightOf,
  onSameLine,
  widthOf,
  type Bounds,
  type Point,
} from '../screen/bounds.js';
import type { Moment } from './moments.js';
import type { Picture } from './picture.js';
import { elementsOf, textOf, type FrameElement } from './frame/elements.js';
import { dp } from './frame/shapes.js';
import type { FrameContent } from './frame/content.js';
import { targetOf } from './frame/target.js';
import type { Gesture } from './touches/gestures.js';
import { TypedText } from './typed-text.js';

/** Something that the user did, and the screen before it, free of typed text. */
export interface Interaction {
  seconds: number;
  content: FrameContent;
  /** Absent for typing into a field that took the focus by itself. */
  gesture?: Gesture;
  at: Point;
  isEdit: boolean;
  icon?: Picture | undefined;
}

/** A touch whose effect has not been seen yet, with its screen as it was read. */
interface Pending {
  interaction: Interaction;
  content: FrameContent;
  /** Absent unless it is a tap. */
  tap?: { target: FrameElement | undefined };
}

interface Typing {
  seconds: number;
  content: FrameContent;

  /** More than one if a key moved the focus on. */
  places: Bounds[];
}

/** Tells from what follows each tap whether it was on a field. */
export class Interactions {
  readonly all: Interaction[] = [];
  /** The latest screen. */
  last: FrameContent | undefined;
  private readonly typed = new TypedText();
  private pending: Pending | undefined;
  private typing: Typing | undefined;

  add(moment: Moment): void {
    const { seconds, content } = moment;
    if (moment.kind === 'typing-starts') this.typing ??= { seconds, content, places: [] };
    else if (moment.kind === 'typing') this.learn(content, moment.line);
    else {
      if (this.typing) this.settleTyping(this.typing, content);
      else if (this.pending?.tap) this.settleTap(this.pending, content);
      this.pending = this.typing = undefined;
      this.last = this.typed.scrub(content);
      if (moment.kind === 'end') return;
      const { gesture, at, icon } = moment;
      const interaction = { seconds, content: this.last, gesture, at, icon, isEdit: false };
      this.all.push(interaction);
      this.pending = {
        interaction,
        content,
        ...(gesture.kind === 'tap' && { tap: { target: targetOf(elementsOf(content), at) } }),
      };
    }
  }

  private learn(now: FrameContent, line?: Bounds): void {
    if (!this.typing) return;
    const { content, places } = this.typing;
    const found = this.typed.learn(content, now, line);
    // A form that has scrolled has its old fields in new places.
    const wasField = (place: Bounds): boolean =>
      fieldsOf(content).some(bounds => distance(centreOf(bounds), centreOf(place)) < 4 * dp);
    for (const place of found)
      if (!places.length || (wasField(place) && !places.some(known => onSameLine(known, place)))) places.push(place);
  }

  private settleTyping(typing: Typing, after: FrameContent): void {
    const { pending } = this;
    const { seconds, content, places } = typing;
    const tapped = pending?.tap && overlookedField(pending, typing);
    if (tapped) places[0] = tapped;
    // The text as it ended.
    if (isSameScreen(content, after)) this.learn(after, places.at(-1));
    const clean = this.typed.scrub(content);
    const [first = fieldsOf(clean)[0], ...others] = places;
    const isTapped = pending?.tap && (!first || tookFocus(pending.tap.target, pending.content, content, places[0]));
    if (pending && isTapped) pending.interaction.isEdit = true;
    // After a scroll, the typing goes on in the field of the edit before.
    const goesOn = !pending?.tap && this.all.findLast(({ gesture }) => gesture?.kind !== 'swipe')?.isEdit;
    for (const place of isTapped || goesOn || !first ? others : [first, ...others])
      this.all.push({ seconds, content: clean, at: centreOf(place), isEdit: true });
  }

  private settleTap({ interaction, content, tap }: Pending, after: FrameContent): void {
    const field = tap?.target?.kind === 'field' ? tap.target : undefined;
    if (after.keyboardTop !== undefined && (field ?? content.keyboardTop === undefined))
      interaction.isEdit = tookFocus(tap?.target, content, after);
    if (!field || !isSameScreen(content, after)) return;
    // Pasted, or typed faster than a hand can.
    const now = targetOf(elementsOf(after), interaction.at);
    if (now?.kind !== 'field' || (now.isMasked ? field.isMasked : !textOf(now) || textOf(now) === textOf(field)))
      return;
    this.typed.learn(content, after, now.bounds);
    interaction.isEdit = true;
  }
}

/** The tapped field, if the typing was seen in no field: while it cannot be read, a word read anew passes for it. */
function overlookedField(touch: Pending, { content, places: [place] }: Typing): Bounds | undefined {
  if (!isSameScreen(touch.content, content)) return undefined;
  const fields = fieldsOf(content);
  if (place && fields.some(field => onSameLine(field, place))) return undefined;
  return fields.find(field => containsPoint(field, touch.interaction.at));
}

/** False for a button or an icon that leads to a field which takes the focus by itself. */
function tookFocus(
  target: FrameElement | undefined,
  before: FrameContent,
  after: FrameContent,
  place?: Bounds,
): boolean {
  if (!target || target.kind === 'field') return true;
  if (target.kind === 'icon' && widthOf(target.bounds) < heightOf(target.bounds) * 2) return false;
  const isOnItsLine = place !== undefined && onSameLine(grow(target.bounds, 8 * dp), place);
  return isSameScreen(before, after) ? isOnItsLine || target.kind !== 'button' : isOnItsLine && target.kind === 'text';
}

/** Most of the later one's words were there before, though a keyboard may have moved or hidden some. */
function isSameScreen(before: FrameContent, after: FrameContent): boolean {
  const known = new Set(before.texts.flat().map(({ text }) => text));
  const all = after.texts
    .flat()
    .filter(({ bounds }) => containsPoint([0, 0, before.bounds[2], before.keyboardTop ?? Infinity], centreOf(bounds)));
  const fresh = all.filter(({ text }) => !known.has(text));
  return fresh.length < all.length / 2 || (fresh.length <= 2 && known.size <= 4);
}

/** From the top. */
function fieldsOf(content: FrameContent): Bounds[] {
  return elementsOf(content)
    .filter(({ kind }) => kind === 'field')
    .map(({ bounds }) => bounds)
    .sort((a, b) => a[1] - b[1]);
}
