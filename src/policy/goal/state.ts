import type { Form } from '../../context/forms/form.js';
import type { Pursuit } from '../../guide/concretize/pursuit.js';
import type { Snapshot } from '../../guide/concretize/snapshot.js';
import type { Labeller } from '../../guide/labels/labeller.js';
import type { LogicStep, Way } from '../../guide/logic.js';
import type { Edge, UsageModel } from '../../guide/usages/usages.js';
import type { Rankable } from '../../rank/ranker.js';
import type { Widget } from '../../screen/screen.js';
import type { Check } from '../findings.js';
import type { FormOrder, Over } from '../form/state.js';
import type { Choice } from '../policy.js';

export interface GoalScreen {
  snapshot: Snapshot;
  /** Reported since the last screen. */
  toasts: readonly string[];
  mayFill: (form: Form) => boolean;
  /** For a goal that names a usage. */
  usage?: { model: UsageModel; labeller: Labeller } | undefined;
  /** A model or a person ranks too, so even what the rules would never take is proposed. */
  isAdvised?: boolean | undefined;
}

/** It is bounded by the limit on actions. */
export interface GoalState extends Pursuit {
  phase: Phase;
  /** For a goal that names a usage: the edges that each step of the logic takes. A form takes several, and a search none. */
  walk?: { usage: string; edges: Edge[][] } | undefined;
  /** The switch that the last press was to turn. */
  turned?: Turned | undefined;
  /** The assertions that held on the last screen, for the journal. */
  checks?: Check[] | undefined;
  actions: number;
  /** The moves in search of a step since the last was made. */
  searches: number;
}

export type Phase =
  /** `refusal` is what the app said of the press that has led here, if it said that it failed. */
  | { name: 'seeking'; refusal?: { step: number; text: string } | undefined }
  /** A step's press has not shown its effect yet. */
  | { name: 'pressed'; press: Press; hasWaited: boolean }
  | { name: 'loading'; press?: Press | undefined; looks: number }
  /** The session is to ask the model whether its press has made the step. `news` are the texts that came up. */
  | { name: 'asking'; press: Press; news: string[] }
  /** The form policy has a form in hand. Sending it makes the steps up to `through`. */
  | { name: 'filling'; fields: NamedField[]; through: number | undefined }
  | { name: 'away' }
  | End;

/** `step` is the one at which it was given up. */
export type End = { name: 'over'; why: string } & (
  { isReached: true } | { isReached: false; step?: number | undefined }
);

export interface NamedField {
  step: number;
  field: string;
  value: string | undefined;
}

export interface Turned {
  key: string;
  isOn: boolean;
}

export interface Press {
  step: number;
  /** Names the action and its widget, so that it is not tried twice. */
  key: string;
  /** The screen that it was made on: its place, its digest, digests of its texts, and whether it asked for an account. */
  on: { place: string; digest: string; texts: string[]; hasLogin: boolean };
  /** The control's name, if that screen had several so named. */
  repeated?: string | undefined;
  /** The control's name, if the matcher would not have taken it for the step. */
  weakMatch?: string | undefined;
  /** A model chose it. */
  isModels?: boolean | undefined;
}

export type GoalEvent =
  | { type: 'pressed'; press: Press; spent: string[]; turned?: Turned | undefined }
  /** A move that makes no step. `from` is the place that it opens an entry point of. */
  | { type: 'tried'; keys: string[]; spent?: string[] | undefined; from?: string | undefined; isSearch?: boolean }
  /** The next step of a usage. */
  | { type: 'planned'; step: LogicStep; edges: Edge[] }
  | { type: 'began-form'; fields: NamedField[]; through: number | undefined }
  /** `texts` are what the form's fields were given, by id. */
  | ({ type: 'form-ended'; form: string; texts: Record<string, string> } & Pick<Over, 'result' | 'why'>)
  | { type: 'ended'; end: End }
  /** The caller has done something else in place of the last move. */
  | { type: 'replaced' }
  | { type: 'model-chose' | 'waited' | 'crashed' };

export interface GoalChoice extends Choice<GoalEvent>, Rankable {
  /** The way in which it makes its step. Absent for a move that only searches. */
  way?: Way;
  /** Names that way and its widget, so that they can be ruled out. */
  key?: string | undefined;
  /** The form that the form policy is to take in hand, and what the goal asks of it. */
  form?: Form;
  order?: FormOrder;
  /** With `done`. */
  isReached?: boolean;
  /** The widget of a step that the guard does not let through. */
  held?: Widget;
}
