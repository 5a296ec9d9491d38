// A small fuzzer. Fillip gets it through forms; elsewhere it picks among Fillip's candidates and acts through adb.
//
//   fillip serve &
//   node examples/fuzzer.mjs PACKAGE [STEPS]      ANDROID_SERIAL chooses among several devices

import { execFileSync } from 'node:child_process';
import console from 'node:console';
import process from 'node:process';
import { Client, ClientError } from 'fillip';

const [app = '', steps = '100'] = process.argv.slice(2);

/** @param {...(string | number)} words */
const shell = (...words) => execFileSync('adb', ['shell', ...words.map(String)], { encoding: 'utf8' });

/** @param {import('fillip').Action} action */
function carryOut(action) {
  if (action.type === 'wait') return;
  if (!('target' in action) || !action.target) return shell('input', 'keyevent', 'KEYCODE_BACK');
  const [left, top, right, bottom] = action.target.bounds;
  const [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
  if (action.type === 'tap') return shell('input', 'tap', x, y);
  // A long tap is a swipe that goes nowhere.
  const reach = action.type === 'swipe' ? ((bottom - top) >> 2) * (action.direction === 'up' ? -1 : 1) : 0;
  return shell('input', 'swipe', x, y - reach, x, y + reach, reach ? 300 : 800);
}

/** @param {import('fillip').Session} session */
async function launch(session) {
  shell('monkey', '-p', app, '--pct-syskeys', 0, 1);
  await session.report({ type: 'action', action: { type: 'launch' } });
}

async function fuzz() {
  const session = await new Client().createSession({ app: { package: app }, device: process.env.ANDROID_SERIAL });
  await launch(session);
  for (let step = 0; step < Number(steps); step++) {
    const { action, candidates = [], stuck } = await session.next(undefined, { perform: true, candidates: 8 });
    if (action.type !== 'none') continue;
    if (!shell('dumpsys window | grep mFocusedApp').includes(` ${app}/`)) {
      await launch(session);
      continue;
    }
    // Mostly one of the best, but any of them once those lead nowhere.
    const choices = stuck ? candidates : candidates.slice(0, 2);
    const own = choices[Math.floor(Math.random() * choices.length)].action;
    carryOut(own);
    await session.report({ type: 'action', action: own });
  }
  console.log(JSON.stringify(await session.summary(), null, 2));
}

if (!/^[\w.]+$/.test(app) || !/^\d+$/.test(steps)) {
  console.error('Usage: node fuzzer.mjs PACKAGE [STEPS]');
  process.exit(2);
}
if (!shell('pm list packages').split(/\s+/).includes(`package:${app}`)) {
  console.error(`${app} is not installed on the device.`);
  process.exit(2);
}
await fuzz().catch(error => {
  if (!(error instanceof ClientError)) throw error;
  console.error(error.message, error.remedy);
  process.exit(1);
});
