// The forms that get another try.
import { withControl, type AppMap, type Known } from './map.js';
import type { LastForm } from './state.js';

const mostRetries = 2;

/** `pressed` is the control that has led to this screen. */
export function withRetries(map: AppMap, lastForm: LastForm, pressed: string | undefined): AppMap {
  const isAfterForm = map.controls[pressed ?? '']?.traits.includes('form') ?? false;
  return Object.entries(map.controls).reduce((changed, [key, known]) => {
    const change =
      isAfterForm && key === pressed ? afterTry(known, lastForm) : afterOther(known, lastForm, isAfterForm);
    return change ? withControl(changed, key, change) : changed;
  }, map);
}

/** Silence may have been a refusal. Unless the values turn up, the form is tried in full once nothing else is left. */
function afterTry({ doubt, retries = 0 }: Known, { ending, isRepeat }: LastForm): Partial<Known> {
  const count = retries + Number(doubt !== undefined);
  if (isRepeat || count >= mostRetries || !ending) return { doubt: undefined };
  return { doubt: ending, retries: count, ...(ending === 'unanswered' && { tried: 'earlier' }) };
}

/** A refused form may need an item that another form makes. */
function afterOther({ doubt }: Known, { echo, hasValues }: LastForm, isAfterForm: boolean): Partial<Known> | undefined {
  if (doubt === 'unanswered') return isAfterForm ? { doubt: 'unseen' } : echo && { doubt: undefined, tried: 'now' };
  if (doubt !== 'refused') return undefined;
  if (echo === 'listed') return { doubt: 'mayPassNow', tried: undefined };
  return isAfterForm && hasValues ? { tried: 'earlier' } : undefined;
}
