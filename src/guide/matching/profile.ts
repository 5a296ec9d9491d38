import { pattern } from '../../context/language/word-lists.js';
import { idWordsOf, wordsOf } from '../../context/language/words.js';
import { roleOf } from '../../screen/roles.js';
import type { Role } from '../../screen/screen.js';
import { once } from '../../support/once.js';
import { conceptsOf } from '../lexical/lexical.js';
import { widgetWords } from '../lexical/widget-words.js';
import type { WidgetDescription } from '../logic.js';

/** A text that names a widget, and how far it is trusted to. */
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
  /** What each name ends with: "list name" is a name, not a list. */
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

const idPatterns = once(() => ({
  stock: pattern`^(?:${widgetWords.stockOwners} )?${widgetWords.stockParts}(?: \d)?$`,
  ofMenu: pattern`^${widgetWords.menuIds} (?!${widgetWords.menuButtonIds}$)`,
  ofCaption: pattern` ${widgetWords.captionIds}$`,
}));

export function profileOf(description: WidgetDescription): Profile {
  const { kind, text, hint, label, className, neighbours = [] } = description;
  const id = kind === 'field' ? idWords(description.id) : idWords(description.id).replace(idPatterns().ofCaption, '');
  const icon = idWords(description.icon);
  // What a named field holds is the user's, and says little of the field.
  const isValue = kind === 'field' && Boolean(hint ?? label);
  const ranked: [string | undefined, number][] = [
    [isValue ? undefined : text, 1],
    [hint, 1],
    [description.description, 1],
    [label, 1],
    [icon, 0.9],
    [id, 0.9],
    [isValue ? text : undefined, 0.7],
    [kind === 'field' && !isValue && !description.description ? neighbours[0] : undefined, 0.7],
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

/** A headline or a product in a list: its words are content, which another app does not share. */
function isItem({ position, text, label, id = '', icon = '', neighbours = [] }: WidgetDescription): boolean {
  if (position === undefined) return false;
  const isLong = (text = ''): boolean => wordsOf(text).length > maxCaptionWords;
  const isCard = widgetWords.cardIds.occursIn(idWords(`${id} ${icon}`));
  return isLong(text ?? label) || (isCard && (!text || isLong(neighbours[0])));
}

/** The most trusted name that tells an effect decides. */
function effectOf(names: readonly Name[], { className = '', text, activity }: WidgetDescription): Effect | undefined {
  const short = names.filter(name => name.trust < 1 || wordsOf(name.text).length <= maxCaptionWords);
  const concepts = short.map(name => conceptsOf(name.text)).find(concepts => concepts.some(each => effects.has(each)));
  const found = concepts?.flatMap(concept => effects.get(concept) ?? []) ?? [];
  const effect = found.find(each => each !== 'opens') ?? found[0];
  if (effect !== 'opens') return effect;
  // "Add" ends a form on a screen for adding, and as a button unless it says what it adds on a main screen.
  const screen = conceptsOf(activityWords(activity));
  const isInEditor = screen.includes('add') || screen.includes('edit');
  const isOffMain = screen.length > 0 && !screen.some(concept => widgetWords.mainConcepts.has(concept));
  const isButton = /(?<!Image|Action)Button$/.test(className) && Boolean(text);
  return isInEditor || (isButton && (isOffMain || conceptsOf(text ?? '').join() === 'add')) ? 'commits' : 'opens';
}
