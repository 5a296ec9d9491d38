// Bundles the commands and compiles data/, since Node takes a second to load the modules and the YAML one by one.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { interruptionWords } from '../src/context/flow/interruptions/wording.js';
import { alphabets } from '../src/context/language/detect-language.js';
import { vocabulary } from '../src/context/language/vocabulary.js';
import { messageWords } from '../src/fill/messages/lexicon.js';
import { allLocales } from '../src/fill/values/locale.js';
import { namesIn } from '../src/fill/values/names.js';
import { riskWords } from '../src/guard/reading/lexicon.js';
import { compiledData, DataFile, yamlFilesIn } from '../src/support/compiled-data.js';
import { packagePath } from '../src/support/data-files.js';
import { messageOf } from '../src/support/errors.js';
import { workerScripts } from '../src/support/start-worker.js';
import { bundlePath, codePath, loadBundle } from './load-bundle.js';

/**
 * `dependencies` lists the packages that are not bundled, as they have files of their own beside their code, or load
 * only when they are needed. Any other that the source imports is bundled, so an install has no use for it.
 */
const { dependencies } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { dependencies: object };

/** `z.locales` would bring Zod's messages in sixty languages. */
const withoutZodLocales: Plugin = {
  name: 'without-zod-locales',
  setup: build =>
    build.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

const options = {
  absWorkingDir: packagePath(),
  // As deep as `packagePath` expects.
  outdir: 'dist/cli',
  bundle: true,
  external: Object.keys(dependencies),
  platform: 'node',
  target: 'node20.19',
  mainFields: ['module', 'main'],
  // V8's code can be kept only for a plain script, in which `import()` has to be `require()`.
  format: 'cjs',
  supported: { 'dynamic-import': false, 'template-literal': false },
  define: { 'import.meta.url': 'importMetaUrl' },
  banner: { js: "'use strict'; const importMetaUrl = require('node:url').pathToFileURL(__filename).href;" },
  // Names stay, for stack traces.
  minifyWhitespace: !process.env.PROFILE,
  lineLimit: 200,
  plugins: [withoutZodLocales],
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;

async function bundle(): Promise<void> {
  const entryPoints = { main: 'scripts/launcher.ts', fillip: 'scripts/bundle.ts', ...workerScripts };
  const { metafile } = await build({ ...options, entryPoints });
  writeFileSync(packagePath('dist', 'cli', 'package.json'), '{ "type": "commonjs" }\n');
  writeFileSync(bundlePath, inAscii(readFileSync(bundlePath, 'utf8')));
  writeLicences(metafile);
}

/**
 * Decoding the bundle would be a tenth of a short command. With templates written as strings, esbuild leaves other
 * characters only in regular expressions and comments, where an escape means the same.
 */
function inAscii(code: string): string {
  return code.replace(/\\[ -~]|\\?([\u0080-\uFFFF])/g, (written, foreign?: string) =>
    foreign ? `\\u${foreign.charCodeAt(0).toString(16).padStart(4, '0')}` : written,
  );
}

/** The licences of the bundled packages ask to be passed on with their code. */
function writeLicences({ inputs }: Metafile): void {
  const folders = Object.keys(inputs).flatMap(path => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map(folder => {
    const read = (file: string): string => readFileSync(join(packagePath(folder), file), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json')) as Record<
      'name' | 'version' | 'license',
      string
    >;
    const files = readdirSync(packagePath(folder)).filter(file => /^(?:licen[cs]e|notice)/i.test(file));
    return [`# ${name} ${version} (${license})`, ...files.map(read)].join('\n\n');
  });
  writeFileSync(packagePath('dist', 'cli', 'LICENSES.txt'), notices.join('\n\n'));
}

function compileData(): void {
  compiledData.use = 'write';
  // Maestro's routines are copied as text.
  const parsed = yamlFilesIn(packagePath('data')).filter(path => !path.startsWith(packagePath('data', 'export')));
  for (const path of parsed) new DataFile(path);
  for (const part of [vocabulary, riskWords, interruptionWords]) part.phrases();
  for (const language of messageWords.languages()) messageWords.phrasesOf(language);
  for (const { names } of allLocales()) namesIn(names);
  alphabets();
}

async function keepCode(): Promise<void> {
  const { exports, script } = loadBundle();
  // It fails where SQLite is not compiled yet, and a package that is built there only starts more slowly.
  await exports.rehearse().catch((error: unknown) => console.warn(`The start was not rehearsed: ${messageOf(error)}`));
  writeFileSync(codePath, script.createCachedData());
}

rmSync(packagePath('dist'), { recursive: true, force: true });
await bundle();
compileData();
await keepCode();
