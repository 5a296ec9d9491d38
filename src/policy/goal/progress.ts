// Takes in what a screen shows of the task in hand, and goes on to the next task when it shows that one to be done.
import { goalWords } from '../../guide/goal/goal-words.js';
import { taskWords } from '../../guide/goal/task-words.js';
import type { Task } from '../../guide/goal/task.js';
import { coverageOf } from '../../guide/lexical/lexical.js';
import { clip } from '../../support/clip.js';
import { textKeyOf } from '../../support/hash.js';
import type { Check } from '../findings.js';
import { adapted } from './adapting.js';
import { givenUp, reached, requirementsOf } from './ending.js';
import { entriesOn, isPassed } from './entries.js';
import { newSearch, workFor } from './events.js';
import { failureOn, longestQuote, stateOf, type Evidence } from './evidence/evidence.js';
import { expectedOn } from './evidence/expectations.js';
import { emptinessOn, wantsHits } from './evidence/lists.js';
import { evidenceOn } from './evidence/tasks.js';
import { isBeside, isOnItem, itemOn, listOf, textNaming } from './item.js';
import { Look } from './look.js';
import { isShown } from './placing.js';
import { confirmersOn } from './confirming.js';
import { sameVerb } from './captions.js';
import { barredOn } from './pressing.js';
import type { GoalScreen, GoalState, Work } from './state.js';
import { stepsEvidence, withSteps } from './steps/checks.js';

const mostListed = 60;
/** In moves of the search for evidence. */
const [mostForEarlierTask, mostAfterToast] = [2, 3];

export function withProgress(before: GoalState, screen: GoalScreen, checks: Check[] = []): GoalState {
  let state = withSteps(withAnswer(new Look({ ...before, checks }, screen)), screen);
  while (state.phase.name === 'seeking') {
    state = withTaskSeen(new Look(adapted(state, screen), screen));
    const look = new Look(state, screen);
    if (look.work.isAdvised ?? look.task.kind === 'unread') return state;
    const evidence = look.work.steps
      ? stepsEvidence(look)
      : look.task.kind === 'expect'
        ? expectedOn(look)
        : (evidenceOn(look) ?? byNextTask(look));
    if (!evidence && !mayGoOn(look)) return withFailure(look);
    if (!evidence?.checks.length && seeksLastingEvidence(look)) return state;
    state = withSteps(withTaskMet(state, evidence), screen);
  }
  return state;
}

/** A test cannot assert a toast, so the saved thing itself is looked for a little first. */
export function seeksLastingEvidence({ state: { tasks, met, search }, task, work }: Look): boolean {
  const isLast = tasks.slice(met.length + 1).every(({ expects }) => expects === 'restated');
  const isSaved = (task.kind === 'set' || task.kind === 'add') && work.act?.saves && work.act.message !== undefined;
  return isLast && Boolean(isSaved) && !work.steps && !work.isAdvised && search.moves < mostAfterToast;
}

/** A form that the app took without a word need not stop the tasks after it, if the goal ends in checking a figure. */
function mayGoOn({ state: { tasks, met, search }, work, task }: Look): boolean {
  const last = tasks.at(-1);
  const isChecked =
    tasks.length > met.length + 1 &&
    last?.expects === 'shown' &&
    last.values.some(({ text = '' }) => /^\d[\d.,]*$/.test(text));
  return isChecked && work.act?.result === 'accepted' && !task.isRefused && search.moves >= mostForEarlierTask;
}

/** With no evidence, that of the last task is to stand for it. */
export function withTaskMet(state: GoalState, evidence: Evidence | undefined): GoalState {
  const { text, checks = [], item } = evidence ?? {};
  const { tasks, work, trail } = state;
  const task = tasks[state.met.length] as Task;
  const isLast = state.met.length === tasks.length - 1;
  const earlier = state.met.map(own =>
    own.map(one => (one.isMet || !isLast ? one : { ...one, isMet: true, evidence: text })),
  );
  const met = [...earlier, requirementsOf(task, work, text)];
  const isAccounts = task.kind === 'sign-in' || task.kind === 'sign-up' || task.kind === 'sign-out';
  // "Write a post and publish it" is done at once where the form's button says so.
  const next = tasks[met.length];
  const isDoneToo =
    next?.kind === 'act' &&
    !next.values.length &&
    (work.act?.saves === true || task.kind === 'add') &&
    coverageOf(next.verb, work.act?.caption ?? '') >= (taskWords.publishing.has(next.verb) ? sameVerb : 1) &&
    (!next.item || 'isEarlier' in next.item);
  return {
    ...state,
    tasks: isDoneToo ? tasks.with(met.length, { ...next, kind: 'expect', expects: 'restated' }) : tasks,
    met,
    phase: met.length < tasks.length ? { name: 'seeking' } : reached,
    work: state.wasDoubted ? { entered: {}, isAdvised: true } : workFor(tasks[met.length]),
    firstActAt: state.firstActAt ?? work.act?.began,
    search: newSearch(),
    trail: (isAccounts ? trail.slice(-1).map(visit => ({ ...visit, about: [] })) : trail).map(visit => ({
      ...visit,
      depth: 0,
    })),
    ...(isAccounts && { landing: trail.at(-1)?.place, home: state.home && trail.at(-1)?.keys }),
    isSignedIn: isAccounts ? task.kind !== 'sign-out' && !task.isRefused : state.isSignedIn,
    move: undefined,
    advised: undefined,
    it:
      item ??
      task.subject ??
      (task.kind === 'add'
        ? (task.values.find(({ isName }) => isName)?.text ?? work.act?.typed?.[0])
        : (work.item ?? (task.item && 'text' in task.item ? task.item.text : state.it))),
    checks: [...(state.checks ?? []), ...checks],
  };
}

