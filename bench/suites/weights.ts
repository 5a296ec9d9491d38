import { table } from '../../src/cli/output.js';
import { InputError } from '../../src/support/errors.js';
import type { Try } from '../explore/tries.js';
import { readJsonLines, type Suite } from '../support/suite.js';
import { fit, judge, judgeLeftOut, readTable, writeTable, type Question } from '../weights/fit.js';

/** The features whose weight is a matter of fact. The others are rules of order, which one try cannot judge. */
const fitted = [
  ...[
    'form',
    'search',
    'noButton',
    'function',
    'opensMenu',
    'menuEntry',
    'unnamed',
    'wordy',
    'current',
    'inBar',
    'inList',
  ],
  ...['inFooter', 'noLink', 'dropdown', 'scroll', 'distance', 'triesInVain', 'neighboursLedOn', 'neighboursInVain'],
];
const entrances = ['accountLink', 'signsIn', 'signsUp', 'nextStep', 'skips'];

/** Fits the explorer's weights to the tries that `auto --tries FILE` has recorded. */
export const run: Suite = ({ tries, write }) => {
  if (!tries)
    throw new InputError('This suite needs the tries of some runs.', {
      code: 'bad-usage',
      remedy:
        'Record them with `npm run bench -- auto --contenders auto --tries FILE`, and pass the same --tries FILE.',
    });
  const questions = readJsonLines<{ app: string; tries: Try[] }>(tries).map(questionOf);
  const present = readTable('explore');
  const fixed = Object.fromEntries(Object.entries(present).filter(([name]) => !fitted.includes(name)));
  const weights = fit(questions, { fixed });
  const rows = fitted.map(name => [name, `${present[name]}`, `${weights[name] ?? '-'}`]);
  console.log(`${table([['Feature', 'Present', 'Fitted'], ...rows])}\n`);
  if (write) writeTable('explore', weights);
  return Promise.resolve({
    apps: new Set(questions.map(({ app }) => app)).size,
    tries: questions.reduce((sum, { candidates }) => sum + candidates.length, 0),
    presentPairs: judge(questions, () => present).pairs,
    leftOutPairs: judgeLeftOut(questions, { fixed }).pairs,
  });
};

/** All the tries of a run are ranked against each other, by the screens and forms that they gained for each action. */
function questionOf({ app, tries }: { app: string; tries: Try[] }): Question {
  const candidates = tries.map(({ features, ...own }, at) => {
    // A menu or a swipe gains nothing by itself, and earns what the next try finds in what it has brought into sight.
    const next = tries[at + 1];
    const opens = !own.screens && !next?.features.distance && (features.scroll ?? next?.features.menuEntry);
    const both = next && opens && !features.form ? [own, next] : [own];
    const total = (what: 'screens' | 'forms' | 'actions'): number => both.reduce((sum, one) => sum + one[what], 0);
    return { features, reward: (total('screens') + total('forms')) / Math.max(1, total('actions')) };
  });
  return { app, candidates: candidates.filter(({ features }) => !entrances.some(name => features[name])) };
}
