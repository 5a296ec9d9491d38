import type { Explorer } from '../explorer.js';
import { inRounds } from '../rounds/rounds.js';
import { barredByUser, withBarredActivities } from './blocks.js';
import { adviseFastbot, fastbotFiles } from './files.js';
import { fastbotJars, FastbotRound } from './round.js';

export const fastbot: Explorer = inRounds({
  name: 'Fastbot',
  homeVariable: 'FASTBOT_HOME',
  files: fastbotFiles,
  async parts(shell, signal) {
    const abi = (await shell.read(['getprop', 'ro.product.cpu.abi'], signal)).trim();
    const library = `${abi}/libfastbot_native.so`;
    return [
      ...fastbotJars.map(jar => ({ from: [`monkey/build/libs/${jar}`, jar], to: `/sdcard/${jar}` })),
      { from: [`libs/${library}`], to: `/data/local/tmp/${library}` },
    ];
  },
  withoutKeyboard: 'Fastbot types through the ADBKeyBoard app. Until that is installed and enabled, no form is filled.',
  beyondGuard:
    'Fillip cannot veto what Fastbot presses. It blocks a risky screen or control only from the round after Fastbot ' +
    'first met it, and a stray tap can still hit a blocked control. Use an account that you can lose.',
  advise: adviseFastbot,
  barredByUser,
  startRound: (app, args, blocks) => new FastbotRound(app, withBarredActivities(args, blocks)),
});
