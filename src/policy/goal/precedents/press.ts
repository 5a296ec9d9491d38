// Reads a task as the press by which a test did the same to another item.
import { nameOf } from '../../../guide/abstraction/steps.js';
import type { Precedent } from '../../../guide/goal/task.js';
import { groupsOn } from '../inputs.js';
import { separator } from '../item.js';
import { isAsInTest, type Look } from '../look.js';
import type { ButtonReading } from '../reading/buttons.js';
import { contentOf, says, Sentence } from '../reading/sentence.js';
import { mentionsIn, surroundingsOf, takeMention, takeWordsOf } from '../reading/surroundings.js';
import { rowsOpenedOn } from './rows.js';
import { hasKinOf } from './words.js';

export function pressesInTestsOf(wording: string, look: Look): ButtonReading[] {
  const hasInputs = groupsOn(look).some(({ inputs }) => inputs.some(({ sort }) => sort !== 'option' && sort !== 'row'));
  const precedents = hasInputs ? [] : (look.task.precedents ?? []).filter(({ isAlike }) => isAlike);
  return precedents.flatMap(precedent => readingBy(precedent, new Sentence(wording), look) ?? []).slice(0, 1);
}

function readingBy(precedent: Precedent, sentence: Sentence, look: Look): ButtonReading | undefined {
  const { ways, act, says: summary } = precedent;
  const way = ways[act];
  const [control, twin] = look.controls.filter(
    ({ widget, caption }) => way?.action === 'click' && isAsInTest(way.widget, widget, [caption]),
  );
  const rows = rowsOpenedOn(look);
  const row = rows.at(-1);
  if (!control || twin || !precedent.isOnePress || control.widget.checkable || row === undefined) return undefined;
  const isSaid = (word: string): boolean => hasKinOf(sentence.text, word);
  // The task must ask for this act, and for all of it: "report it" is not "report it as lost".
  const own = contentOf(nameOf(way?.widget));
  const asked = own.filter(word => hasKinOf(summary, word));
  if (!(asked.length ? asked.every(isSaid) : contentOf(precedent.name).slice(0, 1).some(isSaid))) return undefined;

  const around = [...rows, ...surroundingsOf(look)];
  const mentions = mentionsIn(sentence, around);
  for (const mention of mentions) takeMention(mention, sentence);
  takeWordsOf(around, sentence);
  // Each item on the way must be the task's, and not merely the one that the test took.
  const isNamed = (text: string): boolean => {
    const words = contentOf(text.split(separator)[0] ?? '');
    return (
      mentions.some(one => one.text === text) || (words.length > 0 && words.every(word => says(sentence.text, word)))
    );
  };
  // The test made no choice for which a word of its summary could stand.
  const left = sentence
    .left()
    .filter(({ text, sort }) => !hasKinOf(control.caption, text) && !(sort === 'plain' && hasKinOf(summary, text)));
  const item = mentions.find(({ text }) => text === row) ?? { span: [], name: row, text: row };
  return rows.every(isNamed) && !left.length ? { control, item, left } : undefined;
}
