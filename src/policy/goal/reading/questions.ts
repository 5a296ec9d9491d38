// Finds in a sentence the options of a screen's drop-downs, radio buttons and lists of choices.
import type { Value } from '../../../guide/goal/task.js';
import { choiceListOn } from '../choice-lists.js';
import { isChoice, type Input } from '../inputs.js';
import { controlHolding, separator } from '../item.js';
import type { Look } from '../look.js';
import { isSameOption, optionFor } from '../options.js';
import { contentOf, keyerOf, says, textOf, type Sentence, type Word } from './sentence.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { readingWords } from './reading-words.js';
import { memoize } from '../../../support/once.js';

/** Of its options, one is chosen. */
export interface Question {
  names: string[];
  options: { text: string; input: Input }[];
}

export interface Answer {
  span: Word[];
  question: Question;
  value: Value;
}

/** In words: how far from its value a label may stand. */
const reach = 5;

/** A drop-down has no options until it has been opened. */
export function questionsAmong(inputs: readonly Input[], look: Look): Question[] {
  const lists = inputs.flatMap(input => {
    const options = (look.work.lists?.[input.key] ?? []).map(text => ({ text, input }));
    return input.sort === 'list' ? { names: input.names, options } : [];
  });
  const choices = choiceListOn(look).map(({ widget }) => widget);
  const singles = inputs.filter(({ sort, widget }) =>
    sort === 'tick' ? widget.role === 'radio' : sort === 'option' && choices.includes(widget),
  );
  // The options under one heading belong together.
  const byHeading = new Map<string, Question>();
  for (const input of singles) {
    const heading = look.texts.findLast(
      ({ widget, text }) =>
        widget.index < input.widget.index &&
        !controlHolding(widget, look) &&
        !singles.some(({ value }) => value === text),
    );
    const name = heading?.text ?? '';
    const question = byHeading.get(name) ?? { names: name ? [name] : [], options: [] };
    question.options.push({ text: input.value, input });
    byHeading.set(name, question);
  }
  return [...lists, ...byHeading.values()];
}

/** Each span that is an option. Where two questions have it, the words beside it must tell which is meant. */
export function answersIn(sentence: Sentence, questions: readonly Question[]): Answer[] {
  const keysBy = memoize((keyer: (text: string) => string) =>
    questions.map(({ options }) =>
      options.map(({ text }) =>
        [text, text.split(separator)[0] ?? '', contentOf(text).join(' ')].map(one => keyer(one)),
      ),
    ),
  );
  return sentence.spans().flatMap(span => {
    const [text, keyer] = [textOf(span), keyerOf(span)];
    const key = keyer(text);
    // "View-only" is "Can view".
    const core = span.length === 1 ? keyer(contentOf(text).join(' ')) : '';
    const answers = questions.flatMap((question, index) => {
      const { options, names } = question;
      const keys = keysBy(keyer)[index] ?? [];
      const option =
        options.find((_, at) => key && keys[at]?.[0] === key) ??
        options.find((one, at) => (key && keys[at]?.[1] === key) || isSameOption(one.text, text)) ??
        options.find((_, at) => core && keys[at]?.[2] === core) ??
        (span.every(({ sort }) => sort === 'name') ? optionFor(text, options, '') : undefined);
      const nearness = nearnessOf(span, names, sentence);
      const isBareFigure = span.length === 1 && /^\d+$/.test(text);
      if (!option || (isBareFigure && !nearness)) return [];
      return { span, question, nearness, value: { label: names[0], text: option.text, input: option.input.key } };
    });
    const [best, next] = answers.sort((a, b) => b.nearness - a.nearness);
    return best && best.nearness !== next?.nearness ? best : [];
  });
}

/** How much the words around a value say of an input's name. The nearest count most, and those before it more. */
export function nearnessOf(span: readonly Word[], names: readonly string[], sentence: Sentence): number {
  const [first, last] = [span[0], span.at(-1)];
  if (!first || !last) return 0;
  if (readingWords.calling.has(sentence.before(span)?.text))
    return Number(names.some(name => taskWords.nameField.occursIn(name)));
  const sumFrom = ({ at, part }: Word, step: -1 | 1): number => {
    const naming = sentence.naming();
    let sum = 0;
    for (let distance = 1; distance <= reach; distance++) {
      const word = sentence.words[at + step * distance];
      if (word?.part !== part || sentence.roleOf(word) === 'value') break;
      const isSaid = names.some(name => says(name, word.text));
      // "From" and "to" tell two fields apart that have no other name.
      const isLink = distance === 1 && step < 0 && names.some(name => name.toLowerCase().split(' ')[0] === word.text);
      // In "a message to Kim", Kim is not the message.
      const isThing =
        step < 0 &&
        goalWords.indefinite.has(sentence.words[word.at - 1]?.text) &&
        goalWords.to.has(sentence.words[word.at + 1]?.text);
      if (isThing || (!isSaid && word.sort !== 'plain')) break;
      if ((isSaid && naming.includes(word)) || isLink) sum += 1 / distance;
    }
    return sum;
  };
  // "Name: Kim" has a colon between them.
  const before = sentence.before(span);
  const isAfterColon = before && sentence.text.slice(before.offset, first.offset).includes(':');
  return sumFrom(isAfterColon ? { ...first, part: before.part } : first, -1) + sumFrom(last, 1) * 0.8;
}

/** What the inputs are called, as against the options that they offer. */
export function labelsOf(inputs: readonly Input[]): string[] {
  return inputs.flatMap(input => (isChoice(input) || input.widget.role === 'radio' ? [] : input.names));
}
