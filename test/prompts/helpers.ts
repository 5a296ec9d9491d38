import type { PromptField, PromptForm } from '../../src/prompts/fill-prompt.js';

export function field(widget: string, details: Partial<PromptField> = {}): PromptField {
  return { widget, local: [], rules: [], ...details };
}

export function form(fields: PromptField[], details: Partial<PromptForm> = {}): PromptForm {
  const page = { appName: 'Roam', activityName: 'com.roam.TripPlanActivity', category: 'query', language: 'en-GB' };
  return { ...page, inputCount: fields.length, fields, ...details };
}
