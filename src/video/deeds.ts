import { centreOf, containsPoint, heightOf, onSameLine, widthOf, type Bounds } from '../screen/bounds.js';
import type { Moment } from './moments.js';
import { grow, type Picture, type Point } from './picture.js';
import { partsOf, textOf, type Part } from './sight/parts.js';
import { dp } from './sight/shapes.js';
import type { Sight } from './sight/sight.js';
import { targetOf } from './sight/target.js';
import type { Gesture } from './touches/gestures.js';
import { TypedText } from './typed-text.js';

/** Something that the user did, and the screen before it, free of typed text. */
export interface Deed {
  seconds: number;
  sight: Sight;
  /** Absent for typing into a field that took the focus by itself. */
  gesture?: Gesture;
  at: Point;
  isEdit: boolean;
  icon?: Picture | undefined;
}

/** Tells from what follows each tap whether it was on a field. */
export class Deeds {
  readonly all: Deed[] = [];
  /** The latest screen. */
  last: Sight | undefined;
  private readonly typed = new TypedText();
  /** The latest touch as it was read, until its effect is seen. */
  private pending: { deed: Deed; sight: Sight } | undefined;
  private typing: { seconds: number; sight: Sight; clean: Sight; place?: Bounds | undefined } | undefined;

  add(moment: Moment): void {
    const { seconds, sight } = moment;
    if (moment.kind === 'typing-starts') this.typing ??= { seconds, sight, clean: this.typed.scrub(sight) };
    else if (moment.kind === 'typing') {
      const place = this.typing && this.typed.learn(this.typing.sight, sight, moment.line);
      if (this.typing) this.typing.place ??= place;
    } else {
      this.settle(sight);
      this.last = this.typed.scrub(sight);
      if (moment.kind === 'end') return;
      const { gesture, at, icon } = moment;
      const deed = { seconds, sight: this.last, gesture, at, icon, isEdit: false };
      this.all.push(deed);
      this.pending = { deed, sight };
    }
  }

  private settle(after: Sight): void {
    const { pending, typing } = this;
    this.pending = this.typing = undefined;
    const isTap = pending?.deed.gesture?.kind === 'tap';
    const target = pending && isTap ? targetOf(partsOf(pending.sight), pending.deed.at) : undefined;
    if (typing) {
      // The text as it ended, if the screen is still the same.
      if (isSameScreen(typing.sight, after)) typing.place ??= this.typed.learn(typing.sight, after, typing.place);
      if (typing.place && isSameScreen(typing.sight, after))
        this.typed.learn(typing.sight, after, grow(typing.place, 2 * dp));
      const at = typing.place ? centreOf(typing.place) : firstField(typing.clean);
      if (pending && isTap && (!at || tookFocus(target, pending.sight, typing.sight, typing.place)))
        pending.deed.isEdit = true;
      else if (at) this.all.push({ seconds: typing.seconds, sight: typing.clean, at, isEdit: true });
    } else if (pending && isTap) {
      const isField = target?.kind === 'field';
      if (after.keyboardTop !== undefined && (isField || pending.sight.keyboardTop === undefined))
        pending.deed.isEdit = tookFocus(target, pending.sight, after);
      // Pasted, or typed faster than a hand can.
      const now = isField && isSameScreen(pending.sight, after) ? targetOf(partsOf(after), pending.deed.at) : undefined;
      if (isField && now?.kind === 'field' && textOf(now) && textOf(now) !== textOf(target))
        pending.deed.isEdit =
          Boolean(this.typed.learn(pending.sight, after, now.bounds)) &&
          (pending.deed.isEdit || after.keyboardTop === undefined);
    }
  }
}

/** False for a button or an icon that leads to a field which takes the focus by itself. */
function tookFocus(target: Part | undefined, before: Sight, after: Sight, place?: Bounds): boolean {
  if (!target || target.kind === 'field') return true;
  if (target.kind === 'icon' && widthOf(target.bounds) < heightOf(target.bounds) * 2) return false;
  const isOnItsLine = place !== undefined && onSameLine(grow(target.bounds, 8 * dp), place);
  return isSameScreen(before, after) ? isOnItsLine || target.kind !== 'button' : isOnItsLine && target.kind === 'text';
}

/** Most of the later one's words were there before, though a keyboard may have moved or hidden some. */
function isSameScreen(before: Sight, after: Sight): boolean {
  const known = new Set(before.texts.flat().map(({ text }) => text));
  const all = after.texts
    .flat()
    .filter(({ bounds }) => containsPoint([0, 0, before.bounds[2], before.keyboardTop ?? Infinity], centreOf(bounds)));
  const fresh = all.filter(({ text }) => !known.has(text));
  return fresh.length < all.length / 2 || (fresh.length <= 2 && known.size <= 4);
}

function firstField(sight: Sight): Point | undefined {
  const fields = partsOf(sight).filter(({ kind }) => kind === 'field');
  const [first] = fields.sort((a, b) => a.bounds[1] - b.bounds[1]);
  return first && centreOf(first.bounds);
}
