// What a test of the same function has shown of a form: which field each value is for, and what the other words mean.
import { categoryOf } from '../../../context/kinds.js';
import { holdsWords } from '../../../context/language/words.js';
import { isAssertion } from '../../../guide/abstraction/steps.js';
import type { Precedent, Value } from '../../../guide/goal/task.js';
import type { Way } from '../../../guide/logic.js';
import { isChoice, type Group, type Input } from '../inputs.js';
import { isAsInTest, type Control, type Look } from '../look.js';
import { isOpenedAsIn } from '../precedents/button.js';
import { rowsOpenedOn } from '../precedents/rows.js';
import { namesFunction } from '../precedents/words.js';
import { isBox } from './boxes.js';
import { enteredOf, takes, type Entered } from './blanks.js';
import type { Blank, Literal } from './literals.js';
import type { Question } from './questions.js';
import { isLight, says, Sentence, textOf, type Word } from './sentence.js';

export class Lesson {
  readonly #sentence: Sentence;
  readonly #ways: readonly Way[];

  private constructor(
    private readonly precedent: Precedent,
    /** The button by which the test sent the form. */
    readonly sender: Control | undefined,
  ) {
    this.#sentence = new Sentence(precedent.says);
    this.#ways = precedent.ways;
  }

  /** Undefined unless a test came to this very form, by way of the same items or of those that the task names. */
  static on({ inputs }: Group, given: Control | undefined, sentence: Sentence, look: Look): Lesson | undefined {
    const { task, visit } = look;
    const rows = rowsOpenedOn(look);
    for (const precedent of task.precedents?.filter(({ isAlike }) => isAlike) ?? []) {
      const { ways } = precedent;
      const wasPressed = (caption = ''): boolean =>
        ways.some(({ action, widget }) => action === 'click' && [widget?.text, widget?.description].includes(caption));
      const isSameWay = rows.every(
        row => wasPressed(row) || sentence.saidBy(row, sentence.words).some(word => !isLight(word)),
      );
      const sender = given ?? senderAfter(inputs, ways, look);
      const isSent = sender
        ? ways.some(({ widget }) => isAsInTest(widget, sender.widget, [sender.caption]))
        : wasPressed(visit?.opener);
      const isUsed = inputs.some(({ widget, names }) => ways.some(way => isAsInTest(way.widget, widget, names)));
      if (isSameWay && isSent && isUsed && isOpenedAsIn(precedent, look)) return new Lesson(precedent, sender);
    }
    return undefined;
  }

  /** A literal goes where the test put the one that follows the same words. */
  entered(literals: readonly Literal[], blanks: readonly Blank[], sentence: Sentence): Entered[] {
    const cueOf = ({ words }: Sentence, at = 0): string => textOf(words.slice(Math.max(0, at - 2), at)).toLowerCase();
    return blanks.flatMap(blank => {
      const { value } =
        this.#ways.findLast(way => way.action === 'edit' && isAsInTest(way.widget, blank.widget, blank.names)) ?? {};
      const start = value
        ? this.#sentence.words.find(({ text, sort }) => sort !== 'plain' && holdsWords(text, value.split(' ')[0] ?? ''))
        : undefined;
      const [literal, other] = literals.filter(
        ({ span }) => start && cueOf(sentence, span[0]?.at) === cueOf(this.#sentence, start.at),
      );
      return literal && !other ? enteredOf(literal, blank) : [];
    });
  }

  /** A literal that names no field goes into the only one of its sort that the test filled in, and that is still free. */
  leftOver(literals: readonly Literal[], blanks: readonly Blank[]): Entered[] {
    const filled = blanks.filter(
      blank =>
        blank.sort === 'text' &&
        this.#ways.some(way => way.action === 'edit' && isAsInTest(way.widget, blank.widget, blank.names)),
    );
    const isFigure = ({ field }: Blank): boolean => categoryOf(field.type) === 'numeric';
    return literals.flatMap(literal => {
      const [blank, other] = filled.filter(
        one => takes(one, literal) && isFigure(one) === (literal.shape === 'figure'),
      );
      const isOnly = literals.every(one => one === literal || one.shape !== literal.shape);
      // A plain name may be that of an item which the app does not have.
      const isValue = literal.span.some(({ sort }) => sort === 'quotation') || /\d/.test(literal.span[0]?.text ?? '');
      return blank && !other && isOnly && isValue && hasUnitOf(literal, blank) ? enteredOf(literal, blank) : [];
    });
  }

  /** The choices that the test made and its words do not name. Some of its other words stand for them. */
  choices(inputs: readonly Input[], questions: readonly Question[]): Value[] {
    const wasChosen = (text: string): boolean =>
      this.#ways.some(
        ({ action, widget, value }) => (action === 'edit' ? value : widget?.text) === text && action !== 'present',
      );
    const options = questions.flatMap(({ names: [label], options: all }) =>
      all.filter(({ text }) => wasChosen(text)).map(({ text, input }): Value => ({ label, text, input: input.key })),
    );
    const boxes = inputs.filter(isBox).flatMap((box): Value | [] => {
      const way = this.#ways.find(one => one.action === 'click' && isAsInTest(one.widget, box.widget, box.names));
      return way
        ? { label: box.names[0], turn: (way.checked ?? !box.widget.checked) ? 'on' : 'off', input: box.key }
        : [];
    });
    return [...options, ...boxes];
  }

