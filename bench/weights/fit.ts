// Fits a table of data/weights.yaml to recorded choices, and scores it with each app left out.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseDocument } from 'yaml';
import { packagePath } from '../../src/support/data-files.js';
import { fraction } from '../support/suite.js';

export type Weights = Readonly<Record<string, number>>;

/** Candidates that were ranked against each other. A right answer has the reward 1, and a wrong one 0. */
export interface Question {
  app: string;
  candidates: readonly { features: Weights; reward: number }[];
}

export interface Score {
  /** Of the questions, those whose first candidate has the highest reward. */
  top: number | null;
  /** Of the pairs of candidates with different rewards, those in the right order. A tie counts half. */
  pairs: number | null;
}

export interface Fitting {
  /** Weights that are rules, and stay as they are. */
  fixed?: Weights;
  /** Draws each weight towards 0, so that a rare feature gets no extreme one. */
  pull?: number;
}

const [rounds, stepSize] = [400, 0.5];
const file = packagePath('data', 'weights.yaml');

/**
 * Gradient descent (AdaGrad) on the softmax loss against the rewards' shares, so that a score comes to be the logarithm
 * of the reward to expect. Each app counts the same, whatever the number of its questions.
 */
export function fit(all: readonly Question[], { fixed = {}, pull = 0.01 }: Fitting = {}): Weights {
  const questions = all.filter(({ candidates }) => candidates.some(({ reward }) => reward > 0));
  const apps = new Set(questions.map(({ app }) => app));
  const shares = new Map([...apps].map(app => [app, 1 / apps.size / questions.filter(one => one.app === app).length]));
  const names = new Set(
    questions.flatMap(({ candidates }) => candidates.flatMap(({ features }) => Object.keys(features))),
  );
  const free = [...names].filter(name => !(name in fixed));
  const weights = { ...Object.fromEntries(free.map(name => [name, 0])), ...fixed };
  const squares: Record<string, number> = {};
  for (let round = 0; round < rounds; round++) {
    const slopes = Object.fromEntries(free.map(name => [name, pull * (weights[name] ?? 0)]));
    for (const question of questions) addSlopes(slopes, question, weights, shares.get(question.app) ?? 0);
    for (const name of free) {
      const slope = slopes[name] ?? 0;
      squares[name] = (squares[name] ?? 1e-9) + slope ** 2;
      weights[name] = (weights[name] ?? 0) - (stepSize * slope) / Math.sqrt(squares[name]);
    }
  }
  return Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, Math.round(weight * 100) / 100]));
}

function addSlopes(slopes: Record<string, number>, { candidates }: Question, weights: Weights, share: number): void {
  const scores = candidates.map(({ features }) => scoreOf(features, weights));
  const highest = Math.max(...scores);
  const odds = scores.map(score => Math.exp(score - highest));
  const [allOdds, allRewards] = [sum(odds), sum(candidates.map(({ reward }) => reward))];
  for (const [at, { features, reward }] of candidates.entries()) {
    const error = (odds[at] ?? 0) / allOdds - reward / allRewards;
    for (const [name, value] of Object.entries(features)) slopes[name] = (slopes[name] ?? 0) + share * error * value;
  }
}

/** `weightsFor` gives the table for an app. */
export function judge(questions: readonly Question[], weightsFor: (app: string) => Weights): Score {
  let [asked, tops, pairs, ordered] = [0, 0, 0, 0];
  for (const { app, candidates } of questions.filter(one => one.candidates.some(({ reward }) => reward > 0))) {
    const weights = weightsFor(app);
    const ranked = candidates
      .map(({ features, reward }) => ({ reward, score: scoreOf(features, weights) }))
      .sort((a, b) => b.score - a.score);
    asked++;
    tops += Number(ranked.every(({ reward }) => reward <= (ranked[0]?.reward ?? 0)));
    for (const better of ranked)
      for (const worse of ranked.filter(({ reward }) => reward < better.reward)) {
        pairs++;
        ordered += (Math.sign(better.score - worse.score) + 1) / 2;
      }
  }
  return { top: fraction(tops, asked), pairs: fraction(ordered, pairs) };
}

/** Each app is judged by weights that were fitted to the others. */
export function judgeLeftOut(questions: readonly Question[], fitting?: Fitting): Score {
  const apps = [...new Set(questions.map(({ app }) => app))];
  const tables = new Map(
    apps.map(app => [
      app,
      fit(
        questions.filter(one => one.app !== app),
        fitting,
      ),
    ]),
  );
  return judge(questions, app => tables.get(app) ?? {});
}

export function readTable(table: string): Weights {
  return (parseDocument(readFileSync(file, 'utf8')).toJS() as Record<string, Weights>)[table] ?? {};
}

/** Keeps the file's comments, and the weights of features that the questions lacked. */
export function writeTable(table: string, weights: Weights): void {
  const document = parseDocument(readFileSync(file, 'utf8'));
  for (const [name, weight] of Object.entries(weights)) document.setIn([table, name], weight);
  writeFileSync(file, document.toString({ lineWidth: 0 }));
}

function scoreOf(features: Weights, weights: Weights): number {
  return sum(Object.entries(features).map(([name, value]) => value * (weights[name] ?? 0)));
}

function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}
