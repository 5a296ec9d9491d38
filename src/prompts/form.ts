export interface PromptField {
  /** The field's label, hint or id. It may be in camel case or snake case, in any language, or empty. */
  widget: string;
  /** Such as `kg` or `$`. */
  unit?: string | undefined;
  /** Nearby texts or ids, nearest first. */
  local: string[];
  /** Requirements in plain English, such as "at most 8 characters", and the app's own complaints. */
  rules: string[];
  /** Values that the app has refused, oldest first. */
  rejected?: string[];
  /** A value already decided. It is shown so that related values agree, and not asked for. Never a secret. */
  known?: string | undefined;
}

export interface PromptForm {
  appName: string;
  activityName: string;
  /** `identity`, `geography`, `numeric`, `query` or `comment`. */
  category: string;
  /** How many inputs the page has, which may be more than `fields`. */
  inputCount: number;
  /** A BCP 47 tag. */
  language: string;
  fields: PromptField[];
}
