import { pattern } from '../context/language/word-lists.js';
import { wordsOf } from '../context/language/words.js';
import { idWordsIn, inertText, promptWordsOf } from './app-text.js';
import type { PromptField, PromptForm } from './form.js';
import { promptWords } from './lexicon.js';

/** A field as a prompt shows it. Prompts and their readers both start from slots, so they agree on keys and order. */
export interface Slot {
  /** The field's property in a reply. */
  key: string;
  name: string[];
  /** The label as it is written, where `name` loses some of it. */
  label: string;
  /** Nothing names it, and `name` is a stand-in. */
  isNameless: boolean;
  above: string;
  unit: string;
  placeholder: string;
  helper: string;
  local: string[][];
  rules: string[];
  rejected: string[];
}

const maxAsked = 8;
const standIns: Partial<Record<string, string>> = { query: 'search', numeric: 'number' };
/** Ollama silently cuts what overflows its 4k context. This leaves room for the rest of the prompt, and the reply. */
const maxFieldBytes = 2000;

/** The first fields, as many as fit in one prompt. */
export function slotsOf(form: PromptForm): Slot[] {
  const slots: Slot[] = [];
  let room = maxFieldBytes;
  for (const field of form.fields.slice(0, maxAsked)) {
    const slot = toSlot(field, form);
    room -= sizeOf(slot);
    if (room < 0) break;
    slots.push({ ...slot, key: unusedKey(slot.key, slots) });
  }
  return slots;
}

function toSlot(field: PromptField, form: PromptForm): Slot {
  const hasLetters = (words: string[]): boolean => words.some(word => /\p{L}/u.test(word));
  const label = bareLabelOf(field);
  const main = label.replace(/\s?[(（][^()（）]*[)）]/g, ' ');
  const own = [promptWordsOf(main), promptWordsOf(label), idWordsIn(field.id ?? '')].find(hasLetters);
  const near = field.local.slice(0, 8).map(promptWordsOf).filter(hasLetters);
  // A field with no name of its own goes by the nearest text.
  const [name = [standIns[form.category] ?? 'text'], ...local] = own ? [own, ...near] : near;
  const { above = '' } = field;
  const inert = (lines: string[], maxBytes: number): string[] =>
    lines.map(line => inertText(line, maxBytes)).filter(Boolean);
  return {
    key: keyOf(name),
    name,
    label: saysMore(label, name) ? inertText(field.widget, 160) : '',
    isNameless: !own && !near.length && form.category !== 'query',
    above: isTopic(promptWordsOf(above)) && ![form.title, form.intro].includes(above) ? inertText(above, 160) : '',
    unit: inertText(field.unit ?? '', 12).replace(/[.!?:]/g, ''),
    placeholder: inertText(field.placeholder ?? '', 60),
    helper: inertText(field.helper ?? '', 120),
    local: local.filter(isTopic).slice(0, 3),
    rules: inert(field.rules.slice(0, 4), 120),
    rejected: inert(field.rejected?.slice(-3) ?? [], 40),
  };
}

/** The prompt gives a label's unit and its example by themselves: "Protein (g)", "Crop, e.g. Paddy". */
function bareLabelOf({ widget, unit }: PromptField): string {
  const label = widget.slice(0, 200).replace(pattern`(?<=\S\S.*)[\s(]${promptWords.exampleMarks}\W.*`, '');
  return unit ? label.replace(`(${unit})`, '') : label;
}

/** A name has no brackets or marks, and is cut short: "Start date (MM/DD/YYYY)", "Village / Town". */
function saysMore(label: string, name: string[]): boolean {
  const count = (text: string): number => wordsOf(text).filter(word => !promptWords.fillers.has(word)).length;
  const isId = /^(?:[\w.]+:id\/)?[\w.]+$/.test(label);
  return !isId && (/\p{L} ?[/,，、] ?\p{L}/u.test(label) || count(label) > count(name.join(' ')));
}

/** Not so the time above a chat's input, or an avatar's initial. */
function isTopic(words: string[]): boolean {
  return words.some(word => /\p{L}{3}|[^\P{L}\p{Script=Latin}]/u.test(word));
}

/** A small model reads the key right before it writes the value, so the key says what the value is. */
function keyOf(name: string[]): string {
  const meaning = name.filter((word, position) => position === name.length - 1 || !promptWords.determiners.has(word));
  return meaning.join('_').toLowerCase().replaceAll("'", '');
}

function unusedKey(key: string, slots: Slot[]): string {
  let candidate = key;
  for (let n = 2; slots.some(slot => slot.key === candidate); n++) candidate = `${key}_${n}`;
  return candidate;
}

/** At least what the slot adds to a prompt: its name occurs up to four times, among fixed words. */
function sizeOf({ name, ...rest }: Slot): number {
  return 120 + Buffer.byteLength(JSON.stringify([name, name, name, ...Object.values(rest)]));
}
