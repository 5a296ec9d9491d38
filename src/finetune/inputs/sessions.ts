import { readJournal } from '../../journal/journal.js';
import type { Store } from '../../store/store.js';
import type { Item } from './item.js';

/** The last value typed into each field of the forms that the app accepted. None is the user's own. */
export function acceptedIn(store: Store, session: string): Item[] {
  const items: Item[] = [];
  const open = new Map<string, Map<string, Item | undefined>>();
  for (const step of readJournal(store, session)) {
    if (step.kind !== 'answer') continue;
    const { outcome, action, part, source, screen, number } = step;
    if (outcome && outcome.result !== 'rejected') {
      const typed = [...(open.get(outcome.form)?.values() ?? [])];
      if (outcome.result === 'accepted') items.push(...typed.filter(item => item !== undefined));
      open.delete(outcome.form);
    }
    if (action.type !== 'type' || part?.of !== 'form' || part.field === undefined) continue;
    // A journal has ‹references› where a text held one of the user's values.
    const isOurs = source !== 'user' && part.box === undefined && action.text !== '' && !action.text.includes('‹');
    const stored = isOurs && screen ? store.screen(screen) : undefined;
    const typed = { bounds: action.target.bounds, text: action.text };
    const item = stored === undefined ? undefined : { name: `session ${session}, step ${number}`, stored, typed };
    open.set(part.form, (open.get(part.form) ?? new Map<string, Item | undefined>()).set(part.field, item));
  }
  return items;
}
