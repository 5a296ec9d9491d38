import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { table } from '../../src/cli/output.js';
import { packagePath } from '../../src/support/data-files.js';
import { InputError } from '../../src/support/errors.js';
import { runCrowd } from '../stress/crowd.js';
import { folderBytes, round } from '../stress/gauges.js';
import { runKills } from '../stress/kills.js';
import { runMarathon } from '../stress/marathon.js';
import { runStalls } from '../stress/stalls.js';
import { build, startServer, type ServerProcess } from '../support/server-process.js';
import type { Suite } from '../support/suite.js';

const serve = (folder: string): string[] => [
  packagePath('dist/cli/main.js'),
  ...['serve', '--port', '0', '--json', '--backend', 'shell', '--data-dir', folder],
];

const parts = new Map<string, (folder: string, scale: number) => Promise<object>>([
  ['crowd', (folder, scale) => withDaemon(folder, daemon => runCrowd(daemon, Math.ceil(100_000 * scale)))],
  ['marathon', (folder, scale) => withDaemon(folder, daemon => runMarathon(daemon, Math.ceil(10_000 * scale)))],
  ['stalls', (folder, scale) => withDaemon(folder, daemon => runStalls(daemon, folder, scale))],
  ['kills', (folder, scale) => runKills(serve(folder), folder, Math.ceil(100 * scale))],
]);

/** Each part has a daemon and a data folder of its own. */
export const run: Suite = async options => {
  const names = options.parts?.split(',') ?? [...parts.keys()];
  const scale = Number(options.scale ?? 1);
  if (!names.every(name => parts.has(name)) || !(scale >= 0.01 && scale <= 100))
    throw new InputError(
      `--parts takes some of ${[...parts.keys()].join(', ')}, and --scale a number from 0.01 to 100.`,
      {
        code: 'bad-usage',
        remedy: 'For example: --parts crowd,kills --scale 0.1',
      },
    );
  build();

  const results: Record<string, object> = {};
  for (const name of names) {
    const folder = mkdtempSync(join(tmpdir(), 'fillip-stress-'));
    const started = performance.now();
    try {
      const figures = await parts.get(name)?.(folder, scale);
      const seconds = Math.round((performance.now() - started) / 1000);
      const result = { ...figures, seconds, load: round(loadavg()[1] ?? NaN, 1) };
      const rows = Object.entries(result).map(([figure, value]) => [figure, JSON.stringify(value)]);
      console.log(`${table([[name.toUpperCase(), ''], ...rows])}\n`);
      results[name] = result;
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
  return { cores: availableParallelism(), ...results };
};

/** The store is measured once the daemon has stopped, and has folded its log into it. */
async function withDaemon(folder: string, use: (daemon: ServerProcess) => Promise<object>): Promise<object> {
  const daemon = await startServer(serve(folder), folder);
  const figures = await use(daemon).finally(() => daemon.stop());
  return { ...figures, storeMb: round(folderBytes(folder) / 2 ** 20, 1) };
}
