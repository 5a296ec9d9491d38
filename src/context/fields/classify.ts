import { ancestorOf, idNameOf, type Widget } from '../../screen/screen.js';
import { clamp } from '../../support/clamp.js';
import { categoryOf, isSecret, kindOf, type FieldType } from '../kinds.js';
import type { Reader } from '../language/reading.js';
import { screenWords } from '../language/screen-words.js';
import { tidy } from '../language/words.js';
import type { Classification, FieldTexts, NameSource } from './field.js';
import { parseInputType } from './input-type.js';
import { interpretId, interpretLabel, type Meaning } from './interpret.js';
import { isLastingSecret, isSecretsOwnId, isSecretsOwnName } from './secret-names.js';
import { unitType } from './units.js';
import { isBullets, shapeOf } from './value-shapes.js';

interface Clue extends Meaning {
  /** The part of the field that says so. */
  witness: string;
  /** It is enough to have a secret typed into the field. */
  isFirm?: boolean | undefined;
}

// A visible label outranks an id, which may have been copied from another field.
const trust: Record<NameSource | 'id', number> = {
  hint: 1,
  wrapper: 1,
  element: 1,
  description: 0.9,
  child: 1,
  overlay: 1,
  placeholder: 1,
  beside: 1,
  above: 0.9,
  below: 0.5,
  heading: 0.55,
  text: 0.5,
  id: 0.7,
};

/** Weighs all that a field says of itself. The rest of its form has its say later. */
export function classify(field: FieldTexts, reader: Reader): Classification {
  const all = cluesOf(field, reader);
  if (isMaskedByMistake(field, all)) return weigh(all.filter(({ type }) => !isSecret(type)));
  const possible = all.filter(clue => isPossible(clue.type, field));
  const takesSecret = hidesInput(field) || (!isForProse(field) && possible.some(isFirmlySecret));
  const isAllowed = (type: FieldType): boolean => takesSecret || !isLastingSecret(type);
  const clues = possible.filter(({ type }) => isAllowed(type));
  return { ...weigh(clues), ...(clues.length < possible.length && { mayHoldSecret: true }) };
}

function weigh(clues: readonly Clue[]): Classification {
  const support = (type: FieldType): Clue[] => clues.filter(clue => agrees(clue, type));
  const score = (type: FieldType): number =>
    support(type).reduce((sum, clue) => sum + clue.strength * (clue.type === type ? 1 : 0.6), 0);
  const [best, ...rest] = clues.map(clue => ({ clue, score: score(clue.type) })).sort((a, b) => b.score - a.score);
  if (!best) return { type: 'other', confidence: 0, reason: 'nothing on the screen says what it is', alternatives: [] };

  const { type } = best.clue;
  const agreeing = support(type);
  const rival = rest.find(({ clue }) => !agreeing.includes(clue))?.score ?? 0;
  return {
    type,
    confidence: clamp(1 - 0.12 ** Math.max(0, best.score - rival / 3), 0.1, 0.99),
    reason: reasonFrom(agreeing, type),
    alternatives: [...new Set(agreeing.flatMap(clue => clue.alternatives))].filter(
      other => other !== type && (isSecret(type) || !isSecret(other)),
    ),
    bareName: agreeing.every(clue => clue.bareName),
  };
}

function cluesOf(field: FieldTexts, reader: Reader): Clue[] {
  const { widget } = field;
  const clues: Clue[] = [];
  const add = (witness: string, meaning: (Partial<Clue> & Pick<Clue, 'type'>) | undefined, weight = 1): void => {
    if (meaning) clues.push({ alternatives: [], ...meaning, witness, strength: (meaning.strength ?? 1) * weight });
  };

  const seen = new Set<string>();
  for (const name of field.names) {
    const { text, source } = name;
    if (seen.has(text.toLowerCase())) continue;
    seen.add(text.toLowerCase());
    const isLabel = text === field.label;
    // Text around a field that has a name of its own is as likely a heading as a second label.
    const doubt = isLabel ? 1 : ['above', 'beside', 'heading'].includes(source) ? 0.5 : 0.9;
    const witness = isLabel ? 'label' : doubt < 0.9 ? 'heading' : 'hint';
    const meaning = shapeOf(text) ?? interpretLabel(text, reader);
    if (!meaning || (witness === 'heading' && meaning.strength <= 0.5)) continue;
    const isFirm = witness !== 'heading' && isLastingSecret(meaning.type) && isSecretsOwnName(name, reader);
    add(witness, { ...meaning, isFirm }, trust[source] * doubt);
  }
  const byId = interpretId(idNameOf(widget), reader);
  add('id', byId && { ...byId, isFirm: isSecretsOwnId(byId, field, reader) }, trust.id);
  if (!widget.resourceId || !clues.length) {
    const holder = ancestorOf(widget, ({ resourceId }) => Boolean(resourceId), 2);
    add("container's id", holder && interpretId(idNameOf(holder), reader), 0.4);
  }

  const [declared, strength] = parseInputType(widget.inputType)?.declares ?? [];
  add('input type', declared && { type: declared, isFirm: (strength ?? 0) > 0.5 }, strength);
  if (hidesInput(field)) add('hidden input', { type: 'password' }, 0.65);
  if (isInSearchBar(widget)) add('widget class', { type: 'search' }, 0.9);

  const unit = unitType(field.unit, reader);
  add('unit', unit && { type: unit }, unit === 'percent' ? 1.6 : unit === 'amount' ? 0.9 : 0.55);
  if (field.prefix.startsWith('+')) add('dialling prefix', { type: 'phone' }, 0.7);
  if (field.prefix.includes('://')) add('prefix', { type: 'url' }, 0.7);
  if (!field.names.some(({ text }) => text === field.placeholder)) {
    const example = shapeOf(field.placeholder);
    add('example', example && { ...example, isFirm: true }, 0.6);
  }
  const content = widget.password ? undefined : shapeOf(tidy(field.value));
  add('content', content && { ...content, isFirm: true }, 0.6);
  // The text under a field may be the label of something else, so unless it names a format it can only confirm.
  const advice = interpretLabel(field.helper.split('\n', 1).join(''), reader);
  const isFormat =
    advice?.strength === 1 && ['email', 'url', 'phone', 'full-name'].includes(advice.type) && field.helper.length <= 30;
  if (isFormat && field.label && clues.every(({ strength }) => strength <= 0.6)) add('helper text', advice, 0.7);
  else if (clues.some(clue => advice && agrees(clue, advice.type))) add('helper text', advice, 0.25);
  return clues;
}

