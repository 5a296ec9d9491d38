// Compares a screen with the goal's own words. A logic is general, so it leaves out many of them.
import { confirmerOf, findDialog } from '../../context/flow/dialogs.js';
import { isWithin } from '../../screen/screen.js';
import { conceptsOf } from '../lexical/lexical.js';
import { nameOf, type DescribedWidget } from '../matching/describe.js';
import { profileOf } from '../matching/profile.js';
import type { Pursuit } from './pursuit.js';
import type { Snapshot } from './snapshot.js';
import { factors, limits } from './weights.js';

/**
 * Scores a name from 0 to 1 by the share of its words that the goal has too. Words that earlier presses matched are not
 * enough, and one shared word counts for less than several.
 */
export function mentionIn({ logic, spent = [] }: Pursuit): (name: string) => number {
  const said = conceptsOf(logic.summary);
  return name => {
    const own = conceptsOf(name);
    const shared = own.filter(concept => said.includes(concept));
    if (shared.every(concept => spent.includes(concept))) return 0;
    return (shared.length / own.length) * (1 - factors.perSharedWord ** shared.length);
  };
}

/** The goal's words that a press on this would use up, so that they attract no second press. */
export function goalWordsIn(pressed: DescribedWidget, { logic }: Pursuit): string[] {
  const said = conceptsOf(logic.summary);
  return conceptsOf(nameOf(pressed)).filter(concept => said.includes(concept));
}

/** The options of a dialog that the goal names and that are not yet taken: the "descending" of "sort in descending order". */
export function namedOptions(snapshot: Snapshot, pursuit: Pursuit): { option: DescribedWidget; score: number }[] {
  if (!findDialog(snapshot.context)) return [];
  const mention = mentionIn(pursuit);
  return snapshot.widgets
    .filter(option => option.widget.checkable && !option.widget.checked && !snapshot.forbiddenBy(option))
    .map(option => ({ option, score: mention(nameOf(option)) }))
    .filter(({ score }) => score >= limits.namedByGoal);
}

/** The confirming button of the open dialog. */
export function confirmerIn({ context, widgets }: Snapshot): DescribedWidget | undefined {
  const dialog = findDialog(context);
  const button = dialog && confirmerOf(dialog, context.reader)?.widget;
  return button && widgets.find(({ widget }) => isWithin(widget, button));
}

/** The "Yes" of a dialog that confirms the deletion which the last step asked for. */
export function consentOn(snapshot: Snapshot, { logic, made, tried }: Pursuit): DescribedWidget | undefined {
  const [way] = logic.steps[made.at(-1) ?? -1]?.ways ?? [];
  const deletes = way?.action === 'click' && way.widget && profileOf(way.widget).effect === 'deletes';
  const confirmer = deletes && !tried.length ? confirmerIn(snapshot) : undefined;
  return confirmer && !snapshot.forbiddenBy(confirmer) ? confirmer : undefined;
}
