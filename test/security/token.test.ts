// The daemon's token, with the daemon and each client in a process of its own, and nothing set but HOME.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Client } from '../../src/client/client.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { packagePath } from '../../src/support/data-files.js';
import { lacksPython, run, start } from '../client/programs.js';
import { field, formApp } from '../simulator/helpers.js';
import { fillip, fillipServe } from '../support/cli.js';
import { call } from '../support/daemon.js';
import { headerFileOf, homeOfOwnDaemons, strangerWithStaleToken, tokenIn } from '../support/home.js';
import { describeUnless, hasProgram } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';
import { form } from '../support/screens.js';

const password = 'zqx-Secret-41';
const signIn = form({ text: 'Password', password: true }, { button: 'Sign in' });
const modeOf = path => statSync(path).mode & 0o777;
const portOf = url => ['--port', new URL(url).port];

const serve = (home, args = [], cwd = scratchFolder()) =>
  fillipServe(args, { cwd, env: { ...home, FILLIP_VALUE_PASSWORD: password, FILLIP_LOG_LEVEL: 'debug' } });

function liveIn(home) {
  for (const [name, value] of Object.entries({ ...home, FILLIP_TOKEN: '' })) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test('only the owner can read the token, no log holds it, and it goes with the daemon', async () => {
  const home = homeOfOwnDaemons();
  const { url, inspector, log, stop } = await serve(home);
  const [folder, token] = [join(home.HOME, '.fillip'), tokenIn(home, url)];
  expect(token).toMatch(/^[\da-f]{48}$/);
  expect([folder, headerFileOf(home, url), fileURLToPath(inspector)].map(modeOf)).toEqual([0o700, 0o600, 0o600]);
  expect(readFileSync(fileURLToPath(inspector), 'utf8')).toContain(`${url}/#token=${token}`);
  expect(inspector).not.toContain(token);
  for (const path of ['/', '/v1/health?challenge=a', '/v1/openapi.json'])
    expect(await (await fetch(url + path)).text()).not.toContain(token);

  await stop();
  expect(await log).not.toContain(token);
  expect(readdirSync(folder)).toEqual([]);
});

test('a token that the user set is written nowhere, and every call needs it', async () => {
  const [home, token] = [homeOfOwnDaemons(), 'a-token-that-is-long-enough'];
  const { url, inspector } = await serve({ ...home, FILLIP_TOKEN: token });
  expect([readdirSync(home.HOME), inspector]).toEqual([[], url]);
  expect((await call('POST', `${url}/v1/fill`, signIn)).status).toBe(401);
  expect((await new Client({ url, token }).fill(signIn)).fields[0].value).toBe(password);
});

test('a daemon that cannot write its token says so, and gives nobody the password', async () => {
  const home = homeOfOwnDaemons();
  writeFileSync(join(home.HOME, '.fillip'), '');
  const { url, log, stop } = await serve(home);
  liveIn(home);
  expect((await new Client({ url }).fill(signIn)).fields[0].source).toBe('rules');
  await stop();
  expect(await log).toContain('FILLIP_RUNTIME_DIR');
});

test("the TypeScript client finds the token, also after a restart, and sends it to no other's server", async () => {
  const home = homeOfOwnDaemons();
  const first = await serve(home);
  liveIn(home);
  const client = new Client({ url: first.url.replace('127.0.0.1', 'localhost') });
  const { fields, withheld } = await client.fill(signIn);
  expect([fields[0].value, withheld]).toEqual([password, undefined]);

  const token = tokenIn(home, first.url);
  await first.stop('SIGKILL');
  const { url } = await serve(home, portOf(first.url));
  expect((await client.fill(signIn)).fields[0].value).toBe(password);
  await expect(new Client({ url, token }).fill(signIn)).rejects.toMatchObject({ code: 'unauthorized' });

  const stranger = await strangerWithStaleToken(home, url);
  await new Client({ url: stranger.url }).health();
  expect(stranger.authorizations).toEqual([undefined, undefined]);
});

test("fillip explore joins its owner's daemon, and gives another user's no value", async () => {
  const home = homeOfOwnDaemons();
  const { url } = await serve(home);
  const app = formApp([field('password', { label: 'Password', password: true })]);
  const virtual = await VirtualDevice.start(new Phone({ apps: [app] }));
  onTestFinished(() => virtual.close());
  const monkey = ['monkey', '--device', `tcp://${virtual.serial}`, '--json', '--', '-p', app.packageName, '20'];
  const explore = env =>
    fillip(['explore', ...monkey], { env: { ...env, FILLIP_PORT: new URL(url).port, FILLIP_ADB_PORT: '1' } });

  const [own, other] = [await explore(home), await explore(homeOfOwnDaemons())];
  const { session } = JSON.parse(own.stdout);
  const owner = { authorization: `Bearer ${tokenIn(home, url)}` };
  expect((await call('GET', `${url}/v1/sessions`, undefined, owner)).body.sessions).toMatchObject([{ id: session }]);
  expect(JSON.stringify(app.state.submissions)).toContain(password);
  expect(own.stderr).toContain(`.html#/sessions/${session}`);
  expect(own.stderr).not.toContain(tokenIn(home, url));
  expect(other.code).toBe(2);
  expect(other.stdout + other.stderr).toContain('is not a daemon whose token you have');
}, 120_000);

describeUnless(!hasProgram('curl', '--version') && 'curl is not on PATH', 'curl', () => {
  test('is answered with no token, and gets the password by doing what that answer says', async () => {
    const home = homeOfOwnDaemons();
    const { url } = await serve(home);
    const curl = async flags => {
      const line = `curl -s --noproxy '*' ${flags} --data-binary "$SCREEN" ${url}/v1/fill`;
      return JSON.parse((await run('sh', ['-c', line], { ...home, SCREEN: signIn })).stdout);
    };
    const { fields, withheld } = await curl('');
    expect(fields[0].source).toBe('rules');
    const [flag] = /-H \S+\.header/.exec(withheld);
    expect((await curl(flag.replace('PORT', new URL(url).port))).fields[0].value).toBe(password);
  });
});

describeUnless(lacksPython, 'Python', () => {
  test("its client finds the token, and sends it to no other's server", async () => {
    const home = homeOfOwnDaemons();
    const { url } = await serve(home);
    const stranger = await strangerWithStaleToken(home, url);
    const fill = async (user, FILLIP_URL) => {
      const script = 'import json, sys, fillip; print(json.dumps(fillip.Client().fill(sys.argv[1])))';
      const env = { ...user, FILLIP_URL, PYTHONPATH: packagePath('adapters/python') };
      return JSON.parse((await run('python3', ['-c', script, signIn], env)).stdout);
    };
    expect((await fill(home, url)).fields[0].value).toBe(password);
    expect((await fill(home, url.replace('127.0.0.1', 'localhost'))).fields[0].value).toBe(password);
    expect(await fill(homeOfOwnDaemons(), url)).toMatchObject({
      fields: [{ source: 'rules' }],
      withheld: expect.any(String),
    });
    await fill(home, stranger.url);
    expect(stranger.authorizations).toEqual([undefined, undefined]);
  });

  test("DroidBot's launcher gives the hook the token, also after a restart, and closes the output", async () => {
    const [home, cwd, out] = [homeOfOwnDaemons(), scratchFolder(), scratchFolder({ 'utg.js': '' })];
    const first = await serve(home, [], cwd);
    const launcher = start('python3', [packagePath('test/security/droidbot_stand_in.py'), '-o', out], {
      ...home,
      FILLIP_URL: first.url,
      FILLIP_DROIDBOT: 'hook',
      PYTHONPATH: packagePath('adapters/droidbot'),
    });
    const lines = createInterface(launcher.stdout)[Symbol.asyncIterator]();
    const predict = async () => (launcher.stdin.write('\n'), JSON.parse((await lines.next()).value));

    expect(await predict()).toEqual({ address: new URL(first.url).host, text: password });
    await first.stop('SIGKILL');
    await serve(home, portOf(first.url), cwd);
    expect((await predict()).text).toBe(password);
    expect(['utg.js', 'typed.txt'].map(name => modeOf(join(out, name)))).toEqual([0o600, 0o600]);
  });
});
