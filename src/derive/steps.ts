import { isBullets } from '../context/fields/value-shapes.js';
import { isBusy } from '../context/flow/loading.js';
import { scrollerOf } from '../context/flow/scrolling.js';
import { placeOf } from '../context/place.js';
import type { ScreenContext } from '../context/screen-context.js';
import { likenessOf, locatorFor, rowOf } from '../context/selectors/generate.js';
import { findAll } from '../context/selectors/match.js';
import { takesChoices } from '../policy/explore/acts.js';
import { centreOf, widthOf, type Point } from '../screen/bounds.js';
import type { Widget } from '../screen/screen.js';
import { clamp } from '../support/clamp.js';
import type { Locator, TestEvent } from '../testcase/test-case.js';
import { showText } from '../testcase/text.js';
import { formPartOf } from './condense.js';
import { lastingLinkFor } from './first-offers.js';
import { intentAt } from './intents.js';
import { isSamePage } from './pages.js';
import { isFirstRun } from '../journal/part.js';
import { widgetAt, type Screens } from '../journal/screens.js';
import { referenceTo } from '../support/references.js';
import type { Gesture } from './trail.js';

/** Turns gestures into steps, each once. */
export class StepMaker {
  private readonly made = new Map<Gesture, TestEvent | undefined>();

  constructor(private readonly screens: Screens) {}

  /** Undefined for a gesture that names no target where it needs one. */
  stepOf(gesture: Gesture): TestEvent | undefined {
    if (!this.made.has(gesture)) this.made.set(gesture, this.make(gesture));
    return this.made.get(gesture);
  }

  /**
   * Whether a leg could start from another screen. What Fillip did to a form depended on what its controls held, and
   * so does a press on a switch.
   */
  startsFrom([first]: readonly Gesture[], recorded: string, screen: string): boolean {
    const [own, other] = [this.screens(first?.screen ?? recorded), this.screens(screen)];
    // With no target, nothing else would tell that it is made on another page.
    if (!first?.action.target && !isSamePage(own, other)) return false;
    if (!first) return true;
    const pressed = widgetAt(first.action, own);
    const dependsOnInput =
      first.part !== undefined ||
      pressed?.checkable ||
      (takesChoices(first.action.target?.label ?? '') && !own.forms.length);
    // A screen that was still loading shows no target yet, and stands for its place with nothing entered.
    if (isBusy(other)) return !dependsOnInput || !inputOf(own);
    // The pages of two items are one place, and what is pressed there is done to that item.
    if (placeOf(own).title !== placeOf(other).title) return false;
    if (!this.fits(first, screen)) return false;
    const step = !first.part && pressed?.checkable ? this.stepOf(first) : undefined;
    if (step?.type === 'tap' && !step.target.point) return findAll(step.target, other)[0]?.checked === pressed?.checked;
    return !dependsOnInput || inputOf(own) === inputOf(other);
  }

  /** Whether the gesture's target is on another screen too. */
  fits(gesture: Gesture, screen: string): boolean {
    if (screen === gesture.screen) return true;
    const step = this.stepOf(gesture);
    const target = step && 'target' in step ? step.target : undefined;
    if (!target) return true;
    const [found, other] = target.point ? [] : findAll(target, this.screens(screen));
    return found?.enabled === true && !other;
  }

  /** The steps of one leg. A target that was not on the screen where the step before it was made says where it lies. */
  stepsOf(gestures: readonly Gesture[], scroll: Locator['scroll']): TestEvent[] {
    const steps: TestEvent[] = [];
    for (let at = 0; at < gestures.length;) {
      const intent = intentAt(at, gestures, this.screens);
      const end = at + (intent?.gestures.length ?? 1);
      const recorded = gestures
        .slice(at, end)
        .flatMap((gesture, offset) => this.stepAfter(gestures[at + offset - 1], gesture, scroll) ?? []);
      const [opening] = recorded;
      const target = opening && 'target' in opening ? opening.target : undefined;
      steps.push(...(intent && target ? [{ type: intent.type, target, text: intent.value, recorded }] : recorded));
      at = end;
    }
    return steps;
  }

  private stepAfter(before: Gesture | undefined, gesture: Gesture, scroll: Locator['scroll']): TestEvent | undefined {
    const step = this.stepOf(gesture);
    if (!step || !('target' in step) || !step.target || step.type === 'swipe') return step;
    const way = before ? this.scrollBetween(before, gesture) : scroll;
    return way ? { ...step, target: { ...step.target, scroll: way } } : step;
  }

