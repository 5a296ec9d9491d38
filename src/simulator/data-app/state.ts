export interface Submission {
  screen: string;
  accepted: boolean;
  values: Record<string, string>;
  /** By field id, whether or not the screen showed them. */
  errors: Record<string, string>;
}

/** What an app keeps until its data is cleared. */
export class AppState {
  /** Accepted values by field id, what `set` stored, and `account`, `item` and `sentCode`. */
  readonly variables = new Map<string, string>();
  readonly lists = new Map<string, string[]>();
  /** Passwords by user name in lower case. */
  readonly accounts = new Map<string, string>();
  /** The values that `taken: N` has refused, by screen and field. */
  readonly refused = new Map<string, Set<string>>();

  readonly submissions: Submission[] = [];
  /** The text of every button pressed, in order. */
  readonly pressed: string[] = [];
  readonly visited = new Set<string>();

  isSet(name: string): boolean {
    return Boolean(this.variables.get(name)) || Boolean(this.lists.get(name)?.length);
  }

  /** Replaces each `{name}` that is a variable. Other braces are text. */
  interpolate(text: string): string {
    return text.replace(/\{(\w+)\}/g, (found, name: string) => this.variables.get(name) ?? found);
  }
}
