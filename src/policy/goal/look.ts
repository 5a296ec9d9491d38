import type { Field } from '../../context/fields/field.js';
import { findChoosers } from '../../context/flow/choosers.js';
import { findDials, type Dial } from '../../context/flow/dials.js';
import { findDialog } from '../../context/flow/dialogs.js';
import { findNotices, type Notice } from '../../context/flow/notices.js';
import { viewportOf } from '../../context/flow/scrolling.js';
import { isQuestion } from '../../context/language/marks.js';
import { holdsWords, idWordsOf, tidy } from '../../context/language/words.js';
import { isInPage, isOnScreen, type Caption } from '../../context/layout.js';
import { placeOf } from '../../context/place.js';
import type { ScreenContext } from '../../context/screen-context.js';
import { rowOf } from '../../context/selectors/generate.js';
import { nameOf } from '../../guide/abstraction/steps.js';
import { isOfField } from '../../guide/concretize/mismatch.js';
import { captionOf, type Snapshot } from '../../guide/concretize/snapshot.js';
import { goalWords } from '../../guide/goal/goal-words.js';
import { taskWords } from '../../guide/goal/task-words.js';
import { nameOfTask, type Task } from '../../guide/goal/task.js';
import { leadingVerb } from '../../guide/goal/verbs.js';
import { coverageOf } from '../../guide/lexical/lexical.js';
import type { WidgetDescription } from '../../guide/logic.js';
import type { DescribedWidget } from '../../guide/matching/describe.js';
import { idNameOf, isWithin, type Widget } from '../../screen/screen.js';
import { digest, textKeyOf } from '../../support/hash.js';
import { once } from '../../support/once.js';
import { toneIn } from '../tone.js';
import type { Act, GoalScreen, GoalState, Visit, Work } from './state.js';

const mostTexts = 1500;
/** In words, on a screen that the act has led to. */
const longestNotice = { order: 4, statement: 16 };

/** The share of a phrase from which a text says it, allowing for a word that apps use in another's place. */
export const enough = 0.7;
/** Below this, a text has only a word that is related. */
const leastOfWord = 0.5;

export interface Control extends DescribedWidget {
  caption: string;
  /** Names it wherever it has scrolled to. A link in a page's bar has the same key on every page. */
  key: string;
}

/** The task in hand, on one screen. */
export class Look {
  readonly snapshot: Snapshot;
  readonly context: ScreenContext;
  readonly task: Task;
  readonly work: Work;
  readonly visit: Visit | undefined;

  constructor(
    readonly state: GoalState,
    readonly screen: GoalScreen,
  ) {
    this.snapshot = screen.snapshot;
    this.context = screen.snapshot.context;
    const task = state.tasks[state.met.length] as Task;
    this.task = state.work.given ? { ...task, values: state.work.given } : task;
    this.work = state.work;
    this.visit = state.trail.at(-1);
  }

  get controls(): Control[] {
    return remembered(this.snapshot).controls;
  }

  /** All that is written outside the fields. A web page gives what is scrolled away too. */
  get texts(): Caption[] {
    return remembered(this.snapshot).texts;
  }

  readonly isPage = once(() => this.controls.some(({ widget }) => isInPage(widget)));
  readonly dialog = once(() => findDialog(this.context));
  readonly choosers = (): Field[] => remembered(this.snapshot).choosers;
  readonly dials = (): Dial[] => remembered(this.snapshot).dials;
  readonly viewport = once(() => viewportOf(this.context.layout));
  readonly title = once(() => placeOf(this.context).title);

  /** A native button right after some choices. It may send them, whatever it says. */
  readonly buttonAfterChoices = once((): Control | undefined => {
    const ticks = this.context.layout.shown.filter(({ role }) => role === 'radio' || role === 'checkbox');
    const choices = [...ticks, ...[...this.choosers(), ...this.dials()].map(({ widget }) => widget)];
    const last = choices.reduce((most, { lastIndex }) => Math.max(most, lastIndex), -1);
    const next = this.controls.find(
      ({ widget, caption }) => widget.index > last && !widget.checkable && /\p{L}/u.test(caption),
    );
    return choices.length && next?.widget.role === 'button' && !isInPage(next.widget) ? next : undefined;
  });

