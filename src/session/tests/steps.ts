import { isBullets } from '../../context/fields/value-shapes.js';
import { scrollerOf } from '../../context/flow/scrolling.js';
import { locatorFor } from '../../context/selectors/generate.js';
import { findAll } from '../../context/selectors/match.js';
import { referenceTo } from '../../fill/user-values.js';
import { centreOf } from '../../screen/bounds.js';
import type { Locator, TestEvent } from '../../testcase/test-case.js';
import { widgetAt, type Screens } from './screens.js';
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
    return gestures.flatMap((gesture, at) => {
      const step = this.stepOf(gesture);
      if (!step || !('target' in step) || !step.target || step.type === 'swipe') return step ?? [];
      const before = gestures[at - 1];
      const way = before ? this.scrollBetween(before, gesture) : scroll;
      return way ? { ...step, target: { ...step.target, scroll: way } } : step;
    });
  }

  private scrollBetween(before: Gesture, gesture: Gesture): Locator['scroll'] {
    const context = this.screens(gesture.screen);
    const widget = gesture.isBlind ? undefined : widgetAt(gesture.action, context);
    const canScroll = widget && scrollerOf(widget, context.layout);
    return canScroll && !this.fits(gesture, before.screen) && before.action.type === 'type' ? 'down' : undefined;
  }

  private make(gesture: Gesture): TestEvent | undefined {
    const { type, text = '', direction } = gesture.action;
    if (type === 'launch') return { type, clear: false };
    if (type === 'enter' || type === 'back') return { type: 'press', key: type };
    if (type === 'swipe') return direction && { type, direction, target: this.rowSwiped(gesture) };
    const target = this.targetOf(gesture);
    if (!target) return undefined;
    if (type !== 'type') return { type: type === 'long-tap' ? type : 'tap', target, optional: isOptional(gesture) };
    // What the explorer typed into a secret field was not recorded, so the user supplies it.
    const hidden = text && isBullets(text) && referenceTo(target.was?.name ?? 'text');
    return { type, target, text: hidden || text };
  }

  private targetOf({ action, screen, isBlind }: Gesture): Locator | undefined {
    const context = this.screens(screen);
    const widget = isBlind ? undefined : widgetAt(action, context);
    const { bounds } = action.target ?? {};
    return widget ? locatorFor(widget, context) : bounds && { point: centreOf(bounds) };
  }

  /** Sideways on a row, a swipe is aimed. Any other is across the screen. */
  private rowSwiped(gesture: Gesture): Locator | undefined {
    const isAimed = !gesture.isBlind && /left|right/.test(gesture.action.direction ?? '');
    const widget = isAimed ? widgetAt(gesture.action, this.screens(gesture.screen)) : undefined;
    return widget?.parent?.role === 'list' ? this.targetOf(gesture) : undefined;
  }
}

function isOptional({ part, action }: Gesture): true | undefined {
  return part?.of === 'permission' || /:id\/permission_allow/.test(action.target?.resourceId ?? '') || undefined;
}
