import type { Logic } from '../logic.js';

/** For the functions that any app may have. */
export const anyCategory = 'general';

/** A test, reduced to its logic. */
export interface LibraryEntry extends Logic {
  category: string;
  /** The package that it was written for. */
  app?: string | undefined;
  /** The usage of which it is one way. */
  usage?: string | undefined;
  /** Other words for its summary. */
  aliases?: readonly string[] | undefined;
  /**
   * The number of first steps that only create the item that it works on. If absent, it is worked out from the steps.
   */
  setup?: number | undefined;
  /** It ships with Fillip, and was written for no one app. */
  isStarter?: boolean | undefined;
}

/** In a starter entry, what the goal names: "add a {thing}" serves for "add a recipe". */
export const thing = '{thing}';
