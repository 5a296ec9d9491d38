import { wordsOf } from '../context/language/words.js';
import type { PromptField } from './form.js';
import { isBabble, promptWords } from './lexicon.js';
import type { Slot } from './slots.js';

const maxLength = 280;

/** Control and invisible characters, but for the joiners that Persian and emoji need, and the mark of bad UTF-8. */
const untypable = /(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffd]/u;
// eslint-disable-next-line fillip/no-words -- This is a token of QTypist's prompts.
const maskToken = /\[(?:mask|Mask)\]|\bMASK\b/;
/** A special token, a reference to the user's value, a template such as `<your city>`, or mere punctuation. */
const standIn = /‹.*›|<\||<\/?[a-z_]+>|^[<[{].*[>\]}]$|^[\p{P}\p{Sc}\s]*$/iu;

/** What the model answered for a field, if that is something to type and not talk. */
export function usableValue(answer: unknown, slot: Slot, field: PromptField): string | undefined {
  if (typeof answer !== 'string' && typeof answer !== 'number') return undefined;
  const value = withoutUnit(String(answer).trim(), slot.unit);
  if (value.length > maxLength || untypable.test(value) || standIn.test(value) || maskToken.test(value))
    return undefined;
  if (promptWords.placeholders.has(value.replace(/\.$/, '')) || isBabble(value) || isEcho(value, slot, field))
    return undefined;
  return field.rejected?.includes(value) ? undefined : value;
}

/** Letters and digits alone, in lower case. */
export function fold(text: string): string {
  return wordsOf(text).join('');
}

/** The screen shows the unit already, and a number field would not take it. */
function withoutUnit(value: string, unit: string): string {
  const bare = value.replace(unit, '').trim();
  return /^-?\d[\d.,]*$/.test(bare) ? bare : value;
}

function isEcho(value: string, { name, key }: Slot, { widget }: PromptField): boolean {
  const gist = (words: string[]): string => fold(words.filter(word => !promptWords.determiners.has(word)).join(''));
  const labels = [fold(widget), fold(key), gist(name)];
  // "dish" is no answer to "Search for a dish".
  if (promptWords.verbs.has(name[0])) labels.push(gist(name.slice(promptWords.particles.has(name[1]) ? 2 : 1)));
  return [fold(value), gist(value.split(/\s+/))].some(text => text !== '' && labels.includes(text));
}