  /** What the screen is about: its own titles, and the way here. */
  readonly about = once((): string =>
    [
      this.title(),
      ...(this.dialog()?.texts.slice(0, 2) ?? []),
      this.context.app.page,
      ...(this.visit?.about.toReversed() ?? []),
    ].join(' | '),
  );

  /** The task's own words, without its values. */
  readonly words = once((): string => {
    const { verb, thing, where, values } = this.task;
    return [verb, thing, where, ...values.map(({ label }) => label)].filter(Boolean).join(' ');
  });

  /** The texts that the act may have brought about. */
  readonly news = once((): Caption[] => this.texts.filter(({ text }) => this.isNews(text)));

  /** The sentences among them, and the toasts. */
  readonly notices = once((): Notice[] => {
    // What an item of a list says is its content.
    const isItem = ({ widget, isError }: Notice): boolean =>
      widget !== undefined &&
      !isError &&
      !isInPage(widget) &&
      rowOf(widget) !== undefined &&
      !this.context.forms.length;
    const shown = findNotices(this.context.layout).filter(one => this.isNew(one.text) && !isItem(one));
    return [...this.screen.toasts.map(text => ({ text })), ...shown.slice(0, 80)];
  });

  readonly isAsking = once((): boolean =>
    this.notices().some(({ text }) => isQuestion(text) && taskWords.doubting.occursIn(text)),
  );

  noticeOf(tone: 'success' | 'complaint'): Notice | undefined {
    // A question is no answer yet, and "Send it to a newly created box" is a page's own text.
    const isProse = (text: string): boolean =>
      /^\p{Ll}+ /u.test(text) ||
      text.split(' ').length > (leadingVerb(text)?.isPlain ? longestNotice.order : longestNotice.statement);
    const mayTell = ({ text, widget }: Notice): boolean =>
      tone === 'complaint' || !widget || this.work.act?.view === this.visit?.view || !isProse(text);
    if (tone === 'success' && this.isAsking()) return undefined;
    return this.notices().find(
      one =>
        one.text.length <= 300 &&
        !this.task.values.some(({ text }) => text === one.text) &&
        mayTell(one) &&
        toneIn(one, this.context, this.work.act?.typed) === tone,
    );
  }

  /** Whether the screen of the act lacked a text. */
  isNew(text: string): boolean {
    return this.work.act !== undefined && text !== '' && !this.work.act.before.includes(textKeyOf(text));
  }

  /** A screen that was seen whole before the act speaks for itself. On any other, it must also be new to the act's. */
  isNews(text: string): boolean {
    return (this.wasSeenWhole() || this.isNew(text)) && this.hasComeSince(this.work.act?.began, text);
  }

  /** Before the act. */
  wasSeenWhole(): boolean {
    return (this.state.sightings?.[0]?.wholeSince ?? Infinity) <= (this.work.act?.began ?? 0);
  }

  /** `time` is a count of actions. */
  hasComeSince(time: number | undefined, text: string): boolean {
    return time !== undefined && (this.state.sightings?.[0]?.since[textKeyOf(text)] ?? Infinity) > time;
  }

  /** Whether the screen, or these texts of it, say each word of a phrase that matters. */
  says(phrase: string, ...texts: string[]): boolean {
    const telling = tellingOf(phrase);
    if (!telling || holdsWords(this.title(), telling)) return true;
    // Only the start of a long text is compared, so what has none of the words is left out.
    const own = [...texts, ...this.about().split(' | ')].filter(text => coverageOf(telling, text) > 0);
    const all = own.join(' | ');
    // "Aspirin 20" is not "Aspirin 10", nor an income category an expense category.
    const isOther = (word: string, at: number): boolean => {
      const share = coverageOf(word, all);
      if (/^\d+$/.test(word) || (at > 0 && /^\p{Lu}/u.test(word) && !share)) return !holdsWords(all, word);
      return share > 0 && share < leastOfWord && !coverageOf(word, telling.replace(word, ''));
    };
    return coverageOf(telling, all) >= enough && !telling.split(' ').some(isOther);
  }

