import { join } from 'node:path';
import { InputError } from '../../../src/support/errors.js';
import { sealedApkCases } from '../../android/apps/sealed/goals.js';
import type { SuiteOptions } from '../../support/suite.js';
import { sealedGoals } from '../../web/sealed/index.js';
import type { Goal } from '../goal.js';
import { onApk } from '../stages/apk.js';
import { noteCases } from './apk-notes.js';
import { apkCases } from './apks.js';
import { goalsIn, virtualGoals } from './virtual.js';
import { blogGoals } from './web-blog.js';
import { workGoals } from './web-work.js';
import { webGoals } from './web.js';

export type Choice = Pick<SuiteOptions, 'web' | 'apks' | 'notes' | 'virtual' | 'cases' | 'only' | 'sealed'>;

/** With no platform named, the web apps. The same choice gives the same list in every process. */
export function chooseGoals({ web, apks, notes, virtual, cases, only, sealed }: Choice): Goal[] {
  const onApks = (folder: string): Goal[] =>
    (sealed ? sealedApkCases : notes ? noteCases : apkCases).flatMap(app =>
      onApk(join(folder, sealed ? 'sealed' : 'tuning'), app),
    );
  if (sealed) return [...(web || !apks ? sealedGoals : []), ...(apks ? onApks(apks) : [])];
  const goals = [
    ...(web || !(apks ?? virtual ?? cases) ? named([...webGoals, ...workGoals, ...blogGoals], web) : []),
    ...(apks ? onApks(apks) : []),
    ...(virtual || cases ? named([...(cases ? goalsIn(cases) : []), ...(virtual ? virtualGoals : [])], virtual) : []),
  ];
  return named(goals, only);
}

/** Each name is `APP[:WORDS]`: a part of an app's name, and words of its goal. Either may be empty. */
function named(goals: Goal[], names: string | true | undefined): Goal[] {
  if (typeof names !== 'string') return goals;
  const chosen = names.split(',').flatMap(name => {
    const [app = '', words = ''] = name.toLowerCase().split(/:(.*)/);
    const isExact = goals.some(goal => goal.app === app);
    const found = goals.filter(
      goal => (isExact ? goal.app === app : goal.app.includes(app)) && goal.text.toLowerCase().includes(words),
    );
    if (found.length) return found;
    throw new InputError(`No goal is named by "${name}".`, {
      code: 'bad-usage',
      remedy: 'The apps and their goals are in bench/goals/cases.',
    });
  });
  return goals.filter(goal => chosen.includes(goal));
}
