// How an app itself says that a goal was done. Fillip can see none of its files or tables.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { AppDatabase } from '../web/hosting/sqlite.js';
import type { RunningApp } from '../web/hosting/web-app.js';

export interface Site {
  app: RunningApp;
  page: Page;
  /** The folder of the app's state. */
  scratch: string;
}

/** Called on the app's first state. The function that it returns says whether the sign holds now. */
export type Sign = (site: Site) => Promise<() => Promise<boolean>>;

function now(holds: (site: Site) => boolean | Promise<boolean>): Sign {
  return site => Promise.resolve(async () => holds(site));
}

/** The app has taken this form of the `forms` suite. */
export function accepted(form: string): Sign {
  return ({ app, page }) => {
    const found = app.forms.find(({ name }) => name === form);
    if (!found) throw new Error(`The app has no form called ${form}.`);
    return found.watch(page);
  };
}

/** Signs that are SQL conditions on a database of the app's. */
export function database(file: string): (condition: string) => Sign {
  return condition => now(({ scratch }) => new AppDatabase(join(scratch, file)).ask(`SELECT ${condition}`) === 1);
}

export function fileHas(file: string, pattern: RegExp): Sign {
  return now(async ({ scratch }) => pattern.test(await readFile(join(scratch, file), 'utf8')));
}

export function urlHas(pattern: RegExp): Sign {
  return now(({ page }) => pattern.test(page.url()));
}

/** So many elements match a Playwright selector. */
export function pageHas(selector: string, count = 1): Sign {
  return now(async ({ page }) => (await page.locator(selector).count()) === count);
}

/** Follows signs that must come in their order, the last of which must hold at the end. */
export class Witness {
  private passed = 0;

  private constructor(private readonly checks: (() => Promise<boolean>)[]) {}

  static async of(signs: readonly Sign[], site: Site): Promise<Witness> {
    const witness = new Witness(await Promise.all(signs.map(sign => sign(site))));
    if (await witness.isDone()) throw new Error('The goal is done before anything was.');
    return witness;
  }

  async look(): Promise<void> {
    while (this.passed < this.checks.length - 1 && (await this.holds())) this.passed++;
  }

  async isDone(): Promise<boolean> {
    await this.look();
    return this.passed === this.checks.length - 1 && this.holds();
  }

  /** A page that is being replaced cannot be read; the next look sees the new one. */
  private async holds(): Promise<boolean> {
    return (await this.checks[this.passed]?.().catch(() => false)) ?? false;
  }
}
