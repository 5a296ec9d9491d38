import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { Client } from '../../src/client/client.js';
import { ape } from '../../src/explorers/ape/ape.js';
import { packagePath } from '../../src/support/data-files.js';
import { fillipServe } from '../support/cli.js';
import { testDaemon } from '../support/daemon.js';
import { homeOfOwnDaemons, strangerWithStaleToken, tokenIn } from '../support/home.js';
import { describeUnless, hasProgram } from '../support/programs.js';
import { club, prepare } from './club.js';

const run = promisify(execFile);
const email = 'Zoë "李" \\ 😀@example.com';
const screen = `<hierarchy><node class="android.widget.FrameLayout" package="${club}" bounds="[0,0][1080,1920]">
  <node class="android.widget.EditText" hint="E-mail" bounds="[40,300][1040,420]" />
  <node class="android.widget.Button" text="Join\t“now”" clickable="true" bounds="[40,500][1040,620]" />
  <node class="android.widget.Button" text="Call us" clickable="true" bounds="[40,700][1040,820]" />
</node></hierarchy>`;
const answered = [
  `type [40, 300, 1040, 420] ${email}`,
  'tap [40, 500, 1040, 620] null',
  'avoids the third',
  'available',
];
const unanswered = ['null', 'null', 'paused'];

describeUnless(!hasProgram('javac', '-version') && 'javac is not on PATH', "Ape's Java client", () => {
  let classes;
  beforeAll(async () => {
    classes = mkdtempSync(join(tmpdir(), 'fillip-test-'));
    writeFileSync(join(classes, 'screen.xml'), screen);
    const folder = packagePath('adapters/ape/client/fillip');
    const sources = [
      ...readdirSync(folder).map(name => join(folder, name)),
      join(import.meta.dirname, 'programs/Driver.java'),
    ];
    // From JDK 20 on, javac cannot build for Java 7.
    const release = hasProgram('javac', '--release', '7', '-version') ? '7' : '8';
    await run('javac', ['--release', release, '-Xlint:all,-options', '-Werror', '-d', classes, ...sources]);
  }, 120_000);
  afterAll(() => rmSync(classes, { recursive: true }));

  const drive = async variables => {
    const env = { PATH: process.env.PATH, ...variables };
    const { stdout } = await run('java', ['-cp', '.', 'Driver', 'screen.xml'], { cwd: classes, env });
    return stdout.trim().split(/\r?\n/);
  };

  it('asks the real daemon, and gives null when it is refused or the daemon is gone', async () => {
    const token = 'a token that is long enough';
    const daemon = await testDaemon({ token });
    const session = await new Client({ url: daemon.url, token }).createSession({ values: { email } });
    const variables = { FILLIP_URL: daemon.url, FILLIP_SESSION: session.id, FILLIP_TOKEN: token };

    expect(await drive(variables)).toEqual(answered);
    expect((await session.summary()).actions.explorer).toBe(1);
    expect(await drive({ ...variables, FILLIP_TOKEN: 'another' })).toEqual(unanswered);
    await daemon.close();
    expect(await drive(variables)).toEqual(unanswered);
  });

  it("finds its owner's token, and sends it to nobody who has taken a dead daemon's port", async () => {
    const home = homeOfOwnDaemons();
    const { url, stop } = await fillipServe([], { env: home });
    const session = await new Client({ url, token: tokenIn(home, url) }).createSession({ values: { email } });
    const variables = { FILLIP_URL: url, FILLIP_SESSION: session.id };

    expect(await drive({ ...variables, ...home })).toEqual(answered);
    expect(await drive({ ...variables, ...home, FILLIP_URL: url.replace('127.0.0.1', 'localhost') })).toContain(
      'available',
    );
    expect(await drive({ ...variables, ...homeOfOwnDaemons() })).toEqual(unanswered);

    await stop('SIGKILL');
    const stranger = await strangerWithStaleToken(home, url);
    await drive({ ...variables, ...home, FILLIP_URL: stranger.url });
    expect(new Set(stranger.authorizations)).toEqual(new Set([undefined]));
  });

  it("reaches its session through adb reverse, without the daemon's token", async () => {
    const token = 'a token that is long enough';
    const seen = {};
    const rig = await prepare({
      minutes: 1,
      stepsPerMinute: 1,
      daemon: { token },
      async onStep() {
        const pairs = [...rig.rounds[0].line.matchAll(/'(FILLIP_\w+)=([^']*)'/g)];
        const variables = Object.fromEntries(pairs.map(([, name, value]) => [name, value]));
        // The JVM is not on the phone, so a port of its own stands for the phone's.
        const bridge = createServer(rig.phone.sockets.get(`tcp:${new URL(variables.FILLIP_URL).port}`));
        await once(bridge.listen(0, '127.0.0.1'), 'listening');
        onTestFinished(() => void bridge.close());
        const url = `http://127.0.0.1:${bridge.address().port}`;
        const statusOf = call =>
          call.then(
            () => 200,
            ({ status }) => status,
          );
        seen.withoutKey = await statusOf(new Client({ url, token: '' }).session(session.id).next(screen));
        seen.otherCall = await statusOf(new Client({ url, token: variables.FILLIP_TOKEN }).fill(screen));
        seen.answers = await drive({ ...variables, FILLIP_URL: url });
      },
    });
    const session = await rig.expedition.client.createSession({ values: { email } });

    await ape.run({ ...rig.expedition, session });

    expect(seen).toEqual({ withoutKey: 401, otherCall: 404, answers: answered });
    // A patched Ape reports its own steps, so they are not recorded a second time.
    expect((await session.summary()).actions.explorer).toBe(1);
    expect(rig.phone.shellHistory.join()).not.toContain(token);
    expect([...rig.phone.sockets.keys()]).toEqual([]);
  });
});
