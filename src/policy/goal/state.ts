import type { Requirement } from '../../client/types.js';
import type { Form } from '../../context/forms/form.js';
import type { Calendar } from '../../fill/constraints/calendar.js';
import type { Pursuit } from '../../guide/concretize/pursuit.js';
import type { Snapshot } from '../../guide/concretize/snapshot.js';
import type { Task, Value } from '../../guide/goal/task.js';
import type { Labeller } from '../../guide/labels/labeller.js';
import type { LogicStep, Way } from '../../guide/logic.js';
import type { Edge, UsageModel } from '../../guide/usages/usages.js';
import type { Advice } from '../../prompts/step-prompt.js';
import type { Rankable } from '../../rank/ranker.js';
import type { Widget } from '../../screen/screen.js';
import type { Check } from '../findings.js';
import type { FormOrder, Over } from '../form/state.js';
import type { Turning } from '../form/turning.js';
import type { Choice } from '../policy.js';
import type { FieldType } from '../../context/kinds.js';

export interface GoalScreen {
  snapshot: Snapshot;
  /** Reported since the last screen. */
  toasts: readonly string[];
  calendar: Calendar;
  /** The names that the user's account goes by. Its menu often bears one. */
  accountNames?: readonly string[] | undefined;
  mayFill: (form: Form) => boolean;
  /** For a goal that names a usage. */
  usage?: { model: UsageModel; labeller: Labeller } | undefined;
  /** A person ranks too, so even what the rules would never take is proposed. */
  hasPerson?: boolean | undefined;
  hasModel?: boolean | undefined;
}

/** It is bounded by the limit on actions. */
export interface GoalState {
  tasks: Task[];
  /** For each task that is done, what it required and what showed that. The task in hand is the next. */
  met: Requirement[][];
  phase: Phase;
  work: Work;
  search: Search;
  /** The screens that Back would go through, and then this one. */
  trail: Visit[];
  /** The move that has led to this screen. */
  move?: Move | undefined;
  /** The name of the item that the tasks so far were about. */
  it?: string | undefined;
  isSignedIn?: boolean | undefined;
  /** The id of the last form by which the search has signed in. */
  passedWall?: string | undefined;
  /** The place at which the trail begins. */
  landing?: string | undefined;
  /** The keys of the links of that page, if it is one. A site's own bar is among them. */
  home?: string[] | undefined;
  /** The evidence on the last screen, for the journal. */
  checks?: Check[] | undefined;
  actions: number;
  /** The count of actions at the goal's first act. */
  firstActAt?: number | undefined;
  /** By the digest of a value: what the last screen with no form has called it. */
  labels?: Record<string, string> | undefined;
  /** Of this screen, and then of those before it. */
  sightings?: Sighting[] | undefined;
  /** With a model: how often it was asked, the move that it advised, what was done so far, and digests of the texts seen. */
  questions?: number | undefined;
  advised?: Advised | undefined;
  history?: string[] | undefined;
  seen?: string[] | undefined;
  /** The model has objected to the verdict, and leads from then on. */
  wasDoubted?: true | undefined;
}

/** Times are counts of actions. */
export interface Sighting {
  screen: string;
  /** By the digest of a text: when it came into sight. */
  since: Record<string, number>;
  /** When a native screen was first seen with nothing to scroll. */
  wholeSince?: number | undefined;
}

export interface Advised {
  do: NonNullable<Advice['do']>;
  /** Of its control or input. The buttons of a list's rows share a key, and `nth` tells them apart. */
  key?: string | undefined;
  nth?: number | undefined;
  /** The first text of its row. */
  row?: string | undefined;
}

export type Phase =
  /** Before the task's act it looks for where to do that, and afterwards for evidence. */
  | { name: 'seeking' }
  /** A list is open, in which a value of the task's is to be chosen. With no value, it is only read. */
  | {
      name: 'choosing';
      value: number | undefined;
      key: string;
      label: string;
      viewport?: string | undefined;
      swipes: number;
    }
  /** The form policy has a form in hand, which is the task's own or stands in its way. */
  | { name: 'filling'; role: 'own' | 'in-the-way' }
  | { name: 'loading'; looks: number }
  | { name: 'away' }
  | End;

/** `isUnconfirmed`: the steps were made, and nothing shows their result. */
export interface End {
  name: 'over';
  why: string;
  isReached: boolean;
  isUnconfirmed?: boolean | undefined;
}

