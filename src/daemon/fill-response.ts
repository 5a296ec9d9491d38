import type { Form } from '../context/forms/form.js';
import { categoryOf, kindOf, subtypeOf } from '../context/kinds.js';
import { isOnScreen } from '../context/layout.js';
import type { Filled } from '../fill/filler.js';
import type { FillResponse } from './schemas.js';

export function toFillResponse({ setting: { context }, decisions }: Filled): FillResponse {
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
    })),
    submit: submitOf(context.forms[0]),
    forms: context.forms.map(form => ({ id: form.id, submit: submitOf(form) })),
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