  /** Whether the test chose from one of these lists. The library keeps its choice only if the summary names that. */
  hasChosenUnseen(questions: readonly Question[]): boolean {
    const isChosen = ({ input: { widget, names } }: Question['options'][number]): boolean =>
      this.#ways.some(way => way.action === 'edit' && !way.value && isAsInTest(way.widget, widget, names));
    return questions.some(({ options }) => options.slice(0, 1).some(isChosen));
  }

  /** The words that need no input: the function's name, and a verb that the grammar has taken for the button's. */
  namesOfFunction(sentence: Sentence, verb: string, hasChosen: boolean): Word[] {
    const isSent = (word: Word): boolean => !word.at && verb !== '' && says(this.sender?.caption ?? '', verb);
    return sentence.left().filter(word => namesFunction(word, this.precedent, hasChosen) || isSent(word));
  }

  /** Whether the test's own words had this one. */
  has({ text, sort }: Word): boolean {
    return sort !== 'figure' && this.#sentence.words.some(word => word.text.toLowerCase() === text.toLowerCase());
  }

  /** Whether a sentence has all the test's words but for its literals, and so asks for the same choices. */
  isRepeatedBy({ text }: Sentence): boolean {
    const isTyped = (word: Word): boolean => this.#ways.some(({ value = '' }) => holdsWords(value, word.text));
    return this.#sentence.words.every(
      word =>
        isLight(word) ||
        word.sort === 'quotation' ||
        isTyped(word) ||
        says(text, word.text) ||
        holdsWords(text, word.text),
    );
  }
}

/** The button that a test pressed right after the last of these inputs that it used. */
function senderAfter(inputs: readonly Input[], ways: readonly Way[], { controls }: Look): Control | undefined {
  const own = inputs.filter(input => !isChoice(input));
  const last = ways.findLastIndex(
    way => !isAssertion(way) && own.some(({ widget, names }) => isAsInTest(way.widget, widget, names)),
  );
  const next = last < 0 ? undefined : ways[last + 1];
  return controls.find(
    ({ widget, caption }) =>
      next?.action === 'click' && !widget.checkable && isAsInTest(next.widget, widget, [caption]),
  );
}

/** "2 hours" is nothing for "Duration (min)". */
function hasUnitOf({ shape, span: [, unit] }: Literal, { names: [name = ''] }: Blank): boolean {
  const own = /\((.+)\)/.exec(name)?.[1]?.toLowerCase();
  return shape !== 'figure' || !unit || !own || says(own, unit.text) || unit.text.toLowerCase().startsWith(own);
}
