// The least that a widget scores for what it is or where it stands, whatever it is called.
import { categoryOf, kindOf } from '../../context/kinds.js';
import { formHolding } from '../../context/screen-context.js';
import { roleOf } from '../../screen/roles.js';
import { conceptsOf } from '../lexical/lexical.js';
import type { Way } from '../logic.js';
import type { DescribedWidget } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import { profileOf } from '../matching/profile.js';
import { isCross, isWorded } from './aptness.js';
import type { Pursuit } from './pursuit.js';
import type { Sight } from './sight.js';

const fair = 0.6;
/** What is in the item's own row goes before a filter or a toolbar's button of the right name. */
const inRow = 0.98;

export function floorOf(way: Way, target: DescribedWidget, sight: Sight, pursuit: Pursuit): number {
  return Math.max(floorInForm(way, target, sight), floorForValue(way, target, sight, pursuit), floorInRow(way, target));
}

/** A form's button does for any that commits, and its fields for any that takes any text. */
function floorInForm({ action, widget, value }: Way, target: DescribedWidget, { context: { forms } }: Sight): number {
  const form = forms.find(({ purpose }) => purpose === 'other');
  if (!form || !widget) return 0;
  if (action === 'edit')
    return value === undefined && form.fields.some(field => field.widget === target.widget) ? thresholds.plausible : 0;
  return action === 'click' && form.submit?.widget === target.widget && profileOf(widget).effect === 'commits'
    ? fair
    : 0;
}

/** "How much?" takes an amount, and the first text of the form that "Add" opened takes the new thing's name. */
function floorForValue(way: Way, target: DescribedWidget, { context }: Sight, { logic, made }: Pursuit): number {
  if (way.action !== 'edit' || way.value === undefined || !isWorded(way)) return 0;
  const fields = formHolding(target.widget, context)?.fields ?? [];
  const field = fields.find(({ widget }) => widget === target.widget);
  const wanted = conceptsOf(way.widget?.label ?? '').join();
  if (!field) return 0;
  if (wanted === kindOf(field.type) && field.confidence >= 0.5) return fair;
  const [opener] = conceptsOf(logic.steps[made.at(-1) ?? -1]?.ways[0]?.widget?.text ?? '');
  const isFirstText = field === fields.find(({ type, value }) => !value && categoryOf(type) !== 'numeric');
  return wanted === 'name' && opener === 'add' && isFirstText ? thresholds.plausible + 0.05 : 0;
}

/** In an item's row, a box or a cross needs no name. */
function floorInRow({ widget, beside }: Way, target: DescribedWidget): number {
  if (beside === undefined || !widget) return 0;
  const isBox = target.widget.checkable && roleOf(widget.className ?? '') === target.widget.role;
  return isBox || (isCross(target) && profileOf(widget).effect === 'deletes') ? inRow : 0;
}