/** How far the task in hand has come. */
export interface Work {
  /** By the index of a value: how the screen showed that it was entered. */
  entered: Record<number, string>;
  /** By the index of a value: the text fields that are to get it, which may have scrolled away since. */
  fields?: Record<number, FormOrder['fields']> | undefined;
  hasSeenPlace?: boolean | undefined;
  /** The item's name, as the app writes it. */
  item?: string | undefined;
  /** The screen that listed the item before the act: its names, the item's whole text, and digests of its other texts. */
  listed?: { ids: string[]; text: string; texts: string[] } | undefined;
  /** Something has been entered that a button is still to save. */
  isUnsaved?: boolean | undefined;
  /** Why the guard keeps the search from a control that may have led there. */
  barred?: string | undefined;
  /** What the first form for the task had no field for. */
  lacking?: string | undefined;
  /** By the key of a dial: what has been done to it. */
  turnings?: Record<string, Turning> | undefined;
  /** A choice in a dialog. It was the act if the dialog closes on it. */
  choice?: Act | undefined;
  act?: Act | undefined;
  /** By the index of a value: the option that was chosen for it, as the app writes that. */
  options?: Record<number, string> | undefined;
  /** By the key of a drop-down: the options that it was seen to have. */
  lists?: Record<string, string[]> | undefined;
  /** By the key of what looked like one: what it has opened a picker for. */
  pickers?: Record<string, FieldType> | undefined;
  /** The tasks as they were before one was read by a screen. They are taken up again if that screen is left. */
  firstReading?: Task[] | undefined;
  /** The values that a model has given for a form, in place of the task's own. */
  given?: Value[] | undefined;
  /** The key of the button that it has named to send them by. */
  sendBy?: string | undefined;
  /** A model has made a move that the rules would not, so they cannot tell what shows that the task is done. */
  isAdvised?: boolean | undefined;
  /** For a task that is made step by step. */
  steps?: Steps | undefined;
}

/** The latest press or form by which the task has changed something. */
export interface Act {
  caption: string;
  /** The screen that it was made on: its place, its view, its digest, and digests of its texts. */
  place: string;
  view: string;
  digest: string;
  before: string[];
  /** The caption of the control that has opened that screen. */
  opener?: string | undefined;
  /** The last row of a list that was opened on the way there. */
  row?: string | undefined;
  /** Names its control, so that a press in vain is not made again. */
  key: string;
  /** With those before it, and the count of actions at the first of them. */
  presses: number;
  began: number;
  /** It saved what was entered. Until the screen is opened again, its fields prove nothing. */
  saves?: boolean | undefined;
  hasLeft?: boolean | undefined;
  /** The index of the value that its button gives: "Save draft". */
  gives?: number | undefined;
  /** For a form: what came of it, and what it was given. */
  result?: Over['result'] | undefined;
  typed?: string[] | undefined;
  /** The app's word of success. */
  message?: string | undefined;
}

export interface Steps extends Pursuit {
  /** For a goal that names a usage: the edges that each step of the logic takes. A form takes several, and a search none. */
  walk?: { usage: string; edges: Edge[][] } | undefined;
  /** The switch that the last press was to turn. */
  turned?: Turned | undefined;
  /** The step whose press has not shown its effect yet. */
  pressed?: number | undefined;
  /** Sending the form in hand makes the steps up to `through`. */
  sending?: { fields: NamedField[]; through: number } | undefined;
  /** What the assertions that have held said. */
  held?: string[] | undefined;
}

export interface NamedField {
  step: number;
  field: string;
  value: string | undefined;
}

export interface Turned {
  key: string;
  isOn: boolean;
}

/** In place of a view, for a move that has left the app. */
export const outside = 'outside';

/** What the search for the task in hand knows. A view is a screen with the controls that it has. */
export interface Search {
  /** By view: its best untried controls with their scores, the keys of those that were pressed there, and its least depth. It is stale if it has not been seen since the act. */
  views: Record<
    string,
    { untried: [key: string, score: number][]; exits: string[]; depth?: number | undefined; isStale?: true }
  >;
  /** By the key of a control: the view that it led to, and how often it was pressed. */
  led: Record<string, string>;
  times: Record<string, number>;
  /** By the key of a page's control: the score for which it was first pressed. */
  worths?: Record<string, number> | undefined;
  moves: number;
}

