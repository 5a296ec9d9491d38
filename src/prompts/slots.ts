import { inertText, promptWordsOf } from './app-text.js';
import type { PromptField, PromptForm } from './form.js';
import { promptWords } from './lexicon.js';

/** A field as a prompt shows it. Prompts and their readers both start from slots, so they agree on keys and order. */
export interface Slot {
  /** The position in `form.fields`. */
  index: number;
  /** The field's property in a reply. */
  key: string;
  name: string[];
  unit: string;
  local: string[][];
  rules: string[];
  rejected: string[];
  known: string | undefined;
}

const maxAsked = 8;
const maxKnown = 4;
/** Ollama silently cuts what overflows its 4k context. This leaves room for the fixed text and the reply. */
const maxFieldBytes = 2400;

/** The fields that fit in one prompt, in screen order. Those that need a value get their room first. */
export function slotsOf(form: PromptForm): Slot[] {
  const entries = [...form.fields.entries()];
  const candidates = [
    ...entries.filter(([, field]) => field.known === undefined).slice(0, maxAsked),
    ...entries.filter(([, field]) => field.known).slice(0, maxKnown),
  ];
  const slots: Slot[] = [];
  let room = maxFieldBytes;
  for (const [index, field] of candidates) {
    const slot = toSlot(field, index, form);
    room -= sizeOf(slot);
    if (room < 0) break;
    slots.push({ ...slot, key: unusedKey(slot.key, slots) });
  }
  return slots.sort((a, b) => a.index - b.index);
}

export function isAsked(slot: Slot): boolean {
  return slot.known === undefined;
}

function toSlot(field: PromptField, index: number, form: PromptForm): Slot {
  const texts = [field.widget, ...field.local.slice(0, 8)].map(promptWordsOf);
  // A field with no name of its own goes by the nearest text.
  const [name = [form.category === 'query' ? 'search' : 'text'], ...local] = texts.filter(words =>
    words.some(word => /\p{L}/u.test(word)),
  );
  const inert = (lines: string[], maxBytes: number): string[] =>
    field.known === undefined ? lines.map(line => inertText(line, maxBytes)).filter(Boolean) : [];
  return {
    index,
    key: keyOf(name),
    name,
    unit: inertText(field.unit ?? '', 12).replace(/[.!?:]/g, ''),
    local: field.known === undefined ? local.slice(0, 3) : [],
    rules: inert(field.rules.slice(0, 4), 120),
    rejected: inert(field.rejected?.slice(-3) ?? [], 40),
    known: field.known === undefined ? undefined : inertText(field.known, 60),
  };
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
function sizeOf({ name, unit, local, rules, rejected, known }: Slot): number {
  return 120 + Buffer.byteLength(JSON.stringify([name, name, name, name, unit, local, rules, rejected, known]));
}
