import type { Name } from '../matching/profile.js';
import { CueIndex } from './cue-index.js';
import type { Definitions, WidgetLabel } from './definitions.js';
import type { Front } from './front.js';
import { isLong, type SeenWidget } from './widget-signs.js';

/** Points for each label. One point more makes a label e times as likely. */
export type Scores = Map<string, number>;

export interface Guess {
  label: string;
  /** From 0 to 1. What those of one answer lack of 1 is the chance that no label fits. */
  confidence: number;
}

/** What each sign or screen is worth to the labels that name it. */
type PointTable = Map<string, [label: string, worth: number][]>;

const points = { title: 6, word: 1.5, id: 1, name: 6, hint: 3, neighbour: 2, wrongKind: -4 };
// Each further cue of one sort counts this share of the one before.
const fading = { title: 0.2, word: 0.8, id: 0.75, name: 0.25 };
const leastWordFit = 0.55;

/** Scores screens and widgets by the labels' definitions alone. */
export class Scorer {
  readonly #titles: CueIndex;
  readonly #words: CueIndex;
  readonly #ids: CueIndex;
  readonly #names: CueIndex;
  readonly #hints: CueIndex;
  readonly #screenSigns: PointTable;
  readonly #widgetSigns: PointTable;
  readonly #on: PointTable;

  constructor(private readonly definitions: Definitions) {
    const [screens, widgets] = [[...definitions.screens], [...definitions.widgets]];
    this.#titles = new CueIndex(screens.map(([label, { titles }]) => [label, titles]));
    this.#words = new CueIndex(screens.map(([label, { words }]) => [label, words]));
    this.#ids = new CueIndex(screens.map(([label, { ids }]) => [label, ids]));
    this.#names = new CueIndex(widgets.map(([label, { words }]) => [label, words]));
    this.#hints = new CueIndex(widgets.map(([label, { hints }]) => [label, hints]));
    this.#screenSigns = tableOf(screens.map(([label, { signs }]) => [label, signs]));
    this.#widgetSigns = tableOf(widgets.map(([label, { signs }]) => [label, signs]));
    this.#on = tableOf(widgets.map(([label, { on }]) => [label, on]));
  }

  screen({ titles, captions, fields, ids }: Front, signs: ReadonlyMap<string, number>): Scores {
    const scores: Scores = new Map([...this.definitions.screens.keys()].map(label => [label, 0]));
    for (const [sign, degree] of signs) addPoints(scores, this.#screenSigns.get(sign), degree);
    const distinct = titles.filter(({ text }, at) => titles.findIndex(other => other.text === text) === at);
    addFading(scores, fitsOf(distinct, this.#titles), points.title, fading.title);

    // A phrase counts once however often it is shown, and a text once for each label.
    const phrases = new Map<string, [string, number]>();
    for (const text of [...captions.map(({ text }) => text), ...fields.map(({ label }) => label)]) {
      const cues = this.#words.find(text).toSorted((a, b) => b.fit - a.fit);
      for (const [at, { label, phrase, fit }] of cues.entries()) {
        const isBest = cues.findIndex(other => other.label === label) === at;
        if (isBest && (fit >= leastWordFit || phrase.includes(' '))) phrases.set(`${label} ${phrase}`, [label, fit]);
      }
    }
    addFading(scores, [...phrases.values()], points.word, fading.word);
    const inIds = ids.flatMap(id => [...this.#ids.fits(id).keys()].map((label): [string, number] => [label, 1]));
    addFading(scores, inIds, points.id, fading.id);
    return scores;
  }

  widget(widget: SeenWidget, names: readonly Name[], signs: readonly string[], screen: readonly Guess[]): Scores {
    const scores: Scores = new Map();
    for (const [label, definition] of this.definitions.widgets)
      scores.set(label, isOfKind(widget, definition) ? 0 : points.wrongKind);
    for (const sign of signs) addPoints(scores, this.#widgetSigns.get(sign), 1);
    for (const { label, confidence } of screen) addPoints(scores, this.#on.get(label), confidence);
    // A headline that holds a label's word is still a headline.
    const trusted = names.map(({ text, trust }) => ({ text, trust: trust === 1 && isLong(text) ? 0.7 : trust }));
    const hinted = fitsOf(trusted, this.#hints).map(([label, fit]): [string, number] => [
      label,
      (fit * points.hint) / points.name,
    ]);
    addFading(scores, [...fitsOf(trusted, this.#names), ...hinted], points.name, fading.name);
    const [nearest] = widget.neighbours ?? [];
    if (nearest && !widget.text && !widget.label && !widget.description)
      addFading(scores, [...this.#names.fits(nearest)], points.neighbour, 0);
    return scores;
  }
}

function isOfKind({ kind }: SeenWidget, definition: WidgetLabel): boolean {
  return !kind || definition.kind === 'either' || (kind === 'field') === (definition.kind === 'field');
}

function fitsOf(names: readonly Name[], index: CueIndex): [label: string, fit: number][] {
  return names.flatMap(({ text, trust }) =>
    [...index.fits(text)].map(([label, fit]): [string, number] => [label, fit * trust]),
  );
}

function tableOf(labels: readonly (readonly [string, Record<string, number>])[]): PointTable {
  const table: PointTable = new Map();
  for (const [label, own] of labels)
    for (const [cue, worth] of Object.entries(own)) table.set(cue, [...(table.get(cue) ?? []), [label, worth]]);
  return table;
}

function addPoints(scores: Scores, earned: readonly [string, number][] | undefined, degree: number): void {
  for (const [label, worth] of earned ?? []) scores.set(label, (scores.get(label) ?? 0) + worth * degree);
}

function addFading(scores: Scores, fits: readonly (readonly [string, number])[], first: number, fade: number): void {
  const worth = new Map<string, number>();
  for (const [label, fit] of fits.toSorted((a, b) => b[1] - a[1])) {
    const now = worth.get(label) ?? first;
    scores.set(label, (scores.get(label) ?? 0) + now * fit);
    worth.set(label, now * fade);
  }
}
