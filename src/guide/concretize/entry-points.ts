// An entry point is a control, such as a menu or a link, that may lead to a widget which is not on the screen.
import { findDialog } from '../../context/flow/dialogs.js';
import { isQuestion } from '../../context/language/marks.js';
import { meaningOf } from '../../context/forms/controls.js';
import { idWordsOf } from '../../context/language/words.js';
import { isInPage } from '../../context/layout.js';
import { rowOf } from '../../context/selectors/generate.js';
import { conceptsOf } from '../lexical/lexical.js';
import { widgetWords } from '../lexical/widget-words.js';
import type { WidgetDescription } from '../logic.js';
import { nameOf, type DescribedWidget } from '../matching/describe.js';
import { scoreWidgets, thresholds } from '../matching/match.js';
import { addsAnother, isCross, isLink, isOfField, purposeOf } from './mismatch.js';
import { leadOf } from './leads.js';
import { mentionIn } from './mentions.js';
import { windowOf, type Pursuit } from './pursuit.js';
import { keyOf, reachable, type Snapshot } from './snapshot.js';
import { limits, perUsualRank } from './weights.js';

/** Those that are untried, each with the signs that it leads to the next step. */
export function entryPointsOn(
  snapshot: Snapshot,
  pursuit: Pursuit,
): { target: DescribedWidget; features: Record<string, number> }[] {
  const { logic, at, tried } = pursuit;
  const [mention, lead] = [mentionIn(pursuit), leadOf(snapshot, pursuit)];
  const seeksForm =
    windowOf(pursuit).some(step => logic.steps[step]?.ways.every(({ action }) => action === 'edit')) &&
    snapshot.context.forms.every(({ purpose }) => purpose === 'search');
  const opensForm = ({ description: { id = '' } }: DescribedWidget): boolean =>
    seeksForm && idWordsOf(id).some(word => widgetWords.formOpenerIds.has(word));
  const { context, similarity } = snapshot;
  const asks = findDialog(context)?.texts.some(isQuestion);
  const isEntryPoint = (candidate: DescribedWidget): boolean => {
    const { widget, description } = candidate;
    const action = meaningOf({ widget, text: nameOf(candidate) }, context.reader)?.action;
    return (
      description.kind === 'control' &&
      !widget.checkable &&
      !isCross(candidate) &&
      // A language picker could switch the app to a language in which the goal's words match nothing.
      (!widgetWords.ownLanguage.has(nameOf(candidate)) || conceptsOf(logic.summary).includes('language')) &&
      !addsAnother(nameOf(candidate), logic) &&
      !isOfField(candidate, snapshot) &&
      (action !== 'submit' || opensForm(candidate) || isLink(widget)) &&
      action !== 'dismiss' &&
      !context.forms.some(({ submit }) => submit?.widget === widget) &&
      !tried.includes(`open ${keyOf(candidate, snapshot)}`) &&
      !snapshot.forbiddenBy(candidate) &&
      !looksDestructive(candidate, snapshot)
    );
  };
  const candidates = reachable(snapshot, pursuit).filter(
    candidate => (!asks || opensForm(candidate)) && isEntryPoint(candidate),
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
  const byStep = best(sought, () => 1);
  const usualNames = widgetWords.entryPoints.all.map(text => ({ text }));
  const byUsualName = best(usualNames, rank => 1 - rank * perUsualRank);
  return candidates.flatMap((target, index) => {
    const { widget } = target;
    const features = {
      // Squared, since most names are faintly like any other.
      likeStep: (byStep[index] ?? 0) ** 2,
      likeGoal: similarity.between(logic.summary, nameOf(target)) ** 2,
      namedByGoal: mention(nameOf(target)),
      leadsThere: lead(target),
      usualName: byUsualName[index] ?? 0,
      userMenu: Number(namesUser(nameOf(target), pursuit)),
      opensForm: Number(opensForm(target)),
    };
    // The rows of a list mostly lead to the same screen, so only the first is worth opening for no reason.
    const row = rowOf(widget);
    const isLikeOthers = row && row.parent?.children[0] !== row && !isLink(widget);
    // On a web page, links navigate, and a button with a caption changes something.
    const isPageButton = widget.role === 'button' && widget.text !== '' && isInPage(widget);
    const needsReason = isLikeOthers || isPageButton || snapshot.beyond.includes(target);
    return needsReason && Math.max(...Object.values(features)) < limits.worthOpening ? [] : { target, features };
  });
}

export function isUsualEntryPoint({ description }: DescribedWidget, { similarity }: Snapshot): boolean {
  return widgetWords.entryPoints.all.some(
    text => (scoreWidgets({ text }, [description], similarity)[0] ?? 0) >= thresholds.sure,
  );
}

/** A control that changes data is never pressed just to see where it leads. */
export function looksDestructive(
  { description }: Pick<DescribedWidget, 'description'>,
  { similarity }: Snapshot,
): boolean {
  return widgetWords.destructive.all.some(
    text => (scoreWidgets({ text }, [description], similarity)[0] ?? 0) > limits.destructive,
  );
}

/** An account's menu often bears the name of whoever has signed in. */
function namesUser(name: string, { logic, typed }: Pursuit): boolean {
  const said = name.toLowerCase();
  return logic.steps.some(
    (step, at) => said.length >= 3 && typed[at]?.toLowerCase().startsWith(said) && purposeOf(step, logic) === 'sign-in',
  );
}
