// Reads a sentence against the inputs of one form: which value each is to get, and which words that leaves over.
import { taskWords } from '../../../guide/goal/task-words.js';
import type { Value } from '../../../guide/goal/task.js';
import type { Input } from '../inputs.js';
import type { Look } from '../look.js';
import { boxIn, isBox, isInDoubt, settingOf } from './boxes.js';
import { byLabels, byShapes, shareOf, type Entered } from './blanks.js';
import { blankOf, literalsIn, type Blank, type Literal } from './literals.js';
import { standInsFor } from './stand-ins.js';
import { answersIn, labelsOf, nearnessOf, questionsAmong, type Answer, type Question } from './questions.js';
import { readingWords } from './reading-words.js';
import { isMarked, keyOf, says, textOf, type Sentence, type Word } from './sentence.js';
import { mentionsIn, takeMention, takeWordsOf, type Mention } from './surroundings.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { isSort } from '../../../guide/goal/items.js';
import type { Lesson } from './lesson.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { hasIntent, leadingVerb } from '../../../guide/goal/verbs.js';

/** The surest findings come first, and each word is used once. */
export class InputReading {
  readonly values: Value[] = [];
  readonly mentions: Mention[] = [];
  /** The words whose field the sentence does not name. */
  readonly guessed: Word[] = [];
  readonly #questions: Question[];
  /** The names of the fields that get a value, and that the sentence has only a part of. */
  readonly #halfNamed: string[] = [];
  /** The values that can go nowhere else, and whose inputs the sentence does not name. */
  readonly #unlabelled: (readonly Word[])[] = [];
  readonly #used = new Set<Input | Question>();

