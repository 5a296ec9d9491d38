import type { Field } from '../context/fields/field.js';
import { shapeOf } from '../context/fields/value-shapes.js';
import { categoryOf, isSecret } from '../context/kinds.js';
import { isQuestion } from '../context/language/marks.js';
import { holdsWords, wordsOf } from '../context/language/words.js';
import { placeOf } from '../context/place.js';
import { allFieldsOf, type ScreenContext } from '../context/screen-context.js';
import { idWordsIn } from '../prompts/app-text.js';
import type { PromptField, PromptForm } from '../prompts/fill-prompt.js';
import { ancestorOf, idNameOf, type Widget } from '../screen/screen.js';
import { describeConstraints } from './constraints/describe.js';
import type { Decision } from './decision.js';
import type { FormRules, Setting } from './form-rules.js';
import { labelOf, nameOfKind } from './prompt-label.js';
import { Redactor } from './redactor.js';

const longestHeading = 5;

/** What a person would read of a form, less the user's values and all that a field holds. */
export function promptFormOf(asked: readonly Decision[], rules: FormRules): PromptForm {
  const { setting, form } = rules;
  const { context, persona } = setting;
  const redact = redactor(setting);
  const own = form.fields.flatMap(({ label, value }) => [label, value.trim()]);
  const isHeading = (text: string): boolean => !own.includes(text) && !isOnControl(text, context) && !shapeOf(text);
  const [nearest = '', next = ''] = form.headings.filter(isHeading);
  const { title } = placeOf(context);
  const ownTitle = title === context.app.page || own.includes(title) || isSentence(title) ? '' : title;
  const [heading] = [nearest, next].filter(text => text && !isSentence(text));
  const type = asked[0]?.field.type ?? 'other';
  // Around a search box stands what was found.
  const intro = [nearest, title].find(text => type !== 'search' && isSentence(text) && !own.includes(text));
  const headings = ownTitle && heading === nearest && !holdsWords(ownTitle, nearest) ? [nearest] : [];
  return {
    appName: redact(context.app.name),
    activityName: redact(context.app.page),
    title: redact(ownTitle || (heading ?? '')) || undefined,
    intro: intro && redact(intro),
    button: redact(form.submit?.text ?? '') || undefined,
    category: type === 'other' ? (context.app.category ?? '') : categoryOf(type),
    inputCount: context.fields.length,
    language: persona.locale.tag,
    fields: asked.map(one => promptFieldOf(one, headings, rules, redact)),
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
  headings: readonly string[],
  rules: FormRules,
  redact: (text: string) => string,
): PromptField {
  const { refused, messages } = rules.historyOf(field);
  const label = labelOf(field, rules);
  // What the value must differ from may be the user's.
  const stated = { ...constraints };
  delete stated.excludes;
  const said = messages.slice(-2).map(message => `the app said: ${message}`);
  const isAdvice = isAdviceFor(field) && !messages.includes(field.helper);
  const id = idNameOf(field.widget);
  const isHint = ![label, field.value.trim()].includes(field.placeholder);
  return {
    widget: redact(label) || (idWordsIn(id).length ? '' : nameOfKind(field)),
    id: redact(id) || undefined,
    unit: field.unit || undefined,
    placeholder: (isHint && redact(field.placeholder)) || undefined,
    helper: (isAdvice && redact(field.helper)) || undefined,
    local: [...headings, ...(label ? [] : rules.setting.context.earlier.slice(0, 1))].map(redact),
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

/** A button's caption or a drop-down's choice heads nothing. */
function isOnControl(text: string, { screen }: ScreenContext): boolean {
  const isControl = ({ role }: Widget): boolean => role === 'dropdown' || role === 'button';
  return screen.widgets.some(widget => widget.text.trim() === text && ancestorOf(widget, isControl, 3));
}

function isSentence(text: string): boolean {
  return wordsOf(text).length > longestHeading || /[.!?。]$/.test(text);
}
