import type { Field } from '../../context/fields/field.js';
import { categoryOf } from '../../context/kinds.js';
import type { History } from '../history.js';
import type { ScreenText } from '../reading/screen-text.js';
import { isWayIn } from './harmless.js';
import type { Harm } from './harm.js';

/** In characters. A shorter text may be a hint, which a classic dump shows in the value's place. */
const shortestProse = 60;

/** What typing into a field of a harmless form may do, since it replaces what the field holds. */
export function harmOfTyping(field: Field, screen: ScreenText, history: History): Harm | undefined {
  const { widget, type, value, label } = field;
  const section = screen.sectionOf(widget);
  if (['email', 'phone', 'username'].includes(type) || widget.password) {
    const profile = section.headlines.find(text => text.has('profile') && !text.has('basket'));
    const isOthers = profile && !history.hasMadeAccount && !isWayIn(section, screen.read(''));
    return isOthers ? { risk: 'change-account', evidence: profile } : undefined;
  }
  const isWriting = categoryOf(type) === 'comment' && value !== '' && !history.created?.includes(value);
  const isSurelyValue = widget.hint !== undefined || value.length >= shortestProse || widget.text.includes('\n');
  return isWriting && isSurelyValue && type !== 'other' ? { risk: 'delete', evidence: screen.read(label) } : undefined;
}
