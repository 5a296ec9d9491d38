import { FillipError } from '../../support/errors.js';
import { readHierarchy } from '../backends/backend.js';
import { ShellBackend } from '../backends/shell-backend.js';
import { foreground } from '../commands/apps.js';
import { CrashLog } from '../commands/crash-log.js';
import { isEmulator } from '../commands/emulator.js';
import { focusedField } from '../commands/keyboard.js';
import { notifications } from '../commands/notifications.js';
import { commandLine, type Command } from '../commands/quote.js';
import { Shell, type Output } from '../commands/shell.js';
import { screenshot } from '../commands/system.js';
import type { DeviceSettings } from '../device.js';
import { AdbServer } from '../transport/adb-server.js';
import { chooseTransport } from '../transport/choose.js';
import { masks, type Mask } from './masking.js';

/** One reading of the device: what it printed, and what Fillip made of that. */
export interface Probed {
  name: string;
  ms: number;
  /** Counts and Android's own names, and never a text from the screen. */
  understood?: unknown;
  error?: string;
  commands: { command: string; exitCode: number | undefined; output: string }[];
}

type Probe = [name: string, mask: Mask, read: (shell: Shell, signal: AbortSignal) => Promise<unknown>];

/** The part of the device contract that changes nothing. */
const probes: Probe[] = [
  ['properties', masks.properties, async (shell, signal) => ({ isEmulator: await isEmulator(shell, signal) })],
  ['screen', masks.hierarchy, countWidgets],
  ['foreground', masks.activities, foreground],
  ['focused field', masks.keyboard, describeFocus],
  [
    'notifications',
    masks.notifications,
    async (shell, signal) => ({ count: (await notifications(shell, signal)).length }),
  ],
  ['crashes', masks.crashes, (shell, signal) => CrashLog.fromNow(shell, signal).then(() => undefined)],
  ['screenshot', masks.nothing, async (shell, signal) => ({ bytes: (await screenshot(shell, signal)).length })],
];

/** `dumpsys` prints megabytes on some phones, and a bug report has to carry the file. */
const longestOutput = 200_000;

class RecordingShell extends Shell {
  readonly heard: [Command[], Output][] = [];

  override async run(commands: Command[], signal: AbortSignal): Promise<Output> {
    const output = await super.run(commands, signal);
    this.heard.push([commands, output]);
    return output;
  }
}

/** A probe that fails is a finding, and the others still run. */
export async function probeDevice(
  { adbHost: host, adbPort: port }: DeviceSettings,
  name: string | undefined,
  deadline: () => AbortSignal,
): Promise<Probed[]> {
  const shell = new RecordingShell(await chooseTransport(new AdbServer({ host, port }), name, deadline()));
  const probed: Probed[] = [];
  try {
    for (const [name, mask, read] of probes) {
      const started = performance.now();
      const result = await read(shell, deadline()).then(understood => ({ understood }), asFinding);
      const commands = shell.heard.splice(0).map(([lines, { stdout, stderr, exitCode }]) => ({
        command: lines.map(commandLine).join('; '),
        exitCode,
        output: mask(stdout.toString() + stderr).slice(0, longestOutput),
      }));
      probed.push({ name, ms: Math.round(performance.now() - started), ...result, commands });
    }
    return probed;
  } finally {
    shell.close();
  }
}

/** Only its code, since a message may quote the device. */
function asFinding(error: unknown): { error: string } {
  if (!(error instanceof FillipError)) throw error;
  return { error: error.code };
}

async function countWidgets(shell: Shell, signal: AbortSignal): Promise<unknown> {
  const backend = new ShellBackend(shell);
  const { packageName, widgets } = (await readHierarchy(backend, signal).finally(() => backend.close())).screen;
  return { packageName, widgets: widgets.length, fields: widgets.filter(({ role }) => role === 'text-field').length };
}

async function describeFocus(shell: Shell, signal: AbortSignal): Promise<unknown> {
  const field = await focusedField(shell, signal);
  return field ? { inputType: field.inputType, keyboardShown: field.keyboardShown, hasHint: field.hint !== '' } : null;
}
