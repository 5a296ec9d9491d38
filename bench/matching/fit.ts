import { clues, evidenceFor, weigh, type Clue, type Evidence } from '../../src/guide/matching/evidence.js';
import { profileOf } from '../../src/guide/matching/profile.js';
import type { Similarity } from '../../src/guide/similarity.js';
import { groupBy } from '../support/suite.js';
import type { Query } from './queries.js';

export interface Example {
  query: Query;
  evidence: Evidence[];
}

export type Weights = Record<Clue, number>;

const sharpness = 15;
const rounds = 60;
const stepSize = 1;
/** Draws the weights towards equal ones, so that no clue is lost for being rare in the data. */
const pull = 0.02;

export function exampleOf(query: Query, similarity: Similarity): Example {
  const source = profileOf(query.source);
  return { query, evidence: query.candidates.map(each => evidenceFor(source, profileOf(each), similarity)) };
}

/** Gradient descent on the softmax loss of the right candidates. Each category counts the same, whatever its size. */
export function fitWeights(examples: readonly Example[]): Weights {
  const groups = groupBy(examples, ({ query }) => `${query.set} ${query.category}`).map(([, group]) => group);
  let logs = clues.map(() => 0);
  for (let round = 0; round < rounds; round++) {
    const weights = weightsOf(logs);
    const slopes = logs.map(log => pull * log);
    for (const group of groups)
      for (const example of group) addSlopes(slopes, example, weights, 1 / group.length / groups.length);
    logs = logs.map((log, at) => log - stepSize * (slopes[at] ?? 0));
  }
  return weightsOf(logs);
}

function weightsOf(logs: readonly number[]): Weights {
  const total = sum(logs.map(Math.exp));
  return Object.fromEntries(clues.map((clue, at) => [clue, Math.exp(logs[at] ?? 0) / total])) as Weights;
}

function addSlopes(slopes: number[], { query, evidence }: Example, weights: Weights, share: number): void {
  const scores = evidence.map(each => weigh(each, weights));
  const odds = scores.map(score => Math.exp(sharpness * score));
  const [all, right] = [sum(odds), sum(query.correct.map(at => odds[at] ?? 0))];
  const list = clues.map(clue => weights[clue]);
  evidence.forEach(({ values, fit }, at) => {
    const error = (odds[at] ?? 0) * (1 / all - (query.correct.includes(at) ? 1 / right : 0));
    if (Math.abs(error) < 1e-3) return;
    const total = sum(list.filter((_, clue) => values[clue] !== undefined));
    values.forEach((value, clue) => {
      if (value === undefined) return;
      const change = ((list[clue] ?? 0) / total) * (fit * value - (scores[at] ?? 0));
      slopes[clue] = (slopes[clue] ?? 0) + share * sharpness * error * change;
    });
  });
}

function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}
