// What a test in much the same words has shown of a form: which field each value is for, and what the other words mean.
import { holdsWords } from '../../../context/language/words.js';
import type { Value } from '../../../guide/goal/task.js';
import type { Way } from '../../../guide/logic.js';
import type { Input } from '../inputs.js';
import { isAsInTest, type Control, type Look } from '../look.js';
import { isBox } from './boxes.js';
import { enteredOf, type Entered } from './blanks.js';
import type { Blank, Literal } from './literals.js';
import type { Question } from './questions.js';
import { isLight, says, Sentence, textOf, type Word } from './sentence.js';

export class Lesson {
  readonly #sentence: Sentence;

  private constructor(
    wording: string,
    private readonly ways: readonly Way[],
  ) {
    this.#sentence = new Sentence(wording);
  }

  /** Undefined unless the test came to this very form, by way of the same items or of those that the task names. */
  static on(
    sender: Control | undefined,
    sentence: Sentence,
    { task: { lesson }, state, visit }: Look,
  ): Lesson | undefined {
    if (!lesson) return undefined;
    const wasPressed = (caption = ''): boolean =>
      lesson.ways.some(
        ({ action, widget }) => action === 'click' && [widget?.text, widget?.description].includes(caption),
      );
    const rows = state.trail.flatMap(({ isOfRow, opener }) => (isOfRow && opener) || []);
    const isSameWay = rows.every(
      row => wasPressed(row) || sentence.saidBy(row, sentence.words).some(({ sort }) => sort === 'name'),
    );
    const isSent = sender
      ? lesson.ways.some(({ widget }) => isAsInTest(widget, sender.widget, [sender.caption]))
      : wasPressed(visit?.opener);
    return isSameWay && isSent ? new Lesson(lesson.says, lesson.ways) : undefined;
  }

  /** A literal goes where the test put the one that follows the same words. */
  entered(literals: readonly Literal[], blanks: readonly Blank[], sentence: Sentence): Entered[] {
    const cueOf = ({ words }: Sentence, at = 0): string => textOf(words.slice(Math.max(0, at - 2), at)).toLowerCase();
    return blanks.flatMap(blank => {
      const { value } =
        this.ways.findLast(way => way.action === 'edit' && isAsInTest(way.widget, blank.widget, blank.names)) ?? {};
      const start = value
        ? this.#sentence.words.find(({ text, sort }) => sort !== 'plain' && holdsWords(text, value.split(' ')[0] ?? ''))
        : undefined;
      const [literal, other] = literals.filter(
        ({ span }) => start && cueOf(sentence, span[0]?.at) === cueOf(this.#sentence, start.at),
      );
      return literal && !other ? enteredOf(literal, blank) : [];
    });
  }

  /** The choices that the test made and its words do not name. Some of its other words stand for them. */
  choices(inputs: readonly Input[], questions: readonly Question[]): Value[] {
    const wasChosen = (text: string): boolean =>
      this.ways.some(
        ({ action, widget, value }) => (action === 'edit' ? value : widget?.text) === text && action !== 'present',
      );
    const options = questions.flatMap(({ names: [label], options: all }) =>
      all.filter(({ text }) => wasChosen(text)).map(({ text, input }): Value => ({ label, text, input: input.key })),
    );
    const boxes = inputs.filter(isBox).flatMap((box): Value | [] => {
      const way = this.ways.find(one => one.action === 'click' && isAsInTest(one.widget, box.widget, box.names));
      return way
        ? { label: box.names[0], turn: (way.checked ?? !box.widget.checked) ? 'on' : 'off', input: box.key }
        : [];
    });
    return [...options, ...boxes];
  }

  /** Whether the test's own words had this one. */
  has({ text, sort }: Word): boolean {
    return sort !== 'figure' && this.#sentence.words.some(word => word.text.toLowerCase() === text.toLowerCase());
  }

  /** Whether a sentence has all the test's words but for its literals, and so asks for the same choices. */
  isRepeatedBy({ text }: Sentence): boolean {
    const isTyped = (word: Word): boolean => this.ways.some(({ value = '' }) => holdsWords(value, word.text));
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
