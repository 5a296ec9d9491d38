import { Argument, Command, Option } from 'commander';
import { FillipError, systemCodeOf } from '../src/support/errors.js';
import type { Suite, SuiteOptions } from './support/suite.js';

const suites: Record<string, () => Promise<{ run: Suite }>> = {
  auto: () => import('./suites/auto.js'),
  dataset: () => import('./suites/dataset.js'),
  device: () => import('./suites/device.js'),
  explore: () => import('./suites/explore.js'),
  fields: () => import('./suites/fields.js'),
  forms: () => import('./suites/forms.js'),
  goals: () => import('./suites/goals.js'),
  guard: () => import('./suites/guard.js'),
  hook: () => import('./suites/hook.js'),
  hour: () => import('./suites/hour.js'),
  latency: () => import('./suites/latency.js'),
  layouts: () => import('./suites/layouts.js'),
  matching: () => import('./suites/matching.js'),
  mcp: () => import('./suites/mcp.js'),
  messages: () => import('./suites/messages.js'),
  migration: () => import('./suites/migration.js'),
  native: () => import('./suites/native.js'),
  recorded: () => import('./suites/recorded.js'),
  replay: () => import('./suites/replay.js'),
  start: () => import('./suites/start.js'),
  stress: () => import('./suites/stress.js'),
  tasks: () => import('./suites/tasks.js'),
  video: () => import('./suites/video.js'),
  widgets: () => import('./suites/widgets.js'),
  weights: () => import('./suites/weights.js'),
  usages: () => import('./suites/usages.js'),
};

const program = new Command('npm run bench --')
  .description('Prints tables, and the figures as one JSON object on the last line.')
  .addArgument(new Argument('<suite>').choices(Object.keys(suites)))
  .option('--data <dir>', 'the benchmark data')
  .option(
    '--web [apps]',
    'forms, auto, explore, goals, replay, video: install and run the third-party web apps, or only APP[:NAME],…',
  )
  .option(
    '--sealed',
    'layouts, messages, the web apps, or the APKs of auto, explore, goals and replay: run the sealed ones instead, and print only totals',
  )
  .option(
    '--contenders <names>',
    'forms, native: some of hello, keywords, classic, appium, model, rules-alone and model-alone; auto, explore, hour, replay: some of monkey, droidbot and auto, or such as droidbot+fillip; tasks: the ablations',
  )
  .option('--apps <dir>', 'guard, layouts, messages: the checkouts of the open-source apps whose strings they use')
  .option('--apks <dir>', 'auto, explore, goals, native, replay: third-party APKs, in its folders tuning and sealed')
  .option('--recordings <dir>', 'video: the recordings that bench/video/phones.jsonl lists; takes --sealed')
  .option('--drawables <dir>', "video, with --recordings: Android's touch indicators, to draw over those screens")
  .option(
    '--only <apps>',
    'auto, explore, native, replay: the tuning APKs with one of these in their name, as APP,…[:FORM]; goals: APP[:WORDS],…',
  )
  .option('--virtual [apps]', 'goals: run those on the virtual apps, or only APP[:WORDS],…')
  .option('--cases <dir>', 'goals: run those of its goals.tsv, on the virtual apps and those in its folder apps')
  .option('--quick', 'goals: stop when Fillip is done, and neither write nor replay a test')
  .option('--keep <dir>', 'goals: keep the tests that replay')
  .option('--notes', 'goals: with --apks, run those on five apps for notes')
  .option('--past <dir>', "goals: put the app's own tests there, but for the goal's own, into the library")
  .option('--from <dir>', "goals: give the other apps' tests there, as generate --from does")
  .addOption(new Option('--ablate <part>', 'goals: run with an empty library').choices(['retrieval']))
  .option('--traces <dir>', 'forms, goals, replay: keep the steps and screens of each there')
  .option('--relay <dir>', "forms, goals, native: take the model's replies from files there")
  .option(
    '--workers <n>',
    'auto, explore, forms, goals, native, replay: how many apps run at once (default: one for each core, up to 4)',
  )
  .option(
    '--seeds <n>',
    'auto, explore, hour, replay, video: how many (default: 5 for explore, else 1); video also takes FIRST-LAST',
  )
  .option(
    '--steps <n>',
    'auto, explore, hook, replay: the actions of a run (default: 60, and more for Monkey and replay)',
  )
  .option('--replays <n>', "replay: how often each of the own explorer's tests must pass (default: 10)")
  .option('--minutes <n>', 'replay: take all the APKs in the order of their names, and start no app after so long')
  .option('--tries <file>', "auto: add the explorer's tries to it; weights: fit to those")
  .option('--write', 'weights: put them into data/weights.yaml')
  .option('--every <n>', 'tasks: only every nth, for a slow model')
  .option('--screens <n>', 'dataset: the size of the timed corpus (default: 66000)')
  .option('--parts <names>', 'stress: some of crowd, marathon, stalls and kills; guard, native: tuning or sealed')
  .option('--scale <fraction>', 'hour, stress: of the full size (default: 1)')
  .option(
    '--app <file>',
    'auto, explore, hook, replay: virtual apps, with commas between them; hour: one with a sign-in',
  )
  .option('--watch <names>', 'hour: the screens whose submit does harm, and the buttons that do')
  .option('--locale <tag>', "hour: the persona's, for an app that wants one country's addresses")
  .option('--alone', 'hour: without Fillip')
  .option('--verbose', 'list each miss', false)
  .action(async (name: string, options: SuiteOptions) => {
    const suite = await suites[name]?.();
    console.log(JSON.stringify({ suite: name, ...(await suite?.run(options)) }));
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof FillipError) && systemCodeOf(error) !== 'ENOENT') throw error;
  console.error(error instanceof FillipError ? `${error.message}\n${error.remedy}` : `${String(error)}\nCheck --data.`);
  process.exitCode = 2;
}
