import { existsSync } from 'node:fs';
import { z } from 'zod';
import { phraseList } from '../../context/language/vocabulary.js';
import { dataFiles } from '../../support/data-files.js';
import { once } from '../../support/once.js';
import type { Fault } from '../../support/validation.js';
import { YamlFile } from '../../support/yaml-file.js';
import { screenSigns } from './screen-signs.js';
import { widgetSigns } from './widget-signs.js';

const name = z.string().regex(/^[a-z][a-z0-9_-]{0,39}$/, 'must be a lower-case word such as add_cart');
const phrases = phraseList.default([]);
const points = z
  .record(
    z.string(),
    z
      .string()
      .regex(/^[+-]?\d{1,2}(?:\.\d+)?$/, 'must be a number of points, such as 2 or -1.5')
      .transform(Number),
  )
  .default({});

const widgetKinds = ['field', 'control', 'either', 'change'] as const;

const screenSchema = z.strictObject({
  means: z.string().optional(),
  titles: phrases,
  words: phrases,
  ids: phrases,
  signs: points,
});

const widgetSchema = z.strictObject({
  means: z.string().optional(),
  // The first release called `change` a `deed`, and users' files may still do so.
  kind: z.preprocess(kind => (kind === 'deed' ? 'change' : kind), z.enum(widgetKinds).optional()),
  words: phrases,
  hints: phrases,
  signs: points,
  on: points,
});

const fileSchema = z.strictObject({
  version: z.literal('1'),
  screens: z.record(name, screenSchema).default({}),
  widgets: z.record(name, widgetSchema).default({}),
});

export type ScreenLabel = z.infer<typeof screenSchema>;
export type WidgetLabel = z.infer<typeof widgetSchema>;

export interface Definitions {
  screens: ReadonlyMap<string, ScreenLabel>;
  widgets: ReadonlyMap<string, WidgetLabel>;
}

const builtIn = once(() =>
  [...dataFiles('labels').values()].reduce(extend, { screens: new Map(), widgets: new Map() }),
);

/** The shipped labels, with what the user's file adds if it exists. */
export function readDefinitions(userFile: string | undefined): Definitions {
  return userFile !== undefined && existsSync(userFile) ? extend(builtIn(), userFile) : builtIn();
}

/** Words are added to a label's own. Points and the rest replace its own. */
function extend(known: Definitions, path: string): Definitions {
  const file = new YamlFile(path);
  const added = file.parse(fileSchema);
  const [screens, widgets] = [new Map(known.screens), new Map(known.widgets)];
  const faults: Fault[] = [];
  const check = (path: string[], given: object, allowed: readonly string[], text: string): void => {
    for (const key of Object.keys(given)) if (!allowed.includes(key)) faults.push({ path: [...path, key], text });
  };
  for (const [label, more] of Object.entries(added.screens)) {
    const own = screens.get(label) ?? screenSchema.parse({});
    check(['screens', label, 'signs'], more.signs, screenSigns, 'is no sign of a screen; docs/usages.md lists them');
    screens.set(label, {
      means: more.means ?? own.means,
      titles: [...own.titles, ...more.titles],
      words: [...own.words, ...more.words],
      ids: [...own.ids, ...more.ids],
      signs: { ...own.signs, ...more.signs },
    });
  }
  for (const [label, more] of Object.entries(added.widgets)) {
    const own = widgets.get(label) ?? widgetSchema.parse({});
    check(['widgets', label, 'signs'], more.signs, widgetSigns, 'is no sign of a widget; docs/usages.md lists them');
    check(['widgets', label, 'on'], more.on, [...screens.keys()], 'is no screen label');
    widgets.set(label, {
      means: more.means ?? own.means,
      kind: more.kind ?? own.kind,
      words: [...own.words, ...more.words],
      hints: [...own.hints, ...more.hints],
      signs: { ...own.signs, ...more.signs },
      on: { ...own.on, ...more.on },
    });
  }
  if (faults.length)
    throw file.invalid(faults.map(({ path, text }) => ({ path, text: `${String(path.at(-1))} ${text}` })));
  return { screens, widgets };
}
