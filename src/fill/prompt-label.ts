// What a prompt calls a field. The rules can weigh a doubtful name, where a model would take it at its word.
import { saysSomething } from '../context/fields/choose-label.js';
import type { Field, Name, NameSource } from '../context/fields/field.js';
import { interpretLabel } from '../context/fields/interpret.js';
import { categoryOf } from '../context/kinds.js';
import { idWordsIn } from '../prompts/app-text.js';
import { idNameOf } from '../screen/screen.js';
import type { FormRules } from './form-rules.js';

const inField = new Set<NameSource>(['hint', 'wrapper', 'element', 'child', 'placeholder']);
const leastForKind = 0.5;
/** In words. A longer id tells where in the app the field is. */
const longestId = 3;

/** Text that may be the field's content is left out, so that the prompt is the same before and after typing. */
export function labelOf({ label, value, names, type }: Field, { form, setting }: FormRules): string {
  const { reader } = setting.context;
  const isStray = ({ text, source }: Name): boolean => {
    if (source === 'text' || text === value.trim()) return true;
    if (inField.has(source)) return !saysSomething(text, reader);
    if (text === form.submit?.text) return true;
    const meaning = interpretLabel(text, reader);
    // A search box or an address bar has results and headlines around it.
    if (type === 'search' || (type === 'url' && source !== 'beside'))
      return !meaning || categoryOf(meaning.type) !== 'query';
    if (source !== 'heading') return false;
    // A heading names a field only where it says its kind, or is a short request over the only one.
    const asks = form.fields.length === 1 && text.length <= 40 && reader.read(text).has('cues', 'prompt');
    return !asks && !(meaning?.type === type && meaning.strength === 1);
  };
  const chosen = names.find(({ text }) => text === label);
  if (!chosen || !isStray(chosen)) return label;
  return names.find(name => inField.has(name.source) && !isStray(name))?.text ?? '';
}

/** For a field with no label. It is empty where the kind is a guess, or where the id says more. */
export function nameOfKind({ type, confidence, widget }: Field): string {
  const { length } = idWordsIn(idNameOf(widget));
  const isTelling = confidence >= leastForKind && type !== 'title' && type !== 'other';
  const isIdBetter = length > 0 && length <= longestId && type !== 'search';
  return isTelling && !isIdBetter ? (type.split('/').at(-1) ?? '').replaceAll('-', ' ') : '';
}

/** What an empty field shows besides its label. Compose draws that as a child of the field. */
export function placeholderOf({ placeholder, names, value }: Field, label: string): string {
  const children = names.flatMap(({ source, text }) => (source === 'child' && !value ? text : []));
  return [placeholder, ...children].find(text => text && text !== label && text !== value.trim()) ?? '';
}