/** Its own hint asks for a way to reach somebody, and nothing but the bullets speaks of a secret. */
function isMaskedByMistake({ widget, names, label }: FieldTexts, clues: readonly Clue[]): boolean {
  const isOwn = names.some(({ text, source }) => text === label && ['hint', 'placeholder', 'wrapper'].includes(source));
  const asksForContact = clues.some(
    ({ witness, type, strength }) => witness === 'label' && strength === 1 && (type === 'phone' || type === 'email'),
  );
  const namesSecret = clues.some(
    ({ witness, type }) => isSecret(type) && !['hidden input', 'input type'].includes(witness),
  );
  return widget.password && isOwn && asksForContact && !namesSecret;
}

function isFirmlySecret({ type, isFirm }: Clue): boolean {
  return Boolean(isFirm) && isLastingSecret(type);
}

/** What is written into a search box or a message goes on to a log, or to other people. */
function isForProse({ widget }: FieldTexts): boolean {
  return isInSearchBar(widget) || Boolean(parseInputType(widget.inputType)?.multiline);
}

function isInSearchBar(widget: Widget): boolean {
  return (
    screenWords.searchClasses.isPartOf(widget.className) ||
    Boolean(ancestorOf(widget, ({ role }) => role === 'search-bar', 4))
  );
}

function hidesInput({ widget, value }: FieldTexts): boolean {
  return widget.password || (value.length > 3 && isBullets(value));
}

function isPossible(type: FieldType, field: FieldTexts): boolean {
  if (field.widget.password) return isSecret(type) || type === 'code/tax-id' || type === 'other/answer';
  const keyboard = parseInputType(field.widget.inputType)?.keyboard;
  const needsLetters = ['email', 'full-name', 'first-name', 'last-name', 'city', 'url', 'title', 'message'];
  return !((keyboard === 'number' || keyboard === 'phone') && needsLetters.includes(kindOf(type)));
}

/** A clue also speaks for anything more exact than itself: "number" for an amount, "name" for a first name. */
function agrees(clue: Clue, type: FieldType): boolean {
  if (clue.type === type || clue.type === kindOf(type)) return true;
  if (clue.bareName) return ['full-name', 'first-name', 'last-name', 'username', 'organization'].includes(kindOf(type));
  if (clue.type === 'number' && clue.strength <= 0.5)
    return categoryOf(type) === 'numeric' || ['phone', 'otp', 'pin', 'postal-code', 'code'].includes(kindOf(type));
  if (clue.witness === 'hidden input') return isSecret(type);
  if (clue.witness === 'id' && clue.type === 'password') return type === 'pin';
  // Most languages have one word for a quantity and for an amount of money.
  if (clue.witness === 'label' && clue.type === 'quantity') return type === 'amount';
  return (clue.type === 'date' && type === 'birth-date') || (clue.type === 'code' && type === 'otp');
}

function reasonFrom(clues: readonly Clue[], type: FieldType): string {
  const witnesses = [...new Set(clues.map(({ witness }) => witness))];
  const verb = ['says', 'both say'][witnesses.length - 1] ?? 'all say';
  const listed =
    witnesses.length > 1 ? `${witnesses.slice(0, -1).join(', ')} and ${witnesses.at(-1) ?? ''}` : witnesses.join('');
  return `its ${listed} ${verb} ${describeType(type)}`;
}

const spokenNames: Partial<Record<FieldType, string>> = {
  email: 'e-mail',
  otp: 'one-time code',
  pin: 'PIN',
  url: 'URL',
};

export function describeType(type: FieldType): string {
  return spokenNames[type] ?? type.replace(/^.*\//, '').replaceAll('-', ' ');
}
