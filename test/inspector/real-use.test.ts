// The inspector over a working day: live runs, shared links, a daemon that restarts, and runs to compare.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadConfig } from '../../src/cli/config/load-config.js';
import { serveRuntime } from '../../src/cli/serving.js';
import { createApp, loadApp } from '../../src/simulator/data-app/load.js';
import { packagePath } from '../../src/support/data-files.js';
import { build, button, field, library, run } from '../diff/builds.js';
import { fillip } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { explore, scripted, testRuntime } from '../support/sessions.js';
import { describeInChromium, details, linkTo, selected, serve, tab, textOf } from './browser.js';

const toasts = count => Array.from({ length: count }, () => ({ type: 'toast', text: 'Saved' }));
const main = page => page.getByRole('main');
const appOf = screens => createApp({ version: 1, package: 'com.example.notes', name: 'Notes', screens });

async function pursue(runtime, app, goal) {
  const session = { goal, app: { package: app.packageName } };
  const { id, follow } = await explore(app, { runtime, session, until: ({ verdict }) => verdict });
  await follow();
  return id;
}

/** It forgets each note that it is given. */
const forgetful = () =>
  appOf({
    home: { title: 'Notes', widgets: [button('New note', { go: 'edit' })] },
    edit: { title: 'New note', widgets: [field('Title'), button('Save', { submit: true, back: true })] },
  });

