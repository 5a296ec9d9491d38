import type { FieldType } from '../context/kinds.js';
import type { Constraints } from '../fill/constraints/constraints.js';
import type { PromptForm } from '../prompts/fill-prompt.js';
import type { Bounds } from '../screen/bounds.js';

/** The first three are QTypist's. docs/datasets.md explains each. */
export const cases = ['search-list', 'pop-up-menu', 'filled-content', 'typed', 'accepted', 'repair', 'empty'] as const;
export type Case = (typeof cases)[number];

/** Who made an answer. */
export const origins = {
  people: 'in a recorded field: typed by a person or by the tool that they ran, or left there by the app',
  apps: "an app's suggestion, or the choice in its drop-down",
  rules: "made by Fillip's rules: accepted in a session, given to an empty field, or standing in for a personal detail",
  model: 'made by a model: accepted in a session, or given to an empty field',
} as const;
export type Origin = keyof typeof origins;

export const splits = ['train', 'validation', 'test'] as const;
export type Split = (typeof splits)[number];

export const dropReasons = {
  secret: 'a password, a code or card details',
  personal: 'free text with a way to reach somebody, or a list of people',
  placeholder: "the app's own text, and not a person's",
  filler: "an explorer's or a tester's filler",
  unfinished: 'the start of a suggestion below it, or of what the field held later',
  'no-input': 'a picker, an output box, a disabled field or a navigation menu',
  nameless: 'nothing on the screen says what the field is for',
  unanswered: 'an empty field that needs a model, which gave no fit value or was not set',
  unusable: 'a value that the daemon would not take from a model',
  duplicate: 'the same answer to the same field',
  'in-prompt': 'its prompt holds it',
  'app-limit': 'its app has its share',
} as const;
export type DropReason = keyof typeof dropReasons;

/** A question about one field, and its answer. */
export interface Pair {
  app: string;
  /** The file or session, from the input's own name down. */
  source: string;
  bounds: Bounds;
  case: Case;
  type: FieldType;
  answer: string;
  /** The answer stands in for a personal detail. */
  isReplaced: boolean;
  /** A model made the answer. An empty field's is asked for only once the pair is chosen. */
  isByModel?: boolean | undefined;
  /** What the daemon builds its prompt from. One field of it is asked about. */
  form: PromptForm;
  constraints: Constraints;
  /** What the rules would type. */
  byRules: string;
}

export function originOf({ case: from, isReplaced, isByModel }: Pair): Origin {
  if (isReplaced) return 'rules';
  if (from === 'accepted' || from === 'repair' || from === 'empty') return isByModel ? 'model' : 'rules';
  return from === 'search-list' || from === 'pop-up-menu' ? 'apps' : 'people';
}

/** The rules' dates must not depend on the day of the run. */
export const fixedToday = new Date('2026-01-15T12:00:00');
