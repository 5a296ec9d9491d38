// The way that a test takes through screens which a caller has sent.
import { expect, test } from 'vitest';
import { readScreen } from '../../src/screen/read-screen.js';
import { button, dump, node, text } from '../support/screens.js';
import { testRuntime } from '../support/sessions.js';
import { outline } from './rig.js';

const line = at => [40, 300 + at * 150, 1040, 420 + at * 150];
const link = (desc, at) => node('android.view.View', { desc, at: line(at), clickable: true, focusable: true });
const site = (title, ...links) => ({
  links,
  xml: dump(node('android.webkit.WebView', { text: title }, ...links.map(link))),
});
const crash = { type: 'crash', text: 'java.lang.NullPointerException' };

/** Each visit is a screen, and the links or events that follow on it. */
async function derived(...visits) {
  const { sessions } = testRuntime();
  const id = sessions.create({ app: { package: 'com.example.app' } });
  for (const [{ xml, links }, ...deeds] of visits) {
    await sessions.next(id, { screen: readScreen(xml) }, AbortSignal.timeout(20_000));
    const tapOn = name => ({ type: 'action', action: { type: 'tap', target: { bounds: line(links.indexOf(name)) } } });
    await sessions.report(
      id,
      deeds.map(deed => (typeof deed === 'string' ? tapOn(deed) : deed)),
    );
  }
  const { drafts, skipped } = await sessions.tests(id, {});
  return {
    skipped,
    ways: drafts.map(({ test }) =>
      outline(test)
        .slice(1)
        .map(step => /"(.*?)"/.exec(step)?.[1] ?? step),
    ),
  };
}

const menu = ['News', 'Reports', 'Edit'];
const [home, news] = [site('Start', ...menu), site('Latest news', ...menu, 'Archive')];

test("a link of a site's menu is taken from the front page", async () => {
  const { ways } = await derived([home, 'News'], [news, 'Reports'], [site('All reports', 'Print'), 'Print', crash]);
  expect(ways).toEqual([['Reports', 'Print']]);
});

test('a link that is about its own page is taken from there', async () => {
  const { ways } = await derived([home, 'News'], [news, 'Edit'], [site('Change Latest news', 'Print'), 'Print', crash]);
  expect(ways).toEqual([['News', 'Edit', 'Print']]);
});

const native = { links: ['Sync'], xml: dump(button('Sync', line(0))) };
const launcher = { links: [], xml: dump(text('Apps', line(0))).replaceAll('com.example.app', 'com.android.launcher3') };
const act = type => ({ type: 'action', action: { type } });

test('a crash that comes after a look at a spinner is due to the press before it', async () => {
  const spinner = { links: [], xml: dump(node('ProgressBar', { at: line(3) })) };
  expect((await derived([native, 'Sync'], [spinner, crash], [launcher])).ways).toEqual([['Sync']]);
});

test('a crash on Back, which leaves the app, has a test', async () => {
  const other = { links: [], xml: dump(text('All done', line(2), { id: 'com.example.app:id/done', clickable: true })) };
  const visits = [[launcher, act('launch')], [native, 'Sync'], [other, act('back'), crash], [launcher]];
  expect(await derived(...visits)).toEqual({ skipped: [], ways: [['Sync', 'press back']] });
});
