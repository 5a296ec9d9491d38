import { categoryOf, isSecret } from '../context/kinds.js';
import { localContextOf } from '../context/local-context.js';
import { allFieldsOf } from '../context/screen-context.js';
import type { PromptField, PromptForm } from '../prompts/fill-prompt.js';
import { idNameOf } from '../screen/screen.js';
import { describeConstraints } from './constraints/describe.js';
import type { Decision } from './decision.js';
import type { FormRules, Setting } from './form-rules.js';
import { Redactor } from './redactor.js';

/** What a model may see of a form: no secret field, none of the user's values, and nothing that a field holds. */
export function promptFormOf(
  decisions: readonly Decision[],
  asked: readonly Decision[],
  rules: FormRules,
): { form: PromptForm; shown: Decision[] } {
  const { setting } = rules;
  const { context, persona } = setting;
  const shown = decisions.filter(
    decision => asked.includes(decision) || (decision.source === 'rules' && !isPrivate(decision)),
  );
  const redact = redactor(setting);
  const [first] = asked;
  return {
    shown,
    form: {
      appName: redact(context.app.name),
      activityName: redact(context.app.page),
      category: context.app.category ?? categoryOf(first?.field.type ?? 'other'),
      inputCount: context.fields.length,
      language: persona.locale.tag,
      fields: shown.map(decision => promptFieldOf(decision, asked.includes(decision), rules, redact)),
    },
  };
}

function isPrivate({ field }: Decision): boolean {
  return isSecret(field.type) || field.widget.password || Boolean(field.confirms);
}

/** An app may show what was typed somewhere else on the screen. */
export function redactor({ context, values }: Setting): (text: string) => string {
  const secrets = allFieldsOf(context).filter(({ type, value }) => isSecret(type) && value.length >= 3);
  const typed = new Redactor(secrets.map(({ type, value }) => ({ key: type, value, isSecret: true })));
  return text => typed.replace(values.redact(text), () => '…');
}

function promptFieldOf(
  { field, value, constraints }: Decision,
  isAsked: boolean,
  rules: FormRules,
  redact: (text: string) => string,
): PromptField {
  const { context } = rules.setting;
  const { refused, messages } = rules.historyOf(field);
  // Text that may be the field's content is left out, so that the prompt is the same before and after typing.
  const label = field.label === field.value.trim() ? '' : field.label;
  const { sameLine, parent, leaves, fragments } = localContextOf(field, context.layout);
  const local = new Set(
    [...sameLine, ...parent, ...leaves, ...fragments, ...(label ? [] : context.earlier.slice(0, 2))].filter(
      text => text !== label,
    ),
  );
  // What the value must differ from may be the user's.
  const stated = { ...constraints };
  delete stated.excludes;
  const said = messages.slice(-2).map(message => `the app said: ${message}`);
  return {
    widget: redact(label || idNameOf(field.widget) || field.label),
    unit: field.unit || undefined,
    local: isAsked ? [...local].map(redact) : [],
    rules: isAsked ? [...describeConstraints(stated), ...said].map(redact) : [],
    rejected: isAsked ? refused.slice(-3).map(redact) : [],
    known: isAsked ? undefined : value,
  };
}
