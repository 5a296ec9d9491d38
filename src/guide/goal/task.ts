import type { LogicStep, Way, WidgetDescription } from '../logic.js';
import type { GoalValue } from './goal-values.js';
import { taskWords } from './task-words.js';

/** One thing that a goal asks for, in the form in which it is pursued. It is stored with the session. */
export interface Task {
  /** `steps` are made one by one, as they stand. Fillip cannot do what is `unread`, and says so. */
  kind: 'open' | 'add' | 'set' | 'remove' | 'search' | 'act' | 'expect' | 'steps' | 'unread' | AccountTask;
  /** Its words in the goal. */
  says: string;
  /** The same for a line of progress, without the values that may turn out to be secrets. */
  shown?: string | undefined;
  verb: string;
  /** The sort of thing that it is about, or the page that it opens. */
  thing: string;
  item?: Item | undefined;
  /** Where to look, which is only a hint. */
  where?: string | undefined;
  values: Value[];
  /** For `expect`. `alone` is the only one of its list. `restated` asks for no more than the task before it has shown. `unchanged` becomes `shown` when its input is first seen. */
  expects?: 'shown' | 'alone' | 'gone' | 'empty' | 'restated' | 'unchanged' | undefined;
  /** The app is to refuse it. */
  isRefused?: true | undefined;
  /** For such a task: its words without those about the refusal. */
  attempt?: string | undefined;
  /** For `unread`: only its grammar is unknown, and a screen may still account for its words. */
  mayBeRead?: true | undefined;
  /** A screen has accounted for all its words. Each value then has its input, and `thing` says whose screen that is. */
  isRead?: true | undefined;
  /** For such a task: the key of the control that does it, and what a later "it" means. */
  control?: string | undefined;
  subject?: string | undefined;
  /** Its words that are for the next page of its form. */
  unspent?: string | undefined;
  /** The goal says what to type where, and not what that is for. Its verb is then the very caption of a button. */
  isDictated?: true | undefined;
  /** For `steps`, what is to be made. For any other kind, how other apps do it, which is only a hint. */
  route: LogicStep[];
  /** The button by which a test of the same function did it. */
  button?: WidgetDescription | undefined;
  /** A test in the same words has said what its values are for, so no screen need. */
  isRestated?: true | undefined;
  precedents?: Precedent[] | undefined;
  /** The presses by which the app's tests have opened its search. */
  searches?: Way[] | undefined;
}

/** What one of the app's own tests did for a task that is like this one. */
export interface Precedent {
  /** That task's words, and its verb and object alone. */
  says: string;
  name: string;
  ways: Way[];
  /** The index of its first entry or, if it enters nothing, of the press that does it. */
  act: number;
  /** That press is all that it does to its item. */
  isOnePress: boolean;
  /** From 0 to 1. */
  fit: number;
  /** It is of the same function, and does not merely pass by. */
  isAlike: boolean;
}

export type AccountTask = 'sign-in' | 'sign-up' | 'sign-out' | 'recover';

/** What a task works on: the thing of that name, the nth of a list, or the "it" of an earlier task. */
export type Item = { text: string; isLoose?: true | undefined } | { nth: number } | { isEarlier: true };

export interface Value extends Omit<GoalValue, 'text'> {
  /** Absent: whatever fits the field. */
  text?: string | undefined;
  /** For a switch or a box. */
  turn?: 'on' | 'off' | 'over' | undefined;
  /** It is the name of what is added, or the new name of an item. */
  isName?: true | undefined;
  /** In an expectation: the name of the item whose state it is. Empty for the task's own item. */
  of?: string | undefined;
  /** The goal only describes it: "a wrong password". */
  isMadeUp?: true | undefined;
  /** Where a test of the same function put its own value. */
  field?: WidgetDescription | undefined;
  /** The key of the input that a screen's reading, or a model, has chosen for it. */
  input?: string | undefined;
}

/** The state of a switch that a word names, if it names one. */
export function turnOf(word: string | undefined): 'on' | 'off' | undefined {
  return taskWords.on.has(word) ? 'on' : taskWords.off.has(word) ? 'off' : undefined;
}

export function nameOfTask({ says, shown = says }: Task): string {
  return `"${shown}"`;
}

export function describeValue({ label, text, turn, isName }: Value): string {
  const field = label ?? (isName ? 'the name' : 'a value');
  if (turn) return `${field} is turned ${turn}`;
  return text === undefined ? `${field} is filled in` : `${field} is "${text}"`;
}
