// Scores each step of DroidTask's tasks, given the true earlier ones. See docs/goals.md for the counting.
import { join } from 'node:path';
import { describeLogicStep } from '../../src/guide/abstraction/logic-file.js';
import { planFor } from '../../src/guide/abstraction/plan.js';
import type { AppMap } from '../../src/guide/concretize/app-map.js';
import type { Deed } from '../../src/guide/concretize/deeds.js';
import { sightOf } from '../../src/guide/concretize/sight.js';
import { lexicalSimilarity } from '../../src/guide/lexical/lexical.js';
import { Library } from '../../src/guide/library/library.js';
import type { Logic } from '../../src/guide/logic.js';
import { Recording, type TaskStep } from '../guide/droidtask.js';
import { Follower } from '../guide/follower.js';
import { fraction, groupBy, readJsonLines, requireData, share, type Suite } from '../support/suite.js';

interface Task {
  app: string;
  task: string;
  steps: TaskStep[];
}

interface Mark {
  action: TaskStep['action'];
  isRight: boolean;
}

export const run: Suite = async options => {
  const folder = join(requireData(options), 'droidtask');
  const guide = { library: new Library(undefined), similarity: lexicalSimilarity() };
  const results: { app: string; marks: Mark[]; unmapped: Mark[] }[] = [];
  for (const [app, tasks] of groupBy(readJsonLines<Task>(join(folder, 'tasks.jsonl')), task => task.app)) {
    const recording = new Recording(join(folder, 'apps', app));
    const map = recording.mapWithout(tasks.flatMap(({ steps }) => steps));
    const log = (line: string): void => {
      if (options.verbose) console.log(`${app}: ${line}`);
    };
    for (const { task, steps } of tasks) {
      const { logic } = await planFor(task, { ...guide, signal: new AbortController().signal });
      log(`${task} => ${logic.steps.map(describeLogicStep).join('; ')}`);
      const shown = steps.map(step => ({ step, ...recording.screenOf(step) }));
      const marks = carryOut(logic, shown, map, log);
      results.push({ app, marks, unmapped: carryOut(logic, shown, undefined, () => undefined) });
    }
  }
  const right = (marks: readonly Mark[]): number => marks.filter(({ isRight }) => isRight).length;
  const all = results.flatMap(({ marks }) => marks);
  const byApp = groupBy(results, ({ app }) => app).map(
    ([app, own]) => [app, own.flatMap(({ marks }) => marks)] as const,
  );
  for (const [name, marks] of [...byApp, ...groupBy(all, ({ action }) => action)])
    console.log(`${name.padEnd(16)}${share(right(marks), marks.length)}`);
  return {
    steps: all.length,
    stepAccuracy: fraction(right(all), all.length),
    withoutMap: fraction(right(results.flatMap(({ unmapped }) => unmapped)), all.length),
    tasks: results.length,
    complete: results.filter(({ marks }) => marks.every(mark => mark.isRight || mark.action === 'finish')).length,
  };
};

function carryOut(
  logic: Logic,
  shown: readonly (ReturnType<Recording['screenOf']> & { step: TaskStep })[],
  map: AppMap | undefined,
  log: (line: string) => void,
): Mark[] {
  const follower = new Follower(logic);
  return shown.map(({ step, context, ids, back }) => {
    const sight = sightOf(context, lexicalSimilarity(), ['pay', 'call'], map);
    const proposal = follower.propose(sight);
    // Of a form, the next deed is the first value that the goal gives.
    const next = proposal.deeds.find(({ text }) => text !== undefined) ?? proposal.deeds[0];
    const truth: Deed = {
      action: step.action === 'input' ? 'edit' : step.target === back ? 'back' : 'click',
      widget: step.action === 'finish' ? undefined : context.screen.widgets[ids.indexOf(step.target)],
      text: step.text,
    };
    const isRight =
      step.action === 'finish'
        ? proposal.isReached
        : next?.action === truth.action &&
          (next.action === 'back' || ids[next.widget?.index ?? 0] === step.target) &&
          (next.action !== 'edit' || next.text === step.text);
    const wanted = step.action === 'finish' ? 'finish' : wordsFor(truth);
    log(
      isRight
        ? `  right  ${wanted}`
        : `  missed ${wanted}, for ${next ? wordsFor(next) : ''} (${proposal.why.slice(0, 20)})`,
    );
    if (isRight && proposal.deeds.length === 1) follower.obey(proposal, [truth], sight);
    else follower.overrule(truth, sight);
    return { action: step.action, isRight };
  });
}

function wordsFor({ action, widget, text }: Deed): string {
  return `${action} "${widget ? widget.text || widget.description : ''}"${text === undefined ? '' : ` = ${text}`}`;
}
