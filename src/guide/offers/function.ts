import { isCheck, mapWays, nameOf } from '../abstraction/steps.js';
import { startPursuit, windowOf } from '../concretize/pursuit.js';
import { stepsOf } from '../library/entry-steps.js';
import { thing, type LibraryEntry } from '../library/entry.js';
import type { Logic } from '../logic.js';
import { cueOf, phrasingOf, type Wording } from './wording.js';

/** A library entry, arranged for telling whether a screen offers it. */
export interface AppFunction extends Logic {
  app: string | undefined;
  phrasings: Wording[];
  /** What the widgets that it may start with are called, as `cueOf` gives it. */
  cues: Set<string>;
  /** What the widgets of all its steps are called. */
  captions: string[];
}

const known = new WeakMap<LibraryEntry, AppFunction>();

export function isGeneric({ summary }: LibraryEntry): boolean {
  return summary.includes(thing);
}

export function functionOf(entry: LibraryEntry): AppFunction {
  const arranged = known.get(entry) ?? functionFor(entry, '');
  known.set(entry, arranged);
  return arranged;
}

/** `noun` takes the place of `{thing}` in a generic entry. */
export function functionFor(entry: LibraryEntry, noun: string): AppFunction {
  const said = (text: string): string =>
    noun ? text.replace(`a ${thing}`, `${/^[aeio]/.test(noun) ? 'an' : 'a'} ${noun}`) : text;
  // The steps that create the item are dropped, as the screen has one already. So are key presses and taps on an item,
  // which do not show what the screen offers.
  const steps = mapWays(stepsOf(entry, noun, true), way =>
    way.widget && way.shows === undefined && way.nth === undefined ? { ...way, beside: undefined } : [],
  ).filter(step => !isCheck(step));
  const logic = { summary: said(entry.summary), steps };
  const sentences = [logic.summary, ...(entry.aliases ?? []).map(said)].filter(text => !text.includes(thing));
  const namesAt = (at: number): string[] => steps[at]?.ways.map(({ widget }) => nameOf(widget)) ?? [];
  const phrasings = sentences.map(phrasingOf);
  const hasObject = ({ stems }: Wording): boolean => stems.length > 0;
  return {
    ...logic,
    app: entry.app,
    // An alias without an object, such as "Comment" for "Add a comment", would match any of its synonyms.
    phrasings: phrasings[0] && hasObject(phrasings[0]) ? phrasings.filter(hasObject) : phrasings,
    cues: new Set(windowOf(startPursuit(logic)).flatMap(namesAt).map(cueOf).filter(Boolean)),
    captions: [...steps.keys()].flatMap(namesAt),
  };
}
