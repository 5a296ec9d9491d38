// Puts a session's screens to the obstacle policy, and carries its best choice out.
import { findObstacle, findPermission } from '../context/flow/obstacles.js';
import { obstaclePolicy, type ObstacleScreen } from '../policy/obstacle.js';
import { best } from './ranking.js';
import { isHeld, type Move, type Turn } from './turn.js';

/** Takes the screen in. A permission request comes before a form in hand, and any other obstacle after it. */
export function meetObstacles(turn: Turn): Record<'passPermission' | 'passOther', () => Move | undefined> {
  const { state, guard, setting } = turn;
  const permission = findPermission(setting.context);
  const screen: ObstacleScreen = {
    layout: setting.context.layout,
    obstacle: permission ?? findObstacle(setting.context),
    isInForm: state.run !== undefined,
    mayPress: widget => !isHeld(guard.press(widget), turn),
    mayScroll: () => !guard.judge({ type: 'swipe' }),
  };
  const observed = obstaclePolicy.observe(state.obstacle?.state ?? { phase: 'clear' }, screen, state.obstacle?.last);
  state.obstacle = { state: observed };
  const pass = (): Move | undefined => {
    const choice = best('obstacle', obstaclePolicy.propose(observed, screen), turn);
    if (!choice || !screen.obstacle) return undefined;
    state.obstacle = { state: observed, last: { key: choice.key } };
    return { action: choice.action, reason: choice.reason, part: { of: screen.obstacle.kind } };
  };
  return { passPermission: () => permission && pass(), passOther: () => (permission ? undefined : pass()) };
}
