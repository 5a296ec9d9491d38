// Puts a replay's screens to the obstacle policy.
import { pressables } from '../context/flow/dialogs.js';
import { findInterruption } from '../context/flow/interruptions/find.js';
import { isOutside, type Interruption } from '../context/flow/interruptions/interruption.js';
import { replyOf } from '../context/flow/interruptions/wording.js';
import { findPassage, findPermission, type Passage } from '../context/flow/obstacles.js';
import { viewportOf } from '../context/flow/scrolling.js';
import { holdsWords } from '../context/language/words.js';
import type { ScreenContext } from '../context/screen-context.js';
import { findAll, findAway } from '../context/selectors/match.js';
import { noObstacle, obstaclePolicy, type ObstacleChoice, type ObstacleScreen } from '../policy/obstacle/obstacle.js';
import { isAnswer } from '../policy/obstacle/subject.js';
import { rankByWeights } from '../rank/weights.js';
import { isWithin, type Widget } from '../screen/screen.js';
import { findRenamed, type Sought } from './repair.js';

/** What stands in the way of a test's next steps. What those steps are about does not. */
export class Obstacles {
  private state = noObstacle;
  /** The targets of the next steps. */
  private sought: readonly Sought[] = [];
  private isAtStart = false;
  /** The interruption that the last step was about. A step with no target, such as Back, is about it too. */
  private claimed: string | undefined;

  constructor(private readonly app: string) {}

  /** `isAtStart` says that nothing has been done since the app was launched. */
  expect(sought: readonly Sought[], isAtStart: boolean): void {
    Object.assign(this, { sought, isAtStart, state: noObstacle });
  }

  /** What lies over the app. Nothing that shows beside it can be trusted to be the app's, nor anything to be absent. */
  coverOn(context: ScreenContext): Passage | Interruption | undefined {
    const found = findPermission(context) ?? findInterruption(context, this.app);
    if (!found || ('exits' in found && isAnswer(found, '', context))) return undefined;
    const viewport = viewportOf(context.layout);
    const isSubject = this.sought.length
      ? this.sought.some(one => isAbout(one, found, context))
      : this.claimed === viewport;
    this.claimed = isSubject ? viewport : undefined;
    return isSubject ? undefined : found;
  }

  /** A page that the test does not know may be a fault of the app, so a lone "Continue" is pressed only on the way in. */
  passageOn(context: ScreenContext): Passage | undefined {
    const passage = findPassage(context) ?? reminderOn(context);
    if (!passage || (passage.isGuess && !this.isAtStart)) return undefined;
    const isHere = (one: Sought): boolean =>
      findAll(one.target, context, one.resolve).length > 0 ||
      Boolean(findAway(one.target, context, one.resolve) ?? findRenamed(one, context, false));
    return this.sought.some(isHere) ? undefined : passage;
  }

  /** The next move past an obstacle, which is taken as made. */
  choose(screen: ObstacleScreen): ObstacleChoice | undefined {
    const observed = obstaclePolicy.observe(this.state, screen);
    const [choice] = rankByWeights('obstacle', obstaclePolicy.propose(observed, screen));
    this.state = (choice?.did ?? []).reduce(obstaclePolicy.note, observed);
    return choice;
  }
}

/** A page with "Remind me later" may come months after the test was written, in place of the one that it expects. */
function reminderOn(context: ScreenContext): Passage | undefined {
  const exit = pressables(context).find(control => control.text && replyOf(control) === 'dismiss');
  return exit && { kind: 'onboarding', exit, ticks: [] };
}

function isAbout({ target, resolve }: Sought, obstacle: Passage | Interruption, context: ScreenContext): boolean {
  const matches = findAll(target, context, resolve);
  if (!('exits' in obstacle)) return matches.length > 0;
  const isMeant = (widget: Widget): boolean => {
    // Every dialog has a `button1`.
    const name = target.was?.name;
    if (widget.resourceId.startsWith('android:id/') && name && widget.text && !holdsWords(widget.text, name))
      return false;
    // The sheet's "Save" or "Continue" only reads like the app's.
    const isExit = obstacle.exits.some(exit => exit !== 'back' && isWithin(widget, exit.widget));
    return !isOutside(obstacle) || target.id !== undefined || isExit || !(widget.clickable || widget.parent?.clickable);
  };
  return matches.some(widget => isWithin(widget, obstacle.frame) && isMeant(widget));
}
