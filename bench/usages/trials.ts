import { Labeller, seenOn, type Guess } from '../../src/guide/labels/labeller.js';
import { lexicalSimilarity } from '../../src/guide/lexical/lexical.js';
import type { LogicStep } from '../../src/guide/logic.js';
import { scoreWidgets } from '../../src/guide/matching/match.js';
import { merge, recommend, starterUsages, usageOf, type Edge, type UsageModel } from '../../src/guide/usages/usages.js';
import { heightOf } from '../../src/screen/bounds.js';
import { ancestorOf, isWithin, type Screen, type Widget } from '../../src/screen/screen.js';
import { casesOf, type Cases, type TestCase, type WidgetCase } from './fruiter.js';

export interface Outcome {
  app: string;
  /** Of the right answer, from 1. */
  rank: number;
  /** What was asked and answered, for listing a miss. */
  story: string;
}

export type Measure = 'screen' | 'widget' | 'canonical' | 'next';

/** Scores the cases of some apps. With `learns`, the others' labels are given as corrections, and their tests as models. */
export function trial(own: Cases, others: Cases, learns: boolean): Record<Measure, Outcome[]> {
  const labeller = new Labeller(undefined);
  if (learns) teach(labeller, others);
  const guessed = own.widgets.map(widget => ({ widget, guesses: guessWidget(widget, labeller) }));
  const modelOf = (usage: string): UsageModel =>
    merge([
      ...starterUsages().filter(({ name }) => name === usage),
      ...others.tests.filter(test => learns && test.usage === usage).flatMap(test => learn(test, labeller)),
    ]);
  return {
    screen: own.screens.flatMap(({ app, name, snapshot, label }) =>
      label ? outcomeOf(app, name, label, labeller.screen(snapshot.context)) : [],
    ),
    widget: guessed.map(({ widget, guesses }) =>
      outcomeOf(widget.app, storyOf(widget), widget.label, refined(guesses, widget, others.widgets, labeller)),
    ),
    canonical: guessed.map(({ widget, guesses }) => outcomeOf(widget.app, storyOf(widget), widget.canonical, guesses)),
    next: own.tests.flatMap(test => follow(test, modelOf(test.usage), labeller)),
  };
}

function teach(labeller: Labeller, { screens, widgets }: Cases): void {
  for (const { snapshot, label } of screens) if (label) labeller.correctScreen(snapshot.context, label);
  for (const { screen, target, canonical } of widgets)
    if (canonical)
      labeller.correctWidget(
        seenOn(target, screen.snapshot.context),
        canonical,
        labeller.screen(screen.snapshot.context),
      );
}

/** The widget's screen is classified too: its true label is not given. */
function guessWidget({ screen: { snapshot }, target }: WidgetCase, labeller: Labeller): Guess[] {
  return labeller.widget(seenOn(target, snapshot.context), labeller.screen(snapshot.context));
}

/**
 * Turns Avgust's labels into FrUITeR's. Among the cases of one, the other apps' nearest widget decides. A label that
 * FrUITeR lacks keeps its place, as a wrong answer.
 */
function refined(guesses: Guess[], widget: WidgetCase, known: readonly WidgetCase[], labeller: Labeller): Guess[] {
  const screen = labeller.screen(widget.screen.snapshot.context);
  const nearnessOf = (other: WidgetCase): number =>
    (scoreWidgets(widget.target.description, [other.target.description], lexicalSimilarity())[0] ?? 0) +
    (screen.find(({ label }) => label === other.screen.label)?.confidence ?? 0) / 2;
  return guesses.flatMap(({ label: canonical, confidence }) => {
    const nearest = known
      .filter(other => other.canonical === canonical && casesOf(canonical).length > 1)
      .map(other => ({ label: other.label, nearness: nearnessOf(other) }))
      .sort((a, b) => b.nearness - a.nearness);
    const labels = new Set([...nearest.map(({ label }) => label), ...casesOf(canonical)]);
    const ranked = labels.size ? [...labels] : [`(${canonical})`];
    return ranked.map((label, at) => ({ label, confidence: confidence / 2 ** at }));
  });
}

/** Only a test whose every screen was recorded is a whole path. */
function learn({ usage, steps }: TestCase, labeller: Labeller): UsageModel[] {
  const known = steps.flatMap(({ action, widget }): LogicStep[] =>
    widget
      ? [
          {
            screen: widget.screen.label,
            ways: [{ action, widget: { ...widget.target.description, is: widget.canonical } }],
          },
        ]
      : [],
  );
  return known.length === steps.length ? [usageOf(usage, { summary: usage, steps: known }, labeller)] : [];
}

/** At each step the right widget is taken, by the edge that was suggested for it, as a person would pick it. */
function follow({ app, usage, steps }: TestCase, model: UsageModel, labeller: Labeller): Outcome[] {
  const taken: Edge[] = [];
  return steps.flatMap(({ widget }) => {
    if (!widget) return [];
    const suggestions = recommend(model, widget.screen.snapshot, labeller, taken);
    const at = suggestions.findIndex(({ target }) =>
      isSameTap(target.widget, widget.target.widget, widget.screen.snapshot.context.screen),
    );
    const right = suggestions[at];
    if (right) taken.push(right.edge);
    const answers = suggestions
      .slice(0, 5)
      .map(
        ({ edge, score, target: { description } }) =>
          `${edge.widget} ${score.toFixed(2)} ${description.text ?? description.label ?? description.id}`,
      );
    const story = `${usage}: ${widget.label} at ${at + 1}, ${storyOf(widget)}\n      ${answers.join(' | ')}`;
    return { app, rank: right ? at + 1 : Infinity, story };
  });
}

/** A test may name a row or any part of it. Two taps are the same if one control, short of a panel, takes both. */
function isSameTap(suggested: Widget, right: Widget, { bounds }: Screen): boolean {
  const takes = (at: Widget): boolean => at.clickable || at.parent?.role === 'list';
  const takerOf = (widget: Widget): Widget | undefined => (takes(widget) ? widget : ancestorOf(widget, takes));
  const taker = takerOf(right);
  if (takerOf(suggested) !== taker) return false;
  return isWithin(suggested, right) || (taker !== undefined && heightOf(taker.bounds) < heightOf(bounds) / 2);
}

/** A tie is a miss. */
function outcomeOf(app: string, subject: string, right: string | undefined, guesses: readonly Guess[]): Outcome {
  const own = guesses.find(({ label }) => label === right);
  const rank = own ? guesses.filter(({ confidence }) => confidence >= own.confidence).length : Infinity;
  const answers = guesses.slice(0, 3).map(({ label, confidence }) => `${label} ${confidence.toFixed(2)}`);
  return { app, rank, story: `${right} taken for ${answers.join(', ')}: ${subject}` };
}

function storyOf({ screen, target }: WidgetCase): string {
  return `${screen.name} ${JSON.stringify(seenOn(target, screen.snapshot.context)).replaceAll('"', '').slice(0, 330)}`;
}
