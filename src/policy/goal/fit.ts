// How well one input fits one value, going first by what the goal and the screen call it.
import { stemmer } from 'stemmer';
import type { Field } from '../../context/fields/field.js';
import { categoryOf, isSecret, kindOf } from '../../context/kinds.js';
import { pattern } from '../../context/language/word-lists.js';
import { holdsWords, wordsOf } from '../../context/language/words.js';
import { isTemporal } from '../../fill/constraints/calendar.js';
import { nameOf } from '../../guide/abstraction/steps.js';
import { isLink } from '../../guide/concretize/mismatch.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { taskWords } from '../../guide/goal/task-words.js';
import type { Value } from '../../guide/goal/task.js';
import { coverageOf } from '../../guide/lexical/lexical.js';
import { digest } from '../../support/hash.js';
import { isChoice, type Input } from './inputs.js';
import { isBeside, isOnItem, itemOn, nameOfItem } from './item.js';
import { enough, isAsInTest, tellingOf, type Look } from './look.js';
import { sameVerb } from './captions.js';
import { isSameOption, optionFor } from './options.js';
import { valueOn, dateOf } from './shown-values.js';
import { dialFit, endFit, fits, isPersons, isTall, kindFit, leftOverFit } from './kind-fit.js';

/** Of a field's name, this much must be in the goal's words: "Monthly limit" is not "the limit". */
const leastOfName = { inOtherWords: 0.6, inTheseWords: 0.25 };
const [leastOfLabel, mostBeforeDenial] = [0.45, 4];
/** "Make it private" is the box for "private", and "Hide the visual editor" is not the one for "editor". */
const leastOfTick = 0.3;

