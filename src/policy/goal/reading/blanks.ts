// Decides which field gets each of a sentence's dates, figures and texts.
import { categoryOf, kindOf } from '../../../context/kinds.js';
import { isTemporal } from '../../../fill/constraints/calendar.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import type { Value } from '../../../guide/goal/task.js';
import type { Input } from '../inputs.js';
import { nearnessOf } from './questions.js';
import { readingWords as words } from './reading-words.js';
import { contentOf, says, textOf, type Sentence } from './sentence.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import type { Blank, Literal } from './literals.js';
import { isSort } from '../../../guide/goal/items.js';

const leastOfName = 0.5;

export interface Entered {
  literal: Literal;
  blank: Blank;
  value: Value;
}

/** Each literal that stands beside the name of a field. Where it is as near to two names, it gets neither. */
export function byLabels(
  literals: readonly Literal[],
  blanks: readonly Blank[],
  rivals: readonly { names: string[] }[],
  sentence: Sentence,
): Entered[] {
  const pairs = literals
    .flatMap(literal => {
      // A list or a row that is named does not lend its value to a field, whether or not it has that.
      const least = Math.max(0, ...rivals.map(({ names }) => nearnessOf(literal.span, names, sentence)));
      return blanks.flatMap(blank => {
        const nearness = takes(blank, literal) ? nearnessOf(literal.span, blank.names, sentence) : 0;
        const share = shareOf(
          blank,
          textOf(
            sentence.words.filter(
              ({ part, at }) => part === literal.span[0]?.part || at === (literal.span[0]?.at ?? 0) - 1,
            ),
          ),
        );
        // "My phone number" is not the "Emergency contact number".
        const before = sentence.before(literal.span)?.text;
        const isLinked = goalWords.links.has(before) && blank.names[0]?.toLowerCase().startsWith(`${before} `);
        const isNamed = share >= leastOfName || isLinked || words.calling.has(before);
        return nearness > least && isNamed ? { literal, blank, fit: nearness + share / 100 } : [];
      });
    })
    .sort((a, b) => b.fit - a.fit);
  const entered: Entered[] = [];
  const isFree = (one: Omit<Entered, 'value'>): boolean =>
    entered.every(other => other.literal !== one.literal && other.blank !== one.blank);
  for (const pair of pairs) {
    const rivals = pairs.filter(other => other.literal === pair.literal && other.fit === pair.fit && isFree(other));
    if (isFree(pair) && rivals.length === 1) entered.push(enteredOf(pair.literal, pair.blank));
  }
  return entered;
}

/** How much of a field's name a text has, from 0 to 1. */
export function shareOf({ names: [name = ''] }: Input, text: string): number {
  const own = contentOf(name);
  return own.length ? own.filter(word => says(text, word)).length / own.length : 1;
}

/** Each literal that names no field, where only one field can be meant. Dates go into theirs in turn. */
export function byShapes(
  literals: readonly Literal[],
  blanks: readonly Blank[],
  makes: boolean,
  sentence: Sentence,
): Entered[] {
  const entered: Entered[] = [];
  for (const literal of literals) {
    const free = blanks.filter(blank => entered.every(one => one.blank !== blank) && takes(blank, literal));
    const [blank, other] = free.filter(one => hasShapeOf(one, literal, makes));
    const areInTurn = literal.shape === 'date' && literals.filter(({ shape }) => shape === 'date').length > 1;
    if (blank && (!other || areInTurn)) entered.push(enteredOf(literal, blank));
    const own =
      makes && !blank && literal.shape === 'text'
        ? blankForText(
            literal,
            free,
            sentence,
            entered.some(({ value }) => value.isName),
          )
        : undefined;
    if (!own) continue;
    const isName = entered.every(({ value }) => !value.isName) && kindOf(own.field.type) !== 'message';
    entered.push(enteredOf(literal, own, isName || undefined));
  }
  return entered;
}

