import { createHash } from 'node:crypto';
import { cp, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { submitForm } from '../hosting/account.js';
import { installOnce } from '../hosting/packages.js';
import { freePort, originAt, type Service } from '../hosting/processes.js';
import type { RunningApp, WebApp, WebForm } from '../hosting/web-app.js';

export interface SealedApp extends WebApp {
  /** Known without starting the app, so that the forms of one that does not start can be counted. */
  formCount: number;
}

export interface Place {
  tools: string;
  scratch: string;
  origin: string;
}

export interface SealedForm extends Omit<WebForm, 'watch' | 'prepare' | 'restore'> {
  /** The part of the app's data that changes when it accepts the form. */
  watch(place: Place): WebForm['watch'];
  prepare?(place: Place): Promise<void>;
}

interface Definition extends Pick<RunningApp, 'version' | 'home' | 'account' | 'signInPage' | 'screenOf'> {
  name: string;
  install(tools: string): Promise<void>;
  /** All the text that `build` makes the first state from. The state is built again when it changes. */
  recipe: string;
  build(tools: string, folder: string): Promise<void>;
  serve(place: Place, port: number): Promise<Service>;
  localCopy?: (tools: string, url: string) => string | undefined;
  /** Returns what puts back the data that every form needs, such as the account. */
  keep?: (place: Place) => () => Promise<void>;
  forms: SealedForm[];
}

/** Building a first state takes up to half a minute, so it is done once, and each start copies it. */
export function sealedApp(definition: Definition): SealedApp {
  const { name, version, recipe, forms, home, account, signInPage, screenOf, localCopy } = definition;
  const digest = createHash('sha256').update(recipe).digest('hex').slice(0, 12);
  const firstState = (tools: string): string => join(tools, `${name}-${version}-state-${digest}`);
  return {
    name,
    formCount: forms.length,
    async install(tools) {
      await definition.install(tools);
      await installOnce(firstState(tools), async () => {
        await mkdir(firstState(tools));
        await definition.build(tools, firstState(tools));
      });
    },
    async start(tools, scratch) {
      await cp(firstState(tools), scratch, { recursive: true, preserveTimestamps: true });
      const port = await freePort();
      const place = { tools, scratch, origin: originAt(port) };
      const restore = definition.keep?.(place);
      const { stop } = await definition.serve(place, port);
      return {
        origin: place.origin,
        version,
        ...(home && { home }),
        ...(account && { account }),
        ...(signInPage && { signInPage, signIn: page => signIn(page, place.origin, signInPage) }),
        ...(screenOf && { screenOf }),
        ...(localCopy && { localCopy: url => localCopy(tools, url) }),
        forms: forms.map(form => ({
          ...form,
          watch: form.watch(place),
          prepare: async () => form.prepare?.(place),
          ...(restore && { restore }),
        })),
        stop,
      };
    },
  };
}

function signIn(page: Page, origin: string, { path, fields }: NonNullable<RunningApp['signInPage']>): Promise<void> {
  const bySelector = Object.entries(fields).map(([id, value]) => [`#${id}`, value] as const);
  return submitForm(page, origin + path, Object.fromEntries(bySelector));
}