export interface Visit {
  view: string;
  place: string;
  /** Of a web page, whose place changes as a menu brings in a field. */
  title?: string | undefined;
  /** Of its controls. Only the latest visit keeps them. */
  keys: string[];
  /** Of a page's links: their captions, by which they are known when a menu has given them other neighbours. */
  names?: string[] | undefined;
  /** The keys that the screen before it had too, as a bar's have. */
  stayed: string[];
  /** What was pressed on the way here and the titles passed, as far back as they say what this screen is about. */
  about: string[];
  /** The caption of the control that has opened it. */
  opener?: string | undefined;
  /** All its texts. A setting's row has its value among them. */
  openerShows?: string | undefined;
  /** The score for which that was pressed. */
  worth?: number | undefined;
  /** A native list's row has opened it, or the menu of such a screen, so its buttons act on an item. */
  isOfRow?: boolean | undefined;
  /** It is that row's own screen. */
  isByRow?: boolean | undefined;
  /** It is the screen before it, with a menu opened. */
  hasUnfolded?: boolean | undefined;
  /** That menu is the site's own, and no item's. */
  isSiteMenu?: boolean | undefined;
  /** The keys of the menu that was open before that, whose other entries may open too. */
  menu?: string[] | undefined;
  /** How many presses of the search lie between the start of the task and this screen. */
  depth: number;
}

export interface Move {
  key: string;
  /** What was pressed, and the item in whose row it stood. */
  captions: string[];
  shows?: string | undefined;
  isScroll?: boolean | undefined;
  isOnRow?: boolean | undefined;
  /** The names of the controls beside a native one. */
  neighbours?: string[] | undefined;
  /** It opens a page's drop-down that belongs to no form, and so is a menu. */
  opensMenu?: boolean | undefined;
  /** The score for which the search has first chosen it. */
  worth?: number | undefined;
  /** Of the screen that it was made on. */
  place: string;
  digest: string;
  hasWaited?: boolean | undefined;
  /** Swipes have followed it, which only bring a control into sight. */
  hasSwiped?: boolean | undefined;
}

export type GoalEvent =
  /** With `untried`, it is a move of the search, and those are the best that it leaves behind. */
  | { type: 'moved'; move: Move; untried?: Search['views'][string]['untried'] | undefined }
  /** What cannot help, such as a list that lacks the value. */
  | { type: 'ruled-out'; key: string }
  | { type: 'opened-list'; value: number | undefined; key: string; label: string }
  | { type: 'read-list'; key: string; options: string[]; picks: FieldType | undefined }
  | { type: 'swiped-list'; viewport: string }
  | {
      type: 'entered';
      isUnsaved: boolean;
      entered?: Work['entered'] | undefined;
      chosen?: { at: number; option: string };
      act?: Act | undefined;
    }
  | { type: 'turned'; key: string; turning: Turning }
  | { type: 'placed'; fields: Work['fields'] }
  | { type: 'acted'; act: Act; isAdvised?: true }
  | { type: 'began-form'; role: 'own' | 'in-the-way'; wall?: string | undefined }
  /** `texts` are what the form's fields were given, by id. With no `button`, Enter has sent it. */
  | ({ type: 'form-ended'; form: string; button?: string | undefined; texts: Record<string, string> } & Pick<
      Over,
      'result' | 'why'
    >)
  | { type: 'pressed-step'; step: number; turned?: Turned | undefined }
  | ({ type: 'began-steps' } & NonNullable<Steps['sending']>)
  /** The next step of a usage. */
  | { type: 'planned'; step: LogicStep; edges: Edge[] }
  | { type: 'ended'; end: End }
  /** The caller has done something else in place of the last move. */
  | { type: 'replaced' }
  | { type: 'followed-advice' | 'waited' | 'swiped' | 'crashed' };

export interface GoalChoice extends Choice<GoalEvent>, Rankable {
  /** It is a part of what is tested, and not only of the way there. */
  isOwn?: boolean | undefined;
  /** The way in which it makes a step of a logic. */
  way?: Way | undefined;
  /** The form that the form policy is to take in hand, and what the goal asks of it. */
  form?: Form;
  order?: FormOrder;
  /** What a list had in place of the value, for a model to choose from. */
  options?: string[];
  /** With `done`. */
  end?: End;
  /** The widget of an act that the guard does not let through. */
  held?: Widget;
}
