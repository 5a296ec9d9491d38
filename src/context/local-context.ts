import { centreOf, onSameLine } from '../screen/bounds.js';
import { ancestorOf, idNameOf, isWithin, type Widget } from '../screen/screen.js';
import { classNameToWords } from './app-context.js';
import type { Field } from './fields/field.js';
import { tidy } from './language/words.js';
import { around, type Layout } from './layout.js';

/** QTypist's local context of a field. Each widget stands as its text, or else its id. */
export interface LocalContext {
  /** The other children of the field's parent. */
  parent: string[];
  /** The leaves under the nearest ancestor that has any besides the field. */
  leaves: string[];
  sameLine: string[];
  fragments: string[];
}

const mostPerList = 6;

export function localContextOf({ widget }: Field, layout: Layout): LocalContext {
  const [x, y] = centreOf(widget.bounds);
  const distance = ({ bounds }: Widget): number =>
    Math.abs(centreOf(bounds)[1] - y) + Math.abs(centreOf(bounds)[0] - x) / 4;
  const near = around(layout.shown, ({ index }) => index, widget.index)
    .filter(other => !isWithin(widget, other) && nameOf(other))
    .sort((a, b) => distance(a) - distance(b));
  const names = (test: (other: Widget) => boolean): string[] =>
    [...new Set(near.filter(test).map(nameOf))].slice(0, mostPerList);
  const group = ancestorOf(widget, ancestor => near.some(other => !other.children.length && isWithin(other, ancestor)));
  return {
    parent: names(other => other.parent === widget.parent),
    leaves: names(other => !other.children.length && group !== undefined && isWithin(other, group)),
    sameLine: names(other => !other.children.length && onSameLine(other.bounds, widget.bounds)),
    fragments: layout.screen.fragments.slice(0, mostPerList).map(classNameToWords).filter(Boolean),
  };
}

/** What another field holds is the user's, and may be a secret. */
function nameOf(widget: Widget): string {
  const text = widget.role === 'text-field' ? (widget.hint ?? '') : widget.text || widget.description;
  return tidy(text || idNameOf(widget));
}
