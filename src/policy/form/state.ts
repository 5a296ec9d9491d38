import type { Field } from '../../context/fields/field.js';
import type { Form, Purpose } from '../../context/forms/form.js';
import type { Constraints } from '../../fill/constraints/constraints.js';
import type { Decision } from '../../fill/decision.js';
import type { Setting } from '../../fill/form-rules.js';
import type { FieldHistory } from '../../fill/history.js';
import type { Guard } from '../../guard/guard.js';
import type { Hold } from '../../guard/hold.js';
import type { Action, Direction, Failure } from '../action.js';
import type { MissingCode } from '../awaiting.js';
import type { Lesson, Outcome } from '../findings.js';
import type { Choice } from '../policy.js';
import type { Turning } from './turning.js';

export interface FormScreen {
  setting: Setting;
  guard: Guard;
  /** Reported since the last screen. */
  toasts: readonly string[];
  /** Submits of one form, after which it is given up. */
  maxTries: number;
  /** Absent where a run is judged after it has ended, and nothing can be waited for. */
  now?: number | undefined;
  /** The caller read the screen, so it may lack the app's other windows. */
  isSent?: boolean | undefined;
  /** No device tells of crashes. */
  isUnwatched?: boolean | undefined;
  /** Most of the caller's latest turns were here. */
  isStuck?: boolean | undefined;
  /** Another policy chooses the forms to fill in. */
  ledBy?: 'goal' | 'explore' | undefined;
}

export interface FormState {
  run?: FormRun | undefined;
  /** The forms that are over, the latest last. */
  finished: FinishedForm[];
  /** What the run has made of the screen that is up. It is not stored with the state. */
  found?: Findings | undefined;
  /** Where no device tells of crashes: digests of the screens that led to this one. */
  wayHere?: string[] | undefined;
  /** The caller's own last action was Back. */
  hasGoneBack?: boolean | undefined;
  /** The device has failed to type a character that has no key. */
  typesOnlyAscii?: boolean | undefined;
  isSignedIn?: boolean | undefined;
  /** We changed the password in this session, so the user's is stale. */
  changedPassword?: boolean | undefined;
}

export interface Findings {
  /** What could be done next. */
  choices: FormChoice[];
  outcome?: Outcome | undefined;
  lessons: Lesson[];
  heldBack: Hold[];
  /** The ids of the fields whose rules are worth keeping, whatever comes of the form. */
  learnt: string[];
  /** Names that the app turned out to have already. */
  usedNames: string[];
}

/** How far a form has got with its one-time code. */
export interface CodeWork {
  /** Presses on "Send code", and a digest of the state of the other fields at the last. */
  requests?: number | undefined;
  sentFor?: string | undefined;
  /** In vain, since the last request. */
  looks: number;
  /** The number of refusals after which the code was last settled. */
  foundFor?: number | undefined;
  /** It came from a source, and is no guess. */
  isReal?: boolean | undefined;
  /** Why none did. */
  lack?: Pick<MissingCode, 'why' | 'remedy'> | undefined;
}

export interface FinishedForm {
  /** Of its fields, any of which names it. */
  ids: string[];
  purpose: Purpose;
  isGivenUp: boolean;
  /** Where it led, if it was passed. */
  passedTo?: 'itself' | 'elsewhere' | undefined;
  /** It is filled again only after the caller has had the turn on another screen. */
  wasLeft: boolean;
}

/** `before` has digests of the captions on the screen before a field was touched, to tell what the touch brought up. */
export type Phase =
  | { name: 'filling'; before: string[] }
  /** The session is to find the one-time code, or the values of the fields that have none. */
  | { name: 'asking'; about: 'code' | 'values' }
  | { name: 'awaiting-code' }
  /** A field was typed into, and may offer suggestions. */
  | { name: 'suggesting'; before: string[] }
  /** A list or a picker is open. */
  | { name: 'choosing'; before: string[]; steps: number; viewport?: string | undefined }
  /** `said` is a digest of what the screen said at the submit. */
  | { name: 'submitted'; at: number | undefined; said: string }
  /** The app has refused the form on a page of its own. */
  | { name: 'returning' }
  | Over;

