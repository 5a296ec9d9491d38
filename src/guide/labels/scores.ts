import type { Name } from '../matching/profile.js';
import { CueIndex } from './cue-index.js';
import type { Definitions, WidgetLabel } from './definitions.js';
import type { Front } from './front.js';
import type { SeenWidget } from './widget-signs.js';

/** Points for each label. One point more makes a label e times as likely. */
export type Scores = Map<string, number>;

export interface Guess {
  label: string;
  /** From 0 to 1. The guesses of one answer sum to less than 1: the rest is the chance that no label fits. */
  confidence: number;
}

/** A sign or a label, and how far it holds, from 0 to 1. */
type Degree = readonly [string, number];

const points = { title: 6, word: 1.5, id: 1, name: 6, hint: 3, wrongKind: -4 };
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

  constructor(private readonly definitions: Definitions) {
    const [screens, widgets] = [[...definitions.screens], [...definitions.widgets]];
    this.#titles = new CueIndex(screens.map(([label, { titles }]) => [label, titles]));
    this.#words = new CueIndex(screens.map(([label, { words }]) => [label, words]));
    this.#ids = new CueIndex(screens.map(([label, { ids }]) => [label, ids]));
    this.#names = new CueIndex(widgets.map(([label, { words }]) => [label, words]));
    this.#hints = new CueIndex(widgets.map(([label, { hints }]) => [label, hints]));
  }

  screen({ titles, captions, fields, ids }: Front, signs: ReadonlyMap<string, number>): Scores {
    const scores: Scores = new Map();
    for (const [label, definition] of this.definitions.screens) scores.set(label, pointsFor(signs, definition.signs));
    const distinct = titles.filter(({ text }, at) => titles.findIndex(other => other.text === text) === at);
    addFading(scores, fitsOf(distinct, this.#titles), points.title, fading.title);

    // A phrase counts once however often it is shown, and a text once for each label.
    const phrases = new Map<string, Degree>();
    for (const text of [...captions.map(({ text }) => text), ...fields.map(({ label }) => label)]) {
      const cues = this.#words.find(text).toSorted((a, b) => b.fit - a.fit);
      for (const [at, { label, phrase, fit }] of cues.entries()) {
        const isBest = cues.findIndex(other => other.label === label) === at;
        if (isBest && (fit >= leastWordFit || phrase.includes(' '))) phrases.set(`${label} ${phrase}`, [label, fit]);
      }
    }
    addFading(scores, [...phrases.values()], points.word, fading.word);
    const inIds = ids.flatMap(id => [...this.#ids.fits(id).keys()].map((label): Degree => [label, 1]));
    addFading(scores, inIds, points.id, fading.id);
    return scores;
  }

  widget(widget: SeenWidget, names: readonly Name[], signs: readonly string[], screen: readonly Guess[]): Scores {
    const held = signs.map((sign): Degree => [sign, 1]);
    const screens = screen.map(({ label, confidence }): Degree => [label, confidence]);
    const scores: Scores = new Map();
    for (const [label, definition] of this.definitions.widgets) {
      const forKind = isOfKind(widget, definition) ? 0 : points.wrongKind;
      scores.set(label, forKind + pointsFor(held, definition.signs) + pointsFor(screens, definition.on));
    }
    const hinted = fitsOf(names, this.#hints).map(([label, fit]): Degree => [label, (fit * points.hint) / points.name]);
    addFading(scores, [...fitsOf(names, this.#names), ...hinted], points.name, fading.name);
    return scores;
  }
}

function isOfKind({ kind }: SeenWidget, definition: WidgetLabel): boolean {
  return !kind || definition.kind === 'either' || (kind === 'field') === (definition.kind === 'field');
}

function fitsOf(names: readonly Name[], index: CueIndex): Degree[] {
  return names.flatMap(({ text, trust }) => [...index.fits(text)].map(([label, fit]): Degree => [label, fit * trust]));
}

function pointsFor(degrees: Iterable<Degree>, worth: Readonly<Record<string, number>>): number {
  let sum = 0;
  for (const [name, degree] of degrees) if (Object.hasOwn(worth, name)) sum += (worth[name] ?? 0) * degree;
  return sum;
}

function addFading(scores: Scores, fits: readonly Degree[], first: number, fade: number): void {
  const worth = new Map<string, number>();
  for (const [label, fit] of fits.toSorted((a, b) => b[1] - a[1])) {
    const now = worth.get(label) ?? first;
    scores.set(label, (scores.get(label) ?? 0) + now * fit);
    worth.set(label, now * fade);
  }
}
