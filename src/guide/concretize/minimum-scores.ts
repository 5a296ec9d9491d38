// The minimum score that a widget gets for its role or its position, whatever its name is.
import { categoryOf, kindOf } from '../../context/kinds.js';
import { formHolding } from '../../context/screen-context.js';
import { roleOf } from '../../screen/roles.js';
import { conceptsOf } from '../lexical/lexical.js';
import type { Way } from '../logic.js';
import type { DescribedWidget } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import { profileOf } from '../matching/profile.js';
import { isCross, isWorded } from './mismatch.js';
import type { Pursuit } from './pursuit.js';
import type { Snapshot } from './snapshot.js';
import { fixedScores, limits } from './weights.js';

export function minimumScoreOf(way: Way, target: DescribedWidget, snapshot: Snapshot, pursuit: Pursuit): number {
  return Math.max(
    minimumInForm(way, target, snapshot),
    minimumForValue(way, target, snapshot, pursuit),
    minimumInRow(way, target),
  );
}

/**
 * A form's submit button can stand in for any step that submits, and any of its fields for a step that types no
 * particular value.
 */
function minimumInForm(
  { action, widget, value }: Way,
  target: DescribedWidget,
  { context: { forms } }: Snapshot,
): number {
  const form = forms.find(({ purpose }) => purpose === 'other');
  if (!form || !widget) return 0;
  if (action === 'edit')
    return value === undefined && form.fields.some(field => field.widget === target.widget) ? thresholds.plausible : 0;
  return action === 'click' && form.submit?.widget === target.widget && profileOf(widget).effect === 'commits'
    ? fixedScores.byRoleInForm
    : 0;
}

/**
 * A field of the right type takes the value whatever its label, as "How much?" takes an amount. After "Add", the first
 * text field takes the name of the new item.
 */
function minimumForValue(way: Way, target: DescribedWidget, { context }: Snapshot, { logic, made }: Pursuit): number {
  if (way.action !== 'edit' || way.value === undefined || !isWorded(way)) return 0;
  const fields = formHolding(target.widget, context)?.fields ?? [];
  const field = fields.find(({ widget }) => widget === target.widget);
  const wanted = conceptsOf(way.widget?.label ?? '').join();
  if (!field) return 0;
  if (wanted === kindOf(field.type) && field.confidence >= limits.fieldType) return fixedScores.byRoleInForm;
  const [opener] = conceptsOf(logic.steps[made.at(-1) ?? -1]?.ways[0]?.widget?.text ?? '');
  const isFirstText = field === fields.find(({ type, value }) => !value && categoryOf(type) !== 'numeric');
  return wanted === 'name' && opener === 'add' && isFirstText ? fixedScores.firstField : 0;
}

/** In an item's row, a checkbox or a delete icon is recognised without a name. */
function minimumInRow({ widget, beside }: Way, target: DescribedWidget): number {
  if (beside === undefined || !widget) return 0;
  const isBox = target.widget.checkable && roleOf(widget.className ?? '') === target.widget.role;
  return isBox || (isCross(target) && profileOf(widget).effect === 'deletes') ? fixedScores.inRow : 0;
}
