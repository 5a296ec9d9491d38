// Reads a task as the filling of one of a screen's forms, or the setting of some of its inputs.
import { goalWords } from '../../../guide/goal/goal-words.js';
import type { Task } from '../../../guide/goal/task.js';
import { hasIntent, leadingVerb } from '../../../guide/goal/verbs.js';
import { groupsOn, type Group, type Input } from '../inputs.js';
import type { Look } from '../look.js';
import { InputReading } from './input-reading.js';
import { kindFor, sendingButtonOf } from './purpose.js';
import { isLight, says, Sentence, textOf, type Word } from './sentence.js';
import { surroundingsOf } from './surroundings.js';
import { takeOwnVerb, takeVerbs } from './verbs.js';
import { proceeds } from '../sending.js';
import { isAdder, nounOf } from '../captions.js';
import { Lesson } from './lesson.js';
import { labelsOf } from './questions.js';

/** Of more lists than this, only those that the task names are opened. */
const mostLists = 4;
/** In words: what one unread list may account for. */
const longestOption = 6;

export interface FormReading {
  /** The task as it would be done here. Absent where the form is not for it, or leaves one of its words over. */
  task: Pick<Task, 'kind' | 'thing' | 'values' | 'subject' | 'control' | 'unspent'> | undefined;
  /** The words that are values, or may be. */
  given: Word[];
  /** Those of them whose field the task does not name. */
  guessed: Word[];
  /** The drop-downs whose options may account for more. Until they are read, there is no task. */
  unread: Input[];
}

export function formReadingsOf(wording: string, look: Look): FormReading[] {
  const around = surroundingsOf(look);
  return readableGroupsOn(look).map(group => readForm(new Sentence(wording), group, around, look));
}

function readableGroupsOn(look: Look): Group[] {
  const groups = groupsOn(look).filter(({ form }) => !form || form.purpose === 'other');
  const [first, loose, other] = groups;
  // Where no button of a form was recognised, its choices are in no form, and yet belong to it.
  return first?.form && !first.form.submit && loose && !loose.form && !other
    ? [{ form: first.form, inputs: [...first.inputs, ...loose.inputs] }]
    : groups;
}

function readForm(sentence: Sentence, group: Group, around: readonly string[], look: Look): FormReading {
  const known = sendingButtonOf(group, sentence, look);
  const lesson = Lesson.on(group, known, sentence, look);
  const sender = known ?? lesson?.sender;
  const own = [look.title(), look.visit?.opener ?? '', sender?.caption ?? ''];
  const reading = new InputReading(sentence, group.inputs, [...around, ...own, look.context.app.name], look, lesson);
  const kind = kindFor(reading, group, sender, look) ?? (lesson && (sender ? 'add' : 'set'));
  reading.finish(kind === 'add' || namesForm(reading, look));
  takeVerbs(sentence);
  if (kind) takeOwnVerb(sentence, kind);
  const lists = unreadListsOf(group, sentence, look);
  // A choice of the test's may be in a list that is still unread.
  if (!lists.length) reading.learn();

  const { values, guessed } = reading;
  const over = [...reading.left(kind === 'add'), ...excludingIn(reading)];
  // "Next" commits to nothing, and its page may take the rest. A name is more likely that of another item.
  const goesOn =
    kind === 'add' && proceeds(sender?.caption) && !lists.length && over.every(({ sort }) => sort !== 'name');
  const left = goesOn ? [] : over;
  const given = [...sentence.words.filter(word => sentence.roleOf(word) === 'value'), ...sentence.left()];
  const telling = sentence.words.filter(word => !word.at || !isLight(word));
  const said = [...own, ...labelsOf(group.inputs)].flatMap(name => sentence.saidBy(name, telling));
  // Even a vague word may be an option: "at the back".
  const isOpen = sentence.left().length > 0 || guessed.some(({ sort }) => sort !== 'quotation');
  const isPromising = lesson !== undefined || (said.length > 0 && left.length <= lists.length * longestOption);
  const unread = isOpen && isPromising ? lists : [];
  if (!kind || !values.length || left.length || unread.length || !(lesson ?? isToldApart(reading, said, look)))
    return { task: undefined, given, guessed, unread };

  const scope = reading.mentions.flatMap(({ text, name }) => (around.includes(text) ? name : []));
  const task = {
    kind,
    thing: [...new Set([look.title(), ...scope])].join(' '),
    values,
    subject: subjectOf(reading, kind, look),
    control: sender?.widget === group.form?.submit?.widget ? undefined : sender?.key,
    unspent: goesOn && over.length ? textOf(sentence.words.filter(word => !sentence.roleOf(word))) : undefined,
  };
  return { task, given, guessed, unread };
}

/** "Save Kim as my emergency contact" fills in a form that is called after what it keeps. */
function namesForm({ mentions }: InputReading, { title }: Look): boolean {
  return mentions.some(
    ({ name, span }) => name === title() && span.length > 1 && span.every(({ sort }) => sort === 'plain'),
  );
}

/** "Add" and a name fit any form. `said` are the words that this one has itself. */
function isToldApart(
  { sentence, values, mentions }: InputReading,
  said: readonly Word[],
  { title, visit }: Look,
): boolean {
  if (values.some(({ isName }) => !isName)) return true;
  const noun = nounOf([title(), visit?.opener ?? ''].find(isAdder) ?? '');
  if (noun) return says(sentence.text, noun);
  return mentions.length > 0 || said.some(({ at, text }) => at > 0 || !hasIntent(leadingVerb(text), 'add'));
}

/** The new item's name, or else that of the item whose form it is. */
function subjectOf({ values, mentions }: InputReading, kind: 'add' | 'set', { visit }: Look): string | undefined {
  const item = mentions.find(
    ({ span, text }) => span.some(({ sort }) => sort !== 'plain') || (visit?.isOfRow && text === visit.opener),
  );
  const other = kind === 'add' ? values.find(({ text }) => text)?.text : mentions[0]?.name;
  return values.find(({ isName }) => isName)?.text ?? item?.name ?? other;
}

/** "Only by e-mail" would have the other ways turned off. */
function excludingIn({ sentence, values }: InputReading): Word[] {
  const isUnsaid = ({ text }: Word): boolean => values.some(({ turn, label = '' }) => turn && !says(label, text));
  return sentence.words.filter(word => word.text === goalWords.only.first && !sentence.roleOf(word) && isUnsaid(word));
}

/** Those that the sentence names come first. */
function unreadListsOf({ form, inputs }: Group, sentence: Sentence, { work, isPage }: Look): Input[] {
  // Outside its forms, a page's drop-downs are mostly menus.
  const lists = isPage() && !form?.submit ? [] : inputs.filter(({ sort }) => sort === 'list');
  const named = lists.filter(({ names: [name = ''] }) => sentence.saidBy(name).length > 0);
  return [...new Set([...named, ...(lists.length > mostLists ? [] : lists)])].filter(({ key }) => !work.lists?.[key]);
}