function hasShapeOf({ field, sort }: Blank, { shape, span }: Literal, makes: boolean): boolean {
  const [text, kind] = [textOf(span), kindOf(field.type)];
  if (shape === 'text')
    return (
      kind === (text.includes('@') ? 'email' : text.includes('://') ? 'url' : '') ||
      (field.type === 'street' && /^\d+ \D/.test(text))
    );
  if (shape !== 'figure') return true;
  if (/^\+?\d{7,}$/.test(text)) return kind === 'phone';
  const unit = span[1]?.text;
  // "3 days" is no temperature.
  const shown = `${field.widget.text} ${/\((.*)\)/.exec(field.label)?.[1] ?? field.unit}`;
  const hasUnit = unit !== undefined && says(shown, unit);
  if (sort === 'dial') return hasUnit || unit === undefined || !/\d ?[^\d\s]/.test(shown);
  // An app has many settings that take a number.
  return (
    makes && (hasUnit || (categoryOf(field.type) === 'numeric' && (unit === undefined || !/\(.+\)/.test(field.label))))
  );
}

/** A new item's name goes into the first field that it needs. A further text goes only into a lone field for remarks. */
function blankForText(
  { span }: Literal,
  free: readonly Blank[],
  sentence: Sentence,
  hasName: boolean,
): Blank | undefined {
  const texts = free.filter(({ sort, value, widget }) => sort === 'text' && (!value || widget.hint === undefined));
  const isOfKind =
    (...kinds: string[]) =>
    ({ field }: Blank): boolean =>
      kinds.includes(kindOf(field.type));
  const before = sentence.before(span)?.text;
  const isQuoted = span[0]?.sort === 'quotation';
  // 'And a task "Call mum"' is a second item.
  if (hasName && (isSort(before ?? '') || goalWords.and.has(before)) && !taskWords.bodies.has(before)) return undefined;
  // '"Milk" under "Errands"' says where the item goes, and not what else it holds.
  if (hasName && (goalWords.beforeScope.has(before) || goalWords.to.has(before))) return undefined;
  const [remark, otherRemark] = texts.filter(isOfKind('message'));
  const [first] = texts.filter(
    one => one.field.required !== false && !isOfKind('message', 'email', 'url', 'phone')(one),
  );
  const isCalled = goalWords.beforeName.has(before);
  const named = isCalled ? texts.find(({ names: [name = ''] }) => taskWords.nameField.occursIn(name)) : undefined;
  // "Add a task to Work" is not called Work, where "an allergy to Penicillin" has no other field for that.
  const isAside = !isQuoted && (words.beforeOther.has(before) || goalWords.articles.has(before));
  const isNameField = first && (isOfKind('title')(first) || taskWords.nameField.has(first.names[0]));
  const mayBeFirst =
    (!hasName || isQuoted) &&
    !(isAside && isNameField) &&
    !goalWords.beforeMessage.has(before) &&
    !taskWords.bodies.has(before);
  if (named ?? (first && mayBeFirst)) return named ?? first;
  return isQuoted && !otherRemark ? remark : undefined;
}

export function takes({ sort, field: { type } }: Blank, { shape, span }: Literal): boolean {
  const text = textOf(span);
  if (shape === 'date' || shape === 'time') return isTemporal(type) && (kindOf(type) === 'time') === (shape === 'time');
  if (shape === 'figure') return (sort === 'text' || sort === 'dial') && !isTemporal(type);
  // A word is no number, address or link, whatever field is left for it.
  const lacks =
    kindOf(type) === 'email'
      ? !text.includes('@')
      : kindOf(type) === 'phone' || categoryOf(type) === 'numeric'
        ? !/\d/.test(text)
        : false;
  return sort === 'text' && (!lacks || span[0]?.sort === 'quotation');
}

export function enteredOf(literal: Literal, blank: Blank, isName?: true): Entered {
  const [figure, unit] = literal.shape === 'figure' ? literal.span : [];
  // "Duration (h)" takes the figure alone.
  const text = figure && unit && blank.names.some(name => says(name, unit.text)) ? figure.text : textOf(literal.span);
  return { literal, blank, value: { label: blank.names[0], text, input: blank.key, isName } };
}