  /** A native screen with no title is called after the tab that has opened it. */
  isCalled(name: string): boolean {
    const opener = this.visit?.opener ?? '';
    const isTab = !this.isPage() && this.controls.some(({ caption }) => caption === opener);
    return (
      coverageOf(name, this.title()) >= enough ||
      (isTab && coverageOf(name, opener) >= enough && coverageOf(opener, name) >= enough)
    );
  }

  /** "The shopping list" is one list of several, which the screen must name. "The list" is whichever it has. */
  isInPlace(): boolean {
    const { kind, where = '' } = this.task;
    const isOneOfSeveral =
      (kind === 'add' || kind === 'remove') && tellingOf(where).includes(' ') && !taskWords.collections.has(where);
    if (!isOneOfSeveral) return this.hasSeenPlace();
    const heading = this.texts.find(({ widget }) => !this.controls.some(one => isWithin(widget, one.widget)));
    return this.says(where.replace(/ \S+$/, ''), this.context.app.name, heading?.text ?? '');
  }

  /** "In the calendar" cannot be done in an app that never speaks of one. */
  hasSeenPlace(): boolean {
    const where = tellingOf(this.task.where ?? '');
    if (
      !where ||
      this.work.hasSeenPlace ||
      [taskWords.usualPlaces, taskWords.collections, goalWords.wholes].some(list => list.has(where))
    )
      return true;
    const short = this.texts.flatMap(({ text }) => (text.length <= 60 ? text : []));
    const labels = this.context.fields.map(({ label, placeholder }) => label || placeholder);
    return this.says(where, this.context.app.name, ...labels, ...short.slice(0, 200));
  }

  nameOfTask(): string {
    return nameOfTask(this.task);
  }

  timesTried(key: string): number {
    return this.state.search.times[key] ?? 0;
  }

  /** Whether several controls have this caption, as those of a list's rows do. */
  isRepeated(caption: string): boolean {
    return this.controls.filter(control => control.caption === caption).length > 1;
  }

  /** Whether a field has this text. A search box has any that is looked for. */
  isInField(text: string): boolean {
    return this.context.forms.some(
      ({ fields, purpose }) =>
        purpose !== 'search' && fields.some(({ value, type }) => value === text && type !== 'search'),
    );
  }

  /** A page answers a form that it has taken, and this one has not. */
  isIgnored(): boolean {
    const { act } = this.work;
    return this.isPage() && act?.result === 'unknown' && !act.hasLeft;
  }

  hasControlFor(purpose: 'log-out'): boolean {
    return this.controls.some(
      ({ caption }) => caption.length <= 30 && this.context.reader.read(caption).has('functions', purpose),
    );
  }

  /** The record of a press or a form on this screen. */
  actOf(caption: string, key: string, saves = false): Act {
    const { place, digest } = this.snapshot;
    const { presses = 0, typed, began = this.state.actions } = this.work.act ?? {};
    const texts = [...findNotices(this.context.layout), ...this.texts].map(({ text }) => textKeyOf(text));
    const before = [...new Set([...this.context.forms.map(({ id }) => textKeyOf(id)), ...texts])];
    return {
      caption,
      key,
      place,
      view: this.visit?.view ?? '',
      opener: this.visit?.opener,
      row: this.work.act?.row ?? this.state.trail.findLast(({ isByRow }) => isByRow)?.opener,
      digest,
      before,
      presses: presses + 1,
      began,
      saves,
      typed,
    };
  }
}

