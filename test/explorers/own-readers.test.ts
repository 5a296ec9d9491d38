import { execFile } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { adviseApe } from '../../src/explorers/ape/files.js';
import { adviseFastbot } from '../../src/explorers/fastbot/files.js';
import { FormBook } from '../../src/explorers/rounds/form-book.js';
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

    for (const fieldKeys of [{}, { resourceId: '', labelAs: 'caption' }]) {
      const { script, cwd } = await advised(clubApp({}, fieldKeys), view => apeTree(view, 200), adviseApe);
      const { stdout } = await run('java', ['-Dfile.encoding=UTF-8', '-cp', `${classes}:${json}`, 'ReadFiles'], {
        cwd,
      });
      const [texts, clicks] = JSON.parse(stdout);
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
  });
});
