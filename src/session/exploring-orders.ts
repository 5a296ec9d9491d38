// The values that the explorer gives a form so that its effect can be told from what was there before.
import type { Field } from '../context/fields/field.js';
import type { Form } from '../context/forms/form.js';
import { kindOf } from '../context/kinds.js';
import { isInPage } from '../context/layout.js';
import { stores } from '../policy/explore/acts.js';
import type { FormOrder } from '../policy/form/state.js';
import { isName } from './exploring-effects.js';
import { queryFor } from './exploring-searches.js';
import { itemKinds } from './learning.js';
import type { Exploring } from './state.js';
import type { Turn } from './turn.js';

export function editsItem({ purpose, fields }: Form, { itemValues = [] }: Exploring): boolean {
  return purpose === 'other' && fields.some(({ widget }) => itemValues.includes(widget.text) && !isInPage(widget));
}

/** A form that was refused before has had its values varied already. */
const triesAfterRefusal = 2;

export function orderFor(form: Form, exploring: Exploring, turn: Turn): FormOrder | undefined {
  const order = valuesFor(form, exploring, turn);
  const { map, last } = exploring.state;
  const { doubt } = map.controls[last?.key ?? ''] ?? {};
  if (doubt === 'refused' || doubt === 'mayPassNow') return { fields: [], ...order, maxTries: triesAfterRefusal };
  const { purpose, submit } = form;
  if (!turn.explore || purpose !== 'other' || doubt) return order;
  return { fields: [], ...order, maySaveSilently: stores(submit?.text ?? ''), mayAnswerNeutrally: true };
}

/** A search looks for something that the app has listed, an editor gets a change to save, and no two items one name. */
function valuesFor(form: Form, exploring: Exploring, turn: Turn): FormOrder | undefined {
  const order = (field: Field | undefined, value: string | undefined): FormOrder | undefined =>
    field && value ? { fields: [{ field: field.id, value, isMadeUp: true }] } : undefined;
  const { purpose, fields } = form;
  if (purpose === 'search')
    return fields.length === 1 ? order(fields[0], queryFor(exploring, turn.setting.context)) : undefined;
  if (purpose !== 'other') return undefined;
  const { itemValues = [], isRepeat } = exploring;
  const own = [...(turn.state.history?.created ?? []), ...itemValues];
  const edited = isRepeat ? undefined : fieldToChange(fields, own, exploring, turn);
  if (edited) {
    const { text } = edited.widget;
    const value = /^\d+$/.test(text) ? `${Number(text) + 1}` : nextName(text, own);
    exploring.itemValues = [...itemValues, value];
    return order(edited, value);
  }
  // Left to itself, the form would be given what the app accepted before.
  const name = fields.find(({ type }) => ['title', 'message'].includes(kindOf(type)));
  const last = name && !name.value ? turn.setting.memory.history(purpose, name.id).accepted : undefined;
  const namesItem = last && isName(last) && (kindOf(name?.type ?? 'other') === 'title' || itemValues.includes(last));
  return namesItem ? order(name, nextName(last, own)) : undefined;
}

function fieldToChange(
  fields: readonly Field[],
  own: readonly string[],
  { isDisposable }: Exploring,
  { state, guard }: Turn,
): Field | undefined {
  const { created = [], trail = [] } = state.history ?? {};
  // A form with no blank would be saved as it is, which shows nothing.
  const isFull = fields.every(({ value }) => value);
  // A row that the app came with is there again once its data is cleared, and so is a setting.
  const isSample = ({ widget }: Field): boolean =>
    isDisposable === true && !isInPage(widget) && isName(widget.text) && (isFull || trail.includes(widget.text));
  // A classic dump does not tell a short value from a hint, so the widget's text is what counts.
  const changeable = fields.filter(
    field => (own.includes(field.widget.text) || isSample(field)) && !guard.replace(field),
  );
  return (
    changeable.find(({ widget }) => created.includes(widget.text)) ??
    changeable.find(({ widget, type }) => isName(widget.text) && itemKinds.includes(kindOf(type))) ??
    changeable.find(({ widget }) => /^\d{1,4}$/.test(widget.text))
  );
}

/** "Summer trip 2" after "Summer trip", and then "Summer trip 3". */
function nextName(name: string, used: readonly string[]): string {
  const [, stem = name, count = '1'] = /^(.*?\D) ?(\d{1,2})$/s.exec(name) ?? [];
  const next = `${stem}${stem.includes(' ') ? ' ' : ''}${Number(count) + 1}`;
  return used.includes(next) ? nextName(next, used) : next;
}
