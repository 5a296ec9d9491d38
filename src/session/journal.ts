import type { Field } from '../context/fields/field.js';
import { isBullets } from '../context/fields/value-shapes.js';
import { isSecret } from '../context/kinds.js';
import { Reader } from '../context/language/reading.js';
import { splitCamelCase } from '../context/language/words.js';
import type { Decision } from '../fill/decision.js';
import type { Setting } from '../fill/form-rules.js';
import { referenceTo } from '../fill/user-values.js';
import type { Check } from '../guide/concretize/advise.js';
import type { Bounds } from '../screen/bounds.js';
import { serializeScreen } from '../screen/serialize.js';
import type { Widget } from '../screen/screen.js';
import type { StepRow, Store } from '../store/store.js';
import type { Action } from './action.js';
import { codeIn } from './codes.js';
import type { SessionEvent } from './events.js';
import type { Part } from './part.js';
import type { Lesson, Outcome } from './turn.js';

/** What Fillip answered to one screen. */
export interface Answer {
  action: Action;
  reason: string;
  /** The action submits a form. */
  submits?: true | undefined;
  source?: Decision['source'] | undefined;
  /** What came of the last submit, if this screen says. */
  outcome?: Outcome | undefined;
  lessons?: Lesson[] | undefined;
  /** With `done`: whether the goal was reached. */
  isReached?: boolean | undefined;
}

/** Where a step took place. */
export interface Sight {
  place: string;
  title: string;
  activity: string;
  /** The screen is not the app's own: the home screen, a dialog of the system, another app. */
  isOutside?: true | undefined;
}

export type StepContent = { at: number } & (
  | ({
      kind: 'answer';
      /** What the model was asked for this step. */
      calls: number;
      tokens: number;
      prompts?: string[] | undefined;
      /** The key of the user's value that was typed. */
      variable?: string | undefined;
      part?: Part | undefined;
      checks?: Check[] | undefined;
    } & Sight &
      Answer)
  | ({ kind: 'screen' } & Sight)
  | { kind: 'event'; event: SessionEvent }
);

/** One entry of a session's journal. It holds references in place of the user's values. */
export type Step = StepContent & { number: number; screen: string | null };

export function toStep({ number, screen, content }: StepRow): Step {
  return { number, screen, ...(JSON.parse(content) as StepContent) };
}

/** A session's steps in order, read a page at a time. */
export function* readJournal(store: Store, session: string): Generator<Step> {
  const pageSize = 1000;
  for (let after = 0; ; after += pageSize) {
    const page = store.steps(session, after, pageSize);
    yield* page.map(toStep);
    if (page.length < pageSize) return;
  }
}

/** The first steps of an app's latest other sessions. Reading them holds up the daemon, so there are limits. */
export function* earlierJournals(store: Store, app: string, session: string): Generator<Step[]> {
  const [searchedSessions, mostSessions, mostSteps] = [200, 10, 500];
  const earlier = store.sessions(searchedSessions).filter(other => other.app === app && other.id !== session);
  for (const { id } of earlier.slice(0, mostSessions)) yield store.steps(id, 0, mostSteps).map(toStep);
}

/** The screen as it may be stored: without the user's values, or any secret that the explorer itself typed. */
export function storableScreen({ context, values }: Setting): string {
  const fields = new Map([...context.fields, ...context.skipped].map(field => [field.widget, field]));
  const textOf = (widget: Widget): string => {
    const field = fields.get(widget);
    const content = field ? field.value : widget.password ? widget.text : '';
    if (!content || isBullets(content)) return values.redact(widget.text);
    // A field may show a value formatted, or one digit of it, where no search would find it.
    const key = field && values.for(field)?.key;
    if (key !== undefined) return referenceTo(key);
    return widget.password || (field && isSecret(field.type))
      ? '•'.repeat(Math.min(content.length, 64))
      : values.redact(widget.text);
  };
  return serializeScreen(context.screen, widget => ({
    text: textOf(widget),
    description: values.redact(widget.description),
    hint: widget.hint && values.redact(widget.hint),
    error: widget.error && values.redact(widget.error),
  }));
}

/** A picture cannot be redacted, so none is taken of such a screen. A masked field shows its last character for a moment. */
export function showsSecret({ context, values }: Setting): boolean {
  const holdsOne = (field: Field): boolean =>
    field.value !== '' && (field.widget.password || isSecret(field.type) || values.for(field) !== undefined);
  const tellsOne = ({ text, description, hint = '', error = '' }: Widget): boolean =>
    [text, description, hint, error].some(said => values.redact(said) !== said);
  return [...context.fields, ...context.skipped].some(holdsOne) || context.screen.widgets.some(tellsOne);
}

export function openFieldsOf({ context }: Setting): Bounds[] {
  return context.fields
    .filter(({ widget, type }) => !widget.password && !isSecret(type))
    .map(({ widget }) => widget.bounds);
}

/**
 * A notification may hold a code or somebody's message, and the caller's own typing a password, unless its
 * field is among those of the last screen that take none, or has a name that says so.
 */
export function storableEvent(event: SessionEvent, openFields: readonly Bounds[]): SessionEvent {
  if (event.type === 'notification') return { ...event, text: '' };
  if (event.type === 'toast' && codeIn(event.text)) return { ...event, text: event.text.replace(/\d/g, '•') };
  if (event.type !== 'action' || !event.action.text) return event;
  const { label = '', resourceId = '', bounds } = event.action.target ?? {};
  if (openFields.some(field => field.join() === bounds?.join())) return event;
  const reading = new Reader([label], 'en').read(`${label} ${splitCamelCase(resourceId)}`);
  const isHarmless =
    reading.all('fields').length > 0 && !reading.all('fields').some(({ meaning }) => isSecret(meaning.key));
  return isHarmless
    ? event
    : { ...event, action: { ...event.action, text: '•'.repeat(Math.min(event.action.text.length, 64)) } };
}
