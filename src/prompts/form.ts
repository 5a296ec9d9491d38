export interface PromptField {
  /** The field's label, in any language. It may be empty. */
  widget: string;
  /** Names the field where it has no label, as far as it makes words. */
  id?: string | undefined;
  /** Such as `kg` or `$`. */
  unit?: string | undefined;
  /** What it shows while empty, where that is not its label. */
  placeholder?: string | undefined;
  /** The advice under it. */
  helper?: string | undefined;
  /** The text over a field that has no label, which may be about more than that field. */
  above?: string | undefined;
  /** The headings above it, nearest first. */
  local: string[];
  /** Requirements in plain English, such as "at most 8 characters", and the app's own complaints. */
  rules: string[];
  /** Values that the app has refused, oldest first. */
  rejected?: string[];
}

export interface PromptForm {
  appName: string;
  /** Names the page where it has no title, as far as it makes words. */
  activityName: string;
  title?: string | undefined;
  /** A sentence above the form. */
  intro?: string | undefined;
  /** The caption of its submit. */
  button?: string | undefined;
  /** `identity`, `geography`, `numeric`, `query` or `comment`. Empty if nothing says. */
  category: string;
  /** How many inputs the page has, which may be more than `fields`. */
  inputCount: number;
  /** A BCP 47 tag. */
  language: string;
  /** Those that are asked about. */
  fields: PromptField[];
  /** The labels of the form's other fields. */
  others?: string[] | undefined;
}
