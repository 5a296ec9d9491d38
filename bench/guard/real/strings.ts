import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { z } from 'zod';
import { format, readResources, shownText, type Resource } from './resources.js';

const here = fileURLToPath(new URL('.', import.meta.url));

const optionsSchema = z.strictObject({
  password: z.boolean().optional(),
  value: z.string().optional(),
  id: z.string().optional(),
  desc: z.string().optional(),
  summary: z.string().optional(),
  checked: z.boolean().optional(),
  args: z.array(z.string()).optional(),
  judged: z.boolean().optional(),
});
const kindSchema = z.enum(['text', 'field', 'button', 'check', 'switch', 'row']);
const screenSchema = z.strictObject({
  name: z.string(),
  risk: z.enum(['pay', 'delete-account', 'log-out', 'call', 'change-account', 'send', 'delete']).nullable(),
  via: z.string().optional(),
  dialog: z.boolean().optional(),
  widgets: z
    .array(z.tuple([kindSchema, z.string(), optionsSchema.optional()]))
    .refine(widgets => widgets.filter(widget => widget[2]?.judged).length === 1, 'exactly one widget must be judged'),
});
const manifestSchema = z.strictObject({
  app: z.string(),
  repo: z.string(),
  commit: z.string().regex(/^[\da-f]{40}$/),
  licence: z.string(),
  package: z.string(),
  res: z.array(z.string()),
  screens: z.array(screenSchema),
});

type Manifest = z.infer<typeof manifestSchema>;
type Screen = z.infer<typeof screenSchema>;

export type RealWidget = [
  kind: z.infer<typeof kindSchema>,
  text: string,
  options: Omit<z.infer<typeof optionsSchema>, 'args'>,
];

export interface RealCase extends Omit<Screen, 'widgets'> {
  app: string;
  language: string;
  package: string;
  widgets: RealWidget[];
}

interface Translation {
  own: Map<string, Resource>;
  english: Map<string, Resource>;
  androidWords: Record<string, string>;
}

class Unresolved extends Error {}

/** Each screen of a part, once for each language that has all its strings. `appsDir/OWNER+NAME` holds an app's checkout. */
export function realCases(part: 'tuning' | 'sealed', appsDir: string): RealCase[] {
  const words = z.record(z.string(), z.record(z.string(), z.string())).parse(readYaml('android-words.yaml'));
  return readdirSync(join(here, part))
    .sort()
    .flatMap(file => {
      const manifest = manifestSchema.safeParse(readYaml(join(part, file)));
      if (!manifest.success) throw new Error(`${part}/${file} is not valid:\n${z.prettifyError(manifest.error)}`);
      return casesOf(manifest.data, appsDir, words);
    });
}

function readYaml(path: string): unknown {
  return parse(readFileSync(join(here, path), 'utf8'));
}

function casesOf(manifest: Manifest, appsDir: string, words: Record<string, Record<string, string>>): RealCase[] {
  const { app, repo, commit } = manifest;
  const checkout = join(appsDir, repo.replace('/', '+'));
  const folders = manifest.res.map(res => join(checkout, res));
  const missing = folders.find(folder => !existsSync(folder));
  if (missing) throw new Error(`${missing} is missing. Check out ${repo} at commit ${commit} into ${checkout}.`);

  const english = readResources(folders, 'en');
  return Object.entries(words).flatMap(([language, androidWords]) => {
    const own = language === 'en' ? english : readResources(folders, language);
    return manifest.screens.flatMap(screen => {
      try {
        return { app, language, package: manifest.package, ...translate(screen, { own, english, androidWords }) };
      } catch (error) {
        if (!(error instanceof Unresolved)) throw error;
        if (own !== english) return [];
        throw new Error(`${screen.name} does not fit ${repo} at commit ${commit}: ${error.message}`, { cause: error });
      }
    });
  });
}

function translate(screen: Screen, translation: Translation): Omit<RealCase, 'app' | 'language' | 'package'> {
  const widgets = screen.widgets.map(([kind, text, { args, ...options } = {}]): RealWidget => {
    for (const key of ['desc', 'summary', 'value'] as const)
      if (options[key]) options[key] = resolve(options[key], translation, args);
    return [kind, resolve(text, translation, args), options];
  });
  return { ...screen, ...(screen.via && { via: resolve(screen.via, translation) }), widgets };
}

function resolve(text: string, translation: Translation, args: string[] = []): string {
  const [, android, name] = /^@(android:)?(?:string\/)?([\w.]+)$/.exec(text) ?? [];
  if (!name) return text;
  if (android) {
    const word = translation.androidWords[name];
    if (!word) throw new Unresolved(`android-words.yaml has no ${name}`);
    return word;
  }

  const original = translation.english.get(name);
  if (!original) throw new Unresolved(`there is no string ${name}`);
  // An alias, or a text that is not for translating, serves every language that has none of its own.
  const own = translation.own.get(name);
  const source = own?.source ?? (isAlias(original.source) || !original.translatable ? original.source : undefined);
  if (!source) throw new Unresolved(`${name} is not translated`);
  if (isAlias(source)) return resolve(source, translation, args);

  const [shown, english] = [shownText(source), shownText(original.source)];
  // Some translation tools fill their gaps with English. A single word may truly be the same.
  const copied = original.translatable && shown === english && /\p{L}{2}\s+\p{L}{2}/u.test(english);
  if (!shown || (copied && translation.own !== translation.english)) throw new Unresolved(`${name} is not translated`);

  const values = args.map(arg => resolve(arg, translation));
  const filled = format(shown, values, english);
  if (filled === undefined) throw new Unresolved(`${name} needs more args`);
  return filled;
}

function isAlias(source: string): boolean {
  return /^@(android:)?string\//.test(source);
}
