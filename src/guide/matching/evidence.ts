import { lexicalSimilarity } from '../lexical/lexical.js';
import type { WidgetDescription } from '../logic.js';
import type { Similarity } from '../similarity.js';
import type { Profile } from './profile.js';

/** From 0 to 1, or undefined where the source says nothing of the matter. */
type Measure = (source: Profile, candidate: Profile, similarity: Similarity) => number | undefined;

/** The clues that two widgets are for the same thing. */
const meanings = {
  bestName: (a, b, similarity) =>
    best(a.names, b.names, (ours, theirs) => ours.trust * theirs.trust * similarity.between(ours.text, theirs.text)),
  caption: (a, b, similarity) => similarity.between(a.caption, b.caption),
  allNames: (a, b, similarity) => similarity.between(a.whole, b.whole),
  id: (a, b, similarity) => (a.id ? similarity.between(a.id, b.id || b.caption) : undefined),
  head: (a, b) =>
    a.heads.length && (a.role ?? a.description.kind === 'field')
      ? best(a.heads, b.heads, (ours, theirs) => lexicalSimilarity().between(ours, theirs))
      : undefined,
  effect: (a, b) => (a.effect ? Number(a.effect === b.effect) : undefined),
  // Neighbouring texts can raise a candidate's score, but never lower it.
  inContext: (a, b, similarity) =>
    a.around || a.activity
      ? best([inContext(a)], [inContext(b), inContext({ ...b, around: '' })], (x, y) => similarity.between(x, y))
      : undefined,
  position: ({ description: { position: ours } }, { description: { position: theirs } }) =>
    ours === undefined ? undefined : theirs === undefined ? 0 : 1 / (1 + Math.min(3, Math.abs(ours - theirs))),
} satisfies Record<string, Measure>;

/** The clues that choose among widgets which mean the same. They prove nothing by themselves. */
const looks = {
  activity: (a, b, similarity) => (a.activity && b.activity ? similarity.between(a.activity, b.activity) : undefined),
  role: (a, b) => a.role && (Number(a.role === b.role) + Number(classOf(a) === classOf(b))) / 2,
  // Of two that look alike, the one that more is known of is the safer choice.
  isKnown: (a, b) => a.role && (Number(Boolean(b.id)) + Number(Boolean(b.around))) / 2,
  shape: (a, b) => a.role && sharedAttributes(a.description, b.description),
} satisfies Record<string, Measure>;

const measures = { ...meanings, ...looks };

/** The share of their weight that the looks keep when neither the names nor the effect agree. */
const looksAlone = 0.2;
/** What is left of a score when the candidate is of another kind. Many apps do not mark what can be pressed. */
const otherKind = { notAField: 0.3, field: 0.6, textForControl: 0.75, controlForText: 0.9 };

export type Clue = keyof typeof measures;
export const clues = Object.keys(measures) as Clue[];

/** The clues that were measured for one candidate. */
export interface Evidence {
  /** In the order of `clues`. */
  values: (number | undefined)[];
  /** From 0 to 1: whether it can be typed into, pressed or read as the source is. */
  fit: number;
}

export function evidenceFor(source: Profile, candidate: Profile, similarity: Similarity): Evidence {
  const found = new Map(clues.map(clue => [clue, measures[clue](source, candidate, similarity)]));
  const relevance = Math.max(found.get('bestName') ?? 0, (found.get('effect') ?? 0) / 2, (found.get('head') ?? 0) / 2);
  const forLooks = looksAlone + (1 - looksAlone) * Math.min(1, relevance * 2);
  return {
    values: [...found].map(([clue, value]) => (value && clue in looks ? value * forLooks : value)),
    fit: fitOf(source.description.kind, candidate.description.kind),
  };
}

/** A weighted mean of the clues that the source gives, so that bare words and a full description score alike. */
export function weigh({ values, fit }: Evidence, weights: Readonly<Record<Clue, number>>): number {
  let sum = 0;
  let total = 0;
  clues.forEach((clue, at) => {
    const value = values[at];
    if (value === undefined) return;
    sum += weights[clue] * value;
    total += weights[clue];
  });
  return total && (fit * sum) / total;
}

export function comparedTexts(profile: Profile): string[] {
  return [
    ...profile.names.map(({ text }) => text),
    profile.whole,
    inContext(profile),
    inContext({ ...profile, around: '' }),
    profile.activity,
  ];
}

function inContext({ whole, around, activity }: Profile): string {
  return [whole, activity, around].filter(Boolean).join(' ');
}

function fitOf(wanted: WidgetDescription['kind'], found: WidgetDescription['kind']): number {
  if (!wanted || !found || wanted === found) return 1;
  if (wanted === 'field') return otherKind.notAField;
  if (found === 'field') return otherKind.field;
  return wanted === 'text' ? otherKind.controlForText : otherKind.textForControl;
}

function classOf({ description: { className = '' } }: Profile): string {
  return className.slice(className.lastIndexOf('.') + 1);
}

/** The share of attributes that both have or both lack. An icon's counterpart, for one, seldom has a text. */
function sharedAttributes(a: WidgetDescription, b: WidgetDescription): number {
  const shapeOf = ({ text, description, id, hint, label, icon }: WidgetDescription): boolean[] =>
    [text, description, id, hint ?? label, icon].map(Boolean);
  const theirs = shapeOf(b);
  return shapeOf(a).filter((has, at) => has === theirs[at]).length / theirs.length;
}

function best<T>(ours: readonly T[], theirs: readonly T[], compare: (a: T, b: T) => number): number {
  return Math.max(0, ...ours.flatMap(a => theirs.map(b => compare(a, b))));
}
