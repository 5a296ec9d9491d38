import type { Explorer } from '../explorer.js';
import { inRounds } from '../rounds/rounds.js';
import { adviseApe, apeFiles } from './files.js';
import { openLiveLine } from './live-line.js';
import { apeJar, ApeRound } from './round.js';

export const ape: Explorer = inRounds({
  name: 'Ape',
  homeVariable: 'APE_HOME',
  files: apeFiles,
  parts: () => Promise.resolve([{ from: ['ape.jar'], to: apeJar }]),
  withoutKeyboard: 'Without the ADBKeyBoard app, Ape types only ASCII, and presses Enter after each text.',
  beyondGuard:
    'Fillip cannot veto what stock Ape presses. It blocks controls by your deny and by plain words such as "Delete", ' +
    'and others only from the round after Ape first met them, so Ape may press those. Use an account that you can lose.',
  clearsData: true,
  advise: adviseApe,
  startRound: (app, args) => new ApeRound(app, args),
  openLine: openLiveLine,
});
