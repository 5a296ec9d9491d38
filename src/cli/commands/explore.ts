import type { Command } from 'commander';
import { ClientError, type Session } from '../../client/client.js';
import type { Preferences, Summary } from '../../client/types.js';
import { requireInstalled } from '../../device/commands/apps.js';
import type { ExploreOptions } from '../../explorers/explorer.js';
import { explorers, type ExplorerName } from '../../explorers/explorers.js';
import { permissionsIn, type Config } from '../config/load-config.js';
import { warnOfMistypedKinds } from '../config/value-keys.js';
import { linkToDaemon, type DaemonLink } from '../daemon-link.js';
import { interruption } from '../interruption.js';
import { printResult } from '../output.js';
import { Progress } from '../progress.js';
import { configOf, connectMs, Runtime } from '../runtime.js';
import { formatSummary, statusLine } from '../summary.js';

type Flags = ExploreOptions & { verbose?: boolean };

const keptLines = 25;

export async function explore(name: ExplorerName, args: string[], flags: Flags, command: Command): Promise<void> {
  const config = configOf(command);
  const explorer = await explorers[name]();
  const { app, device: planned } = await explorer.plan(args, flags);
  warnOfMistypedKinds(preferencesOf(config, app).values);
  const runtime = new Runtime(config, config.dataDir);
  const progress = new Progress();
  const stopped = interruption(() => progress.say('Stopping, and restoring the device. Ctrl-C again quits at once.'));
  let link: DaemonLink | undefined;
  try {
    const named = planned ?? config.device ?? (process.env.ANDROID_SERIAL || undefined);
    const device = await runtime.openBystander(named);
    if (app && !explorer.installsApp) await requireInstalled(device.shell, app, AbortSignal.timeout(connectMs));
    link = await linkToDaemon(config, runtime, { hasSecondThread: true });
    const { client } = link;
    const preferences = link.isShared ? preferencesOf(config, app) : undefined;
    const permissions = permissionsIn(config, app ?? '');
    const session = await client.createSession({
      app: { package: app },
      device: named ?? device.serial,
      explorer: name,
      ...permissions,
      ...preferences,
    });
    progress.say(`Session ${session.id}: ${name} on ${device.serial}, shown live at ${link.linkTo(session.id)}`);
    progress.say(explorer.beyondGuard(flags));

    if (!link.isShared) void runtime.prepareToLead();
    const values = runtime.filler.valuesFor(app ?? '');
    const lastLines: string[] = [];
    const watch = watchSummary(session, summary => progress.update(statusLine(summary)));
    const exitCode = await explorer
      .run({
        args,
        options: flags,
        client,
        session,
        device,
        env: {
          ...process.env,
          FILLIP_URL: client.url,
          FILLIP_SESSION: session.id,
          FILLIP_TOKEN: link.token,
          FILLIP_SEED: String(config.seed ?? 0),
          ANDROID_SERIAL: device.serial,
          ANDROID_ADB_SERVER_PORT: String(config.adb.port),
        },
        seed: config.seed ?? 0,
        secret: runtime.secret,
        preferences,
        permissions,
        stopped,
        log: line => {
          if (flags.verbose) progress.say(values.redact(line));
          else if (lastLines.push(values.redact(line)) > keptLines) lastLines.shift();
        },
        warn: message => progress.say(values.redact(message)),
      })
      .finally(() => {
        watch.stop();
        // A daemon that goes on running would keep UiAutomation from the replay that comes next.
        return session.release().catch(() => undefined);
      });

    const summary = await watch.last();
    const hasFailed = exitCode !== 0 && !stopped.aborted;
    if (hasFailed) for (const line of [...lastLines, `${name} ended with exit code ${exitCode}.`]) progress.say(line);
    progress.end();
    process.exitCode = hasFailed ? 1 : 0;
    const folder = runtime.store.session(session.id) ? '' : ' --data-dir THE_DAEMONS_FOLDER';
    printResult(command, { session: session.id, explorer: name, exitCode, ...summary }, () =>
      [
        summary ? formatSummary(summary) : 'The daemon went away before it gave a summary.',
        `\nIts steps: fillip report ${session.id}${folder}`,
        `Its tests: fillip export ${session.id} --verify --out tests${folder}`,
      ].join('\n'),
    );
  } finally {
    progress.end();
    await link?.close();
    await runtime.close();
  }
}

/** What a daemon that was started with other settings can take per session. */
function preferencesOf(config: Config, app = ''): Preferences {
  const own = Object.hasOwn(config.apps, app) ? config.apps[app] : undefined;
  const { seed, locale } = config;
  return {
    seed: own?.seed ?? seed,
    locale: own?.locale ?? locale,
    values: { ...config.values, ...own?.values },
  };
}

/** Asks every second, and keeps the latest answer in case the daemon dies. */
function watchSummary(
  session: Session,
  onSummary: (summary: Summary) => void,
): { stop: () => void; last: () => Promise<Summary | undefined> } {
  let latest: Summary | undefined;
  const refresh = async (): Promise<Summary | undefined> => {
    try {
      onSummary((latest = await session.summary()));
    } catch (error) {
      if (!(error instanceof ClientError)) throw error;
    }
    return latest;
  };
  const timer = setInterval(() => void refresh(), 1000);
  return { stop: () => clearInterval(timer), last: refresh };
}
