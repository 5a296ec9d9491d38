// The functions of an app that a session has used, each with what showed its effect.
import { opensForm } from '../policy/explore/acts.js';
import type { Assertion } from '../testcase/test-case.js';
import { actOf, endsInDialog, pays, type Act } from './acts.js';
import { answerTo, assertionsOf, totalAfter } from './answer.js';
import { chainFrom, isEntrance } from './chains.js';
import { effectOf, type Effect } from './effects.js';
import { enteredIn, isPassed, screenAt, type History } from './history.js';
import type { Leg } from './legs.js';
import { isPage } from './pages.js';
import { removalOf, samplesRemoved } from './removals.js';
import { proofThrough } from './restarts.js';
import type { Listing } from './sightings.js';
import { signOfAccount } from './signed-in.js';
import { doubtfulToast, reportsVerb } from './toasts.js';

/** One use of a function. */
export interface Use {
  /** What names it: its last act or, of a sign-up, a sign-in or a setting, its first. */
  act: Act;
  /** `answered` has nothing to show but the app's answer. */
  effect: Effect['kind'] | 'entered' | 'removed' | 'answered';
  /** Its own legs, from the first of its screens to the last. */
  steps: Leg[];
  /** The other legs that its assertions rest on. */
  needs: Leg[];
  /** By the leg after which they hold. Empty if nothing showed that it worked. */
  checks: Map<Leg, Assertion[]>;
  /** Those of `checks` that hold only while nothing is left of an earlier run. */
  onNewData: Assertion[];
  /** What it has put into a list. */
  item?: Listing | undefined;
  isRename?: boolean | undefined;
  /** Its effect was seen after a restart. */
  isKept?: boolean | undefined;
  /** It is about a row that the app came with, and so can be repeated only on new data. */
  usesSample?: boolean | undefined;
  /** Why the app's answer says that it has failed, or may have. */
  objection?: string | undefined;
}

const known = new WeakMap<History, Use[]>();

export function usesOf(history: History): Use[] {
  const uses = known.get(history) ?? findUses(history);
  known.set(history, uses);
  return uses;
}

function findUses(history: History): Use[] {
  const { legs } = history;
  const uses: Use[] = [];
  for (const [at, leg] of legs.entries()) {
    const act = uses.at(-1)?.steps.includes(leg) ? undefined : actOf(leg, history);
    if (act?.isCommit) uses.push(useOf(act, chainFrom(act, legs.slice(at + 1), history), uses, history));
  }
  for (const adder of [...uses]) if (adder.item) noteRemoval(adder.item, adder, uses, history);
  for (const sample of samplesRemoved(history)) noteRemoval(sample, undefined, uses, history);
  return uses;
}

