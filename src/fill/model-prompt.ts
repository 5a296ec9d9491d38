import type { Field } from '../context/fields/field.js';
import { shapeOf } from '../context/fields/value-shapes.js';
import type { Form } from '../context/forms/form.js';
import { categoryOf, isSecret } from '../context/kinds.js';
import { isQuestion } from '../context/language/marks.js';
import { holdsWords, wordsOf } from '../context/language/words.js';
import { placeOf } from '../context/place.js';
import { allFieldsOf, type ScreenContext } from '../context/screen-context.js';
import type { PromptField, PromptForm } from '../prompts/fill-prompt.js';
import { ancestorOf, idNameOf, isWithin, type Widget } from '../screen/screen.js';
import { describeConstraints } from './constraints/describe.js';
import type { Decision } from './decision.js';
import type { FormRules, Setting } from './form-rules.js';
import { labelOf, nameOfKind, placeholderOf } from './prompt-label.js';
import { Redactor } from './redactor.js';

const longestHeading = 5;

/** What a person would read of a form, less the user's values and all that a field holds. */
export function promptFormOf(asked: readonly Decision[], rules: FormRules): PromptForm {
  const { setting, form } = rules;
  const { context, persona } = setting;
  const redact = redactor(setting);
  const own = form.fields.flatMap(({ label, value }) => [label, value.trim()]);
  const isHeading = (text: string): boolean =>
    !own.includes(text) && !isOnControl(text, form, context) && !shapeOf(text);
  const [nearest = '', next = ''] = form.headings.filter(isHeading);
  const { title } = placeOf(context);
  const ownTitle = title === context.app.page || own.includes(title) || isSentence(title) ? '' : title;
  const [heading] = [nearest, next].filter(text => text && !isSentence(text));
  const type = asked[0]?.field.type ?? 'other';
  // Around a search box stands what was found.
  const intro = [nearest, title].find(text => type !== 'search' && isSentence(text) && !own.includes(text));
  const isTopic = type !== 'search' && heading === nearest && !context.reader.read(nearest).all('actions').length;
  const topic = isTopic && ownTitle && !holdsWords(ownTitle, nearest) ? nearest : '';
  const button = form.submit?.text ?? '';
  return {
    appName: redact(context.app.name),
    activityName: redact(context.app.page),
    title: redact(ownTitle || (heading ?? '')) || undefined,
    intro: intro && redact(intro),
    button: isReadable(button) ? redact(button) : undefined,
    category: type === 'other' ? (context.app.category ?? '') : categoryOf(type),
    inputCount: context.fields.length,
    language: persona.locale.tag,
    fields: asked.map(one => promptFieldOf(one, topic, rules, redact)),
    others: form.fields.flatMap(field =>
      asked.some(one => one.field === field) ? [] : redact(labelOf(field, rules)) || [],
    ),
  };
}

/** An app may show what was typed somewhere else on the screen. */
export function redactor({ context, values }: Setting): (text: string) => string {
  const secrets = allFieldsOf(context).filter(({ type, value }) => isSecret(type) && value.length >= 3);
  const typed = new Redactor(secrets.map(({ type, value }) => ({ key: type, value, isSecret: true })));
  return text => typed.replace(values.redact(text), () => '…');
}

function promptFieldOf(
  { field, constraints }: Decision,
  topic: string,
  rules: FormRules,
  redact: (text: string) => string,
): PromptField {
  const { refused, messages } = rules.historyOf(field);
  const label = labelOf(field, rules);
  // What the value must differ from may be the user's.
  const stated = { ...constraints };
  delete stated.excludes;
  const said = messages.slice(-2).map(message => `the app said: ${message}`);
  const placeholder = placeholderOf(field, label);
  const isAdvice = isAdviceFor(field) && ![...messages, placeholder].includes(field.helper);
  const heading = field.type === 'search' ? undefined : field.names.find(({ source }) => source === 'heading');
  return {
    widget: redact(label) || nameOfKind(field),
    id: redact(idNameOf(field.widget)) || undefined,
    unit: field.unit || undefined,
    placeholder: redact(placeholder) || undefined,
    helper: (isAdvice && redact(field.helper)) || undefined,
    above: (!label && redact(heading?.text ?? topic)) || undefined,
    local: (label ? [topic] : rules.setting.context.earlier.slice(0, 1)).filter(Boolean).map(redact),
    rules: [...describeConstraints(stated), ...said].map(redact),
    rejected: refused.slice(-3).map(redact),
  };
}

/** A question under a field is a link: "Forgot your user name?" A word or two name the next control, or a result. */
function isAdviceFor({ helper, type }: Field): boolean {
  return (
    type !== 'search' && !isQuestion(helper) && (wordsOf(helper).length > 2 || /\d ?\p{L}|\p{L}\/\p{L}/u.test(helper))
  );
}

/** The caption of a button or a tab heads nothing, and nor does a drop-down's choice. */
function isOnControl(text: string, { fields }: Form, { screen }: ScreenContext): boolean {
  const isControl = (one: Widget): boolean =>
    ['dropdown', 'button'].includes(one.role) ||
    (one.clickable && one.focusable && !fields.some(({ widget }) => isWithin(widget, one)));
  return screen.widgets.some(widget => widget.text.trim() === text && ancestorOf(widget, isControl, 3));
}

/** Not so a rate, or a name that was given for tests: "loginBtn". */
function isReadable(caption: string): boolean {
  return /\p{L}/u.test(caption) && !/^[a-z]+[A-Z_]\w*$/.test(caption);
}

function isSentence(text: string): boolean {
  return wordsOf(text).length > longestHeading || /[.!?。]$/.test(text);
}
