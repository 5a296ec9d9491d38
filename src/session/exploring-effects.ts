// What the explorer must know of the app's data to look for the effects of its acts. Its map holds no text.
import { firstItemOn, longestName, writtenOn } from '../context/written.js';
import { isSecret } from '../context/kinds.js';
import { holdsWords } from '../context/language/words.js';
import { isInPage } from '../context/layout.js';
import type { ScreenContext } from '../context/screen-context.js';
import { rowOf } from '../context/selectors/generate.js';
import type { Setting } from '../fill/form-rules.js';
import { taskWords } from '../guide/goal/task-words.js';
import { listKeyOf, showsAsItem } from '../policy/explore/lists.js';
import type { ExploreScreen } from '../policy/explore/state.js';
import type { FormRun, Over } from '../policy/form/state.js';
import { textOf } from '../policy/form/view.js';
import type { Widget } from '../screen/screen.js';
import { noteMiss } from './exploring-searches.js';
import type { Exploring } from './state.js';
import type { Turn } from './turn.js';

const mostItemValues = 30;

/** Notes what a form that has ended may have saved. Many an editor saves without a word, and is given up as refused. */
export function noteSaved(run: FormRun, over: Over, { state: { exploring }, setting }: Turn): void {
  const { result } = over;
  const mayHaveSaved = run.purpose === 'other' && (result !== 'given-up' || run.wasIgnored);
  // A field that took the blame for the silence no longer counts as typed.
  const blamed =
    result === 'given-up' && run.submits === 1 ? (run.ordered ?? []).flatMap(({ value }) => value ?? []) : [];
  const sought = mayHaveSaved ? [...blamed, ...valuesOf(run, setting)] : [];
  const query = run.purpose === 'search' && run.fields.length === 1 ? valuesOf(run, setting)[0] : undefined;
  if (exploring)
    Object.assign(exploring, { sought, query, ending: endingOf(run, over), echo: undefined, wasRestarted: false });
}

function endingOf(
  { purpose, submits, maySaveSilently, mayAnswerNeutrally, heard }: FormRun,
  { result }: Over,
): Exploring['ending'] {
  if (purpose !== 'other' || !submits) return undefined;
  return result === 'given-up'
    ? 'refused'
    : result === 'unknown' && (heard.length ? mayAnswerNeutrally : maySaveSilently)
      ? 'unanswered'
      : undefined;
}

/** The last form's values are looked for once more after the next start. */
export function noteRestart(exploring: Exploring): void {
  if (!exploring.wasRestarted) Object.assign(exploring, { echo: undefined, wasRestarted: true, mayComeLate: true });
}

/** An app may read its items only once its first screen is up, so a screen that lacks them gets one more look. */
export function awaitsItem(exploring: Exploring, context: ScreenContext): boolean {
  const { mayComeLate = false, sought = [] } = exploring;
  exploring.mayComeLate = false;
  return mayComeLate && sought.length > 0 && !echoAmong(writtenOn(context), sought);
}

/** Says whether a screen lists what the last form was given, and keeps a name for the next search. */
export function withEffects(
  screen: ExploreScreen,
  exploring: Exploring,
  { setting: { context } }: Turn,
): ExploreScreen {
  if (screen.is !== 'ready') return screen;
  const texts = screen.isDialog ? [] : writtenOn(context);
  const { sought = [], echo: before } = exploring;
  const found = before === 'listed' ? undefined : echoAmong(texts, sought);
  const item = found && (rowOf(found.widget) ?? isInPage(found.widget)) ? found.value : undefined;
  const isHeld = exploring.wasRestarted && context.fields.some(({ widget }) => sought.includes(widget.text));
  const echo = item ? 'listed' : (found ?? isHeld) && !before ? 'shown' : undefined;
  exploring.echo = echo ?? before;
  // A whole sentence is nothing to search for.
  const name = item && isName(item) && item.length <= longestName ? item : undefined;
  exploring.listed = name ?? (screen.isDialog ? undefined : firstItemOn(context)) ?? exploring.listed;
  if (item) {
    exploring.itemValues = [...(exploring.itemValues ?? []), ...sought].slice(-mostItemValues);
    exploring.lastItem = { name: item, list: listKeyOf(context) };
  }
  const isPage = context.layout.shown.some(isInPage);
  const hasList =
    context.layout.shown.some(widget => widget.role === 'list' && !isInPage(widget)) ||
    texts.some(({ text }) => taskWords.emptiness.occursIn(text));
  const { ending, isRepeat, state } = exploring;
  const missedSearch = noteMiss(exploring, context) ? state.last?.key : undefined;
  const isGone = !screen.isDialog && !isPage && noteLoss(exploring, texts, context);
  return {
    ...screen,
    hasList: (hasList && !screen.isDialog) || undefined,
    isPage,
    lastForm: {
      hasValues: sought.length > 0,
      echo,
      isGone,
      isRepeat,
      missedSearch,
      ending,
    },
  };
}

export function isName(value: string): boolean {
  return /\p{L}{3}/u.test(value);
}

/** A figure could be anything's, so it counts only in a row, and where the form was given no name. */
function echoAmong(texts: readonly Widget[], values: readonly string[]): { value: string; widget: Widget } | undefined {
  const names = values.filter(isName);
  const [sought, among] = names.length
    ? [names, texts]
    : [values.filter(value => value.length > 1), texts.filter(rowOf)];
  return sought.flatMap(value =>
    among.filter(one => holdsWords(one.text, value) && showsAsItem(one, value)).map(widget => ({ value, widget })),
  )[0];
}

/** Whether the last item's list has just come up without it. */
function noteLoss({ lastItem }: Exploring, texts: readonly Widget[], context: ScreenContext): boolean {
  if (lastItem?.list !== listKeyOf(context)) return false;
  const { name, isMissing } = lastItem;
  lastItem.isMissing = !texts.some(({ text }) => holdsWords(text, name));
  return lastItem.isMissing && !isMissing;
}

function valuesOf({ fields }: FormRun, setting: Setting): string[] {
  return fields
    .filter(
      ({ status, facts, isHidden, entry }) =>
        status === 'typed' && !isHidden && !isSecret(facts.type) && entry?.source !== 'user',
    )
    .flatMap(tracked => textOf(tracked, setting) || []);
}

/** The switches are the run's own if it made the account, or if there is none and a test would clear the app's data. */
export function maySwitch(exploring: Exploring, { state, setting }: Turn): boolean {
  const { layout, reader } = setting.context;
  if (
    state.form.isSignedIn === true ||
    layout.captions.some(({ text }) => reader.read(text).has('functions', 'log-out'))
  )
    exploring.isDisposable = false;
  return Boolean(state.history?.hasMadeAccount) || Boolean(exploring.isDisposable);
}