export interface Over {
  name: 'over';
  /**
   * A form is `left` when the caller goes elsewhere, and `dropped` when it acts while a submit awaits its answer. It ends
   * as `rejected` only where a goal expects that.
   */
  result: Outcome['result'] | 'left' | 'dropped';
  why: string;
  /** Its last submit was not refused. */
  wasSent: boolean;
  /** The account that it has made, or whose password it has changed. */
  account?: 'made' | 'changed' | undefined;
}

/** What Fillip has done on the form. */
export type FormMove =
  | { type: 'typed' | 'opened' | 'focused'; field: string }
  /** With `entry`, the field now holds that. `isKept` says that it holds whatever the app made of the choice. */
  | { type: 'chose'; entry?: Entry | undefined; locale?: string | undefined; isKept?: true; isClosed?: true }
  | { type: 'turned'; field: string; turning: Turning }
  | { type: 'ticked'; box: string }
  /** "Send code" was pressed or, with no `sentFor`, the app's answer to that was closed. */
  | { type: 'requested'; sentFor?: string | undefined }
  /** `sought` is the index of the widget that it is to bring into reach. */
  | { type: 'scrolled'; direction: Direction; viewport: string; sought?: number | undefined }
  | { type: 'submitted'; button: string | undefined; at: number | undefined; said: string }
  | { type: 'begun' | 'waited' | 'went-back' };

export type FormEvent =
  | FormMove
  | { type: 'swiped-list'; viewport: string }
  | Failure
  /** The field that was typed last could not be read back. */
  | { type: 'unseen' }
  /** Another window has come over the form, and may have taken what was typed. */
  | { type: 'interrupted' }
  /** The app has crashed, or the guard has held our move back. */
  | { type: 'stopped' }
  | { type: 'caller-acted'; isBack: boolean; isInstead: boolean };

export interface FormChoice extends Choice<FormEvent> {
  /** The form that is to be taken in hand. */
  form?: Form;
  /** For typing. */
  entry?: Entry;
  /** It can be typed straight after the field above it, with no look at the screen in between. */
  mayFollow?: boolean;
  /** For a wait: how long until the screen is worth another look. */
  pauseMs?: number;
}

/** What a goal asks of the form that it begins. */
export interface FormOrder {
  /** The fields that it names, by id, each with its value if it gives one. No other value may take its place. */
  fields: { field: string; value: string | undefined; isMadeUp?: boolean | undefined }[];
  /** The refusal of those values is what the goal is after, so it is not mended. */
  expectsRefusal?: boolean | undefined;
  /** The form makes steps of the goal, and does not merely stand in the way. */
  isForGoal?: boolean | undefined;
  /** Its effect will be looked for, so no other value is tried when the app says nothing. */
  maySaveSilently?: boolean | undefined;
  /** The same where the app says what reads as neither success nor a complaint. */
  mayAnswerNeutrally?: boolean | undefined;
  /** In place of the session's limit. */
  maxTries?: number | undefined;
  /** The goal has values for a later page, so a question that would end the form is not answered. */
  isPartial?: boolean | undefined;
  /** The other fields stay as they are, unless the app wants them. */
  isSparing?: boolean | undefined;
  /** The key of the button to send it by, where that is not its usual one: "Save draft". */
  otherSubmits?: string[] | undefined;
  /** The goal ends with it, so the app's message may be all that shows the result. */
  keepsMessage?: boolean | undefined;
}

/** One form, from its first field to the app's verdict. */
export interface FormRun extends Omit<FormOrder, 'fields'> {
  ordered?: FormOrder['fields'] | undefined;
  id: string;
  name: string;
  purpose: Purpose;
  packageName: string;
  activity: string;
  /** It says that it sends a code or a link. */
  promisesMail?: boolean | undefined;
  /** What it saves was there before the run, and so is not the run's to delete. */
  editsExisting?: boolean | undefined;
  code?: CodeWork | undefined;

