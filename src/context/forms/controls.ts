import { heightOf } from '../../screen/bounds.js';
import { ancestorOf, descendantsOf, idNameOf, isWithin, type Role, type Widget } from '../../screen/screen.js';
import { once } from '../../support/once.js';
import type { Reader } from '../language/reading.js';
import { screenWords } from '../language/screen-words.js';
import type { Sections } from '../language/vocabulary.js';
import { tidy } from '../language/words.js';
import { documentOf, isOfPicker, isOnScreen, type Layout } from '../layout.js';
import type { Control } from './form.js';

const pressableRoles = new Set<Role>(['button', 'text', 'image', 'other']);

/** A screen's controls, found only if a form asks for them. */
export class Controls {
  readonly onScreen = once(() => findControls(this.layout).filter(({ widget }) => !isOfPicker(widget)));
  private readonly pages = new Map<Widget, Control[]>();

  constructor(private readonly layout: Layout) {}

  /** The buttons and links of the web page that a field is in, on the screen or not. Empty for a native field. */
  buttonsWith(field: Widget): Control[] {
    const page = documentOf(field);
    if (page.role !== 'web-view') return [];
    const buttons =
      this.pages.get(page) ??
      descendantsOf(this.layout.screen, page)
        .filter(
          ({ role, clickable, description }) =>
            role === 'button' || (clickable && role === 'other' && description.length > 1 && description.length <= 30),
        )
        .map(widget => ({ widget, text: tidy(widget.text || widget.description || (widget.children[0]?.text ?? '')) }));
    this.pages.set(page, buttons);
    return buttons;
  }
}

/** The buttons of a screen, and all else that works as one, in document order. */
export function findControls(layout: Layout): readonly Control[] {
  const controls = found.get(layout) ?? readControls(layout);
  found.set(layout, controls);
  return controls;
}

/** One answer asks for them a dozen times. */
const found = new WeakMap<Layout, readonly Control[]>();

function readControls(layout: Layout): Control[] {
  const controls: Control[] = [];
  for (const widget of layout.shown) {
    if (!pressableRoles.has(widget.role) || !isOnScreen(widget) || heightOf(widget.bounds) > layout.line * 5) continue;
    if (widget.clickable || widget.role === 'button') {
      if (isMarkOnly(widget) && controls.findLast(control => control.widget === widget.parent)) continue;
      if (widget.children.length && layout.inputsAround(widget).some(input => isWithin(input, widget))) continue;
      const inner = widget.children.length ? layout.captionsWithin(widget) : [];
      const text = tidy(widget.text) || inner.find(caption => caption.widget.text)?.text || tidy(widget.description);
      controls.push({ widget, text: text || (inner[0]?.text ?? '') });
    } else if (
      widget.text &&
      widget.text.length <= 30 &&
      !ancestorOf(widget, at => at.clickable || at.role === 'button', 3)
    ) {
      // React Native and web pages handle touches without marking anything clickable.
      controls.push({ widget, text: tidy(widget.text) });
    }
  }
  return controls;
}

/** Compose puts an empty Button inside each of its buttons, only to tell the kind. It is no second control. */
export function isMarkOnly({ parent, clickable, text, description, resourceId, children }: Widget): boolean {
  return Boolean(parent?.clickable) && !clickable && !text && !description && !resourceId && !children.length;
}

export type Action = Sections['actions'];

export interface ControlMeaning {
  action: Action;
  /** 1 where the caption is nothing but the action. */
  strength: number;
}

export function meaningOf({ widget, text }: Control, reader: Reader): ControlMeaning | undefined {
  const byCaption =
    actionIn(text, reader) ?? (text === widget.description ? undefined : actionIn(widget.description, reader));
  if (byCaption) return byCaption;
  const id = reader.read(idNameOf(widget)).words.filter(word => !screenWords.controlNoise.has(word));
  // An id ends with the control's own name, after those of its screen and form.
  const named = reader.read(id.join(' ')).all('actions');
  const byId =
    named.find(({ meaning }) => meaning.key === 'dismiss' || meaning.key === 'detour') ??
    named.find(({ end }) => end === id.length);
  if (!byId)
    return id.some(word => screenWords.floatingIds.has(word)) ? { action: 'submit', strength: 0.5 } : undefined;
  return { action: byId.meaning.key, strength: /\p{L}{2}/u.test(text) ? 0.4 : 0.7 };
}

function actionIn(text: string, reader: Reader): ControlMeaning | undefined {
  const reading = reader.read(text);
  if (reading.has('actions', 'detour')) return { action: 'detour', strength: 1 };
  // It is still what submits its form, and knowing so keeps Enter from being pressed in its place.
  if (reading.has('functions', 'delete-account')) return { action: 'submit', strength: 0.35 };
  const matches = reading.all('actions');
  const specific = matches.find(({ meaning }) => meaning.key !== 'submit');
  // "Reset my password" is no Reset button.
  if (reading.has('fields', 'password') && matches[0]?.meaning.key === 'dismiss' && reading.has('cues', 'recover'))
    return { action: 'submit', strength: 0.75 };
  const match =
    matches[0]?.meaning.key === 'dismiss' || specific?.meaning.key !== 'dismiss'
      ? (specific ?? matches[0])
      : matches[0];
  if (!match || text.length > 45) return undefined;
  const share = (match.end - match.start) / reading.words.length;
  const isAtEdge = match.start === 0 || match.end === reading.words.length;
  return { action: match.meaning.key, strength: share === 1 ? 1 : isAtEdge && share >= 0.25 ? 0.75 : 0.35 };
}
