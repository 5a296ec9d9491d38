import type { Form } from '../context/forms/form.js';
import { categoryOf, kindOf, subtypeOf } from '../context/kinds.js';
import { isOnScreen } from '../context/layout.js';
import { varyFields } from '../fill/variants/variants.js';
import type { VariantCounts } from '../fill/variants/vary.js';
import type { GuardedFill } from '../guard/guarded-fill.js';
import type { FillResponse } from './schemas.js';

export async function toFillResponse(filled: GuardedFill, counts?: VariantCounts): Promise<FillResponse> {
  const { decisions, holds } = filled;
  const { context } = filled.setting;
  const variants = counts && (await varyFields(filled, counts));
  const formIds = new Map(context.forms.flatMap(form => form.fields.map(field => [field, form.id])));
  return {
    fields: decisions.map(({ field, value, source, confidence, reason }) => ({
      bounds: field.widget.bounds,
      resourceId: field.widget.resourceId,
      label: field.label,
      kind: kindOf(field.type),
      subtype: subtypeOf(field.type),
      category: categoryOf(field.type),
      value,
      source,
      confidence: Math.round(confidence * 100) / 100,
      reason,
      id: field.id,
      form: formIds.get(field) ?? '',
      variants: variants?.get(field),
    })),
    submit: submitOf(context.forms[0]),
    forms: context.forms.map(form => ({ id: form.id, submit: submitOf(form), heldBack: holds.get(form) })),
    skipped: context.skipped.map(({ widget: { bounds, resourceId }, label, type, why }) => ({
      bounds,
      resourceId,
      label,
      kind: kindOf(type),
      why,
    })),
  };
}

function submitOf(form: Form | undefined): FillResponse['submit'] {
  return form?.submit && isOnScreen(form.submit.widget)
    ? { bounds: form.submit.widget.bounds, text: form.submit.text }
    : null;
}
