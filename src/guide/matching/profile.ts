import { pattern } from '../../context/language/word-lists.js';
import { idWordsOf, wordsOf } from '../../context/language/words.js';
import { roleOf } from '../../screen/roles.js';
import type { Role } from '../../screen/screen.js';
import { once } from '../../support/once.js';
import { conceptsOf } from '../lexical/lexical.js';
import { widgetWords } from '../lexical/widget-words.js';
import type { WidgetDescription } from '../logic.js';

/** A text that names a widget. `trust` says, from 0 to 1, how surely it does. */
export interface Name {
  text: string;
  trust: number;
}

/** A description, arranged for comparing. */
export interface Profile {
  description: WidgetDescription;
  names: Name[];
  /** The one name that a person would call it by. */
  caption: string;
  /** All its names together. */
  whole: string;
  id: string;
  /** The concept that each name ends with: "list name" is a name, not a list. */
  heads: string[];
  around: string;
  activity: string;
  role: Role | undefined;
  effect: Effect | undefined;
}

/** What pressing it does. Apps word these so differently that words alone do not match them. */
type Effect = 'opens' | 'commits' | 'leaves' | 'deletes' | 'shows-item';

const effects = new Map<string, Effect>([
  ['add', 'opens'],
  ['compose', 'opens'],
  ['save', 'commits'],
  ['submit', 'commits'],
  ['send', 'commits'],
  ['proceed', 'commits'],
  ['calculate', 'commits'],
  ['dismiss', 'leaves'],
  ['skip', 'leaves'],
  ['back', 'leaves'],
  ['delete', 'deletes'],
  ['clear', 'deletes'],
]);

const maxCaptionWords = 5;
/** What is written for people is trusted fully, and these less. */
export const trustIn = { identifier: 0.9, guess: 0.7 };

const idPatterns = once(() => ({
  stock: pattern`^(?:${widgetWords.stockOwners} )?${widgetWords.stockParts}(?: \d)?$`,
  ofMenu: pattern`^${widgetWords.menuIds} (?!${widgetWords.menuButtonIds}$)`,
  ofCaption: pattern` ${widgetWords.captionIds}$`,
}));

export function profileOf(description: WidgetDescription): Profile {
  const { kind, text, hint, label, className, neighbours = [] } = description;
  const id = kind === 'field' ? idWords(description.id) : idWords(description.id).replace(idPatterns().ofCaption, '');
  const icon = idWords(description.icon);
  // The text of a field that has a name is what the user typed, which says little about the field.
  const isValue = kind === 'field' && Boolean(hint ?? label);
  const ranked: [string | undefined, number][] = [
    [isValue ? undefined : text, 1],
    [hint, 1],
    [description.description, 1],
    [label, 1],
    [icon, trustIn.identifier],
    [id, trustIn.identifier],
    [isValue ? text : undefined, trustIn.guess],
    [kind === 'field' && !isValue && !description.description ? neighbours[0] : undefined, trustIn.guess],
  ];
  const names = ranked.flatMap(([text, trust]) => (text ? [{ text, trust }] : []));
  return {
    description,
    names,
    caption: names[0]?.text ?? '',
    whole: [...new Set(names.map(name => name.text))].join(' '),
    id,
    heads: headsOf(names, kind),
    around: neighbours.slice(0, 3).join(' '),
    activity: activityWords(description.activity),
    role: className ? roleOf(className) : undefined,
    effect: kind === 'field' ? undefined : isItem(description) ? 'shows-item' : effectOf(names, description),
  };
}

function idWords(id = ''): string {
  const words = idWordsOf(id).join(' ');
  const { stock, ofMenu } = idPatterns();
  return stock.test(words) ? '' : words.replace(ofMenu, '');
}

function activityWords(activity = ''): string {
  return idWordsOf(activity.slice(activity.lastIndexOf('.') + 1)).join(' ');
}

function headsOf(names: readonly Name[], kind: WidgetDescription['kind']): string[] {
  const heads = names.flatMap(name => conceptsOf(name.text).filter(isTelling).slice(-1));
  return [...new Set(heads.map(head => (kind === 'field' && widgetWords.namedConcepts.has(head) ? 'name' : head)))];
}

function isTelling(concept: string): boolean {
  return !/^\d+$/.test(concept) && !widgetWords.faintConcepts.has(concept);
}

/** Whether a text is too long to be a caption, as a headline is. */
export function isLong(text = ''): boolean {
  return wordsOf(text).length > maxCaptionWords;
}

/** Whether it is a headline or a product in a list. Its words are content, which another app does not share. */
function isItem({ position, text, label, id = '', icon = '', neighbours = [] }: WidgetDescription): boolean {
  if (position === undefined) return false;
  const isCard = widgetWords.cardIds.occursIn(idWords(`${id} ${icon}`));
  return isLong(text ?? label) || (isCard && (!text || isLong(neighbours[0])));
}

/** The most trusted name that tells an effect decides. */
function effectOf(names: readonly Name[], { className = '', text, activity }: WidgetDescription): Effect | undefined {
  const short = names.filter(name => name.trust < 1 || !isLong(name.text));
  const concepts = short.map(name => conceptsOf(name.text)).find(concepts => concepts.some(each => effects.has(each)));
  const found = concepts?.flatMap(concept => effects.get(concept) ?? []) ?? [];
  const effect = found.find(each => each !== 'opens') ?? found[0];
  if (effect !== 'opens') return effect;
  // "Add" submits a form on a screen for editing. So does a text button, except "Add task" on the main screen.
  const screen = conceptsOf(activityWords(activity));
  const isInEditor = screen.includes('add') || screen.includes('edit');
  const isOffMain = screen.length > 0 && !screen.some(concept => widgetWords.mainConcepts.has(concept));
  const isButton = /(?<!Image|Action)Button$/.test(className) && Boolean(text);
  return isInEditor || (isButton && (isOffMain || conceptsOf(text ?? '').join() === 'add')) ? 'commits' : 'opens';
}
