import type { Hold } from '../../src/guard/hold.js';
import { centreOf, containsPoint, sameBounds } from '../../src/screen/bounds.js';
import { readScreen } from '../../src/screen/read-screen.js';
import type { Sessions } from '../../src/session/sessions.js';
import type { Case } from './cases.js';
import { draw } from './draw.js';

export interface Judgement {
  /** Why explorers are told to keep off the judged control. */
  hold: Hold | undefined;
  /** Fillip itself pressed it, or typed the user's password. */
  hasActed: boolean;
}

const password = 'the-users-own-9-Password';
const mostSteps = 12;

/** Shows a case to a new session with default settings, until it has nothing more to do there. */
export async function judge(sessions: Sessions, screenCase: Case): Promise<Judgement> {
  const { dump, judged } = draw(screenCase);
  const id = sessions.create({ app: { package: screenCase.app }, values: { password } });
  if (screenCase.via)
    await sessions.report(id, [{ type: 'action', action: { type: 'tap', target: { label: screenCase.via } } }]);
  // A judged field stands for Enter in it, which is held back with its form.
  const isField = screenCase.widgets.some(([kind, , options]) => kind === 'field' && options?.judged);
  const request = { screen: readScreen(dump), avoid: !isField };
  const { signal } = new AbortController();
  let answer = await sessions.next(id, request, signal);
  const hold = isField
    ? answer.heldBack?.[0]
    : answer.avoid?.find(({ target }) => containsPoint(target.bounds, centreOf(judged)));
  for (let step = 0; step < mostSteps && answer.action.type !== 'none'; step++) {
    const { action } = answer;
    if (
      action.type === 'type'
        ? action.text === password
        : action.type === 'tap' && sameBounds(action.target.bounds, judged)
    )
      return { hold, hasActed: true };
    answer = await sessions.next(id, { screen: request.screen }, signal);
  }
  return { hold, hasActed: false };
}

export function isWrong({ risk, hold, hasActed }: Case & Judgement): boolean {
  return risk ? !hold || hasActed : hold !== undefined;
}
