import { spawnSync } from 'node:child_process';
import { closeSync, lstatSync, openSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sessionReport } from '../../src/cli/commands/report.js';
import { inspectorHtml } from '../../src/daemon/inspector/html.js';
import { junitReport } from '../../src/replay/junit.js';
import { loadApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { checkOutput, writeOutput } from '../../src/support/output-files.js';
import { record } from '../replay/rig.js';
import { fillip, nodeArguments } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { testRuntime } from '../support/sessions.js';

const failing =
  'version: 1\nname: T\napp: com.example.todo\nsteps:\n  - launch: { clear: true }\n  - present: Nowhere\n';
/** How the first release began its JUnit reports. */
const releasedJUnit = '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="fillip" tests="1" failures="0"';
const modeOf = path => statSync(path).mode & 0o777;

describe('a path that the user names', () => {
  const write = (path, force = false) => writeOutput(path, 'new', junitReport, force);

  it.each([
    ['an empty file', ''],
    ['a report of the first release', releasedJUnit],
  ])('may hold %s, which then is private', (_, content) => {
    const folder = scratchFolder({ a: content });
    write(join(folder, 'a'));
    expect([readFileSync(join(folder, 'a'), 'utf8'), modeOf(join(folder, 'a'))]).toEqual(['new', 0o600]);
    expect(readdirSync(folder)).toEqual(['a']);
  });

  it.each([
    ['notes', 'my notes'],
    ["another tool's report", releasedJUnit.replace('fillip', 'jest tests')],
    ['a text that quotes a report', `See:\n${releasedJUnit}`],
    ["another kind of Fillip's files", failing],
  ])('is kept if it holds %s, also behind a link, unless forced', (_, content) => {
    const folder = scratchFolder({ a: content });
    const [file, link] = [join(folder, 'a'), join(folder, 'link')];
    symlinkSync(file, link);
    for (const path of [file, link]) expect(() => write(path)).toThrow('is not a JUnit report that Fillip wrote');
    expect(readFileSync(file, 'utf8')).toBe(content);
    write(link, true);
    expect([readFileSync(file, 'utf8'), lstatSync(link).isSymbolicLink()]).toEqual(['new', true]);
  });

  it('is refused beforehand if it cannot be written, even when forced', () => {
    const folder = scratchFolder({ a: 'x' });
    const check = path => () => checkOutput(path, junitReport, true);
    expect(check(folder)).toThrow('it names a folder');
    expect(check(`${folder}/new/`)).toThrow('it names a folder');
    expect(check(`${folder}/a/b/c.xml`)).toThrow('a part of the path is a file');
  });

  it('is kept if it is a link that leads nowhere, and may be /dev/null', () => {
    const link = join(scratchFolder(), 'link');
    symlinkSync('missing', link);
    expect(() => write(link)).toThrow('exists');
    write('/dev/null');
    expect(statSync('/dev/null').isCharacterDevice()).toBe(true);
  });

  it('is no report if it is only a page about Fillip, or the inspector', () => {
    for (const page of ['<!doctype html>\n<title>Fillip</title>', inspectorHtml()])
      expect(sessionReport.isReplaceable(page)).toBe(false);
  });
});

describe('a command', () => {
  async function prepare(files) {
    const phone = new Phone({ apps: [loadApp('todo')] });
    const virtual = await VirtualDevice.start(phone);
    onTestFinished(() => virtual.close());
    const cwd = scratchFolder({ 't.yaml': failing, ...files });
    const onDevice = (...args) =>
      fillip([...args, '--device', `tcp://${virtual.serial}`, '--timeout-ms', '1'], { cwd });
    return { phone, cwd, onDevice };
  }

  it.each([
    [['replay', 't.yaml', '--junit', 'mine'], 'mine'],
    [['replay', 't.yaml', '--out', '.'], '1-t.xml'],
    [['export', 't.yaml', '--verify', '--format', 'webdriverio', '--out', '.'], 't.mjs'],
    [['generate', 'add a task', '--app', 'com.example.todo', '--out', 'mine'], 'mine'],
  ])(
    '%j refuses before it touches the device',
    async (args, name) => {
      const { phone, cwd, onDevice } = await prepare({ [name]: 'Mine' });
      const { code, stderr } = await onDevice(...args);
      expect([code, stderr, phone.shellHistory]).toEqual([2, expect.stringContaining('--force'), []]);
      expect(readFileSync(join(cwd, name), 'utf8')).toBe('Mine');
    },
    60_000,
  );

  it.each([
    [['demo', '--report', 'mine'], 'mine'],
    [['dataset', 'build', '.', '--shard', '1/2', '--out', '.'], 'shard-1-of-2.json'],
  ])(
    '%j refuses before it starts',
    async (args, name) => {
      const { code, stdout, stderr } = await fillip(args, { cwd: scratchFolder({ [name]: 'Mine' }) });
      expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining('--force')]);
    },
    60_000,
  );

  it('replay replaces its own report and evidence, which are private', async () => {
    const { cwd, onDevice } = await prepare({ 'r.xml': 'Mine' });
    expect((await onDevice('replay', 't.yaml', '--junit', 'r.xml', '--force')).code).toBe(1);
    const again = await onDevice('replay', 't.yaml', '--junit', 'r.xml');
    expect([again.code, again.stdout.match(/Saved/g).length]).toEqual([1, 2]);
    const names = ['r.xml', 'fillip-results/1-t.png', 'fillip-results/1-t.xml'];
    expect(names.map(name => modeOf(join(cwd, name)))).toEqual([0o600, 0o600, 0o600]);
  }, 60_000);

  it('report replaces its own page alone, and adds to a log that is its standard output', async () => {
    const cwd = scratchFolder({ 'mine.html': '<!doctype html>Mine', log: 'Earlier\n' });
    const { id } = await record(loadApp('todo'), [], { runtime: testRuntime({ dataDir: cwd }) });
    const report = async (...flags) => (await fillip(['report', id, '--out', 'mine.html', ...flags], { cwd })).code;
    expect([await report(), await report('--force'), await report()]).toEqual([2, 0, 0]);
    expect(modeOf(join(cwd, 'mine.html'))).toBe(0o600);

    const args = ['report', id, '--out', '/dev/stdout', '--data-dir', cwd];
    expect((await fillip(args, { cwd })).stdout).toMatch(/^<!doctype html>[^]*<\/html>\n/);
    const log = openSync(join(cwd, 'log'), 'a');
    spawnSync(process.execPath, nodeArguments(args), { cwd, stdio: ['ignore', log, 'ignore'] });
    closeSync(log);
    expect(readFileSync(join(cwd, 'log'), 'utf8')).toMatch(/^Earlier\n<!doctype html>/);
  }, 60_000);
});