describeInChromium('the inspector in use', open => {
  test('leaves the timeline where it was scrolled to as steps come, and follows again when asked', async () => {
    const runtime = testRuntime();
    const { id } = scripted({}, runtime);
    await runtime.sessions.report(id, toasts(80));
    const page = await open(linkTo(await serve(runtime), `/sessions/${id}`));
    const list = page.getByRole('listbox');
    const scrollTop = () => list.evaluate(({ scrollTop }) => scrollTop);
    await textOf(selected(page)).toMatch(/^80/);
    await runtime.sessions.report(id, toasts(30));
    await textOf(selected(page)).toMatch(/^110/);

    await list.evaluate(element => (element.scrollTop = 500));
    await runtime.sessions.report(id, toasts(1));
    await textOf(details(page).getByRole('heading')).toMatch(/^111/);
    await page.setViewportSize({ width: 1360, height: 700 });
    await runtime.sessions.report(id, toasts(1));
    await textOf(details(page).getByRole('heading')).toMatch(/^112/);
    expect(await scrollTop()).toBe(500);

    await page.getByRole('button', { name: 'Follow' }).click();
    await runtime.sessions.report(id, toasts(30));
    await textOf(selected(page)).toMatch(/^142/);
  });

  test("tells an app's sessions apart, and shows a goal's requirements with their evidence", async () => {
    const runtime = testRuntime();
    const reached = await pursue(runtime, loadApp('todo'), 'add a task called Milk');
    const unconfirmed = await pursue(runtime, forgetful(), 'add a note called Tea');
    const monkey = scripted({ explorer: 'monkey', device: 'emulator-5556' }, runtime);
    await monkey.report({ type: 'crash', text: 'java.lang.Error' });
    const page = await open(linkTo(await serve(runtime)));
    const row = id => page.getByRole('row', { name: id });
    await textOf(row(reached)).toMatch(/^add a task called Milk.*Goal reached/);
    await textOf(row(unconfirmed)).toMatch(/^add a note called Tea.*Goal unconfirmed/);
    await textOf(row(monkey.id)).toMatch(/^Explored by monkey.*1 crashemulator-5556/);

    await page.getByLabel('Filter sessions').fill('milk reached');
    await page.getByRole('table').getByRole('link').click();
    await page.getByRole('button', { name: 'Goal reached' }).click();
    await textOf(page.getByRole('list', { name: 'Requirements' })).toMatch(/^add a task called MilkMet.*shows "Milk"/);
    await page.goto(page.url().replace(/#.*/, `#/sessions/${unconfirmed}?tab=goal`));
    await textOf(details(page)).toMatch(/Goal unconfirmed at step \d+.*nothing on the screen confirms.*TeaNot met/);
    await runtime.sessions.report(unconfirmed, [{ type: 'goal', text: 'open the note' }]);
    await textOf(details(page)).toMatch(/Not metopen the noteIt has not ended/);
  });

  test('shows live the steps that another process records in its data folder', async () => {
    const dataDir = scratchFolder();
    const page = await open(linkTo(await serve(testRuntime({ dataDir }))));
    await textOf(page.getByRole('status')).toBe('Live');
    await textOf(main(page)).toContain('no sessions yet');
    // A second connection to the store is all that the daemon knows of another process.
    const session = scripted({}, testRuntime({ dataDir }));
    await session.report({ type: 'toast', text: 'one' });
    await page.getByRole('row', { name: session.id }).getByRole('link').click();
    await textOf(selected(page)).toContain('one');
    await session.report({ type: 'crash', text: 'two' });
    await textOf(selected(page)).toContain('two');
    await textOf(main(page)).toContain('1 crash');
  });

  test('names the step and the tabs in its address, and says when there is no such step', async () => {
    const runtime = testRuntime();
    const { id } = scripted({}, runtime);
    await runtime.sessions.report(id, toasts(3));
    const daemon = await serve(runtime);
    const page = await open(linkTo(daemon, `/sessions/${id}`));
    await tab(page, 'Forms');
    await tab(page, 'Map');
    const route = `/sessions/${id}/3?view=map&tab=forms`;
    await expect.poll(() => page.url()).toBe(`${daemon.url}/#${route}`);

    await runtime.sessions.report(id, toasts(1));
    await page.reload();
    await textOf(selected(page)).toMatch(/^4/);
    const other = await open(linkTo(daemon, route));
    await textOf(selected(other)).toMatch(/^3/);
    expect(await other.getByRole('tab', { selected: true }).allInnerTexts()).toEqual(['Map', 'Forms']);

    for (const step of ['9999', '0', 'last']) {
      await other.goto(`${daemon.url}/#/sessions/${id}/${step}`);
      await textOf(other.getByRole('alert')).toBe(`There is no step ${step}. This session has 4 steps.`);
    }
    await other.getByRole('button', { name: 'Go to the last step' }).click();
    await textOf(selected(other)).toMatch(/^4/);
  });

  test('loads by itself the screens and cells that failed while the daemon was down', async () => {
    const runtime = testRuntime();
    const id = await run(runtime, build());
    const first = await serve(runtime, { token: 'lasting' });
    const [page, list] = [await open(linkTo(first, `/sessions/${id}/1`)), await open(`${first.url}/#/playground`)];
    await textOf(page.getByRole('img', { name: /^Before/ })).toContain('Library');
    await list.route('**/summary', route => route.abort());
    await list.goto(linkTo(first));
    await textOf(list.getByRole('row', { name: id })).toContain('Not loaded');

    await first.close();
    await list.unrouteAll();
    await page.getByRole('option', { name: /Type City/ }).click();
    await textOf(page.getByRole('figure').first()).toContain('The daemon does not answer');
    await serve(runtime, { token: 'lasting', port: Number(new URL(first.url).port) });
    await textOf(page.getByRole('img', { name: 'Before: Profile' })).toContain('City');
    await textOf(list.getByRole('row', { name: id })).toMatch(/1 form passed.*\d screens/);
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  });

  test('reads a file anew each time that it is opened in the playground, and keeps it meanwhile', async () => {
    const page = await open(linkTo(await serve(testRuntime()), '/playground'));
    const [path, xml] = [join(scratchFolder(), 'dump.xml'), readFileSync(packagePath('examples/sign-up.xml'), 'utf8')];
    const openFile = async () => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Open a dump').click()]);
      await chooser.setFiles(path);
    };
    writeFileSync(path, xml);
    await openFile();
    const value = page.getByRole('article', { name: 'Email' }).locator('p code');
    const first = await value.textContent();
    writeFileSync(path, xml.replaceAll('Email', 'Postcode'));
    await page.getByRole('button', { name: 'Other values' }).click();
    await textOf(value).not.toBe(first);
    await openFile();
    await textOf(page.getByRole('article').first()).toContain('Postcode');
  });

  test('offers for a form that is stuck on a code a setting that loads', async () => {
    const runtime = testRuntime();
    const code = {
      type: 'code',
      id: 'code',
      length: 6,
      label: 'Enter the code that we texted you',
      wrong: 'Wrong code',
    };
    const app = appOf({ verify: { title: 'Verify', widgets: [code, button('Verify', { submit: true })] } });
    const { id, follow } = await explore(app, { runtime });
    await follow();
    const link = linkTo(await serve(runtime), `/sessions/${id}?tab=forms`);
    const page = await open(link, { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.getByRole('button', { name: 'Copy the setting' }).click();
    await textOf(page.getByRole('button', { name: 'Copy the setting' })).toBe('Copied');
    const config = join(scratchFolder(), 'fillip.yaml');
    writeFileSync(config, await page.evaluate(() => navigator.clipboard.readText()));
    expect(loadConfig({ config }, {}).codeCommand).toBe('…');
  });

  test('runs the demo from the empty page, and lists that of `fillip demo --data-dir`', async () => {
    const dataDir = scratchFolder();
    const runtime = testRuntime({ dataDir });
    const daemon = await serveRuntime(loadConfig({ port: '0', logLevel: 'silent' }, {}, false), runtime);
    onTestFinished(() => daemon.close());
    const page = await open(linkTo(daemon));
    await page.getByRole('button', { name: 'Run the demo' }).click();
    const { stdout } = await fillip(['demo', '--data-dir', dataDir, '--json']);
    await textOf(main(page)).toMatch(/Goal reached.*search for a backpack/);

    await page.getByRole('link', { name: 'Sessions' }).click();
    await page
      .getByRole('row', { name: JSON.parse(stdout).session })
      .getByRole('link')
      .click();
    await textOf(page.getByRole('img', { name: /^Before/ })).toContain('backpack');
    // Later runs on the shop of `fillip simulate` learn nothing from it.
    expect([runtime.store.knows('com.example.shop'), runtime.store.ownersSessions(9)]).toEqual([false, []]);
  });

  test("compares two runs by keyboard, with an app's markup as text", async () => {
    const runtime = testRuntime();
    const markup = 'java.lang.Error: <img src=x onerror=alert(1)>';
    const a = await run(runtime, build());
    const b = await run(runtime, build({ links: { About: { crash: markup }, Offers: { go: 'offers' } } }));
    const daemon = await serve(runtime);
    const page = await open(linkTo(daemon, `/sessions/${b}`));
    await page.getByRole('link', { name: 'Compare' }).press('Enter');
    await textOf(page.getByRole('region', { name: 'Changes' })).toContain('B has 1 new crash.');
    expect(page.url()).toBe(`${daemon.url}/#/diff/${a}/${b}`);
    await textOf(page.getByRole('region', { name: 'New crashes' })).toContain(markup);
    expect(await page.locator('img').count()).toBe(0);

    await page.getByRole('link', { name: 'Swap' }).focus();
    for (const key of ['Tab', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
    await textOf(page.getByRole('img', { name: 'In B' })).toMatch(/^OffersTerms/);
    await page.getByRole('link', { name: /^step/ }).last().press('Enter');
    await textOf(page.getByRole('img', { name: 'Before: Offers' })).toContain('Terms');

    const stranger = scripted({ app: { package: 'com.example.other' } }, runtime);
    await stranger.report({ type: 'toast', text: 'Hello' });
    await page.goto(`${daemon.url}/#/diff/${a}/${stranger.id}`);
    await textOf(page.getByRole('alert')).toContain(`is of ${library}`);
  });
});
