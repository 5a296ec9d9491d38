// What a task says of where it is done, and how far a control's name says the same.
import { isEdit } from '../../../guide/abstraction/steps.js';
import { goalWords } from '../../../guide/goal/goal-words.js';
import { taskWords } from '../../../guide/goal/task-words.js';
import { conceptsOf, lexicalSimilarity } from '../../../guide/lexical/lexical.js';
import type { WidgetDescription } from '../../../guide/logic.js';
import { enough, tellingOf, type Look } from '../look.js';
import { leadingWordsOf } from './named.js';

/** What is left of a score for each press that the app's map needs. */
const perPress = 0.93;

/** What the task says of where it is done. */
export function phrasesOf({ task, work, state }: Look): string[] {
  const { kind, verb, thing, where, values, says } = task;
  const labels = kind === 'set' || kind === 'expect' ? values.flatMap(({ label }) => label ?? []) : [];
  const whole =
    kind === 'steps'
      ? says
      : `${kind.includes('-') ? kind.replace('-', ' ') : kind === 'search' ? kind : verb} ${thing}`;
  const nth = task.item && 'nth' in task.item && task.item.nth < 0 ? [`${goalWords.last.first} ${thing}`] : [];
  // The check that follows an act says where its result is.
  const checked = work.act ? state.tasks[state.met.length + 1]?.where : undefined;
  return [...nth, thing, where ?? '', checked ?? '', ...labels, ...(work.act ? [] : [whole])]
    .map(tellingOf)
    .filter(Boolean);
}

/** Scores a name by the share of its words that the task has too. Words that the way here has matched are not enough. */
export function namingOf(look: Look): (name: string) => number {
  const { task } = look;
  const own =
    task.kind === 'act' || task.kind === 'search' || task.kind.includes('-') || task.kind === 'recover'
      ? [task.verb]
      : [];
  const said = conceptsOf(
    [
      ...phrasesOf(look).slice(0, look.work.act ? undefined : -1),
      ...own,
      leadingWordsOf(look),
      task.kind === 'steps' ? task.says : '',
      task.kind === 'search' ? task.kind : '',
    ].join(' | '),
  );
  const { about = [], hasUnfolded, opener } = look.visit ?? {};
  const spent = conceptsOf([look.title(), ...about.filter(name => !hasUnfolded || name !== opener)].join(' '));
  // A page or a form may be the very thing that the task is about.
  const isWidget = (concept: string): boolean =>
    goalWords.widgets.has(concept) && concept !== task.thing.split(' ').at(-1);
  return name => {
    const concepts = conceptsOf(name).filter(
      concept => !/^\d+$/.test(concept) && !isWidget(concept) && !taskWords.all.has(concept),
    );
    const shared = concepts.filter(concept => said.includes(concept));
    const isSpent = shared.every(concept => spent.includes(concept));
    return shared.length ? ((shared.length / concepts.length) * (1 - 0.5 ** shared.length)) / (isSpent ? 4 : 1) : 0;
  };
}

/** Scores a control by the best label that earlier sessions saw behind it, if that is better than any on this screen. */
export function mappedOf(look: Look): (caption: string) => number {
  const names = look.controls.map(({ caption }) => caption);
  const leads = look.snapshot.map?.leadsFrom(look.snapshot.place, names);
  if (!leads?.size) return () => 0;
  const [naming, phrases] = [namingOf(look), phrasesOf(look)];
  const worthOf = (label: string): number =>
    Math.max(
      naming(label),
      ...phrases.map(phrase => (phrase.includes(' ') ? lexicalSimilarity().between(phrase, label) ** 2 * enough : 0)),
    );
  const here = Math.max(0, ...names.map(worthOf));
  return caption => {
    const best = Math.max(
      0,
      ...(leads.get(caption) ?? []).map(({ label, distance }) => worthOf(label) * perPress ** distance),
    );
    return best > here ? best : 0;
  };
}

/** The widgets by which the next steps, or other apps' tests of the same function, go. */
export function routeOf({ task, work }: Look): WidgetDescription[] {
  const steps = work.steps
    ? work.steps.logic.steps.slice(Math.max(0, work.steps.at - 1), work.steps.at + 4)
    : task.route.slice(0, task.route.some(isEdit) ? task.route.findIndex(isEdit) : undefined);
  const ways = steps
    .flatMap(step => step.ways)
    .filter(({ action, shows }) => shows === undefined && (work.steps ?? action === 'click'));
  return ways.flatMap(({ widget }) => widget ?? []).slice(0, 16);
}
