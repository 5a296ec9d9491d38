import { widgetWords } from '../lexical/widget-words.js';
import type { LogicStep, Way } from '../logic.js';
import { profileOf } from '../matching/profile.js';
import { isCheck, isEdit } from './steps.js';

const gestures: Way[] = [{ action: 'long-press' }, { action: 'swipe', direction: 'right' }];
const address = /^https?:\/\//;

/** One app's test, for use in another: what only serves the first app's layout or wording may be skipped. */
export function loosen(steps: readonly LogicStep[]): LogicStep[] {
  const loose = steps.map((step, at): LogicStep => {
    const [way] = step.ways;
    if (!way) return step;
    if (isGesture(step)) {
      const others = gestures.filter(({ action }) => action !== way.action);
      return {
        ...step,
        ways: [...step.ways, ...others.map(one => ({ ...one, widget: way.widget, shows: way.shows }))],
      };
    }
    if (address.test(way.value ?? ''))
      return {
        ...step,
        ways: [...step.ways, { ...way, widget: { kind: 'field', label: widgetWords.urlField.first } }],
      };
    return isAncillary(steps, at) ? { ...step, isOptional: true } : step;
  });
  // An app may ask again before it does what a gesture means.
  const confirm: Way[] = widgetWords.confirmDeletion.all.map(text => ({
    action: 'click',
    widget: { kind: 'control', text },
  }));
  return isGesture(steps.at(-1)) ? [...loose, { ways: confirm, isOptional: true }] : loose;
}

function isAncillary(steps: readonly LogicStep[], at: number): boolean {
  const [step, later] = [steps[at] as LogicStep, steps.slice(at + 1)];
  if (isEdit(step) || step.ways.some(way => way.shows !== undefined)) return false;
  if (isCheck(step)) return later.length > 0;
  const before = steps.slice(0, at).findLast(one => !isCheck(one));
  // A press after typing usually submits the form. It is optional only if it opens a picker and a later button submits.
  if (before && isEdit(before))
    return (
      !commits(step) &&
      step.ways[0]?.action === 'click' &&
      !later.some(isEdit) &&
      commits(later.findLast(one => !isCheck(one)))
    );
  // A step that leads to a form is optional, and so is the "OK" of a dialog that another app may not have.
  return later.some(isEdit) || step.ways.every(({ widget }) => widgetWords.consents.has(widget?.text));
}

function commits(step: LogicStep | undefined): boolean {
  return step?.ways.some(({ widget }) => widget && profileOf(widget).effect === 'commits') ?? false;
}

/** A swipe or a long press on an item that the test made. Apps use the two for the same things. */
function isGesture(step: LogicStep | undefined): boolean {
  const [way] = step?.ways ?? [];
  return way?.shows !== undefined && gestures.some(({ action }) => action === way.action);
}
