// A list of suggestions is a window of its own, which most callers' dumps lack. It takes any tap that falls on it, and
// the next field's text would then go into this one.
import type { Layout } from '../../context/layout.js';
import { centreOf, containsPoint, type Point } from '../../screen/bounds.js';
import type { Widget } from '../../screen/screen.js';
import type { FormRun } from '../state.js';
import type { Move, Turn } from '../turn.js';
import { readBack } from './read-back.js';
import type { FormView } from './view.js';

/** How far from the field to try, in lines of text. */
const distances = [0.75, 0.5, 0.25];

/** After typing into a field that may have a list open: a tap on its first row, or else beside it, which closes it. */
export function leaveUnseenList(turn: Turn, run: FormRun, view: FormView): Move | undefined {
  const { layout } = turn.setting.context;
  const { field, tracked } = view.sightings.find(sighting => sighting.tracked.facts.id === run.field) ?? {};
  const mayHaveList = turn.isScreenSent && field?.widget.focused && field.widget.className.includes('AutoComplete');
  const isQuery = run.purpose === 'search' && run.fields.length === 1;
  if (!tracked || !mayHaveList || !field.value || isQuery) return undefined;

  const { bounds } = field.widget;
  const [x, y] = centreOf(bounds);
  const gaps = distances.map(distance => Math.round(layout.line * distance));
  const { label, type } = tracked.facts;
  const isAccount = type === 'email' || type === 'username';
  // The user's own value is not swapped for one that nobody has seen, until the app has refused it.
  const mayBeSwapped = !isAccount && (tracked.entry?.source !== 'user' || tracked.faults > 0);
  tracked.mayNeedSuggestion = (!isAccount && !mayBeSwapped) || undefined;
  const onRow =
    mayBeSwapped &&
    harmlessAmong(
      gaps.map(gap => [x, bounds[3] + gap]),
      layout,
    );
  if (onRow) {
    tracked.status = 'kept';
    run.last = 'choose';
    return tapAt(onRow, `takes the first suggestion for "${label}", if a list is open that the screen does not show`);
  }
  const beside = harmlessAmong(
    gaps.map(gap => [bounds[0] - gap, y]),
    layout,
  );
  if (!beside) return undefined;
  readBack(turn, run, view);
  run.last = 'focus';
  return tapAt(beside, `closes the suggestions for "${label}", if a list is open that the screen does not show`);
}

/** Where a tap does nothing if no list is open. Outside a dialog it would close that. */
function harmlessAmong(points: Point[], { shown }: Layout): Point | undefined {
  const responds = ({ clickable, checkable, role }: Widget): boolean => clickable || checkable || role === 'button';
  return points.find(point => {
    const under = shown.filter(({ bounds }) => containsPoint(bounds, point));
    return under.length > 0 && !under.some(responds);
  });
}

function tapAt([x, y]: Point, reason: string): Move {
  return { action: { type: 'tap', target: { bounds: [x, y, x + 1, y + 1], resourceId: '', label: '' } }, reason };
}
