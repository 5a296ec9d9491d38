import { commonAncestor, isWithin, type Screen, type Widget } from '../../screen/screen.js';
import { tidy } from '../language/words.js';

/** What a web page says before and after a control. Unlike its place on the screen, this holds when it is scrolled away. */
export interface PageTexts {
  /** From a `<label>`, which a WebView shows as clickable but not focusable. */
  label: string;
  /** The plain text just before it. */
  lead: string;
  helper: string;
}

const reach = 14;

export function readPageTexts(control: Widget, { widgets }: Screen): PageTexts {
  const before = upTo(
    isControl,
    widgets
      .slice(Math.max(0, control.index - reach), control.index)
      .reverse()
      .filter(other => !isWithin(control, other) || isLabel(other)),
  );
  const after = upTo(isControl, widgets.slice(control.lastIndex + 1, control.lastIndex + 1 + reach));
  const textOf = (label: Widget): string =>
    tidy(
      label.text ||
        widgets
          .slice(label.index + 1, Math.min(label.lastIndex, label.index + reach) + 1)
          .filter(other => !isControl(other) && other.role !== 'image' && other.role !== 'button')
          .map(({ text }) => text)
          .join(' '),
    );

  // Tab bars and drop zones are clickable too, but hold more, or stand further off.
  const isNear = (label: Widget): boolean =>
    label.lastIndex - label.index <= 6 &&
    control.depth - (commonAncestor(label, control)?.depth ?? 0) <= 3 &&
    !label.children.some(({ clickable, role }) => clickable && role === 'other');
  const previous = widgets[(before.at(-1)?.index ?? control.index) - 1];
  // A box has its label after it, and so has a field whose label floats.
  const isAnothers = (label: Widget): boolean =>
    Boolean(previous?.checkable) && label === before.findLast(isLabel) && label.parent === previous?.parent;
  const own = after.find(
    other =>
      isLabel(other) &&
      other.parent === control.parent &&
      (control.checkable || control.parent?.children.filter(isControl).length === 1),
  );
  const leading = before.find(
    other => isLabel(other) && isNear(other) && /\p{L}/u.test(textOf(other)) && !isAnothers(other),
  );
  const label = control.checkable || (own && leading?.parent !== control.parent) ? (own ?? leading) : leading;
  const isPlain = ({ role, text, parent }: Widget): boolean =>
    role === 'text' && /\p{L}/u.test(text) && !parent?.clickable;
  const advice = upTo(other => isLabel(other) || other.depth < control.depth - 1, after).filter(isPlain);
  const lead = before.slice(0, 3).find(isPlain);
  // One label may cover several inputs, each with a word of its own: "Date:", "Time:".
  const isNearer = lead?.text.trim().endsWith(':') && lead.index > (label?.lastIndex ?? Infinity);
  return {
    label: isNearer ? tidy(lead?.text ?? '') : label ? textOf(label) : '',
    lead: tidy(lead?.text ?? ''),
    helper: advice
      .slice(0, 5)
      .map(({ text }) => tidy(text))
      .join('\n'),
  };
}

function isLabel({ role, clickable, focusable, description }: Widget): boolean {
  return role === 'other' && clickable && !focusable && !description;
}

function isControl({ role, checkable }: Widget): boolean {
  return role === 'text-field' || role === 'dropdown' || checkable;
}

function upTo(stop: (widget: Widget) => boolean, widgets: readonly Widget[]): Widget[] {
  const end = widgets.findIndex(stop);
  return widgets.slice(0, end < 0 ? undefined : end);
}
