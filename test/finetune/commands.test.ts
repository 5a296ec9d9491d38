import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { expect, it } from 'vitest';
import { readAppDetails } from '../../src/finetune/inputs/app-details.js';
import { archiveAt } from '../../src/finetune/inputs/archive.js';
import { mergeShards, writeShard } from '../../src/finetune/shards.js';
import { checkFolder } from '../../src/finetune/write.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { fillip } from '../support/cli.js';
import { schemaResponse, startModelServer } from '../support/model-server.js';
import { scratchFolder } from '../support/scratch.js';
import { testRuntime } from '../support/sessions.js';
import { field, rico } from './rico.js';
import { fillWith } from '../support/screens.js';

const dishes = ['Paella', 'Goulash', 'Ramen', 'Tagine', 'Pierogi', 'Laksa'];
const screens = Object.fromEntries(
  dishes.map((dish, at) => [`traces/${at}.json`, rico(`cook${at}`, field(0, 'Dish', dish))]),
);

async function archiveOf(files) {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, content);
  archive.finalize();
  return gzipSync(await buffer(archive));
}

const contentsOf = folder => readdirSync(folder).map(name => [name, readFileSync(join(folder, name), 'utf8')]);

it('builds the same bytes whole and in shards, which the daemon and the scorer then use', async () => {
  const cwd = scratchFolder({
    'rico.tar.gz': await archiveOf({
      ...screens,
      'traces/bad.json': '{"activity": {',
      'traces/._0.json': '\0',
      'traces/0.jpg': 'x',
      'traces/gestures.json': '{"0": [[0.5, 0.2]]}',
    }),
    'apps.csv': 'App Package Name,Play Store Name,Category\r\ncom.cook0,"Tasty, Quick",Food & Drink\r\n',
  });
  const build = (...flags) => fillip(['dataset', 'build', 'rico.tar.gz', 'apps.csv', ...flags], { cwd });
  const [whole] = await Promise.all([
    build('--out', 'whole'),
    ...['1/2', '2/2'].map(shard => build('--out', 'parts', '--shard', shard)),
  ]);
  await fillip(['dataset', 'merge', 'parts', '--out', 'merged'], { cwd });
  expect([whole.code, whole.stdout]).toEqual([
    0,
    expect.stringContaining('6 pairs from 6 screens, with 1 broken file'),
  ]);
  expect(whole.stderr).toContain('Skipped rico.tar.gz/traces/bad.json');
  const files = contentsOf(join(cwd, 'whole'));
  expect(contentsOf(join(cwd, 'merged'))).toEqual(files);
  expect(files.filter(([name]) => /^(?:train|test|val)/.test(name)).join()).toContain('the Tasty Quick app');
  expect(files.join()).toMatch(/\| people \|.*\| 6 \|/);

  const { messages } = JSON.parse(readFileSync(join(cwd, 'whole', 'test.jsonl'), 'utf8').split('\n')[0]);
  const server = await startModelServer(messages[2].content);
  const model = ['--model-url', server.url, '--model-name', 'm'];
  const scores = JSON.parse(
    (await fillip(['dataset', 'eval', 'whole', '--json', '--limit', '1', ...model], { cwd })).stdout,
  );
  expect([scores.model.exact, scores.rules.exact, scores.rules.accepted, scores.constant.accepted]).toEqual([
    1, 0, 1, 0,
  ]);
  expect(server.requests[0].body.messages).toEqual(messages.slice(0, 2));

  server.script(schemaResponse('Bibimbap'));
  const { filler } = testRuntime({
    modelUrl: server.url,
    modelName: 'm',
    modelMode: 'always',
    modelExamples: join(cwd, 'whole'),
  });
  await fillWith(filler, readScreen(rico('chef', field(0, 'Dish', ''))), {}, () => AbortSignal.timeout(30_000));
  expect(dishes.filter(dish => server.requests[1].prompt.includes(dish))).toHaveLength(3);
}, 120_000);

it('asks the configured model about empty fields, and counts its answers apart', async () => {
  const cwd = scratchFolder({ 'a.json': rico('cook', field(0, 'Recipe title', '')) });
  const server = await startModelServer(schemaResponse('Lentil soup'));
  const env = { FILLIP_MODEL_URL: server.url, FILLIP_MODEL_NAME: 'm' };
  const { stdout } = await fillip(['dataset', 'build', 'a.json', '--empty-fields', '--out', 'o', '--json'], {
    cwd,
    env,
  });
  expect(JSON.parse(stdout).origins).toEqual({ people: 0, apps: 0, rules: 0, model: 1 });
  expect(readFileSync(join(cwd, 'o', 'train.jsonl'), 'utf8')).toContain('Lentil soup');
}, 60_000);

it('keeps what an archive held before it breaks off', async () => {
  const noise = Object.fromEntries(dishes.map(dish => [`${dish}.jpg`, crypto.getRandomValues(Buffer.alloc(65_536))]));
  const bytes = await archiveOf({ ...screens, ...noise, ...noise });
  const path = join(scratchFolder({ 'cut.tgz': bytes.subarray(0, -20_000) }), 'cut.tgz');
  const items = [];
  for await (const item of archiveAt(path, 'cut.tgz').items(Boolean, () => {})) items.push(item.fault ?? 'screen');
  expect(items).toEqual([...dishes.map(() => 'screen'), expect.stringContaining('breaks off')]);
});

it('refuses shards that do not make a whole', () => {
  const folder = scratchFolder();
  const findings = { files: 0, broken: [], candidates: [], dropped: {}, sightings: {} };
  const first = writeShard(folder, { index: 1, count: 3 }, { seed: 0, inputs: 'a' }, findings);
  expect(() => mergeShards([folder])).toThrow('missing: 2, 3');
  expect(() => mergeShards([folder, first])).toThrow('are both shard 1');
  writeShard(folder, { index: 2, count: 3 }, { seed: 1, inputs: 'a' }, findings);
  expect(() => mergeShards([folder])).toThrow('differ in their seed');
});

it("overwrites no file of the user's, and writes none for an input without screens", async () => {
  expect(() => checkFolder(scratchFolder({ 'README.md': 'Mine' }))).toThrow('README.md exists');
  const cwd = scratchFolder({ 'notes.json': '[]' });
  const { code, stderr } = await fillip(['dataset', 'build', 'notes.json', '--out', 'out'], { cwd });
  expect([code, stderr, existsSync(join(cwd, 'out'))]).toEqual([2, expect.stringContaining('holds no screen'), false]);
}, 60_000);

it("reads the apps' details as a spreadsheet saves them, and names a missing column", () => {
  const folder = scratchFolder({
    'saved.csv': Buffer.from('\uFEFFApp Package Name;Play Store Name;Category\r\ncom.a;Café;Food\r\n', 'utf16le'),
    'other.csv': 'UI Number,App Package Name\n1,com.a\n',
  });
  expect(readAppDetails(join(folder, 'saved.csv'))).toEqual({ 'com.a': { name: 'Café', category: 'Food' } });
  expect(() => readAppDetails(join(folder, 'other.csv'))).toThrow('no column "Play Store Name"');
});