  phase: Phase;
  last: FormMove;
  /** Top to bottom, including those that have scrolled away. */
  fields: TrackedField[];
  /** The id of the field that was last typed into or opened. */
  field?: string | undefined;
  /** The caption of its submit control, once that has been pressed. */
  submitText?: string | undefined;
  /** The locale of the country that the form shows, where that is not the persona's. */
  addressLocale?: string | undefined;
  ticked: string[];
  ticksAll: boolean;

  hasScrolled: boolean;
  /** The dump lists the form's fields even when they are scrolled away. */
  seesAll?: boolean | undefined;
  /** The ends of the form that swipes have reached. */
  reached: Direction[];

  /** Digests of the texts that belong to the form as it stands, and so are no news. */
  familiar: string[];
  /** Said in a dialog, a toast or on a page of its own, and not yet tied to a field. */
  heard: string[];
  /** Digests of the complaints acted on since the last submit. */
  handled: string[];
  /** The field to which the app moved the focus as it refused. Browsers do so, and many native forms. */
  refocused?: string | undefined;
  /** Something is different from the last submit, so another is worth trying. */
  hasChanged: boolean;
  /** A digest of the results that it shows, and whether an entry has changed one. */
  outputs?: string | undefined;
  hasAnswered?: boolean | undefined;
  /** The last submit drew no response at all. */
  wasIgnored?: boolean | undefined;
  /** The keys of the controls that were tried in place of its submit, the one in use last. */
  otherSubmits?: string[] | undefined;

  submits: number;
  /** Rounds of guessing at a refusal that named no field. */
  guesses: number;
  waits: number;
  steps: number;
}

export const factKeys = [
  'id',
  'label',
  'placeholder',
  'helper',
  'prefix',
  'unit',
  'type',
  'alternatives',
  'confidence',
  'reason',
  'required',
  'end',
  'generation',
] as const;

export interface TrackedField {
  /** What it said of itself while it was empty. Typing hides much of it. */
  facts: Pick<Field, (typeof factKeys)[number]>;
  control: 'text' | 'chooser' | 'dial';
  /** What has been done to its dial or its picker, until that is set. */
  turning?: Turning | undefined;
  /** A chooser that the screen shows as a text field. */
  isReadOnly?: boolean | undefined;
  resourceId: string;
  /** The index of its widget on the last screen, if it was there. */
  shownAt?: number | undefined;
  isHidden: boolean;
  /** The id of the field that it repeats. */
  confirms?: string | undefined;
  box?: { position: number; count: number } | undefined;
  history: FieldHistory;
  /** What it should hold. Absent until decided, and again after a rejection. */
  entry?: Entry | undefined;
  /** `kept` holds what the app put there, or nothing, and we leave it so. */
  status: 'pending' | 'typed' | 'kept';
  /** A digest of its text when it was first met. */
  firstText?: string | undefined;
  /** It was seen to hold what we typed. */
  hasLanded?: boolean | undefined;
  /** It was typed with no look at its suggestions, and none was taken. */
  mayNeedSuggestion?: boolean | undefined;
  /** It has been on the screen since the last submit. */
  isSeen: boolean;
  /** How often it has been typed into or opened since the last submit. */
  tries: number;
  /** How often it has been blamed. */
  faults: number;
}

/** A value of the user's is held by its key alone. */
export interface Entry extends Pick<Decision, 'source' | 'reason' | 'key'> {
  value: string;
  constraints: Constraints;
}

export function choiceOf(
  action: Action | 'wait' | 'back' | 'enter' | 'none',
  reason: string,
  ...did: FormEvent[]
): FormChoice {
  return { action: typeof action === 'string' ? { type: action } : action, reason, features: {}, did };
}

export function hasFormInHand({ run }: FormState): boolean {
  return run !== undefined && run.phase.name !== 'over';
}

export function fieldOf({ fields }: FormRun, id: string | undefined): TrackedField | undefined {
  return fields.find(({ facts }) => facts.id === id);
}
