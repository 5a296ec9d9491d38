// Whether a toast shows that an act has worked. "Maybe tomorrow" is no complaint, and no success either.
import { effectWords } from '../context/language/effect-words.js';
import { wordsOf } from '../context/language/words.js';
import type { ScreenContext } from '../context/screen-context.js';
import { findAll } from '../context/selectors/match.js';
import { widgetAt } from '../journal/screens.js';
import { toneIn } from '../policy/tone.js';
import type { Act } from './acts.js';
import { isSameList, screenAt, typedIn, type History } from './history.js';

/** "Room reserved" after "Reserve" is good news, though it would be bad news after a name was typed. */
export function reportsVerb(toast: string, caption: string): boolean {
  const [verb = ''] = wordsOf(caption);
  const stems = [verb, verb.slice(0, -1), verb + verb.slice(-1)];
  const forms = stems.flatMap(stem => effectWords.pastEndings.all.map(ending => stem + ending));
  return verb.length > 2 && !effectWords.hedges.occursIn(toast) && wordsOf(toast).some(word => forms.includes(word));
}

/** The toast that answered an act, unless its words, or what became of its form, show that it is no refusal. */
export function doubtfulToast(act: Act, history: History): string | undefined {
  const toast = act.leg.gestures.at(-1)?.toasts?.at(-1);
  const after = screenAt(act.leg.to, history);
  if (toast === undefined || !after) return undefined;
  const isGoodNews =
    toneIn({ text: toast }, after, typedIn(act.leg)) === 'success' ||
    reportsVerb(toast, act.caption) ||
    (effectWords.done.occursIn(toast) && !effectWords.hedges.occursIn(toast));
  return isGoodNews || wasLeft(act, history) || wasEmptied(act, after, history) ? undefined : toast;
}

function wasLeft({ leg: { from, to } }: Act, history: History): boolean {
  return !isSameList(history.stops[from], history.stops[to], history);
}

/** An app that refuses a form leaves its values to be mended. */
function wasEmptied({ leg }: Act, after: ScreenContext, { screens }: History): boolean {
  const typed = leg.gestures.filter(
    ({ action, screen }) => action.text && !widgetAt(action, screens(screen))?.password,
  );
  const fields = findAll({ role: 'text-field' }, after);
  return typed.length > 0 && !typed.some(({ action }) => fields.some(({ text }) => text === action.text));
}
