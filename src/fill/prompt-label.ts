// What a prompt calls a field. The rules can weigh a doubtful name, where a model would take it at its word.
import type { Field, Name, NameSource } from '../context/fields/field.js';
import { interpretLabel } from '../context/fields/interpret.js';
import { categoryOf } from '../context/kinds.js';
import { isWithin, type Screen, type Widget } from '../screen/screen.js';
import type { FormRules } from './form-rules.js';

const inField = new Set<NameSource>(['hint', 'wrapper', 'element', 'child', 'placeholder']);
const leastForKind = 0.55;

/** Text that may be the field's content is left out, so that the prompt is the same before and after typing. */
export function labelOf({ label, value, names, type, widget }: Field, { form, setting }: FormRules): string {
  const { reader, screen } = setting.context;
  const isStray = ({ text, source }: Name): boolean => {
    if (source === 'text' || text === value.trim()) return true;
    if (inField.has(source)) return false;
    if (text === form.submit?.text || isOfIcon(text, widget, screen)) return true;
    // A search box or an address bar has results and headlines around it.
    const meaning = interpretLabel(text, reader)?.type;
    return (type === 'search' || type === 'url') && !(meaning && categoryOf(meaning) === 'query');
  };
  const chosen = names.find(({ text }) => text === label);
  if (!chosen || !isStray(chosen)) return label;
  return names.find(name => inField.has(name.source) && !isStray(name))?.text ?? '';
}

/** Where nothing names a field, its place in the form or the form of its content may still tell its kind. */
export function nameOfKind({ type, confidence }: Field): string {
  const isTelling = confidence >= leastForKind && type !== 'title' && type !== 'other';
  return isTelling ? (type.split('/').at(-1) ?? '').replaceAll('-', ' ') : '';
}

/** An icon in or beside a field is described for a screen reader: "Attach a file". */
function isOfIcon(name: string, field: Widget, { widgets }: Screen): boolean {
  const isTapped = (one: Widget | undefined): boolean => one !== undefined && one.clickable && !isWithin(field, one);
  return widgets.some(
    one => one !== field && !one.text && one.description.trim() === name && (isTapped(one) || isTapped(one.parent)),
  );
}