function useOf(first: Act, steps: Leg[], earlier: readonly Use[], history: History): Use {
  const last = steps.at(-1) ?? first.leg;
  const enters = isEntrance(first);
  const valuesUpTo = (end: number): string[] => steps.slice(0, end).flatMap(step => enteredIn(step, history));
  const effectBy = (one: Act): Effect | undefined => effectOf(one, steps, valuesUpTo(steps.length), history);
  // A choice that the app does not keep was an option of whatever its button does.
  const setting = first.kind === 'switch' ? effectBy(first) : undefined;
  const act = enters || setting ? first : (actOf(last, history) ?? first);
  const effect = enters ? undefined : (setting ?? effectBy(act));
  const use: Use = {
    act,
    effect: enters ? 'entered' : (effect?.kind ?? 'answered'),
    steps,
    needs: effect?.needs ?? [],
    checks: new Map(effect?.sightings.map(({ leg, assertions }) => [leg, assertions])),
    onNewData: [...(effect?.onNewData ?? [])],
    item: effect?.item,
    isRename: effect?.isRename,
    isKept: effect?.isKept,
  };
  // A total is that of the test's own cart only if the session has chosen nothing else.
  const [chosen, other] = [...earlier, use].filter(one => one.effect === 'collected');
  for (const [at, leg] of steps.entries()) {
    // What follows a sign-in may come only the first time that its account is used.
    if (!leg.gestures.length || (first.purpose === 'sign-in' && !isPassed(leg) && leg !== last)) continue;
    const whole = answerTo(leg, history, valuesUpTo(at));
    // Every test has the sign-in, and another may have changed the name or the greeting that comes after it.
    const told = first.purpose === 'sign-in' && whole.arrival.length ? { ...whole, echoes: [], message: [] } : whole;
    const account = enters && leg === last && told.arrival.length ? signOfAccount(leg, history) : [];
    // Which of a page's links is its first new one depends on the site's data, so anything else is better proof.
    const hasBetter =
      isPage(history.screens(act.gesture.screen)) && [account, told.message, told.echoes].flat().length > 0;
    const answer = hasBetter ? { ...told, arrival: told.arrival.filter(isOfTitle) } : told;
    const total = chosen && !other ? totalAfter(leg, history) : [];
    // Every test has the sign-in, and not every back end sees toasts.
    const toast = leg === last && !(enters && told.arrival.length) ? answer.toast : [];
    const own = [...answer.message, ...account, ...toast, ...(use.checks.get(leg) ?? [])];
    const hasLedOn = answer.arrival.length + answer.echoes.length > 0 && (leg !== last || wasTaken(use, history));
    if (own.length || hasLedOn || (leg === last && effect))
      use.checks.set(leg, assertionsOf(answer, [...own, ...total]));
    else if (leg === last && !enters) use.checks.clear();
    use.onNewData.push(...total);
    if (total.length && chosen && chosen !== use) use.needs.push(...chosen.steps, ...chosen.needs);
    const { failure = '' } = answer;
    const isAnswer =
      leg.gestures.at(-1)?.toasts?.includes(failure) || (failure && !effect && endsInDialog(leg, history));
    if (isAnswer && !(act.kind === 'press' && reportsVerb(failure, act.caption)))
      use.objection = `the app said "${failure}"`;
    const doubt = leg === last && !effect && !enters && !answer.message.length && doubtfulToast(act, history);
    if (doubt) use.objection ??= `the app said only "${doubt}", which may be a refusal`;
  }
  return use;
}

function isOfTitle(assertion: Assertion): boolean {
  return 'target' in assertion && assertion.target.role === 'web-view';
}

/** Whether the next screen is proof enough. After a mere press it is not, unless that may have paid or sent something. */
function wasTaken({ act, steps }: Use, history: History): boolean {
  if (act.kind === 'form') {
    // A page of results comes whether or not the search works.
    const isQuery = act.purpose === 'search' && enteredIn(act.leg, history).length === 1;
    // A box above a page's "Add user" is no part of the form that this opens.
    const [next] = screenAt(act.leg.to, history)?.forms.filter(({ submit }) => submit?.text === act.caption) ?? [];
    const isOpening = next !== undefined && opensForm(act.caption) && !answerTo(act.leg, history).echoes.length;
    return isPassed(act.leg) && !isQuery && !isOpening;
  }
  const asksMore = endsInDialog(act.leg, history) || Boolean(screenAt(act.leg.to, history)?.forms.length);
  return steps.length > 1 || (!asksMore && Boolean(act.gesture.risks?.some(risk => risk !== 'delete')));
}

/** Gives the use that removed an item the assertions that the item was there, and that it has gone. */
function noteRemoval(item: Listing, adder: Use | undefined, uses: Use[], history: History): void {
  const removal = removalOf(item, adder, history);
  if (!removal) return;
  const { act, leg, legs, assertions } = removal;
  const found = uses.find(({ steps }) => steps.includes(act.leg));
  if (found?.effect === 'removed') return;
  const use: Use = found ?? { act, effect: 'answered', steps: [act.leg], needs: [], checks: new Map(), onNewData: [] };
  if (!found) uses.push(use);
  // A checkout empties the cart, and is no removal.
  if (!pays(act)) Object.assign(use, { effect: 'removed', act });
  const { sightings, needs, isKept } = proofThrough(act.leg, removal, history);
  // The item has gone, whatever the toast may mean.
  Object.assign(use, { isKept, usesSample: !adder, objection: undefined });
  use.needs.push(...(adder?.steps ?? []), ...(adder?.needs ?? []), ...legs, ...needs);
  use.checks.set(item.leg, adder ? assertionsOf(answerTo(item.leg, history), item.assertions) : item.assertions);
  const answer = answerTo(leg, history);
  // A toast comes first, as looking through the list for the item takes time.
  use.checks.set(leg, assertionsOf({ ...answer, arrival: [] }, [...(use.checks.get(leg) ?? []), ...assertions]));
  for (const again of sightings.slice(1)) use.checks.set(again.leg, again.assertions);
}
