import type { Field } from '../context/fields/field.js';
import type { Purpose } from '../context/forms/form.js';
import type { Constraints } from '../fill/constraints/constraints.js';
import type { Decision } from '../fill/decision.js';
import type { FieldHistory } from '../fill/history.js';
import type { History } from '../guard/history.js';
import type { Pursuit } from '../guide/concretize/pursuit.js';
import type { Walk } from '../guide/walk/walker.js';
import type { Spot } from '../policy/explore/reported.js';
import type { ExploreState, Leg } from '../policy/explore/state.js';
import type { ObstacleState } from '../policy/obstacle.js';
import type { Direction } from '../policy/action.js';

// All of this is stored after each step, so it is plain data, and bounded however long the session runs.

export interface SessionState {
  /** The form that is being filled. */
  run?: FormRun | undefined;
  goal?: GoalState | undefined;
  exploring?: Exploring | undefined;
  history?: History | undefined;
  /** The forms that are over, the latest last. */
  finished: FinishedForm[];
  obstacle?: { state: ObstacleState; last?: { key: string } } | undefined;
  /** A message of success is up, and we raised it. */
  mayDismiss?: boolean | undefined;
  /** Reported since the last step. */
  toasts: string[];
  /** What led to the current screen, and what the current screen says. */
  earlier: string[];
  latest: string[];
  /** The locale of the first form, kept so that the persona stays one person. */
  locale?: string | undefined;
  /** The places of the caller's latest turns. */
  recent: string[];
  /** The caller's own last action was Back. */
  hasGoneBack?: boolean | undefined;
  /** The last answer was not `none`. */
  isActing: boolean;
  /** The crash since the app was last seen. The caller and the device's log may both tell of it. */
  crash?: string | undefined;
  /** The last answer took a steered caller back from where it must not be: from where, and how often in a row. */
  retreat?: { place: string; count: number } | undefined;
  /** The places from which that led out of the app. */
  firstPlaces?: string[] | undefined;
  /** For a steered caller: the ids of the secret fields that got one of the user's values. */
  secretsLeft?: string[] | undefined;
  /** As the device names it. Behind a splash screen, the first activity seen is another, which no test may start. */
  launcher?: string | undefined;
  /** Our last press outside a form, until the app has answered it or has had its time. */
  press?: Press | undefined;
  /** Where no device tells of crashes: digests of the screens that led to this one. */
  wayHere?: string[] | undefined;
  /** The device has failed to type a character that has no key. */
  typesOnlyAscii?: boolean | undefined;
  isSignedIn: boolean;
  /** We changed the password in this session, so the user's is stale. */
  changedPassword?: boolean | undefined;
}

export function initialState(): SessionState {
  return {
    finished: [],
    toasts: [],
    earlier: [],
    latest: [],
    recent: [],
    isActing: false,
    isSignedIn: false,
  };
}

/** With the screen as it was before. */
export interface Press {
  at: number;
  /** It makes a step of a goal or a test. */
  isStep: boolean;
  place: string;
  appearance: string;
  wasWorking: boolean;
  looks: number;
}

export interface Exploring {
  state: ExploreState;
  /** What was done since the last screen, if that was one action on something that the map has. */
  last?: Leg | undefined;
  /** Those of the last screen, until the caller has acted on it. */
  spots?: Spot[] | undefined;
  hasCrashed?: boolean | undefined;
  /** For a steered caller: its turns since a screen was last new, and how often it has been led since the last. */
  idleTurns?: number | undefined;
  leads?: number | undefined;
}

