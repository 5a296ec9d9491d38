import type { Duplex } from 'node:stream';
import { stop } from '../commands/apps.js';
import { parseOutput, type Shell } from '../commands/shell.js';
import { apiLevel, isUiAutomationHeld, uiAutomationBusy } from '../commands/system.js';
import { DeviceError, hasCode } from '../errors.js';
import { poll, tidyUp } from '../waiting.js';
import { callAppium, type AppiumReply, type AppiumRequest } from './appium-http.js';
import { installAppium, runnerPackage, serverPackage } from './appium-install.js';

const android9 = 28;

const options = [
  ...['-w', '-e', 'disableAnalytics', 'true'],
  // Otherwise Android unbinds every accessibility service, and with them DroidBot's view of the screen.
  ...['-e', 'DISABLE_SUPPRESS_ACCESSIBILITY_SERVICES', 'true'],
  `${runnerPackage}/androidx.test.runner.AndroidJUnitRunner`,
];

/** By default every dump of a moving screen waits ten seconds for it to rest. */
const settings = { waitForIdleTimeout: 1000 };

/** The life of the UiAutomator2 server on one device. It is started again if it dies, as it does on an unplug. */
export class AppiumServer {
  /** The server lives as long as this command. Set from the moment that there may be a server of ours to stop. */
  private instrumentation: Duplex | undefined;
  private sessionId: string | undefined;

  constructor(private readonly shell: Shell) {}

  async start(signal: AbortSignal): Promise<string> {
    const isRestart = Boolean(this.instrumentation);
    await this.kill(signal);
    // Also on a restart, since a farm brings an emulator back wiped and under the same serial.
    await installAppium(this.shell, signal);
    // Starting would end a session of the user's own Appium, and would fail beside any other holder.
    const isFree = async (): Promise<boolean> => !(await isUiAutomationHeld(this.shell, signal));
    if (!(await poll(isFree, { tries: isRestart ? 10 : 1, pauseMs: 100 }, signal)))
      throw uiAutomationBusy(this.shell.serial);

    await this.launch(signal);
    const body = { capabilities: { alwaysMatch: {}, firstMatch: [{}] } };
    const { sessionId, error } = await callAppium(this.shell, { method: 'POST', path: '/session', body }, signal);
    if (error ?? !sessionId) throw didNotStart(error ?? 'it opened no session');
    const path = `/session/${sessionId}/appium/settings`;
    await callAppium(this.shell, { method: 'POST', path, body: { settings } }, signal);
    return (this.sessionId = sessionId);
  }

  /** `path` is relative to the session. A request is sent again only if it cannot have been carried out. */
  async call(request: AppiumRequest, signal: AbortSignal): Promise<AppiumReply> {
    const send = (sessionId: string): Promise<AppiumReply> =>
      callAppium(this.shell, { ...request, path: `/session/${sessionId}${request.path}` }, signal);
    try {
      const reply = this.sessionId && !this.instrumentation?.destroyed ? await send(this.sessionId) : undefined;
      if (reply && reply.error !== 'invalid session id') return reply;
    } catch (error) {
      if (hasCode(error, 'connection-lost')) this.sessionId = undefined;
      if (!hasCode(error, 'service-refused')) throw error;
    }
    return send(await this.start(signal));
  }

  async stop(): Promise<void> {
    await tidyUp(signal => this.kill(signal));
  }

  private async kill(signal: AbortSignal): Promise<void> {
    if (!this.instrumentation) return;
    this.sessionId = undefined;
    this.instrumentation.destroy();
    await stop(this.shell, serverPackage, signal);
    this.instrumentation = undefined;
  }

  private async launch(signal: AbortSignal): Promise<void> {
    // The server calls hidden methods. Appium's driver allows that for the whole device, and this for the server alone.
    const unchecked = (await apiLevel(this.shell, signal)) >= android9 ? ['--no-hidden-api-checks'] : [];
    const instrument = ['am', 'instrument', ...unchecked, ...options];
    const command = (this.instrumentation = await this.shell.spawn([instrument], signal));
    const frames: Buffer[] = [];
    command.on('data', (chunk: Buffer) => frames.push(chunk)).on('end', () => command.destroy());

    const isUp = async (): Promise<boolean> => {
      if (command.destroyed) throw didNotStart(complaintIn(Buffer.concat(frames)));
      try {
        return !(await callAppium(this.shell, { method: 'GET', path: '/status' }, signal)).error;
      } catch (error) {
        if (hasCode(error, 'service-refused', 'connection-lost')) return false;
        throw error;
      }
    };
    if (!(await poll(isUp, { tries: 150, pauseMs: 100 }, signal))) throw didNotStart('it never answered');
  }
}

function complaintIn(frames: Buffer): string {
  const { stdout, stderr } = parseOutput(frames);
  return /^.*(?:Error|Exception|FAILED|shortMsg).*/m.exec(stdout.toString() + stderr)?.[0].slice(0, 200) ?? 'it ended';
}

function didNotStart(detail: string): DeviceError {
  return new DeviceError(
    'appium-unavailable',
    `Appium's UiAutomator2 server did not start: ${detail}`,
    `It needs Android 8 or later. Uninstall ${serverPackage} and ${runnerPackage} to have them installed afresh, or use the shell back end.`,
  );
}
