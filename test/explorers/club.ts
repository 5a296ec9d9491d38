import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Client } from '../../src/client/client.js';
import { Filler } from '../../src/fill/filler.js';
import { createApp } from '../../src/simulator/data-app/load.js';
import { Phone } from '../../src/simulator/phone.js';
import { VirtualDevice } from '../../src/simulator/virtual-device.js';
import { devicesFor, patiently } from '../device/rig.js';
import { testDaemon } from '../support/daemon.js';
import { scratchFolder } from '../support/scratch.js';
import { installStockExplorers } from '../support/stock-explorers.js';

export const club = 'com.example.club';

const field = (id, label, rules, more = {}) => ({
  type: 'field',
  id,
  label,
  rules: [{ required: true, message: 'This is required' }, ...rules],
  ...more,
});
export const emailField = field('email', 'E-mail', [{ pattern: '\\S+@\\S+', message: 'Enter a valid e-mail address' }]);
export const passwordField = (...rules) => field('password', 'Password', rules, { password: true });

/** One form, with a screen behind it that can crash. Nothing on the form says that the nickname must be long. */
export function clubApp(form = {}, fieldKeys = {}) {
  const nickname = field('nickname', 'Nickname', [
    { pattern: '.*\\p{L}.*', message: 'That is not valid' },
    { pattern: '.{24,}', message: 'Nickname must be at least 24 characters' },
  ]);
  return createApp({
    version: 1,
    package: club,
    name: 'Club',
    screens: {
      join: {
        title: 'Join the club',
        widgets: [
          { ...emailField, ...fieldKeys },
          { ...nickname, ...fieldKeys },
          {
            type: 'checkbox',
            id: 'terms',
            label: 'I accept the terms',
            rules: [{ required: true, message: 'Accept the terms' }],
          },
          { type: 'button', text: 'Join', submit: true, go: 'lounge', clearHistory: true },
        ],
        ...form,
      },
      lounge: {
        title: 'Lounge',
        widgets: [{ type: 'button', text: 'Jukebox', crash: 'java.lang.IllegalStateException: no records' }],
      },
    },
  });
}

function explorerHome() {
  const home = scratchFolder();
  for (const name of [
    'ape.jar',
    'monkeyq.jar',
    'framework.jar',
    'fastbot-thirdpart.jar',
    'libs/arm64-v8a/libfastbot_native.so',
  ]) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), `the user's ${name}`);
  }
  return home;
}

/** A phone with the stand-ins on it, a real daemon, and all that an explorer is given. */
export async function prepare({
  app = clubApp(),
  minutes = 3,
  values = {},
  daemon: daemonOptions = {},
  ...standIns
} = {}) {
  const phone = new Phone({ apps: [app], packages: ['com.android.adbkeyboard'] });
  const rounds = installStockExplorers(phone, standIns);
  const virtual = await VirtualDevice.start(phone);
  onTestFinished(() => virtual.close());
  const daemon = await testDaemon({ filler: new Filler({ values }), ...daemonOptions });
  const client = new Client({ url: daemon.url, token: daemonOptions.token });
  const openDevice = () => devicesFor('shell').open(`tcp://${virtual.serial}`, patiently());
  const stop = new AbortController();
  const [log, warnings] = [[], []];
  const expedition = {
    args: ['-p', club, '--running-minutes', String(minutes)],
    options: { home: explorerHome() },
    client,
    session: await client.createSession({ app: { package: club }, values }),
    device: await openDevice(),
    env: {},
    seed: 1,
    stopped: stop.signal,
    log: line => log.push(line),
    warn: message => warnings.push(message),
  };
  return { app, phone, virtual, rounds, daemon, expedition, openDevice, stop, log, warnings };
}

/** Every file on the phone, by path. */
export function filesOn({ files }, folder = '') {
  const paths = files.list(folder).map(name => `${folder}/${name}`);
  return Object.fromEntries(
    paths.flatMap(path =>
      files.isFolder(path) ? Object.entries(filesOn({ files }, path)) : [[path, files.read(path).toString()]],
    ),
  );
}
