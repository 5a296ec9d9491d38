import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { runKills } from '../../bench/stress/kills.js';
import { lockFolder } from '../../src/store/folder-lock.js';
import { packagePath } from '../../src/support/data-files.js';
import { fillip, start } from '../support/cli.js';
import { call } from '../support/daemon.js';
import { describeUnless, hasProgram } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';
import { form } from '../support/screens.js';

const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const serve = ['serve', '--port', '0', '--json'];

async function startServing(cwd) {
  const { child, exited } = start(serve, { cwd });
  const log = text(child.stderr);
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited.then(() => [])]);
  if (!line) throw new Error(await log);
  return { child, exited, log, url: JSON.parse(line).url };
}

test('no answered step is lost when a busy daemon is killed, and its lock dies with it', async () => {
  const folder = scratchFolder();
  const args = ['--import', tsx, packagePath('src/cli/main.ts'), ...serve, '--data-dir', folder];
  const result = await runKills(args, folder, 2);
  expect(result).toMatchObject({ lostSteps: 0, failures: 0, integrity: 'ok' });
  expect(result.answeredSteps).toBeGreaterThanOrEqual(2);
});

test('a second daemon on a folder is refused until the first has let go', async () => {
  const cwd = scratchFolder();
  const unlock = lockFolder(cwd);
  expect(await fillip(serve, { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(`Another Fillip daemon \\(process ${process.pid}\\) is using [^]*--data-dir`),
  });
  unlock();
  lockFolder(cwd)();
});

describeUnless(!hasProgram('prlimit', '--version') && 'prlimit is not on PATH', 'a full disk', () => {
  test('stops sessions but not fills, is logged once, and loses nothing', async () => {
    const cwd = scratchFolder();
    const { child, exited, log, url } = await startServing(cwd);
    const limitFiles = size => execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${size}:`]);
    const login = form('Email', 'Password', { button: 'Sign in' });
    const { id } = (await call('POST', `${url}/v1/sessions`)).body;
    const next = () => call('POST', `${url}/v1/sessions/${id}/next`, login);
    await next();

    limitFiles(1);
    const refusal = { status: 503, body: { code: 'store-unwritable', remedy: expect.stringContaining('free space') } };
    expect([await next(), await next(), await call('POST', `${url}/v1/sessions`)]).toMatchObject(
      Array(3).fill(refusal),
    );
    expect((await call('POST', `${url}/v1/fill`, login)).status).toBe(200);
    expect((await call('GET', `${url}/v1/sessions/${id}`)).body.steps).toHaveLength(1);

    limitFiles('unlimited');
    expect((await next()).body).toMatchObject({ step: 2, action: { type: 'type', target: { label: 'Password' } } });
    expect(() => lockFolder(cwd)).toThrow(`process ${child.pid}`);
    child.kill();
    expect(await exited).toEqual([0, null]);
    expect((await log).match(/Cannot write to the store/g)).toHaveLength(1);
  });
});

test('a log that cannot be written does not end the process', async () => {
  const unwritable = openSync(packagePath('package.json'), 'r');
  const script = `(await import('${pathToFileURL(packagePath('src/daemon/log.ts'))}')).createLog('info').error('lost')`;
  const child = spawn(process.execPath, ['--import', tsx, '--input-type=module', '-e', script], {
    stdio: ['ignore', 'ignore', unwritable],
  });
  closeSync(unwritable);
  expect(await once(child, 'exit')).toEqual([0, null]);
});
