import { widgetWords } from '../lexical/widget-words.js';
import type { LogicStep, Way } from '../logic.js';
import { profileOf } from '../matching/profile.js';
import { isCheck, isEdit, wayOn } from './steps.js';

/** Apps use either of these on a list's item for the same functions. */
const gestures: Way[] = [{ action: 'long-press' }, { action: 'swipe', direction: 'right' }];

/** Fits one app's test for use in another, where the steps that served the first app's layout may not exist. */
export function loosen(steps: readonly LogicStep[]): LogicStep[] {
  const loose = steps.map((step, at): LogicStep => {
    if (!isGesture(step)) return mayLack(steps, at) ? { ...step, isOptional: true } : step;
    const [{ action, widget, shows }] = step.ways as [Way];
    const others = gestures.flatMap(other => (other.action === action ? [] : { ...other, widget, shows }));
    return { ...step, ways: [...step.ways, ...others] };
  });
  const confirm = { ways: widgetWords.confirmDeletion.all.map(text => wayOn('click', text)), isOptional: true };
  return isGesture(steps.at(-1)) ? [...loose, confirm] : loose;
}

/** Another app may lack an assertion on the way, a press that leads to a form, and the "OK" of a dialog. */
function mayLack(steps: readonly LogicStep[], at: number): boolean {
  const [step, later] = [steps[at] as LogicStep, steps.slice(at + 1)];
  if (isEdit(step) || step.ways.some(way => way.shows !== undefined)) return false;
  if (isCheck(step)) return later.length > 0;
  // A press after the last typing submits the form, unless it opens a picker and a later button submits.
  const before = steps.slice(0, at).findLast(one => !isCheck(one));
  if (before && isEdit(before))
    return (
      step.ways[0]?.action === 'click' &&
      !commits(step) &&
      !later.some(isEdit) &&
      commits(later.findLast(one => !isCheck(one)))
    );
  return later.some(isEdit) || step.ways.every(({ widget }) => widgetWords.consents.has(widget?.text));
}

function commits(step: LogicStep | undefined): boolean {
  return step?.ways.some(({ widget }) => widget && profileOf(widget).effect === 'commits') ?? false;
}

function isGesture(step: LogicStep | undefined): boolean {
  const [way] = step?.ways ?? [];
  return way?.shows !== undefined && gestures.some(({ action }) => action === way.action);
}
