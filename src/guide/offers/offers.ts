import { pattern } from '../../context/language/word-lists.js';
import { placeOf } from '../../context/place.js';
import { bestOf, formOf, matchesOf } from '../concretize/choose.js';
import { startPursuit, windowOf } from '../concretize/pursuit.js';
import type { Snapshot } from '../concretize/snapshot.js';
import { goalWords } from '../goal/goal-words.js';
import { conceptsOf } from '../lexical/lexical.js';
import { widgetWords } from '../lexical/widget-words.js';
import type { LibraryEntry } from '../library/entry.js';
import { nameOf, type DescribedWidget } from '../matching/describe.js';
import { thresholds } from '../matching/match.js';
import { functionFor, functionOf, isGeneric, type AppFunction } from './function.js';
import { coverageOf, cueOf, wordingOf, type Wording } from './wording.js';

/** A function that can start on a screen. */
export interface Offer {
  function: AppFunction;
  /** The control to press, or the field to type into. */
  target: DescribedWidget;
  /** From 0 to 1. */
  score: number;
}

/** A control or field, with the words that say what it is for. */
interface Sign {
  target: DescribedWidget;
  name: string;
  cue: string;
  own: Wording;
}

/** A longer text is content, and names no function. */
const mostWords = 6;
/** The coverage of a widget with which a test of this same app starts, whatever it is called. */
const cueCoverage = 0.6;

/**
 * The library's functions that this screen offers, the best first, and one for each widget. Half of all functions
 * start with "Add" or "Account", so a match of the first step is not enough: the widget must also speak of the function.
 */
export function offersOn(
  snapshot: Snapshot,
  entries: readonly LibraryEntry[],
  mayPress: (caption: string) => boolean,
): Offer[] {
  const signs = signsOn(snapshot);
  const around = wordingOf(placeOf(snapshot.context).title);
  const specific = entries.filter(entry => !isGeneric(entry)).map(functionOf);

  const offerOf = (offered: AppFunction): Offer[] => {
    if (!offered.captions.every(mayPress)) return [];
    const isOwnApp = offered.app === snapshot.context.app.packageName;
    const coverages = new Map<DescribedWidget, number>();
    for (const { target, cue, own } of signs) {
      const isCue = isOwnApp && offered.cues.has(cue);
      const coverage = coverageOf(offered.phrasings, own, around) || (isCue ? cueCoverage : 0);
      if (coverage && !snapshot.forbiddenBy(target)) coverages.set(target, coverage);
    }
    if (!coverages.size) return [];
    const pursuit = startPursuit(offered);
    const choice = bestOf(matchesOf(windowOf(pursuit), { ...snapshot, widgets: [...coverages.keys()] }, pursuit));
    const { target, score = 0 } = choice?.grounding ?? {};
    if (!target || score < thresholds.likely) return [];
    return [{ function: offered, target, score: Math.min(score, 1) * (coverages.get(target) ?? 0) }];
  };
  const byScore = (functions: readonly AppFunction[]): Offer[] =>
    functions.flatMap(offerOf).sort((a, b) => b.score - a.score);
  // A function that the library names in full gets a widget before a generic one does.
  const offers = [...byScore(specific), ...byScore(namedBy(signs, entries.filter(isGeneric)))];
  const isSame = (a: Offer, b: Offer): boolean => a.target === b.target || a.function.summary === b.function.summary;
  return offers.filter(offer => offers.find(other => isSame(offer, other)) === offer).sort((a, b) => b.score - a.score);
}

function signsOn(snapshot: Snapshot): Sign[] {
  return snapshot.widgets.flatMap(target => {
    const { kind, id = '' } = target.description;
    const name = nameOf(target);
    if (kind === 'text' || name.split(' ').length > mostWords) return [];
    // Many forms have an "Email" field, so the purpose of the form or its button is added to the words of the field.
    const form = kind === 'field' ? formOf(target, true, snapshot) : undefined;
    const purpose = form && form.purpose !== 'other' ? form.purpose : (form?.submit?.text ?? '');
    return { target, name, cue: cueOf(name), own: wordingOf(name || id, purpose) };
  });
}

/**
 * A button "New project" turns the entry "Add a {thing}" into "Add a project". Only one plain word from the app gets
 * into the summary.
 */
function namedBy(signs: readonly Sign[], generic: readonly LibraryEntry[]): AppFunction[] {
  const names = new Set(signs.filter(({ target }) => target.description.kind === 'control').map(({ name }) => name));
  const verbAndNoun = pattern`^([a-z]+) (?:${goalWords.indefinite} )?(?:${widgetWords.adjectives} )?([a-z]{2,29}[a-rt-z])$`;
  return [...names].flatMap(name => {
    const [, verb = '', noun = ''] = verbAndNoun.exec(name.toLowerCase()) ?? [];
    if (!noun || widgetWords.notNouns.has(noun)) return [];
    const entries = generic.filter(({ summary }) => conceptsOf(summary)[0] === conceptsOf(verb)[0]);
    return entries.map(entry => functionFor(entry, noun));
  });
}
