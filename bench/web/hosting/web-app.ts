import type { Page } from 'playwright-core';

/** A third-party app whose own validators judge what is typed into it. */
export interface WebApp {
  name: string;
  /** Kept out of tuning, so that its first score says how Fillip does on an app it has never met. */
  heldOut?: boolean;
  /** Idempotent. Puts what it needs under `tools` (a cache folder outside the repo) or installs Debian packages. */
  install(tools: string): Promise<void>;
  /** Fresh state in the empty folder `scratch`; listens on 127.0.0.1 only, on a free port, with outbound calls off. */
  start(tools: string, scratch: string): Promise<RunningApp>;
}

export interface RunningApp {
  origin: string;
  version: string;
  /** The account that exists, as the user would give it to Fillip: keys `username`, `email`, `password`. */
  account?: Record<string, string>;
  /** The path that a launch opens. Default: `/`. */
  home?: string;
  /** For an explorer's login script: the value for each field by its HTML id ('' for a password with none), and the button's text. */
  signInPage?: { path: string; fields: Record<string, string>; button: string };
  /** Names the kind of view in front, in an app that is a single page. */
  screenOf?: (page: Page) => Promise<string>;
  /** A local file for a CDN URL. */
  localCopy?: (url: string) => string | undefined;
  /** Done by the rig itself, before a form that is `signedIn`. */
  signIn?(page: Page): Promise<void>;
  /** Where in `scratch` all its state is, if it keeps none in memory: it can then be reset while it runs. */
  state?: { databases?: string[]; files?: string[] };
  /** Reads a database that is a server: the answer to SQL in MariaDB, or a collection of MongoDB as JSON. */
  read?: (what: string) => Promise<string>;
  forms: WebForm[];
  stop(): Promise<void>;
}

export interface WebForm {
  name: string;
  path: string;
  signedIn?: boolean;
  /** Takes anything, needs the details of the existing account, or neither. */
  group: 'free-text' | 'account' | 'hard';
  /** QTypist's categories. */
  category: 'identity' | 'geography' | 'numeric' | 'query' | 'comment';
  /** A CSS selector by which the rig scrolls the form into view where the page has several. */
  anchor?: string;
  /** Runs after `signIn` and before going to `path`, to put something in the cart, say. */
  prepare?(page: Page): Promise<void>;
  /**
   * Called just before the form is tried; the function that it returns says whether the app has accepted since.
   * That function is polled after every submit, so it must be quick.
   */
  watch(page: Page): Promise<() => Promise<boolean>>;
  /** Puts back what an accepted form changed and later forms need, such as the password. Called after every try. */
  restore?(): Promise<void>;
}