  private scrollBetween(before: Gesture, gesture: Gesture): Locator['scroll'] {
    // A calendar's list of years opens at the year in its header, which was tapped just before.
    const [opensAt, year] = [yearOf(before), yearOf(gesture)];
    if (opensAt && year) return year < opensAt ? 'up' : 'down';
    const context = this.screens(gesture.screen);
    const widget = gesture.isBlind ? undefined : widgetAt(gesture.action, context);
    const canScroll = widget && scrollerOf(widget, context.layout);
    // A list of choices comes by being opened, not by scrolling.
    const isInForm = [before, gesture].every(one => formPartOf(one)?.role !== 'choose' || formPartOf(one)?.isInPlace);
    return canScroll && isInForm && !this.fits(gesture, before.screen) ? 'down' : undefined;
  }

  private make(gesture: Gesture): TestEvent | undefined {
    const { type, text = '', direction } = gesture.action;
    if (type === 'launch' || type === 'clear-data') return { type: 'launch', clear: type === 'clear-data' };
    if (type === 'open') return { type: 'open-link' };
    if (formPartOf(gesture)?.isKeypad) return { type: 'keypad', text: referenceTo(gesture.variable ?? 'pin') };
    if (type === 'enter' || type === 'back') return { type: 'press', key: type };
    if (type === 'swipe') return direction && { type, direction, target: this.rowSwiped(gesture) };
    const target = this.targetOf(gesture);
    if (!target) return undefined;
    if (type !== 'type') return { type: type === 'long-tap' ? type : 'tap', target, optional: isOptional(gesture) };
    // What the explorer typed into a secret field was not recorded, so the user supplies it.
    const hidden = text && isBullets(text) && referenceTo(target.was?.name ?? showText(target.label ?? 'text'));
    return { type, target, text: hidden || text };
  }

  private targetOf(gesture: Gesture): Locator | undefined {
    const { action, screen, isBlind } = gesture;
    const context = this.screens(screen);
    const pressed = isBlind ? undefined : widgetAt(action, context);
    const widget = pressed && (lastingLinkFor(pressed, context) ?? pressed);
    const { bounds } = action.target ?? {};
    // A locator normally avoids a year, as content that changes. In a date picker it is what was chosen.
    if (widget && yearOf(gesture) && rowOf(widget))
      return { id: widget.resourceId || undefined, text: action.target?.label, was: likenessOf(widget, context) };
    const locator = widget ? locatorFor(widget, context) : bounds && { point: centreOf(bounds) };
    if (context.screen.format !== 'ape')
      return widget?.role === 'slider' && bounds && action.type !== 'swipe'
        ? touching(locator, widget, centreOf(bounds))
        : locator;
    // Ape's trees have no bounds, so those of the screen are made up.
    return locator && !locator.point ? { ...locator, was: { ...locator.was, at: undefined } } : undefined;
  }

  /** A sideways swipe on a row has that row as its target. Any other swipe is across the screen. */
  private rowSwiped(gesture: Gesture): Locator | undefined {
    const isAimed = !gesture.isBlind && /left|right/.test(gesture.action.direction ?? '');
    const widget = isAimed ? widgetAt(gesture.action, this.screens(gesture.screen)) : undefined;
    return widget?.parent?.role === 'list' ? this.targetOf(gesture) : undefined;
  }
}

/** On a slider, it is the spot that counts. */
function touching(locator: Locator | undefined, { bounds }: Widget, at: Point): Locator {
  if (!locator || locator.point) return { point: at };
  const along = clamp(Math.round(((at[0] - 1 - bounds[0]) / (widthOf(bounds) - 2)) * 1000) / 1000, 0, 1);
  return { ...locator, along, was: { ...locator.was, at } };
}

function yearOf(gesture: Gesture): string | undefined {
  return formPartOf(gesture)?.role === 'choose' ? /^\d{4}$/.exec(gesture.action.target?.label ?? '')?.[0] : undefined;
}

function inputOf({ fields, skipped, layout }: ScreenContext): string {
  const ticked = layout.shown.filter(({ checked }) => checked).map(({ resourceId, text }) => resourceId + text);
  return [...[...fields, ...skipped].map(({ value }) => value), ...ticked].filter(Boolean).join('\n');
}

/** An app shows these only on its first run, and some only in some countries. */
function isOptional({ part, action }: Gesture): true | undefined {
  return isFirstRun(part) || /:id\/permission_allow/.test(action.target?.resourceId ?? '') || undefined;
}