  constructor(
    readonly sentence: Sentence,
    private readonly inputs: readonly Input[],
    private readonly around: readonly string[],
    private readonly look: Look,
    private readonly lesson: Lesson | undefined,
  ) {
    this.#questions = questionsAmong(inputs, look);
    const answers = answersIn(sentence, this.#questions).filter(answer => this.isWhole(answer));
    // In "from A to B", A is how it is now.
    const follows = (list: typeof goalWords.to, { span }: Answer): boolean => list.has(sentence.before(span)?.text);
    const olds = answers.filter(
      one =>
        follows(goalWords.from, one) &&
        answers.some(other => other.question === one.question && follows(goalWords.to, other)),
    );
    for (const { span } of olds) sentence.give('value', span);
    this.takeNames(answers.filter(isMarked));
    this.takeEntered(lesson?.entered(this.literals(), this.blanks(), sentence) ?? []);
    this.takeEntered(byLabels(this.literals(), this.blanks(), this.rivals(), sentence));
    for (const answer of answers) if (!isMarked(answer) && this.isLoneOption(answer)) this.takeAnswer(answer);
    this.takeBoxes();
  }

  /** What is left is placed by its shape, which depends on whether the form makes something. */
  finish(makes: boolean): void {
    const isAnothers = ({ span }: Literal): boolean =>
      !makes && this.rivals().some(({ names }) => nearnessOf(span, names, this.sentence) > 0);
    const literals = this.literals().filter(literal => !isAnothers(literal));
    const entered = byShapes(literals, this.blanks(), makes, this.sentence);
    this.guessed.push(...entered.flatMap(({ literal }) => literal.span));
    this.#unlabelled.push(...entered.flatMap(({ literal: { shape, span } }) => (shape === 'date' ? [span] : [])));
    this.takeEntered(entered);
    if (makes) this.takeEntered(this.lesson?.leftOver(this.literals(), this.blanks()) ?? []);
    const plain = mentionsIn(this.sentence, this.around).filter(({ span }) =>
      span.every(word => !this.sentence.roleOf(word)),
    );
    this.mentions.push(...plain);
    takeWordsOf(this.around, this.sentence);
  }

  /** A test has passed with its words on this form, so they need no more than the choices that it made. */
  learn(): void {
    const { lesson, sentence, values } = this;
    const boxes = this.inputs.filter(input => !this.#used.has(input));
    const choices = lesson?.choices(boxes, this.openQuestions()) ?? [];
    const isUnseen = lesson?.hasChosenUnseen(this.openQuestions()) ?? false;
    sentence.give(
      'around',
      lesson?.namesOfFunction(sentence, this.look.task.verb, isUnseen || choices.length > 0) ?? [],
    );
    const words = sentence.left().filter(word => lesson?.has(word));
    if (!words.length || isUnseen || (choices.length && !lesson?.isRepeatedBy(sentence))) return;
    values.push(...choices);
    sentence.give('around', words);
  }

  /** The words that nothing accounts for. */
  left(makes: boolean): Word[] {
    const { sentence } = this;
    const unused = [...this.blanks(), ...this.openQuestions()];
    // "Job type" is not any other field of the job's.
    const isOfUnused = ({ text }: Word): boolean => unused.some(({ names: [name = ''] }) => says(name, text));
    // "My current city" is not the "Preferred city".
    const isOtherKind = ({ at }: Word): boolean =>
      this.#halfNamed.some(name => [-1, 1].some(step => says(name, sentence.words[at + step]?.text ?? '')));
    const standIns = this.#unlabelled.flatMap(span => standInsFor(span, sentence));
    // Values that are sure of their inputs show which form it is, whatever the goal calls the new thing.
    const isSure = makes && this.values.length - Number(this.guessed.length > 0) > 1;
    const isVague = (word: Word): boolean =>
      readingWords.vague.has(word.text) ||
      standIns.includes(word) ||
      (isSure && word.sort === 'plain' && isSort(word.text));
    return sentence.left().filter(word => !isVague(word) || isOfUnused(word) || isOtherKind(word));
  }

  /** What may take a value in a list or a dialog of its own: "Monthly limit 120". */
  private rivals(): { names: string[] }[] {
    const rows = this.look.isPage() ? [] : this.look.controls.filter(({ widget }) => rowOf(widget));
    return [...this.openQuestions(), ...rows.map(({ caption }) => ({ names: [caption] }))];
  }

  private openQuestions(): Question[] {
    return this.#questions.filter(question => !this.#used.has(question));
  }

  /** The options, boxes and places that the sentence calls by their whole names, the longest first. */
  private takeNames(answers: readonly Answer[]): void {
    const { sentence } = this;
    const spans = sentence.spans().filter(span => isMarked({ span }));
    const boxes = this.inputs.filter(isBox).flatMap(box => {
      const span = spans.findLast(one => !sentence.isCut(one) && keyOf(textOf(one)) === keyOf(box.names[0] ?? ''));
      return span ? { span, take: () => this.takeBox(box, span) } : [];
    });
    const mentions = mentionsIn(sentence, this.around)
      .filter(isMarked)
      .map(mention => ({
        span: mention.span,
        take: (): void => {
          this.mentions.push(mention);
          takeMention(mention, sentence);
        },
      }));
    const options = answers.map(answer => ({ span: answer.span, take: () => this.takeAnswer(answer) }));
    const taken: Word[] = [];
    for (const { span, take } of [...options, ...boxes, ...mentions].sort((a, b) => b.span.length - a.span.length)) {
      if (span.some(word => taken.includes(word))) continue;
      take();
      taken.push(...span);
    }
  }

  private takeBoxes(): void {
    for (const part of new Set(this.sentence.words.map(word => word.part)))
      for (let found = this.boxOf(part); found; found = this.boxOf(part)) this.takeBox(found.box, found.span);
  }

  private boxOf(part: number): ReturnType<typeof boxIn> {
    const boxes = this.inputs.filter(input => isBox(input) && !this.#used.has(input));
    return boxIn(part, this.sentence, boxes, this.around);
  }

  private takeBox(box: Input, span: readonly Word[]): void {
    this.#used.add(box);
    if (isInDoubt(span, this.sentence)) return;
    this.values.push(settingOf(box, span, this.sentence));
  }

  private takeAnswer({ span, question, value }: Answer): void {
    if (this.#used.has(question) || span.some(word => this.sentence.roleOf(word) === 'value')) return;
    const before = this.sentence.words.findLast(
      ({ at, text }) => at < (span[0]?.at ?? 0) && !goalWords.articles.has(text),
    );
    const isOld =
      goalWords.from.has(before?.text) &&
      hasIntent(leadingVerb(this.sentence.text), 'change') &&
      !question.names.some(name => goalWords.from.occursIn(name));
    if (isOld || (before?.part === span[0]?.part && readingWords.denying.has(before?.text))) return;
    this.#used.add(question);
    if (span.some(({ sort }) => sort !== 'plain') && !nearnessOf(span, question.names, this.sentence))
      this.#unlabelled.push(span);
    this.takeValue(value, span, question.names);
  }

  private takeEntered(entered: readonly Entered[]): void {
    for (const { literal, blank, value } of entered) {
      if (shareOf(blank, this.sentence.text) < 1) this.#halfNamed.push(blank.names[0] ?? '');
      // A stepper's "Duration: 1 h" has its unit.
      this.takeValue(value, literal.span, [
        ...blank.names,
        blank.field.unit,
        blank.sort === 'dial' ? blank.widget.text : '',
      ]);
    }
  }

  private takeValue(value: Value, span: readonly Word[], names: readonly string[]): void {
    this.values.push(value);
    this.sentence.give('value', span);
    for (const name of names) this.sentence.give('label', this.sentence.saidBy(name));
  }

  /** "Toyota Yaris" may be a make and a model, but not where the form asks for a name. */
  private isWhole({ span }: Answer): boolean {
    const isNamed = this.blanks().some(({ names }) => names.some(name => taskWords.nameField.occursIn(name)));
    const longer = this.sentence.spans().filter(other => other.length > span.length && other.includes(span[0] as Word));
    const isInLabel = labelsOf(this.inputs).some(name => longer.some(other => keyOf(textOf(other)) === keyOf(name)));
    return !isInLabel && (!this.sentence.isCut(span) || (!isNamed && span.every(({ sort }) => sort === 'name')));
  }

  /** One plain word is an option only if it is not the verb, and nothing else has it. */
  private isLoneOption({ span: [word] }: Answer): boolean {
    return word !== undefined && word.at > 0 && !this.sentence.roleOf(word) && this.sentence.left().includes(word);
  }

  private literals(): Literal[] {
    return literalsIn(this.sentence, this.blanks());
  }

  private blanks(): Blank[] {
    return this.inputs
      .flatMap(input => blankOf(input, this.look) ?? [])
      .filter(({ key }) => !this.values.some(({ input }) => input === key));
  }
}
