// What a goal's own words say of a screen. A logic is general, and so leaves out much of that.
import { confirmerOf, findDialog } from '../../context/flow/dialogs.js';
import { isWithin } from '../../screen/screen.js';
import { conceptsOf } from '../lexical/lexical.js';
import { nameOf, type DescribedWidget } from '../matching/describe.js';
import { profileOf } from '../matching/profile.js';
import type { Grounding } from './ground.js';
import type { Pursuit } from './pursuit.js';
import type { Sight } from './sight.js';

/** From 0 to 1: how far a name is made of the goal's words that no press has used up. One word alone is less sure. */
export function mentionIn({ logic, spent = [] }: Pursuit): (name: string) => number {
  const said = conceptsOf(logic.summary);
  return name => {
    const own = conceptsOf(name);
    const shared = own.filter(concept => said.includes(concept));
    if (shared.every(concept => spent.includes(concept))) return 0;
    return (shared.length / own.length) * (1 - 0.5 ** shared.length);
  };
}

export function spend(pressed: DescribedWidget, pursuit: Pursuit): void {
  const said = conceptsOf(pursuit.logic.summary);
  const used = conceptsOf(nameOf(pressed)).filter(concept => said.includes(concept));
  pursuit.spent = [...new Set([...(pursuit.spent ?? []), ...used])];
}

/** An option of a dialog that the goal names and that is not yet taken: the "descending" of "sort in descending order". */
export function namedOption(next: Grounding | undefined, sight: Sight, pursuit: Pursuit): DescribedWidget | undefined {
  const isStepItself = next && (next.way.value !== undefined || next.target?.widget.checkable);
  if (isStepItself || !findDialog(sight.context)) return undefined;
  const mention = mentionIn(pursuit);
  return sight.widgets
    .filter(option => option.widget.checkable && !option.widget.checked && !sight.forbiddenBy(option))
    .map(option => ({ option, score: mention(nameOf(option)) }))
    .filter(({ score }) => score >= 0.5)
    .sort((a, b) => b.score - a.score)[0]?.option;
}

/** The "OK" of the dialog that is up. */
export function confirmerIn({ context, widgets }: Sight): DescribedWidget | undefined {
  const dialog = findDialog(context);
  const button = dialog && confirmerOf(dialog, context.reader)?.widget;
  return button && widgets.find(({ widget }) => isWithin(widget, button));
}

/** The "Yes" of a dialog that asks again before it deletes what the last step asked to. It is offered once. */
export function consentOn(sight: Sight, { logic, made, tried }: Pursuit): DescribedWidget | undefined {
  const [way] = logic.steps[made.at(-1) ?? -1]?.ways ?? [];
  const deletes = way?.action === 'click' && way.widget && profileOf(way.widget).effect === 'deletes';
  const confirmer = deletes && !tried.length ? confirmerIn(sight) : undefined;
  if (!confirmer || sight.forbiddenBy(confirmer)) return undefined;
  tried.push('consent');
  return confirmer;
}
