// QTypist's two rules. One field: global, local, widget. Several: global once, then local and widget for each.
import { pattern } from '../context/language/word-lists.js';
import { idWordsIn, inertText, promptWordsOf } from './app-text.js';
import type { PromptForm } from './form.js';
import { promptWords } from './lexicon.js';
import {
  continuationSentence,
  globalSentence,
  localSentence,
  maskSentence,
  pairSentence,
  type Sentence,
} from './patterns.js';
import { parsePhrase, type Phrase } from './phrase.js';
import type { Slot } from './slots.js';
import type { Tagger } from './tagger.js';
import { fold } from './value.js';

/** A pattern's sentence, or a remark of ours that the paper has no pattern for. */
type Statement = Sentence | { pattern?: undefined; text: string };

const mostOthers = 5;

export interface Narrative {
  text: string;
  patterns: number[];
  /** Whether the text breaks off where the only value belongs. If not, it has masks. */
  breaksOff: boolean;
}

export function narrate(form: PromptForm, slots: Slot[], tag: Tagger): Narrative {
  const language = foreignLanguageOf(form);
  const parse = (words: string[]): Phrase => parsePhrase(words, tag, language === undefined);
  const parts: Statement[] = [
    globalSentence(appNameOf(form), pageNameOf(form), promptWordsOf(form.category).join(' ')),
  ];
  if (form.inputCount > 1) parts.push({ text: `The page has ${form.inputCount} inputs.` });
  if (language) parts.push({ text: `Its user writes in ${language}.` });
  parts.push(...aroundForm(form));

  // Neighbouring fields see each other's labels and the same headings, and each is worth saying once.
  const said = new Set([pageNameOf(form), ...slots.map(slot => slot.name.join(' ').toLowerCase())]);
  const isNews = (words: string[]): boolean => said.size < said.add(words.join(' ').toLowerCase()).size;

  let opening: Sentence | undefined;
  for (const slot of slots) {
    const local = localSentence(slot.local.filter(isNews).map(parse));
    if (local) parts.push(local);
    const widget = placeless(parse(slot.name), appNameOf(form));
    if (slots.length === 1 && !slot.unit && form.category !== 'numeric') opening = continuationSentence(widget);
    if (!opening) append(parts, maskSentence(widget, slot.unit));
    parts.push(...aroundField(slot));
  }
  if (opening) parts.push(opening);

  return {
    text: parts.map(part => part.text).join(' '),
    patterns: [...new Set(parts.flatMap(part => part.pattern ?? []))],
    breaksOff: opening !== undefined,
  };
}

/** In "Search Groupon", the object is where to look and not what to look for. */
function placeless(phrase: Phrase, app: string): Phrase {
  const isApp = phrase.shape === 'verb-noun' && fold(app).includes(fold(phrase.noun));
  return isApp && phrase.verb === promptWords.search.first
    ? { shape: 'verb', text: `${phrase.verb} ${phrase.noun} for` }
    : phrase;
}

function append(parts: Statement[], sentence: Sentence): void {
  const previous = parts.at(-1);
  if (previous?.pattern === 7 && sentence.pattern === 7) parts.splice(-1, 1, pairSentence(previous, sentence));
  else parts.push(sentence);
}

/** A sentence or a caption is quoted, as no pattern would leave it readable. */
function aroundForm({ intro = '', others = [], button = '' }: PromptForm): Statement[] {
  const labels = [...new Set(others.map(label => inertText(label, 40)))].filter(Boolean).slice(0, mostOthers);
  const [said, caption] = [inertText(intro, 120), inertText(button, 30)];
  return [
    ...(said ? [{ text: `It says ${quoted([said])}.` }] : []),
    ...(labels.length ? [{ text: `The form also asks for ${quoted(labels)}.` }] : []),
    ...(caption ? [{ text: `Its button is ${quoted([caption])}.` }] : []),
  ];
}

function quoted(texts: readonly string[]): string {
  return texts.map(text => `"${text}"`).join(', ');
}

function aroundField({ label, isNameless, above, placeholder, helper, rules, rejected }: Slot): Statement[] {
  return [
    ...(label ? [{ text: `The input's label is ${quoted([label])}.` }] : []),
    ...(isNameless ? [{ text: 'The input has no label.' }] : []),
    ...(above ? [{ text: `Above the input stands ${quoted([above])}.` }] : []),
    ...(placeholder ? [{ text: `The empty input shows ${quoted([placeholder])}.` }] : []),
    ...(helper ? [{ text: `Under the input stands ${quoted([helper])}.` }] : []),
    ...(rules.length > 0 ? [{ text: `The app requires: ${quoted(rules)}.` }] : []),
    ...(rejected.length > 0 ? [{ text: `It has refused ${quoted(rejected)}, so use another value.` }] : []),
  ];
}

/** Callers that know only the package pass that: `com.example.recipes`. */
function appNameOf({ appName }: PromptForm): string {
  return promptWordsOf(
    appName
      .replace(pattern`^[a-z]{2,3}\.(?=\w+\.)|^${promptWords.domains}\.`, '')
      .replace(pattern`\b${promptWords.appSuffixes}$`, ''),
  ).join(' ');
}

function pageNameOf({ title, activityName }: PromptForm): string {
  const words = title ? promptWordsOf(title) : idWordsIn(activityName.slice(activityName.lastIndexOf('.') + 1));
  return words.join(' ').toLowerCase();
}

/** The English name of the form's language, unless that is English or unknown. */
function foreignLanguageOf({ language }: PromptForm): string | undefined {
  const code = /^[a-z]{2,3}(?=$|[-_])/i.exec(language)?.[0].toLowerCase();
  if (code === undefined || code === 'en' || code === 'und') return undefined;
  return new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(code);
}
