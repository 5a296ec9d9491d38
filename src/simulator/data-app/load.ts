import type { z } from 'zod';
import { dataFiles } from '../../support/data-files.js';
import { InputError } from '../../support/errors.js';
import { describeIssues } from '../../support/validation.js';
import { YamlFile } from '../../support/yaml-file.js';
import { DataApp } from './data-app.js';
import { appShape, controlsOf, type Definition, type Effects } from './schema.js';

/** An app as it is written, before defaults. */
export type AppDefinition = z.input<typeof appShape>;

type Path = (string | number)[];

const appSchema = appShape.superRefine((app, context) => {
  for (const [path, message] of brokenReferences(app))
    context.addIssue({ code: 'custom', path: ['screens', ...path], message });
});

/** One of the apps in `data/apps` by its name, or any app file by a path that ends in `.yaml`. */
export function loadApp(name: string): DataApp {
  return new DataApp(readApp(name));
}

export function readApp(name: string): Definition {
  const bundled = dataFiles('apps');
  const path = /\.ya?ml$/i.test(name) ? name : bundled.get(name);
  if (path) return new YamlFile(path).parse(appSchema);
  throw new InputError(`There is no virtual app called ${name}.`, {
    code: 'unknown-app',
    remedy: `Choose one of ${[...bundled.keys()].join(', ')}, or give the path of a .yaml file.`,
  });
}

export function createApp(definition: AppDefinition): DataApp {
  const result = appSchema.safeParse(definition);
  if (result.success) return new DataApp(result.data);
  const faults = describeIssues(result.error, appSchema).map(({ text }) => text);
  throw new InputError(faults.join('\n'), {
    code: 'invalid-app',
    remedy: 'See docs/virtual-device.md for the format.',
  });
}

function* brokenReferences({ screens }: Definition): Generator<[Path, string]> {
  const known = {
    screen: Object.keys(screens),
    field: Object.values(screens).flatMap(screen => controlsOf(screen).map(({ id }) => id)),
  };
  function* check(path: Path, kind: keyof typeof known, ...names: (string | undefined)[]): Generator<[Path, string]> {
    for (const name of names)
      if (name !== undefined && !known[kind].includes(name)) yield [path, `there is no ${kind} called ${name}`];
  }
  function* checkEffects(path: Path, { go, signUp, signIn }: Effects = {}): Generator<[Path, string]> {
    yield* check([...path, 'go'], 'screen', go);
    yield* check(path, 'field', signUp?.user, signUp?.password, signIn?.user, signIn?.password);
  }

  if (!known.screen.length) yield [[], 'an app needs a screen'];
  for (const [name, { skip, next, widgets }] of Object.entries(screens)) {
    yield* check([name, 'skip'], 'screen', skip?.to);
    yield* checkEffects([name, 'next'], next);
    for (const [index, widget] of widgets.entries()) {
      const path = [name, 'widgets', index];
      if (widget.type === 'button') yield* checkEffects(path, widget);
      if (widget.type === 'list') yield* checkEffects([...path, 'open'], widget.open);
      if (!('rules' in widget)) continue;
      if (widgets.findIndex(other => other.id === widget.id) < index) yield [path, `the id ${widget.id} is used twice`];
      for (const rule of widget.rules)
        yield* check([...path, 'rules'], 'field', rule.equals, rule.differsFrom, rule.greaterThan);
    }
  }
}