export function fitOf(value: Value, input: Input, inputs: readonly Input[], look: Look): number {
  const { label, text, turn, isName } = value;
  // A list that lacks a model's value is ruled out for that value alone.
  if (value.input !== undefined)
    return Number(value.input === input.key && input.sort !== 'row' && !look.timesTried(digest(input.key, text ?? '')));
  // "Without soy" and "not Large" are no values to enter.
  if (text && (taskWords.blank.has(label) || taskWords.lacking.has(label))) return 0;
  if (look.timesTried(input.key) && ['list', 'option', 'row', 'picker'].includes(input.sort)) return 0;
  if (!isChoice(input) && isAsInTest(value.field, input.widget, input.names)) return 1;
  const labels = [label, value.field && nameOf(value.field)].flatMap(one => one || []);
  const named = Math.max(0, ...labels.map(one => labelFit(one, input, inputs, look)));
  if (turn)
    return input.sort === 'tick' && !isOpposite(input, label)
      ? named || (taskWords.activeField.has(label) ? rowFit(input, look) : mainSwitchFit(label, input, look))
      : 0;
  switch (input.sort) {
    case 'text':
      if (value.isDescribed && !named) return 0;
      if (input.field.generation === 'current' && look.task.kind === 'set') return 0;
      if (input.field.confirms ?? taskWords.confirmField.has(label))
        return Number(input.field.confirms !== undefined && taskWords.confirmField.has(label));
      if (taskWords.nameField.has(label) && look.task.item && input.value === nameOfItem(look)) return 1;
      // An item with no text but its name says that.
      if (
        taskWords.bodies.first === label &&
        input.value === nameOfItem(look) &&
        inputs.every(one => one === input || one.sort !== 'text')
      )
        return fits.body;
      // An address is the user's name only where the form has no field for one.
      if (label === undefined && isAccountTask(look) && text?.includes('@') && inputs.some(isForAddress))
        return Number(isForAddress(input)) * enough;
      if (label === undefined && (isName ?? isAccountTask(look))) return named || nameFit(input, inputs, look);
      return (
        named ||
        endFit(value, input, inputs) ||
        kindFit(value, input.field, look) ||
        leftOverFit(value, input, inputs, look)
      );
    case 'picker':
      return text !== undefined && dateOf(text, look) ? named || kindFit(value, input.field, look) : 0;
    case 'list':
      if (text === undefined || /^\w+:\/\//.test(text)) return 0;
      return (
        named ||
        (isTemporal(input.field.type) && dateOf(text, look) && kindFit(value, input.field, look)) ||
        (isSameOption(input.value, text) && label === undefined
          ? fits.option
          : mayBeListed(value, input, look)
            ? fits.unopened
            : 0)
      );
    case 'row':
      return text === undefined || !look.task.values.includes(value) || (look.task.kind === 'set' && !look.isPage())
        ? 0
        : named * enough;
    case 'dial':
      return valueOn(input.field, value, look) === undefined ? 0 : named || dialFit(value, input.field, inputs, look);
    case 'tick':
    case 'option':
      if (text === undefined || !isOptionFor(value, input, inputs, look)) return 0;
      return (
        (isSameOption(input.names[0] ?? '', text) ? fits.option : enough) /
        (input.sort === 'option' && !look.dialog() ? 2 : 1)
      );
  }
}

/** Each word of the goal's label must be in the input's name or around it, and most of that name in the goal. */
function labelFit(label: string, { names, sort }: Input, inputs: readonly Input[], look: Look): number {
  const telling = (tellingOf(label) || label).replace(pattern` ${goalWords.afterParticiple}$`, '');
  if (goalWords.links.has(label) && !coverageOf(label, label))
    return Number(
      names.some(
        name => wordsOf(name)[0] === label || (goalWords.to.has(label) && taskWords.recipients.occursIn(name)),
      ),
    );
  const fitFor = (name: string, rank: number): number => {
    const [ofLabel, ofName] = [
      coverageOf(telling, name),
      coverageOf(name.replace(/\(.*\)/, ''), `${label} ${look.task.thing} ${look.task.where ?? ''}`),
    ];
    const least = holdsWords(name, telling) ? leastOfName.inTheseWords : leastOfName.inOtherWords;
    // A long name leaves little doubt, whatever else the goal says of it.
    const isLong = Math.min(ofLabel, ofName) >= leastOfName.inOtherWords && wordsOf(name).length > 2;
    const isMeant = isLong || (ofLabel >= leastOfLabel && ofName >= least && look.says(telling, name, look.task.thing));
    // A form that is known to be the right one has only one balance, whether the goal calls it "opening" or "initial".
    // "My name" is the display name where there is no other.
    const hasHead = (text: string): boolean =>
      wordsOf(text)
        .map(stemmer)
        .includes(stemmer(wordsOf(telling).at(-1) ?? ''));
    const isOnlyOne =
      (look.task.kind === 'add' || holdsWords(name, telling)) &&
      hasHead(name) &&
      inputs.filter(other => other.sort === sort && other.names.some(hasHead)).length === 1;
    // A switch's name is often a whole sentence: "Renew eligible items automatically".
    const hasAll = (text: string): boolean => coverageOf(telling, text) >= sameVerb;
    const isOnlyBox =
      sort === 'tick' &&
      wordsOf(telling).length > 1 &&
      hasAll(name) &&
      inputs.filter(other => other.sort === sort && other.names.some(hasAll)).length === 1;
    return isMeant ? (ofLabel + ofName + 1) / 3 - rank / 100 : isOnlyBox ? enough : isOnlyOne ? fits.body : 0;
  };
  // A dialog names its only field in its title.
  const isLone = sort === 'text' && look.dialog() && inputs.filter(other => other.sort === 'text').length === 1;
  return Math.max(0, ...[...names, ...((isLone && look.dialog()?.texts.slice(0, 1)) || [])].map(fitFor));
}

/** To turn "Hide my address" off would show the address. */
function isOpposite({ names: [name = ''] }: Input, label = ''): boolean {
  return wordsOf(name)
    .slice(0, mostBeforeDenial)
    .some(word => taskWords.opposing.has(word) && !holdsWords(label, word));
}

/** An item's row may have one switch, which needs no name. */
function rowFit({ widget }: Input, look: Look): number {
  const item = itemOn(look);
  return item && widget.role === 'switch' && isBeside(widget, item.widget, look) ? enough : 0;
}

/** A screen that is called after a thing has a switch "Power" or "Enabled" for it. */
function mainSwitchFit(label: string | undefined, { names: [name] }: Input, look: Look): number {
  return label && taskWords.mainSwitches.has(name) && look.says(`${label} ${look.task.where ?? ''}`.trim())
    ? enough
    : 0;
}

/** The field for the name of an item. */
function nameFit(input: Input & { field: Field }, inputs: readonly Input[], look: Look): number {
  const isNumber = look.task.values.some(({ isName, text = '' }) => isName && /^\d+$/.test(text));
  const takesName = (one: Input): boolean =>
    one.sort === 'text' &&
    !isSecret(one.field.type) &&
    !one.widget.password &&
    !(isNumber && isPersons(one.field)) &&
    (look.task.kind !== 'add' || categoryOf(one.field.type) !== 'numeric' || one.field.confidence < enough || isNumber);
  if (!takesName(input)) return 0;
  const { thing } = look.task;
  if (input.value.toLowerCase() === nameOfItem(look)?.toLowerCase()) return 1;
  // On an item's page, the field for its name holds that. An empty one is for something else: "Add a tag".
  if (look.task.kind === 'set' && look.task.item && look.isPage() && !look.dialog() && !input.value) return 0;
  const names = [...taskWords.nameField.all, tellingOf(thing)].filter(Boolean);
  const named = Math.max(...names.map(name => labelFit(name, input, inputs, look)));
  // A name comes before the body. What is "called" something is not written into that.
  const isBody = (one: Input): boolean => one.sort === 'text' && isTall(one.field, look);
  const [first, second] = inputs.filter(takesName);
  const isCalled = goalWords.beforeName.occursIn(look.task.says);
  if (!named && isCalled && look.isPage() && (isBody(input) || kindOf(input.field.type) === 'message')) return 0;
  if (!named && !isCalled && input.field.required === false && first !== input) return 0;
  if (isBody(input) && look.task.values.some(({ label }) => taskWords.bodies.has(label))) return 0;
  if (!named && first && second && isBody(first) && (input !== first || isCalled)) return 0;
  const isOfKind = ['title', 'full-name', 'first-name', 'username'].includes(kindOf(input.field.type));
  const before = inputs.filter(takesName).indexOf(input) / 100;
  return Math.max(
    0,
    Math.max(
      named,
      isOfKind ? fits.nameByKind : 0,
      before || (look.task.kind === 'set' && !look.dialog() && look.task.item) ? 0 : fits.firstField,
    ) - before,
  );
}

/** Whether a list that the goal does not name is worth opening for a value. Only the value itself is then taken. */
function mayBeListed({ label, text = '', isName }: Value, { names: [name = ''] }: Input, look: Look): boolean {
  const { kind, item, verb, values } = look.task;
  if (isName ?? /^[$€£]?[\d.,]+$/.test(text)) return false;
  if (label === undefined || goalWords.links.has(label) || label === verb)
    return kind !== 'set' || (item ? isOnItem(look) : values.some(other => other.label !== label));
  if (kind !== 'set') return label.includes(' ');
  // A name among its options shows what a list is of: "Riverside" makes "Home club" the "home gym".
  const qualifier = label.replace(/ \S+$/, '');
  return /^\p{Lu}/u.test(text) && !goalWords.labels.occursIn(name) && look.says(qualifier, name);
}

/** A tick or a button that says the value, under the value's label if it has one: "Large" under "Size", "Sort by name". */
function isOptionFor(
  { label = '', text = '', isName, field }: Value,
  { names: [name = ''], widget, sort, key }: Input,
  inputs: readonly Input[],
  look: Look,
): boolean {
  if (isName && look.task.kind !== 'set') return false;
  const radios = widget.role === 'radio' ? inputs.filter(one => one.widget.role === 'radio') : [];
  const options = radios.map(one => ({ widget: one.widget, text: one.value }));
  const isSame = options.length
    ? optionFor(text, options, `${label} | ${look.about()}`)?.widget === widget
    : isSameOption(name, text);
  const isWithin =
    !goalWords.quantity.has(label) &&
    holdsWords(name, text) &&
    coverageOf(name, `${text} ${label} ${look.words()} ${look.about()}`) >= (sort === 'tick' ? leastOfTick : enough);
  if (!isSame && !isWithin) return false;
  // On an item's page, a link with the value's name leads elsewhere.
  const isOffered = look.dialog() !== undefined || (look.visit?.hasUnfolded && !look.visit.stayed.includes(key));
  if (sort === 'option' && look.task.item && isLink(widget) && !isOffered) return false;
  if (sort === 'option' && !label && !look.dialog()) return widget.role === 'button' && isSame;
  if (look.task.kind !== 'set' && sort === 'tick') return true;
  const above = look.texts.filter(other => other.widget.index < widget.index).slice(sort === 'tick' ? -12 : -6);
  const around = [name, ...above.map(other => other.text), look.about()].join(' | ');
  const isUnder = (own: string): boolean => coverageOf(tellingOf(own), around) >= (isSame ? leastOfLabel : enough);
  return !label || goalWords.links.has(label) || isUnder(label) || isUnder(nameOf(field));
}

function isAccountTask({ task: { kind } }: Look): boolean {
  return kind === 'sign-in' || kind === 'sign-up' || kind === 'recover';
}

function isForAddress(input: Input): boolean {
  return input.sort === 'text' && kindOf(input.field.type) === 'email' && !input.field.confirms;
}
