/** A widget as one app's test knows it, for finding its counterpart in another. What is not known is left out. */
export interface WidgetDescription {
  /** `field` takes text, `control` is pressed, and `text` is only read. */
  kind?: 'field' | 'control' | 'text' | undefined;
  text?: string | undefined;
  description?: string | undefined;
  /** Without the package. */
  id?: string | undefined;
  hint?: string | undefined;
  /** What is written in it, or else beside or above it. */
  label?: string | undefined;
  className?: string | undefined;
  /** The name of its image. */
  icon?: string | undefined;
  /** The texts around it, the nearest first. */
  neighbours?: readonly string[] | undefined;
  activity?: string | undefined;
  /** Its canonical label, where the user has set one. */
  is?: string | undefined;
  /** Its place among the like rows, tiles or tabs of a list, from 0. */
  position?: number | undefined;
}

export const maxGoalLength = 1000;

export const logicActions = [
  'click',
  'edit',
  'long-press',
  'swipe',
  'scroll',
  'enter',
  'back',
  'present',
  'absent',
] as const;
export type LogicAction = (typeof logicActions)[number];

/** One way to make a step. `present` and `absent` are assertions. */
export interface Way {
  action: LogicAction;
  /** Absent for a key, and for a swipe across the screen. */
  widget?: WidgetDescription | undefined;
  /** For `edit`, the text that the goal asks for. Absent: whatever fits the field. */
  value?: string | undefined;
  /** The finger's, for `swipe` and `scroll`. */
  direction?: 'up' | 'down' | 'left' | 'right' | undefined;
  /** Its widget shows what an earlier `edit` typed, such as the item that was added: the index of that step. */
  shows?: number | undefined;
  /** Its widget is in the row that shows what an earlier `edit` typed, as an item's own delete button is. */
  beside?: number | undefined;
  /** Its widget is this item of the screen's list, whatever it says: from 0, or -1 for the last. */
  nth?: number | undefined;
  /** For a `click` on a switch or box, the state that the goal asks for. */
  checked?: boolean | undefined;
}

export interface LogicStep {
  /** Alternatives, the most usual first. */
  ways: Way[];
  /** Only some apps have it. */
  isOptional?: boolean | undefined;
  /** The canonical label of the screen on which it was made. */
  screen?: string | undefined;
}

/** How a function is done, whatever the app. */
export interface Logic {
  /** The function, in one sentence. */
  summary: string;
  steps: LogicStep[];
  /** The canonical label of the screen on which it ended. */
  endScreen?: string | undefined;
}
