import { execFile } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { adviseApe } from '../../src/explorers/ape/files.js';
import { adviseFastbot } from '../../src/explorers/fastbot/files.js';
import { noBlocks } from '../../src/explorers/rounds/block-list.js';
import { FormBook } from '../../src/explorers/rounds/form-book.js';
import { riskyWords } from '../../src/explorers/rounds/risky-words.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { Phone } from '../../src/simulator/phone.js';
import { describeWithCheckout } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';
import { apeTree, fastbotTree } from '../support/stock-explorers.js';
import { club, clubApp } from './club.js';

const run = promisify(execFile);
const activity = `${club}.JoinActivity`;
const awkward = 'O\'Neil "Jr" C:\\new Zoë 李 😀';

/** A folder with the tree of the club's form, and the files that Fillip writes for it. */
async function advised(app, treeOf, advise) {
  const phone = new Phone({ apps: [app] });
  await phone.launch(club);
  const dump = treeOf(await phone.windows.view());
  const book = new FormBook(club, 1);
  await book.study([{ dump, screen: readScreen(dump), activity, action: undefined }], async () => []);
  const [script] = book.scripts();
  script.fields[1].text = awkward;
  const files = Object.entries(advise([script], () => '')).map(([path, text]) => [posix.basename(path), text]);
  return { script, cwd: scratchFolder({ 'tree.xml': dump, ...Object.fromEntries(files) }) };
}

const captions = [
  'LOG OUT',
  'Delete account…',
  'Konto löschen',
  'Send code',
  'Payment methods',
  "Kim's Club",
  'Continue',
  'Rules',
];

/** The same for a screen with risky controls. "Continue" is held by the screen, and "Kim's Club" is denied. */
async function blocked(treeOf, advise) {
  const widgets = [
    { type: 'text', text: 'Your card will be charged $12.49.' },
    ...captions.map(text => ({ type: 'button', text })),
  ];
  const phone = new Phone({ apps: [clubApp({ title: 'Review and pay', widgets })] });
  await phone.launch(club);
  const dump = treeOf(await phone.windows.view());
  const [screen, deny] = [readScreen(dump), ["kim's club"]];
  const book = new FormBook(club, 1, undefined, { deny });
  await book.study([{ dump, screen, activity, action: undefined }], async () => []);
  const folderFor = blocks => {
    const files = Object.entries(advise([], () => '', false, { ...noBlocks, ...blocks }));
    return scratchFolder({
      'tree.xml': dump,
      ...Object.fromEntries(files.map(([path, text]) => [posix.basename(path), text])),
    });
  };
  return {
    screen,
    unseen: folderFor({ deny, words: riskyWords(['de-DE'], []) }),
    seen: folderFor({ controls: book.blockList.controls }),
  };
}