/** What the app has made of the act. A press that changed nothing was not the act. */
function withAnswer(look: Look): GoalState {
  const { state, work, snapshot, visit, screen } = look;
  const { act, choice } = work;
  if (choice && !look.dialog() && !entriesOn(look).some(({ form }) => form))
    return { ...state, work: { ...work, act: choice, choice: undefined, isUnsaved: false } };
  if (!act) return state;
  const isAnswer = state.move === undefined || state.move.key === act.key;
  // A native button may answer with a toast alone, which a dump does not have. Its result is then looked for elsewhere.
  const mayBeSilent =
    look.task.kind === 'act' &&
    !look.isPage() &&
    look.controls.some(({ key, widget }) => key === act.key && widget.role === 'button');
  const isInVain =
    isAnswer && act.digest === snapshot.digest && !screen.toasts.length && !act.result && !act.saves && !mayBeSilent;
  // Another search may have what this one lacks.
  const isFruitless = look.task.kind === 'search' && wantsHits(look) && look.isNew(emptinessOn(look)?.text ?? '');
  if ((isInVain || isFruitless) && act.presses === 1 && !work.steps && !work.isAdvised)
    return { ...state, work: { ...work, act: undefined } };
  const message = act.message ?? (isAnswer && state.search.moves === 0 ? look.noticeOf('success')?.text : undefined);
  return {
    ...state,
    work: { ...work, act: { ...act, message, hasLeft: act.hasLeft ?? (act.place !== visit?.place || undefined) } },
  };
}

/** Notes the item and the list that has it, and the values that the screen shows to be entered. */
function withTaskSeen(look: Look): GoalState {
  const { state, task, work, texts } = look;
  const added = task.kind === 'add' ? task.values.find(({ isName }) => isName)?.text : undefined;
  const earlier = task.kind === 'act' && taskWords.clearing.has(task.verb) ? state.it : undefined;
  const item = work.act ? undefined : itemOn(look);
  const listed = work.act
    ? undefined
    : (item ?? [added, earlier].flatMap(name => (name && textNaming(name, look)) || [])[0]);
  const seen: Partial<Work> = {
    item: work.item ?? (item && task.kind !== 'expect' ? nameIn(item.text, look) : undefined),
    hasSeenPlace: look.hasSeenPlace(),
    barred: work.barred ?? barredOn(look),
  };
  if (listed && !look.dialog() && (!work.listed || !isOnItem(look))) {
    const others = texts.filter(({ widget, text }) => text !== listed.text && !isBeside(widget, listed.widget, look));
    seen.listed = {
      ids: listOf(look),
      text: listed.text,
      texts: [...new Set(others.map(({ text }) => textKeyOf(text)))].slice(0, mostListed),
    };
  }
  const [entry] = task.values.length && task.kind !== 'expect' ? entriesOn(look) : [];
  const lacked = task.values[entry?.placements.length ? (entry.open[0] ?? -1) : -1];
  const form = entry?.form && (entry.form.submit?.text || entry.form.headings[0]);
  if (lacked && form)
    seen.lacking =
      work.lacking ??
      `the "${form}" form has no place for ${lacked.label && !goalWords.links.has(lacked.label) ? `the ${lacked.label}` : 'one of its values'}`;
  const shown = (entry?.placements ?? []).filter(
    one => one.input.sort !== 'text' && one.input.sort !== 'picker' && isShown(one, look),
  );
  const passed = task.values.flatMap(({ text = '' }, at) =>
    isPassed(at, look) && work.act && work.entered[at] === undefined ? [[at, `"${text}" was opened`] as const] : [],
  );
  const entered = Object.fromEntries([...shown.map(one => [one.at, stateOf(one).text] as const), ...passed]);
  return { ...state, work: { ...work, ...seen, entered: { ...work.entered, ...entered } } };
}

/** A name that the goal gives stays as it is: the app's row may add a count or a date. */
function nameIn(text: string, { task: { item }, state }: Look): string {
  if (item && 'text' in item && !item.isLoose && text.toLowerCase().includes(item.text.toLowerCase())) return item.text;
  return item && 'isEarlier' in item ? (state.it ?? text) : text;
}

/** "Tap Calculate and check that the total is 30": the goal itself says what shows the act. */
function byNextTask(look: Look): Evidence | undefined {
  const { state, work, screen, task } = look;
  const next = state.tasks[state.met.length + 1];
  const isMade =
    work.act && !work.isUnsaved && task.values.every((_, at) => work.entered[at]) && !confirmersOn(look).length;
  if (!isMade || task.isRefused || next?.kind !== 'expect' || (next.expects !== 'shown' && next.expects !== 'empty'))
    return undefined;
  const evidence = expectedOn(new Look(withTaskMet(state, { text: '', checks: [] }), screen));
  return evidence?.checks.some(check => check.type === 'present' && look.isNews(check.text))
    ? { ...evidence, checks: [] }
    : undefined;
}

function withFailure(look: Look): GoalState {
  const { state, work, task } = look;
  if (task.isRefused && work.act?.message !== undefined)
    return { ...state, phase: givenUp('the app did not refuse it', state) };
  const isAnswer =
    work.act !== undefined && work.act.message === undefined && state.search.moves === 0 && !task.isRefused;
  const failure = isAnswer && !confirmersOn(look).length ? failureOn(look) : undefined;
  return failure === undefined
    ? state
    : { ...state, phase: givenUp(`the app said "${clip(failure, longestQuote)}"`, state) };
}
