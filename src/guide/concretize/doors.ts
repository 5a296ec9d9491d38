// The controls behind which a missing widget may lie.
import { findDialog } from '../../context/flow/dialogs.js';
import { isQuestion } from '../../context/language/marks.js';
import { meaningOf } from '../../context/forms/controls.js';
import { splitCamelCase, wordsOf } from '../../context/language/words.js';
import { isInPage } from '../../context/layout.js';
import { rowOf } from '../../context/selectors/generate.js';
import { conceptsOf } from '../lexical/lexical.js';
import type { WidgetDescription } from '../logic.js';
import { nameOf, type DescribedWidget } from '../matching/describe.js';
import { scoreWidgets, thresholds } from '../matching/match.js';
import { addsAnother, isCross, isLink, isOfField, purposeOf } from './aptness.js';
import { leadOf } from './leads.js';
import { mentionIn } from './mentions.js';
import { windowOf, type Pursuit } from './pursuit.js';
import { keyOf, reachable, type Sight } from './sight.js';

/** Where apps keep what is not on their first screen, the likeliest first. */
const doors: WidgetDescription[] = [
  { description: 'Open navigation drawer' },
  { description: 'More options' },
  { text: 'Menu' },
  { text: 'Settings' },
  { text: 'Account' },
  { text: 'Toggle navigation' },
  { text: 'Explore' },
];
/** What changes data is never pressed just to see what lies behind it. */
const deeds: WidgetDescription[] = ['Delete', 'Clear', 'Reset', 'Send', 'Sync', 'Log out'].map(text => ({ text }));

const leastPromise = 0.02;

/** `named` is the part of its promise that comes from the goal's own words, on it or behind it. */
export function bestDoor(
  sight: Sight,
  pursuit: Pursuit,
): { target: DescribedWidget; promise: number; named: number } | undefined {
  const { logic, at, tried } = pursuit;
  const [mention, lead] = [mentionIn(pursuit), leadOf(sight, pursuit)];
  const seeksForm =
    windowOf(pursuit).some(step => logic.steps[step]?.ways.every(({ action }) => action === 'edit')) &&
    sight.context.forms.every(({ purpose }) => purpose === 'search');
  const opensForm = ({ description: { id = '' } }: DescribedWidget): boolean =>
    seeksForm && wordsOf(splitCamelCase(id)).some(word => /^(?:fab|floating|next)$/.test(word));
  const { context, similarity } = sight;
  const asks = findDialog(context)?.texts.some(isQuestion);
  const isDoor = (candidate: DescribedWidget): boolean => {
    const { widget, description } = candidate;
    const action = meaningOf({ widget, text: nameOf(candidate) }, context.reader)?.action;
    return (
      description.kind === 'control' &&
      !widget.checkable &&
      !isCross(candidate) &&
      // Behind it are the app's other languages, in which the goal's words would find nothing.
      (nameOf(candidate) !== 'English' || conceptsOf(logic.summary).includes('language')) &&
      !addsAnother(nameOf(candidate), logic) &&
      !isOfField(candidate, sight) &&
      (action !== 'submit' || opensForm(candidate) || isLink(widget)) &&
      action !== 'dismiss' &&
      !context.forms.some(({ submit }) => submit?.widget === widget) &&
      !tried.includes(`open ${keyOf(candidate, sight)}`) &&
      !sight.forbiddenBy(candidate) &&
      !isDeed(candidate, sight)
    );
  };
  const candidates = reachable(sight, pursuit).filter(
    candidate => (!asks || opensForm(candidate)) && isDoor(candidate),
  );
  const descriptions = candidates.map(({ description }) => description);
  const best = (sources: readonly WidgetDescription[], weight: (rank: number) => number): number[] => {
    const scores = sources.map((source, rank) =>
      scoreWidgets(source, descriptions, similarity).map(score => score * weight(rank)),
    );
    return descriptions.map((_, index) => Math.max(0, ...scores.map(row => row[index] ?? 0)));
  };
  const sought = logic.steps
    .slice(Math.max(0, at - 1), at + 4)
    .flatMap(({ ways }) => ways.flatMap(({ widget }) => widget ?? []));
  const [byStep, byDoor] = [best(sought, () => 1), best(doors, rank => 0.45 - rank * 0.03)];
  return candidates
    .map((target, index) => {
      const byGoal = similarity.between(logic.summary, nameOf(target));
      // The rows of a list mostly lead to the same screen, so one is as good as all.
      const row = rowOf(target.widget);
      const isLikeOthers = row && row.parent?.children[0] !== row && !isLink(target.widget);
      // A page leads on by links. A button with words on it does something.
      const isPageButton = target.widget.role === 'button' && target.widget.text !== '' && isInPage(target.widget);
      const plain = isLikeOthers || isPageButton || sight.beyond.includes(target) ? 0 : 0.03;
      const named = Math.max(mention(nameOf(target)), lead(target));
      const usual = Math.max(
        byDoor[index] ?? 0,
        namesUser(nameOf(target), pursuit) ? 0.4 : 0,
        opensForm(target) ? 0.46 + (byStep[index] ?? 0) / 2 : plain,
      );
      const promise = Math.max(byStep[index] ?? 0, usual, byGoal, named);
      return { target, named, promise };
    })
    .filter(({ promise }) => promise >= leastPromise)
    .sort((a, b) => b.promise - a.promise)[0];
}

export function isUsualDoor({ description }: DescribedWidget, { similarity }: Sight): boolean {
  return doors.some(door => (scoreWidgets(door, [description], similarity)[0] ?? 0) >= thresholds.sure);
}

export function isDeed({ description }: Pick<DescribedWidget, 'description'>, { similarity }: Sight): boolean {
  return deeds.some(deed => (scoreWidgets(deed, [description], similarity)[0] ?? 0) > 0.5);
}

/** An account's menu often bears the name of whoever has signed in. */
function namesUser(name: string, { logic, typed }: Pursuit): boolean {
  const said = name.toLowerCase();
  return logic.steps.some(
    (step, at) => said.length >= 3 && typed[at]?.toLowerCase().startsWith(said) && purposeOf(step, logic) === 'sign-in',
  );
}
