import { centreOf, heightOf, widthOf } from '../../screen/bounds.js';
import { idNameOf, type Widget } from '../../screen/screen.js';
import type { Likeness, Size } from '../../testcase/test-case.js';
import { screenWords } from '../language/screen-words.js';
import { splitCamelCase, wordsOf } from '../language/words.js';
import { isOnScreen } from '../layout.js';
import type { ScreenContext } from '../screen-context.js';
import { likenessOf } from './generate.js';

export interface LookAlike {
  widget: Widget;
  /** From 0 to 1. */
  score: number;
  /** One of its names is exactly the recorded one. */
  sharesName: boolean;
}

/** The widgets that are most like a recorded one, the best first. `display` is the one that it was recorded on. */
export function rankLookAlikes(was: Likeness, display: Size | undefined, context: ScreenContext): LookAlike[] {
  const { bounds } = context.screen;
  const [width, height] = display ?? [widthOf(bounds), heightOf(bounds)];
  const isNamed = ({ resourceId, text, description, clickable, role }: Widget): boolean =>
    clickable || role === 'text-field' || Boolean(text || description || resourceId);
  return context.layout.shown
    .filter(widget => isOnScreen(widget) && isNamed(widget))
    .slice(0, 1000)
    .map(widget => {
      const now = likenessOf(widget, context);
      const ids = [was.id, now.id].map(id => id && splitCamelCase(idNameOf({ resourceId: id })));
      const pairs = [ids, [was.name, now.name], [was.description, now.description]];
      const similarities = pairs.map(([a, b]) => similarity(a, b));
      // A caption often becomes an icon's description, and an id often repeats the caption.
      const crossed = Math.max(similarity(was.name, now.description), similarity(was.description, now.name)) * 0.9;
      const [best = 0, second = 0] = [...similarities, crossed].sort((a, b) => b - a);
      const [x, y] = centreOf(widget.bounds);
      const distance = was.at ? Math.hypot((x - was.at[0]) / width, (y - was.at[1]) / height) : 1;
      const isSameClass = was.className === undefined || was.className === now.className;
      const score = best * 0.55 + second * 0.1 + (isSameClass ? 0.2 : 0) + Math.max(0, 1 - distance * 8) * 0.15;
      return { widget, score, sharesName: best >= 0.9 };
    })
    .sort((a, b) => b.score - a.score);
}

/** The share of words that two names have in common. Words that only say what a widget is count for nothing. */
function similarity(a: string | undefined, b: string | undefined): number {
  if (!a || !b) return 0;
  if (a === b) return 1;
  const [left, right] = [a, b].map(name => new Set(wordsOf(name).filter(word => !screenWords.nameNoise.has(word)))) as [
    Set<string>,
    Set<string>,
  ];
  const shared = [...left].filter(word => right.has(word)).length;
  return shared && (0.95 * 2 * shared) / (left.size + right.size);
}
