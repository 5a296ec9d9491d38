// Finds in a sentence the check boxes and switches that it names, and how each is to be set.
import type { Value } from '../../../guide/goal/task.js';
import { hasIntent, leadingVerb } from '../../../guide/goal/verbs.js';
import type { Input } from '../inputs.js';
import { readingWords as words } from './reading-words.js';
import { contentOf, says, type Sentence, type Word } from './sentence.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { taskWords } from '../../../guide/goal/task-words.js';

export function isBox({ sort, widget }: Input): boolean {
  return sort === 'tick' && widget.role !== 'radio';
}

/** The box that says most of what one part of the sentence has left, if that is enough of its name. */
export function boxIn(
  part: number,
  sentence: Sentence,
  boxes: readonly Input[],
  around: readonly string[],
): { box: Input; span: Word[] } | undefined {
  const own = sentence
    .naming()
    .filter(word => word.part === part && sentence.roleOf(word) !== 'label' && !words.denying.has(word.text));
  const isAround = (word: string): boolean => around.some(text => says(text, word));
  const fits = boxes.flatMap(box => {
    const name = box.names[0] ?? '';
    const span = sentence.saidBy(name, own);
    const missing = contentOf(name).filter(word => !says(sentence.text, word) && !words.denying.has(word));
    const isTelling = span.some(({ text }) => !isAround(text)) || !missing.length;
    // "Promotional e-mails" are not "Promotional pushes", even on the page "E-mails and pushes".
    const isOther = missing.length > 0 && own.some(word => word.at === (span.at(-1)?.at ?? 0) + 1 && isNoun(word));
    const isEnough = missing.filter(word => !isAround(word)).length <= span.length;
    return span.length && isTelling && isEnough && !isOther
      ? { box, span, fit: span.length - missing.length / 10 }
      : [];
  });
  const [best] = fits.sort((a, b) => b.fit - a.fit);
  const isTie = fits.some(
    other => other !== best && other.fit === best?.fit && other.span.some(word => best.span.includes(word)),
  );
  return isTie ? undefined : best;
}

function isNoun({ text }: Word): boolean {
  return !words.vague.has(text) && !words.affirming.has(text) && !text.endsWith(words.endings.first);
}

/** Sets a box as its part of the sentence says. "Show finished" is "Hide finished" turned off. */
export function settingOf(box: Input, span: readonly Word[], sentence: Sentence): Value {
  const [name = ''] = box.names;
  const part = span[0]?.part ?? 0;
  const own = sentence.words.filter(word => word.part === part || span.includes(word));
  const denials = denialsIn(
    own.flatMap(word => (span.includes(word) ? word.text.split(' ') : isCue(word) ? word.text : [])),
  );
  const isOff =
    isLeft(span, sentence) ||
    (denials ? denials % 2 === 1 : !own.some(isAffirming) && isOffByNeighbour(part, sentence));
  const cues = own.filter(word => isCue(word) || isAffirming(word) || (denials && words.afterDenial.has(word.text)));
  sentence.give('value', span);
  sentence.give('label', cues);
  const isNameDenied = denialsIn(name.split(' ')) % 2 === 1;
  return { label: name, turn: isOff === isNameDenied ? 'on' : 'off', input: box.key };
}

/** "Turn off A and B", and "turn A and B off": the nearest word of the same verb's says it for all. */
function isOffByNeighbour(part: number, sentence: Sentence): boolean {
  const cue = neighbouringCueOf(part, sentence)?.cue;
  return cue !== undefined && isCue(cue);
}

/** Neither "turn off A but not B" nor "stop A from playing and highlight B" turns B off. */
export function isInDoubt(span: readonly Word[], sentence: Sentence): boolean {
  const part = span[0]?.part ?? 0;
  const own = sentence.words.filter(word => word.part === part && !span.includes(word));
  if (followsFrom(span, sentence) && !own.some(isCue)) return !isLeft(span, sentence);
  const { verb, cue } = neighbouringCueOf(part, sentence) ?? {};
  if (!cue || !isCue(cue) || cue.part === part) return false;
  if (own.some(isCue))
    return (
      own.some(({ text }) => taskWords.lacking.has(text)) &&
      !words.without.has(cue.text) &&
      !taskWords.lacking.has(cue.text)
    );
  const isShared =
    words.turning.has(verb?.text) ||
    hasIntent(leadingVerb(verb?.text ?? ''), 'turn-off') ||
    words.without.has(cue.text);
  return !isShared && !own.some(isAffirming);
}

/** "Switch from A to B" turns A off. */
function isLeft(span: readonly Word[], sentence: Sentence): boolean {
  const isChange = words.turning.has(sentence.words[0]?.text) || hasIntent(leadingVerb(sentence.text), 'change');
  return isChange && followsFrom(span, sentence) && goalWords.to.has(sentence.after(span)?.text);
}

function followsFrom([first]: readonly Word[], { words: all }: Sentence): boolean {
  const before = all.findLast(({ at, text }) => at < (first?.at ?? 0) && !goalWords.articles.has(text));
  return goalWords.from.has(before?.text);
}

function neighbouringCueOf(part: number, sentence: Sentence): { verb: Word | undefined; cue: Word } | undefined {
  const all = sentence.words;
  const opens = ({ at, text, sort, part: own }: Word): boolean =>
    sort === 'plain' &&
    sentence.roleOf(all[at] as Word) !== 'value' &&
    all[at - 2]?.part !== own &&
    leadingVerb(text)?.isPlain === true;
  const verb = all.findLast(word => word.part <= part && opens(word));
  const end = all.find(word => word.part > part && opens(word))?.at;
  const cues = all
    .slice(verb?.at, end)
    .filter(word => sentence.roleOf(word) !== 'value' && (isCue(word) || isAffirming(word)));
  const cue = cues.findLast(word => word.part < part) ?? (words.turning.has(verb?.text) ? cues[0] : undefined);
  return cue && { verb, cue };
}

function denialsIn(texts: readonly string[]): number {
  return texts.filter(text => words.denying.has(text)).length;
}

function isCue({ text, sort }: Word): boolean {
  return sort === 'plain' && words.denying.has(text);
}

function isAffirming({ text, sort }: Word): boolean {
  return sort === 'plain' && words.affirming.has(text);
}
