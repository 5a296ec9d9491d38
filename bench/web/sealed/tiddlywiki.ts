import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { unpackNpmPackage } from '../hosting/packages.js';
import { loopback, run, startService } from '../hosting/processes.js';
import { whenChanged } from '../hosting/watchers.js';
import { sealedApp, type SealedForm } from './sealed-app.js';

const version = '5.4.1';

export type Tiddler = Partial<Record<'title' | 'text' | 'tags' | 'modified' | 'draft.of' | 'shop', string>>;

const list = { title: 'Shopping list', text: 'Bread, lentils and soap.' };
const seed: Tiddler[] = [
  list,
  { title: '$:/DefaultTiddlers', text: '[[Shopping list]]' },
  // The page then sends each change to the server at once, and not a second later.
  { title: '$:/config/SyncThrottleInterval', text: '1' },
];

const program = (tools: string): string => join(tools, `tiddlywiki@${version}`, 'tiddlywiki.js');

async function synced(page: Page): Promise<void> {
  await page
    .waitForFunction('!window.$tw?.syncer?.isDirty()', undefined, { timeout: 3000, polling: 50 })
    .catch(() => undefined);
}

/** The server leaves system tiddlers out of its list, so a setting is asked for by its title. */
export async function savedSetting(page: Page, origin: string, title: string): Promise<string | undefined> {
  await synced(page);
  const response = await fetch(`${origin}/recipes/default/tiddlers/${encodeURIComponent(title)}`);
  return response.ok ? ((await response.json()) as Tiddler).text : undefined;
}

/** What the server has stored, drafts apart, once the page has sent what it has. */
export async function savedTiddlers(page: Page, origin: string): Promise<Tiddler[]> {
  await synced(page);
  const response = await fetch(`${origin}/recipes/default/tiddlers.json?exclude=bag`);
  const tiddlers = (await response.json()) as Tiddler[];
  return tiddlers.filter(tiddler => tiddler['draft.of'] === undefined);
}

async function store(origin: string, tiddler: Tiddler & { title: string }): Promise<void> {
  const response = await fetch(`${origin}/recipes/default/tiddlers/${encodeURIComponent(tiddler.title)}`, {
    method: 'PUT',
    headers: { 'X-Requested-With': 'TiddlyWiki' },
    body: JSON.stringify(tiddler),
  });
  if (!response.ok) throw new Error(`The wiki answered ${response.status}.`);
}

/** An editor has no address of its own. It is how the wiki shows a draft, so the rig stores one and opens that. */
function editor(name: string, { title, text }: typeof list, exists: boolean): SealedForm {
  const draft = { title: `Draft of '${title}'`, text, 'draft.of': title, 'draft.title': title };
  return {
    name,
    path: `/#${encodeURIComponent(draft.title)}`,
    group: 'free-text',
    category: 'comment',
    anchor: '.tc-tiddler-edit-frame input',
    async prepare({ origin }) {
      if (exists) await store(origin, { title, text });
      await store(origin, draft);
    },
    watch:
      ({ origin }) =>
      page =>
        whenChanged(async () =>
          (await savedTiddlers(page, origin))
            // Saving the draft as it came is no pass.
            .filter(saved => saved.title !== title || (saved.text ?? '') !== text || saved.tags)
            .map(saved => [saved.title, saved.text, saved.tags, saved.modified]),
        )(page),
  };
}

export const tiddlyWiki = sealedApp({
  name: 'tiddlywiki',
  version,
  install: tools => unpackNpmPackage(tools, `tiddlywiki@${version}`),
  recipe: JSON.stringify(seed),
  async build(tools, cwd) {
    await run(process.execPath, [program(tools), 'wiki', '--init', 'server'], { cwd });
    await mkdir(join(cwd, 'wiki/tiddlers'), { recursive: true });
    for (const [index, { title = '', text = '' }] of seed.entries())
      await writeFile(join(cwd, `wiki/tiddlers/${index}.tid`), `title: ${title}\n\n${text}`);
  },
  serve: ({ tools, scratch }, port) =>
    startService(process.execPath, [program(tools), 'wiki', '--listen', `host=${loopback}`, `port=${port}`], port, {
      cwd: scratch,
    }),
  // Notes are one screen and their editors another. Each of the wiki's own panels, and each tab of one, is a screen.
  screenOf: page =>
    page.evaluate<string>(`(() => {
      const frame = [...document.querySelectorAll('.tc-tiddler-frame')].find(each => each.getBoundingClientRect().bottom > 100);
      if (!frame) return 'empty';
      if (frame.matches('.tc-tiddler-edit-frame')) return 'editor';
      const title = frame.dataset.tiddlerTitle;
      if (!title.startsWith('$:/') || !$tw.wiki.isShadowTiddler(title)) return 'note';
      return [title, frame.querySelector('.tc-tab-selected')?.textContent].join(' ');
    })()`),
  forms: [editor('New tiddler', { title: 'New Tiddler', text: '' }, false), editor('Edit tiddler', list, true)],
});
