import { isBusy } from '../context/flow/loading.js';
import type { ScreenContext } from '../context/screen-context.js';
import { findAll, findAway, textMatcher } from '../context/selectors/match.js';
import { mayBeSplash } from '../policy/explore/controls.js';
import { ancestorOf, descendantsOf, type Widget } from '../screen/screen.js';
import { squash } from '../support/text.js';
import { describeSelector } from '../testcase/describe.js';
import type { Assertion, WidgetAssertion } from '../testcase/test-case.js';
import { StepFailure } from './failure.js';
import type { Lookout, Probe } from './lookout.js';
import { namesOwnItem, onLaterPages } from './paging.js';
import { nearestCandidates, type Sought } from './repair.js';

const firstLoadMs = 1500;

type CheckOptions = Omit<Sought, 'target'> & { timeoutMs: number };

/** Why the widgets that a target matches are not as the assertion says, if they are not. */
type Objection = (matches: [Widget, ...Widget[]], context: ScreenContext) => string | undefined;

/**
 * Waits for an assertion to hold. It is never repaired: one that finds something else proves nothing. Returns why it
 * cannot be checked on this device, if it cannot.
 */
export async function check(step: Assertion, lookout: Lookout, options: CheckOptions): Promise<string | undefined> {
  if (step.type === 'toast' && lookout.device.backend !== 'appium') return 'only the Appium back end sees toasts';
  if (step.type === 'toast') await checkToast(step, lookout, options);
  else if (step.type === 'no-failure') await checkNoFailure(lookout, options);
  else await checkWidget(step, lookout, options);
  return undefined;
}

async function checkToast(step: Assertion & { type: 'toast' }, lookout: Lookout, options: CheckOptions): Promise<void> {
  const isWanted = textMatcher(step.text, options.resolve, step.isPart);
  if (await lookout.watch(() => lookout.answer.toasts.find(isWanted), options.timeoutMs)) return;
  const others = lookout.answer.toasts.map(text => JSON.stringify(text));
  throw new StepFailure(others.length ? `That toast did not come, but ${others.join(' and ')} did.` : 'No toast came.');
}

async function checkNoFailure(lookout: Lookout, { timeoutMs }: CheckOptions): Promise<void> {
  await lookout.watch(context => !isBusy(context) || undefined, timeoutMs);
  const message = lookout.answer.failure();
  if (message !== undefined) throw new StepFailure(`The app said ${JSON.stringify(message)}.`);
}

async function checkWidget(step: WidgetAssertion, lookout: Lookout, options: CheckOptions): Promise<void> {
  const { target } = step;
  const matches = (context: ScreenContext): [Widget, ...Widget[]] | undefined => {
    const [first, ...others] = findAll(target, context, options.resolve);
    return first && [first, ...others];
  };
  const away = (context: ScreenContext): Widget | undefined => findAway(target, context, options.resolve);
  const isLater = async (probe: Probe<unknown>): Promise<boolean> =>
    namesOwnItem(target) && Boolean(await onLaterPages(lookout, probe, away));
  if (step.type === 'absent') {
    const isGone = (context: ScreenContext): true | undefined => (!isBusy(context) && !matches(context)) || undefined;
    const hasJustLaunched = lookout.launchedAt !== undefined;
    // A splash screen lacks it too.
    if (hasJustLaunched) await lookout.watch(context => !mayBeSplash(context) || undefined, options.timeoutMs);
    // It may only have scrolled out of sight, or not have been read from storage yet.
    if (
      !(await lookout.waitFor(isGone, options.timeoutMs)) ||
      (hasJustLaunched && (await lookout.watch(matches, firstLoadMs))) ||
      (await lookout.sweep(matches)) ||
      (await isLater(matches))
    )
      throw new StepFailure(`${describeSelector(target)} is still there.`);
    if (lookout.heldBack) throw new StepFailure(`${describeSelector(target)} may only be out of sight.`);
    return;
  }
  const objection = objectionTo(step, options);
  const isMerePresence = step.type === 'present' && (target.near ?? target.index) === undefined;
  let lastObjection: string | undefined;
  const holds = (context: ScreenContext): true | undefined => {
    const found = matches(context);
    // A page lists what it has out of sight, and not all of that can be scrolled to.
    if (!found) return (isMerePresence && away(context) !== undefined) || undefined;
    lastObjection = objection(found, context);
    return lastObjection === undefined || undefined;
  };
  if (await lookout.waitFor(holds, options.timeoutMs, target.scroll, away)) return;
  if (!lastObjection && (await isLater(holds))) return;
  throw lastObjection ? new StepFailure(lastObjection) : notFound({ ...options, target }, await lookout.current());
}

export function notFound(sought: Sought, context: ScreenContext): StepFailure {
  return new StepFailure(`Nothing matches ${describeSelector(sought.target)}.`, nearestCandidates(sought, context));
}

function objectionTo(step: WidgetAssertion, { resolve }: CheckOptions): Objection {
  if (step.type === 'checked' || step.type === 'unchecked')
    return matches => objectionToState(matches, step.type === 'checked');
  if (step.type !== 'has-text') return () => undefined;
  const wanted = squash(resolve(step.text));
  return (matches, context) =>
    matches.some(widget => textOf(widget, context) === wanted)
      ? undefined
      : `Its text is ${JSON.stringify(textOf(matches[0], context))}.`;
}

function objectionToState(matches: readonly Widget[], isOn: boolean): string | undefined {
  // Compose makes the whole row checkable, and only the caption inside it has a name.
  const toggleOf = (widget: Widget): Widget | undefined =>
    widget.checkable ? widget : ancestorOf(widget, ({ checkable }) => checkable);
  const [toggle, ...others] = new Set(matches.flatMap(widget => toggleOf(widget) ?? []));
  if (!toggle) return 'It is no switch, box or radio button. For one beside it, write { role: switch, rightOf: ... }.';
  if (others.length) return `${others.length + 1} switches or boxes match.`;
  return toggle.checked === isOn ? undefined : `It is ${toggle.checked ? 'on' : 'off'}.`;
}

function textOf(widget: Widget, { screen }: ScreenContext): string {
  const inner = (): string => descendantsOf(screen, widget).find(({ text }) => text)?.text ?? '';
  return squash(widget.text || widget.description || inner());
}
