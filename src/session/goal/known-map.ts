import type { ScreenContext } from '../../context/screen-context.js';
import { AppMap } from '../../guide/concretize/app-map.js';
import { sameBounds } from '../../screen/bounds.js';
import type { Widget } from '../../screen/screen.js';
import type { Store } from '../../store/store.js';
import type { OwnAction } from '../../journal/events.js';
import { earlierJournals } from '../../journal/journal.js';
import { screensOf } from '../../journal/screens.js';

// Reading screens holds up the daemon, so only the latest are read.
const mostLinks = 100;

/** What the journals of other sessions know of an app. */
export function knownMap(store: Store, app: string, session: string): AppMap {
  const map = new AppMap();
  const contextOf = screensOf(store);
  const seen = new Set<string>();
  for (const journal of earlierJournals(store, app, session)) {
    let from: { screen: string; place: string } | undefined;
    let action: OwnAction | undefined;
    for (const step of journal) {
      if (step.kind === 'event') {
        if (step.event.type === 'action') action = step.event.action;
        continue;
      }
      const to = step.screen && !step.isOutside ? { screen: step.screen, place: step.place } : undefined;
      const key = `${from?.place} ${action?.target?.bounds?.join()} ${to?.place}`;
      if (from && to && action?.type === 'tap' && from.place !== to.place && !seen.has(key)) {
        if (seen.add(key).size > mostLinks) return map;
        const pressed = pressedBy(action, contextOf(from.screen));
        if (pressed) map.link(contextOf(from.screen), pressed, contextOf(to.screen));
      }
      [from, action] = [to, step.kind === 'answer' ? step.action : undefined];
    }
  }
  return map;
}

function pressedBy({ target }: OwnAction, { screen }: ScreenContext): Widget | undefined {
  return screen.widgets.findLast(({ bounds }) => sameBounds(bounds, target?.bounds));
}