describeWithCheckout('APE_HOME', "Ape's own readers", home => {
  it('find in our files the widgets and texts that were meant', { timeout: 300_000 }, async () => {
    // Android's org.json, which Debian has as libandroid-json-java.
    const json = process.env.ANDROID_JSON_JAR ?? '/usr/share/java/com.android.json.jar';
    const classes = scratchFolder();
    const program = join(import.meta.dirname, 'programs/ReadFiles.java');
    // Ape's logger would bring in the rest of Ape, and with it Android.
    const logger = `package com.android.commands.monkey.ape.utils;
      public class Logger {
        public static void println(Object message) {}
        public static void wprintln(Object message) {}
        public static void format(String format, Object... values) {}
      }`;
    const stub = join(scratchFolder({ 'Logger.java': logger }), 'Logger.java');
    await run('javac', ['-cp', json, '-sourcepath', join(home, 'src'), '-d', classes, program, stub]);

    // Android's XPath has none of the desktop's limits on the length of an expression.
    const unlimited = ['Op', 'Grp']
      .map(what => `-Djdk.xml.xpathExpr${what}Limit=0`)
      .concat('-Djdk.xml.xpathTotalOpLimit=0');
    const read = async cwd => {
      const args = ['-Dfile.encoding=UTF-8', ...unlimited, '-cp', `${classes}:${json}`, 'ReadFiles'];
      return JSON.parse((await run('java', args, { cwd })).stdout);
    };

    const { screen, unseen, seen } = await blocked(view => apeTree(view, 200), adviseApe);
    const disabledBy = async cwd => {
      const texts = (await read(cwd))[0].flatMap(([places]) => places.map(at => screen.widgets[at].text));
      return captions.filter(caption => texts.includes(caption));
    };
    expect(await disabledBy(unseen)).toEqual(['LOG OUT', 'Delete account…', 'Konto löschen', "Kim's Club"]);
    expect(await disabledBy(seen)).toEqual(expect.arrayContaining(['LOG OUT', "Kim's Club", 'Continue']));
    expect(await disabledBy(seen)).not.toContain('Rules');

    for (const fieldKeys of [{}, { resourceId: '', labelAs: 'caption' }]) {
      const { script, cwd } = await advised(clubApp({}, fieldKeys), view => apeTree(view, 200), adviseApe);
      const [texts, clicks] = await read(cwd);
      const typing = script.fields.map(({ widget, text }) => [[widget.index], text]);
      expect(texts.slice(-2)).toEqual(typing);
      expect(clicks).toEqual([[[script.ticks[0].index], null], ...typing, [[script.submit.index], null]]);
    }
  });
});

describeWithCheckout('FASTBOT_HOME', "Fastbot's own reader", home => {
  it('finds in our files the widgets and texts that were meant', { timeout: 600_000 }, async () => {
    const native = scratchFolder();
    cpSync(join(home, 'native'), native, { recursive: true });
    // As it stands, GCC takes this call for the member of the same name.
    const json = join(native, 'thirdpart/json/json.hpp');
    writeFileSync(json, readFileSync(json, 'utf8').replace('f = strtof(', 'f = std::strtof('));
    const program = join(native, 'read-files');
    const folders = ['.', 'agent', 'desc', 'desc/reuse', 'events', 'model', 'thirdpart/json', 'thirdpart/tinyxml2'];
    const sources = ['Base', 'events/Preference', 'thirdpart/tinyxml2/tinyxml2'].concat(
      ['Action', 'DeviceOperateWrapper', 'Element', 'Node'].map(name => `desc/${name}`),
    );
    await run('g++', [
      ...['-std=c++14', '-w', '-include', 'memory', '-include', 'functional', '-include', 'cstring'],
      // Only what the program calls has to link.
      ...['-ffunction-sections', '-fdata-sections', '-Wl,--gc-sections'],
      ...folders.map(folder => `-I${join(native, folder)}`),
      // As one unit, which reads the large headers once.
      ...sources.flatMap(source => ['-include', join(native, `${source}.cpp`)]),
      ...[join(import.meta.dirname, 'programs/read-files.cpp'), '-o', program],
    ]);

    const { script, cwd } = await advised(clubApp(), fastbotTree, adviseFastbot);
    const { stderr } = await run(program, [activity, '4'], { cwd, maxBuffer: 2 ** 26 });
    const at = ({ bounds: [left, top] }) => `${left},${top} `;
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringMatching(`^${at(script.ticks[0])}.`),
      ...script.fields.map(({ widget, text }) => at(widget) + text),
      expect.stringMatching(`^${at(script.submit)}.`),
    ]);

    const { seen } = await blocked(fastbotTree, adviseFastbot);
    const left = (await run(program, [activity, '0'], { cwd: seen, maxBuffer: 2 ** 26 })).stderr.split('\n');
    expect(left).toContain('Rules');
    expect(left.filter(text => ['LOG OUT', 'Continue'].includes(text))).toEqual([]);
    // Why Fillip is sparing with this list.
    expect(left).toContain('moves a tap that is on no blocked widget');
  });
});
