import { table } from '../../src/cli/output.js';
import { InputError } from '../../src/support/errors.js';
import type { Try } from '../explore/tries.js';
import { readJsonLines, type Suite } from '../support/suite.js';
import { fit, judge, judgeLeftOut, readTable, writeTable, type Question } from '../weights/fit.js';
import { goalFeatures, goalPull, goalQuestions } from '../weights/goal.js';

/** The others are rules: of order, which one try cannot judge, or against tries that are then never made. */
const fitted =
  'form search function menuEntry wordy inBar inList noLink dropdown scroll distance neighboursLedOn'.split(' ');
/** In screens. A run passes far fewer forms than it reaches screens. */
const formWorth = 2;
const entrances = ['accountLink', 'signsIn', 'signsUp', 'nextStep', 'skips'];

/** Fits the goal's weights to the recordings in `--data`, or the explorer's to the tries of `auto --tries FILE`. */
export const run: Suite = async ({ data, tries, write }) => {
  if (tries)
    return fitTable('explore', readJsonLines<{ app: string; tries: Try[] }>(tries).map(questionOf), fitted, write);
  if (data) return fitTable('goal', await goalQuestions(data), goalFeatures, write, goalPull);
  throw new InputError('This suite needs something to fit the weights to.', {
    code: 'bad-usage',
    remedy:
      "Give --data DIR for the goal's, or for the explorer's the --tries FILE of `auto --contenders auto --tries FILE`.",
  });
};

function fitTable(
  name: string,
  questions: Question[],
  free: string[],
  write = false,
  pull?: number,
): Record<string, unknown> {
  const present = readTable(name);
  const fixed = Object.fromEntries(Object.entries(present).filter(([feature]) => !free.includes(feature)));
  const fitting = { fixed, ...(pull && { pull }) };
  const weights = fit(questions, fitting);
  const rows = free.map(feature => [feature, `${present[feature]}`, `${weights[feature] ?? '-'}`]);
  console.log(`${table([['Feature', 'Present', 'Fitted'], ...rows])}\n`);
  if (write) writeTable(name, weights);
  return {
    apps: new Set(questions.map(({ app }) => app)).size,
    candidates: questions.reduce((sum, { candidates }) => sum + candidates.length, 0),
    present: judge(questions, () => present),
    leftOut: judgeLeftOut(questions, fitting),
  };
}

/** All the tries of a run are ranked against each other, by the screens and forms that they gained for each action. */
function questionOf({ app, tries }: { app: string; tries: Try[] }): Question {
  const candidates = tries.map(({ features, ...own }, at) => {
    // A menu or a swipe gains nothing by itself, and earns what the next try finds in what it has brought into sight.
    const next = tries[at + 1];
    const opens = !own.screens && !next?.features.distance && (features.scroll ?? next?.features.menuEntry);
    const both = next && opens && !features.form ? [own, next] : [own];
    const total = (what: 'screens' | 'forms' | 'actions'): number => both.reduce((sum, one) => sum + one[what], 0);
    return { features, reward: (total('screens') + formWorth * total('forms')) / Math.max(1, total('actions')) };
  });
  return { app, candidates: candidates.filter(({ features }) => !entrances.some(name => features[name])) };
}
