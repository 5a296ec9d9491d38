// Reads a task as the press of one button, on the screen or in the row of the item that it names.
import { holdsWords, wordsOf } from '../../../context/language/words.js';
import { rowOf } from '../../../context/selectors/generate.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { hasIntent, leadingVerb } from '../../../guide/goal/verbs.js';
import { coverageOf } from '../../../guide/lexical/lexical.js';
import { isWithin } from '../../../screen/screen.js';
import { sameVerb } from '../captions.js';
import { inputHolding } from '../inputs.js';
import { tellingOf, type Control, type Look } from '../look.js';
import { readingWords } from './reading-words.js';
import { contentOf, says, Sentence, type Word } from './sentence.js';
import { mentionsIn, surroundingsOf, takeMention, takeWordsOf, type Mention } from './surroundings.js';
import { isDoneForm, takeVerbs, verbOf } from './verbs.js';

const longestCaption = 5;

export interface ButtonReading {
  control: Control;
  /** What the task calls the item, if it names it. */
  item: Mention | undefined;
  /** These may be values for a form that the button opens. */
  left: Word[];
}

/** The buttons that say the task's verb and nothing that the task does not. */
export function buttonReadingsOf(wording: string, look: Look): ButtonReading[] {
  const verb = verbOf(new Sentence(wording));
  const said = `${look.task.verb} | ${wording}`;
  const buttons = look.controls.filter(
    ({ caption, widget }) =>
      verb !== undefined &&
      wordsOf(caption).length <= longestCaption &&
      isAsked(tellingOf(caption), verb.words, said) &&
      !widget.checkable &&
      !inputHolding(widget, look) &&
      !look.context.forms.some(({ submit }) => submit?.widget === widget),
  );
  const around = buttons.length ? surroundingsOf(look) : [];
  return buttons.map(control => {
    const sentence = new Sentence(wording);
    const row = rowOf(control.widget);
    const beside = look.texts.filter(({ widget }) => row && isWithin(widget, row) && !isWithin(widget, control.widget));
    const texts = [...beside.map(({ text }) => text), ...around];
    sentence.give('label', wordsOn(control.caption, sentence));
    const mentions = mentionsIn(sentence, texts).filter(({ span }) => span.some(word => !sentence.roleOf(word)));
    for (const mention of mentions) takeMention(mention, sentence);
    // The buttons beside it say what sort of thing the item is: "Skip dose".
    const sorts = look.controls.flatMap(({ caption }) => leadingVerb(caption)?.rest.split(' ').slice(0, 1) ?? []);
    takeWordsOf([...texts, look.context.app.name, ...(mentions.length ? sorts : [])], sentence);
    takeVerbs(sentence);
    const left = sentence.left().filter(({ text }) => !readingWords.vague.has(text));
    const isOfRow = ({ text }: Mention): boolean => beside.some(one => one.text === text);
    // "The article about cats" has a word of the row that has opened it.
    const opener = look.visit?.isOfRow ? (look.visit.opener ?? '') : '';
    const span = sentence.saidBy(opener).filter(word => sentence.roleOf(word) === 'around');
    const described = span.length ? { span, name: opener, text: opener } : undefined;
    const item = beside.length ? mentions.find(isOfRow) : (mentions[0] ?? described);
    return { control, item, left };
  });
}

function isAsked(caption: string, verb: string, said: string): boolean {
  const own = leadingVerb(caption);
  const [first = ''] = wordsOf(caption);
  const act = own?.isPlain ? own.words : first;
  // "Save it to my list" is "Add to list", and "mark it as taken" is "Take".
  const isKept = hasIntent(own, 'add', 'save') && hasIntent(leadingVerb(verb), 'add', 'save');
  const isMarked = hasIntent(leadingVerb(verb), 'mark') && wordsOf(said).some(word => isDoneForm(word, act));
  // "Queue it" is "Add to queue".
  const isNoun = hasIntent(own, 'add') && contentOf(own?.rest ?? '').length === 1 && says(own?.rest ?? '', verb);
  const saysVerb =
    isKept ||
    isNoun ||
    isMarked ||
    act === verb ||
    (own?.isPlain === true && coverageOf(act, said.split(' | ')[0] ?? '') >= sameVerb);
  const rest = contentOf(own?.isPlain ? own.rest : wordsOf(caption).slice(1).join(' '));
  const isUsual = (word: string): boolean => taskWords.anyAct.has(word) || taskWords.afterCommand.has(word);
  const isPlaced =
    !isKept || (act === verb && hasIntent(own, 'save')) || (holdsWords(caption, goalWords.to.first) && rest.length > 0);
  return saysVerb && isPlaced && rest.every(word => says(said, word) || isUsual(word));
}

function wordsOn(caption: string, sentence: Sentence): Word[] {
  const [first = ''] = wordsOf(tellingOf(caption));
  const own = sentence.words.filter(
    ({ sort, text }) => sort === 'plain' && (isDoneForm(text, first) || says(caption, text)),
  );
  const verb = verbOf(sentence)?.words.split(' ') ?? [];
  return [...own, ...sentence.words.filter(({ text }) => verb.includes(text.toLowerCase()))];
}
