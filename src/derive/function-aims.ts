import { dialogFrameOf } from '../context/flow/dialogs.js';
import { stableIdOf } from '../context/forms/identity.js';
import { rowOf } from '../context/selectors/generate.js';
import { widgetAt } from '../journal/screens.js';
import { collects, opensForm, saves } from '../policy/explore/acts.js';
import { digest } from '../support/hash.js';
import { describeStep } from '../testcase/describe.js';
import type { Assertion } from '../testcase/test-case.js';
import type { Aim } from './aims.js';
import { proofOf } from './answer.js';
import { withoutValues } from './changes.js';
import { isPassed, screenAt, typedIn, type History } from './history.js';
import type { Leg } from './legs.js';
import { makersOf } from './makers.js';
import { nameOfUse, tagsOf, titleAt } from './names.js';
import { fieldsOfPage, isPage } from './pages.js';
import { switchedOn } from './sightings.js';
import { usesOf, type Use } from './uses.js';

/** One for each use of a function. A press that showed no effect was none, but a form that passed without one is still named. */
export function functionAims(history: History): Aim[] {
  const aims: Aim[] = [];
  const makerOf = makersOf(history);
  for (const use of usesOf(history)) {
    const { act, steps, needs, onNewData, objection, effect } = use;
    if (effect === 'answered' && savesSetting(use, history)) continue;
    const key = use.checks.size > 0 || isPassed(act.leg) ? keyOf(use, history) : undefined;
    // A second press on a switch starts from what the first has left.
    if (key === undefined || (act.kind === 'switch' && aims.some(aim => aim.key === key))) continue;
    const undoing = undoingOf(use, history);
    const checks = new Map([...use.checks, ...undoing]);
    const typed = steps.flatMap(typedIn);
    const makers = [...checks]
      .flatMap(([leg, assertions]) =>
        assertions.flatMap(one => makerOf(withoutValues(describeStep(one), typed), leg.to) ?? []),
      )
      .filter(maker => maker !== use && maker.act.leg.to <= act.leg.from);
    const earlier = [...needs, ...makers.flatMap(maker => [...maker.needs, ...maker.steps])];
    const isOnOwnItem = makerOf(history.stops[act.leg.from]?.title ?? '', act.leg.from)?.effect === 'added';
    aims.push({
      key,
      name: nameOfUse(use, history),
      where: titleAt(act.leg.from, history),
      tags: tagsOf(use),
      legs: [...new Set([...earlier, ...steps, ...checks.keys()])].sort((a, b) => a.from - b.from),
      tested: effect === 'removed' ? act.leg : steps[0],
      midway: new Map([...checks].map(([leg, assertions]) => [leg.to, assertions])),
      assertions: [],
      onNewData,
      proof: [effect !== 'answered', use.item, use.isKept].filter(Boolean).length,
      onlyOnce: whyOnlyOnce(use, undoing.length > 0, isOnOwnItem),
      objection,
    });
  }
  return aims;
}

function whyOnlyOnce({ usesSample, effect, act }: Use, isUndone: boolean, isOnOwnItem: boolean): string | undefined {
  if (usesSample) return 'it removes an item that the next run would not find';
  if (effect === 'changed' && act.kind === 'press' && !isOnOwnItem) return 'the next run would find its button used';
  return effect === 'switched' && !act.choice && !isUndone ? 'the next run would find its switch turned' : undefined;
}

/** Its button is the one that saves a setting, whose test has it. */
function savesSetting({ act: { kind, caption, leg } }: Use, history: History): boolean {
  const placeOf = ({ from }: Leg): string | undefined => history.stops[from]?.place;
  return (
    kind === 'press' &&
    saves(caption) &&
    usesOf(history).some(
      ({ effect, steps: [, saver] }) => effect === 'switched' && saver && placeOf(saver) === placeOf(leg),
    )
  );
}

/** A switch is put back, so that the next run finds it as this one did. */
function undoingOf({ act, effect }: Use, history: History): [Leg, Assertion[]][] {
  if (effect !== 'switched' || act.choice) return [];
  const { stops } = history;
  const undo = usesOf(history).find(
    ({ act: { kind, caption, leg } }) =>
      kind === 'switch' &&
      caption === act.caption &&
      leg.from >= act.leg.to &&
      stops[leg.from]?.place === stops[act.leg.from]?.place,
  );
  const after = undo && undo.act.pressed?.checked !== act.pressed?.checked && screenAt(undo.act.leg.to, history);
  if (!undo || !after) return [];
  return undo.steps.map((leg, at) => [leg, at ? proofOf(leg, history) : switchedOn(after, undo.act, history)]);
}

/** The same for a function on the page of any item, and for a search box that is on every page of a site. */
function keyOf({ act, effect, isRename }: Use, history: History): string {
  const { kind, purpose, leg, pressed } = act;
  if (purpose === 'sign-in' || purpose === 'sign-up') return purpose;
  // A long tap has no caption, and on "Delete" it does what a tap does.
  const label = act.caption || (kind === 'press' && act.gesture.action.target?.label) || '';
  const caption = label.replace(/[\d\p{P}\p{Sc}]+/gu, '').trim();
  const keyed = (...parts: unknown[]): string => `function ${digest(caption, ...parts).slice(0, 12)}`;
  const [first] = leg.gestures;
  const context = first && history.screens(first.screen);
  if (effect === 'collected' || collects(act.caption) || !context) return keyed();
  const { place } = history.stops[leg.from] ?? {};
  // The boxes of a dialog are the choices of one setting.
  if (kind === 'switch' && pressed && rowOf(pressed) && dialogFrameOf(context))
    return `function ${digest(place).slice(0, 12)}`;
  // A radio group's buttons, and a drop-down's rows, are the values of one setting.
  if (act.choice) return `function ${digest(place, act.choice.label ?? pressed?.parent?.resourceId).slice(0, 12)}`;
  // Switches with one caption are those of like rows.
  if (kind === 'switch' && caption) return keyed(place);
  const control = first.action.target?.resourceId || first.action.target?.label;
  if (kind !== 'form' || !isPage(context))
    return keyed(place, pressed ? stableIdOf(pressed) : control, ...(isRename ? ['edit'] : []));
  if (purpose === 'search') return keyed(control);
  // The form that adds an item has the fields of the one that edits it.
  const field = context.fields.find(({ widget }) => widget === widgetAt(first.action, context));
  const own = context.forms.find(({ fields }) => field && fields.includes(field))?.fields;
  // "Add group" and "Add tag" may both ask only for a name.
  const title = titleAt(leg.from, history);
  const fields = own?.map(({ widget }) => stableIdOf(widget)) ?? fieldsOfPage(context);
  return keyed(control, fields, Boolean(field?.value), opensForm(title) && title);
}