export interface GoalState {
  pursuit: Pursuit;
  /** For a goal that names a usage. */
  walk?: Walk | undefined;
  /** The form that is being filled for it: the fields that its steps name, and the last step that the form makes. */
  form?:
    | { id: string; fields: { step: number; field: string; value: string | undefined }[]; through: number | undefined }
    | undefined;
  /**
   * The screen of the last step's press: its place, whether it asked for an account, and digests of its texts and,
   * if it had several such, of the control's name.
   */
  before?: { place: string; said: string[]; hadGate: boolean; repeated?: string | undefined } | undefined;
  end?: { isReached: boolean; why: string } | undefined;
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

export interface FormRun {
  id: string;
  name: string;
  purpose: Purpose;
  /** It makes steps of the session's goal, and does not merely stand in the way. */
  isForGoal?: boolean | undefined;
  /** The goal changes some of its fields, and the others stay as they are unless the app wants them. */
  isSparing?: boolean | undefined;
  packageName: string;
  activity: string;
  /** Top to bottom, including those that have scrolled away. */
  fields: TrackedField[];
  /** The caption of its submit control, once that has been seen. */
  submitText?: string | undefined;
  /** Digests of the texts that belong to the form as it stands, and so are no news. */
  familiar: string[];
  phase: 'filling' | 'submitted';
  /** What our last action was for. */
  last: 'start' | 'type' | 'scroll' | 'tick' | 'open' | 'focus' | 'submit' | 'leave' | 'wait' | 'choose';
  /** The field that was last typed into or opened. */
  field?: string | undefined;
  /** The screen on which we last swiped, to tell when a swipe moves nothing. */
  viewport?: string | undefined;
  direction?: Direction | undefined;
  /** The index of the widget that we last scrolled towards. */
  sought?: number | undefined;
  /** The dump lists the form's fields even when they are scrolled away. */
  seesAll?: boolean | undefined;
  /** Which ends of the form we have reached since the last submit. */
  reached: Direction[];
  /** The locale of the country that the form shows, where that is not the persona's. */
  addressLocale?: string | undefined;
  hasScrolled: boolean;
  ticked: string[];
  ticksAll: boolean;
  /** An open list or picker: what the screen said before it opened, and how many steps it has taken. */
  opened?: { before: string[]; steps: number } | undefined;
  /** Said in a dialog, a toast or on a page of its own, and not yet tied to a field. */
  heard: string[];
  /** Digests of the complaints acted on since the last submit. */
  handled: string[];
  /** Something is different from the last submit, so another is worth trying. */
  hasChanged: boolean;
  submits: number;
  /** When the last submit was made, and a digest of what the screen said then. */
  submitted?: { at: number; said: string } | undefined;
  /** It says that it sends a code or a link. */
  promisesMail?: boolean | undefined;
  /** What it saves was there before the run, and so is not the run's to delete. */
  editsExisting?: boolean | undefined;
  /** The field to which the app moved the focus as it refused. Browsers do so, and many native forms. */
  refocused?: string | undefined;
  /** Rounds of guessing at a refusal that named no field. */
  guesses: number;
  waits: number;
  steps: number;
}

const factKeys = [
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

/** What a field said of itself while it was empty. Typing hides much of it. */
export type FieldFacts = Pick<Field, (typeof factKeys)[number]>;

export function factsOf(field: Field): FieldFacts {
  return Object.fromEntries(factKeys.filter(key => key in field).map(key => [key, field[key]])) as FieldFacts;
}

export interface TrackedField {
  facts: FieldFacts;
  control: 'text' | 'chooser';
  /** A chooser that the screen shows as a text field. */
  isReadOnly?: boolean | undefined;
  resourceId: string;
  isHidden: boolean;
  /** The id of the field that it repeats. */
  confirms?: string | undefined;
  box?: { position: number; count: number } | undefined;
  history: FieldHistory;
  /** What it should hold. Absent until decided, and again after a rejection. */
  entry?: Entry | undefined;
  /** `kept` holds what the app put there, or nothing, and we leave it so. */
  status: 'pending' | 'typed' | 'kept';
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

/** Adds to a list that keeps only its latest items. */
export function pushBounded<T>(list: T[], most: number, ...items: T[]): void {
  list.push(...items);
  list.splice(0, Math.max(0, list.length - most));
}
