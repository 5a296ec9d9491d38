// What a task's own words say of where to look, whatever its grammar has made of them.
import { goalWords } from '../../../guide/goal/goal-words.js';
import type { Control, Look } from '../look.js';
import { openersInTestsOn } from '../precedents/route.js';
import { buttonReadingsOf } from '../reading/buttons.js';
import { literalsIn } from '../reading/literals.js';
import { wordingToRead } from '../reading/reading.js';
import { isMarked, Sentence, textOf, type Word } from '../reading/sentence.js';
import { mentionsIn, surroundingsOf, takeMention, type Mention } from '../reading/surroundings.js';
import { takeVerbs, verbOf } from '../reading/verbs.js';
import { earlierItemOf, wordingOf } from '../reading/wording.js';
import { pattern } from '../../../context/language/word-lists.js';
import { hasIntent, leadingVerb } from '../../../guide/goal/verbs.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { collects } from '../captions.js';
import { nameOfControl } from './commands.js';

/** The task's sentence, in which what the way here has named is accounted for. */
function sentenceOn(look: Look): Sentence | undefined {
  const { task, work } = look;
  const wording = work.steps ? undefined : task.kind === 'open' ? task.says : wordingOf(task);
  if (wording === undefined) return undefined;
  // What "it" stands for.
  const names = [earlierItemOf(look), ...task.values.map(({ text, mayBePlace }) => mayBePlace && text)];
  const sentence = new Sentence(
    [wording, ...names.flatMap(name => (name && !wording.includes(name) ? `"${name}"` : []))].join(', '),
  );
  for (const mention of mentionsIn(sentence, surroundingsOf(look))) takeMention(mention, sentence);
  takeVerbs(sentence);
  return sentence;
}

/** The words that may be those of a control on the way. After the act, a name would only lead back to its item. */
export function leadingWordsOf(look: Look): string {
  const words = sentenceOn(look)?.left() ?? [];
  return textOf(words.filter(({ sort }) => sort === 'plain' || (sort === 'name' && !look.work.act)));
}

/** The controls whose whole name the task has, written as a name. */
export function mentionedAmong(controls: readonly Control[], look: Look): Control[] {
  const sentence = look.work.act ? undefined : sentenceOn(look);
  if (!sentence) return [];
  const mentions = mentionsIn(sentence, [...new Set(controls.map(({ caption }) => caption))]).filter(({ span }) =>
    span.some(word => word.sort !== 'plain' && !sentence.roleOf(word)),
  );
  return controls.filter(({ caption }) => mentions.some(({ text }) => text === caption));
}

/** The first name in a task that is done to something, which the app's own search may find. */
export function soughtNameOf(look: Look): string | undefined {
  const sentence = look.task.kind === 'set' ? undefined : sentenceOn(look);
  const [first] = sentence ? literalsIn(sentence, []).filter(({ shape }) => shape === 'text') : [];
  const before = first && sentence?.before(first.span)?.text;
  const isNew = goalWords.beforeName.has(before) || (look.task.kind === 'add' && look.task.thing !== '');
  return first && !isNew ? textOf(first.span) : undefined;
}

/** The buttons that sound like acts, and are known to open the task's form. */
export function formOpenersOn(look: Look): Control[] {
  return [...openersInTestsOn(look), ...askedOpenersOn(look)];
}

/** Those that say the task's verb on its item's own screen, where it has values left for a form to take. */
function askedOpenersOn(look: Look): Control[] {
  const wording = look.work.act || look.buttonAfterChoices() || look.isPage() ? undefined : wordingToRead(look);
  const readings = wording === undefined ? [] : buttonReadingsOf(wording, look);
  const own = readings.flatMap(({ control, item, left }) =>
    item &&
    isMarked(item) &&
    isFirstName(item, left) &&
    !hasIntent(leadingVerb(nameOfControl(control)), 'save', 'favorite') &&
    left.length &&
    !look.dialog() &&
    !collects(control.caption) &&
    !goalWords.to.occursIn(control.caption)
      ? control
      : [],
  );
  // "Report a problem" cannot know which one yet.
  const verb =
    wording && look.context.forms.every(({ purpose }) => purpose === 'search')
      ? verbOf(new Sentence(wording))?.words
      : undefined;
  const asksWhich = ({ caption }: Control): boolean =>
    caption.toLowerCase().startsWith(`${verb} `) &&
    pattern`^\S+ (?:${goalWords.indefinite} |${taskWords.anyone}$)`.test(caption);
  return verb === undefined || hasIntent(leadingVerb(verb), 'add') ? own : [...own, ...look.controls.filter(asksWhich)];
}

/** In "Harbour Hotel in Ghent", the item is not whichever one is in Ghent. */
function isFirstName({ span: [first] }: Mention, left: readonly Word[]): boolean {
  return left.every(({ sort, at }) => (sort !== 'name' && sort !== 'quotation') || at > (first?.at ?? 0));
}