/** Without the words that no screen need have: "a quick note" is a note, and "the settings page" the settings. */
export function tellingOf(phrase: string): string {
  const all = phrase.split(' ').filter(word => !taskWords.fillers.has(word) && !goalWords.articles.has(word));
  return all.filter((word, at) => !(at && goalWords.widgets.has(word)) && !goalWords.placeholders.has(word)).join(' ');
}

/** Whether a widget has the name of one in a test, or its id where that has no name. */
export function isAsInTest(known: WidgetDescription | undefined, widget: Widget, names: readonly string[]): boolean {
  if (!known || (known.id && widget.resourceId && known.id !== idNameOf(widget))) return false;
  const name = nameOf({ ...known, id: undefined }).toLowerCase();
  return name ? names.some(own => own.toLowerCase() === name) : known.id === idNameOf(widget);
}

export function wordsOfId(widget: Widget): string {
  return idWordsOf(idNameOf(widget)).join(' ');
}

interface Contents {
  controls: Control[];
  texts: Caption[];
  choosers: Field[];
  dials: Dial[];
}

const memory = new WeakMap<Snapshot, Contents>();

/** A screen is looked at anew for each task that it meets, and these do not depend on the task. */
function remembered(snapshot: Snapshot): Contents {
  const known = memory.get(snapshot) ?? contentsOf(snapshot);
  memory.set(snapshot, known);
  return known;
}

function contentsOf(snapshot: Snapshot): Contents {
  const { context } = snapshot;
  const choosers = findChoosers(context);
  return { controls: controlsOn(snapshot, choosers), texts: textsOn(context), choosers, dials: findDials(context) };
}

function controlsOn(snapshot: Snapshot, choosers: readonly Field[]): Control[] {
  const all = [...snapshot.widgets, ...snapshot.beyond]
    .filter(one => one.description.kind === 'control' && !isOfField(one, snapshot) && !isLabel(one, snapshot.context))
    .sort((a, b) => a.widget.index - b.widget.index)
    .map(one => ({ ...one, caption: captionOf(one) }));
  // What a control is called off screen must not differ from what it is called in sight.
  // Nor does a drop-down become another as something is chosen in it.
  const lists = new Set(choosers.map(({ widget }) => widget));
  const own = (at: number): string => {
    const widget = all[at]?.widget;
    return !widget || lists.has(widget) ? '' : tidy(widget.text || widget.description).replace(/\d+/g, '');
  };
  const named = all.flatMap((_, at) => (own(at) ? at : []));
  return all.map((control, at) => {
    const { widget, caption } = control;
    const around = [named.findLast(other => other < at), named.find(other => other > at)].map(other =>
      own(other ?? -1),
    );
    const parts = isInPage(widget)
      ? [own(at) || (lists.has(widget) ? '' : caption), ...around]
      : [caption, snapshot.place, caption ? '' : widget.bounds[0]];
    return { ...control, key: digest(widget.resourceId, widget.className, ...parts).slice(0, 10) };
  });
}

/** A page's label takes a tap, which only goes to its input. */
function isLabel({ widget }: DescribedWidget, { screen }: ScreenContext): boolean {
  if (!isInPage(widget) || widget.focusable || widget.checkable) return false;
  const texts = [widget, ...widget.children].map(({ text }) => text.trim()).filter(Boolean);
  const next = screen.widgets.slice(widget.lastIndex + 1, widget.lastIndex + 4).find(one => !one.children.length);
  return texts.some(text => /[:?*]$/.test(text)) || (texts.length > 0 && next?.role === 'text-field');
}

function textsOn({ screen, layout }: ScreenContext): Caption[] {
  return screen.widgets
    .filter(widget => widget.role !== 'text-field' && widget.role !== 'web-view' && (widget.text || widget.description))
    .filter(widget => layout.isOwn(widget) && (isOnScreen(widget) || isInPage(widget)))
    .slice(0, mostTexts)
    .map(widget => ({ widget, text: tidy(widget.text || widget.description) }));
}
