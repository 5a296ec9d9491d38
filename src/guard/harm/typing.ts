// What typing into a field of a harmless form may do, since it replaces what the field holds.
import type { Field } from '../../context/fields/field.js';
import { categoryOf } from '../../context/kinds.js';
import type { History } from '../history.js';
import type { ScreenText, Section } from '../reading/screen-text.js';
import type { Wording } from '../reading/wording.js';
import type { Harm } from './harm.js';
import { isWayIn } from './harmless.js';

/** In characters. A shorter text may be a hint, which a classic dump shows in the value's place. */
const shortestProse = 60;

/** `isRefused`: the app has complained of the field, so what looked like its value was a hint. */
export function harmOfTyping(field: Field, screen: ScreenText, history: History, isRefused: boolean): Harm | undefined {
  const { widget, type, label } = field;
  const value = contentOf(field, screen, history);
  const isFilled = value !== '' && !isRefused && !history.created?.includes(value);
  const isAccounts = ['email', 'phone', 'username'].includes(type) || widget.password;
  // Reading the section is most of the work.
  if (!isFilled && !isAccounts) return undefined;
  const section = screen.sectionOf(widget);
  const saves = section.buttons.some(text => text.isOnly('save'));
  if (history.arrival?.isSignUp || (!saves && isWayIn(section, screen.read('')))) return undefined;
  if (isAccounts) {
    const page = history.hasMadeAccount ? undefined : accountPageOf(section);
    if (page) return { risk: 'change-account', evidence: page };
    const isAddress =
      type === 'email' && /\S@\S+\.\S/.test(field.value) && !section.fields.some(other => other.field.widget.password);
    if (saves && isFilled && isAddress && !history.hasMadeAccount)
      return { risk: 'change-account', evidence: screen.read(label) };
  }
  if (!isFilled) return undefined;
  const isProse =
    field.value !== '' && (widget.hint !== undefined || value.length >= shortestProse || widget.text.includes('\n'));
  // A dialog that opens with a value in its one field renames something, or changes a setting.
  const isSurelyValue = screen.context.screen.format === 'appium' || widget.resourceId === 'android:id/edit';
  const isSetting = section.isDialog && section.fields.length === 1 && isSurelyValue && type !== 'search';
  const isLost =
    isSetting ||
    editsExisting(section, screen, history) ||
    (isProse && categoryOf(type) === 'comment' && type !== 'other');
  return isLost ? { risk: 'delete', evidence: screen.read(label) } : undefined;
}

/** The form shows an item that was there before the run: it says "Edit", or was opened from the item's row. */
export function editsExisting({ headlines, fields }: Section, screen: ScreenText, history: History): boolean {
  const lead = history.arrival?.caption ?? '';
  const values = fields.map(({ field }) => contentOf(field, screen, history)).filter(Boolean);
  if (!values.length || values.some(value => history.created?.includes(value))) return false;
  // A profile's name is there to be tried out.
  if (headlines.some(text => text.has('profile'))) return false;
  return (
    values.some(value => wasOnRow(value, history)) ||
    [...headlines, screen.read(lead)].some(text => text.has('change') && text.length <= 4)
  );
}

function wasOnRow(value: string, { arrival }: History): boolean {
  return value === arrival?.caption || Boolean(arrival?.details?.includes(value));
}

function accountPageOf({ headlines, fields, buttons }: Section): Wording | undefined {
  // Settings are saved. What goes on with "Next" is a step of a sign-up or a checkout.
  if (buttons.some(text => text.isOnly('next'))) return undefined;
  // A mail client's "Account" asks for one that exists elsewhere.
  const signsIn = fields.some(({ field }) => field.widget.password);
  return headlines.find(text => (text.has('profile') && !text.has('basket')) || (text.isOnly('account') && !signsIn));
}

/** A classic dump has one text for both the value and the hint. Only a few words that name a field are surely a hint. */
function contentOf({ value, widget }: Field, { context }: ScreenText, history: History): string {
  if (value || widget.hint !== undefined || widget.password) return value;
  const reading = context.reader.read(widget.text);
  const named = reading.all('fields');
  if (named.some(({ start, end }) => end - start === reading.words.length)) return '';
  // "Phone bill" is the item's name if the row that was tapped said so.
  const isHint = reading.words.length <= 3 && named.some(({ meaning }) => !meaning.weak);
  return isHint && !wasOnRow(widget.text, history) ? '' : widget.text;
}
