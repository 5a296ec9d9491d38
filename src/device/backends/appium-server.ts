import type { Duplex } from 'node:stream';
import { stop } from '../commands/apps.js';
import { exemptFromDoze } from '../commands/doze.js';
import type { Command } from '../commands/quote.js';
import { parseOutput, type Shell } from '../commands/shell.js';
import { apiLevel, isUiAutomationHeld, uiAutomationBusy } from '../commands/system.js';
import { idleMs } from '../deadlines.js';
import { DeviceError, hasCode } from '../errors.js';
import { poll, tidyUp } from '../waiting.js';
import { callAppium, type AppiumReply, type AppiumRequest } from './appium-http.js';
import { installAppium, oldestLevel, runnerPackage, serverPackage } from './appium-install.js';

const android9 = 28;

const options = [
  ...['-w', '-e', 'disableAnalytics', 'true'],
  // Otherwise Android unbinds every accessibility service, and with them DroidBot's view of the screen.
  ...['-e', 'DISABLE_SUPPRESS_ACCESSIBILITY_SERVICES', 'true'],
  `${runnerPackage}/androidx.test.runner.AndroidJUnitRunner`,
];

/** By default every dump of a moving screen waits ten seconds for it to rest. */
const settings = { waitForIdleTimeout: 1000 };

/** The life of the UiAutomator2 server on one device. It is started again once it has idled or died, as on an unplug. */
export class AppiumServer {
  /** The server lives as long as this command. Set from the moment that there may be a server of ours to stop. */
  private instrumentation: Duplex | undefined;
  private sessionId: string | undefined;
  private undoDoze: Command | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private stopping: Promise<void> | undefined;

  constructor(private readonly shell: Shell) {}

  async start(signal: AbortSignal): Promise<string> {
    const isRestart = Boolean(this.instrumentation ?? this.stopping);
    await this.kill(signal);
    const level = await apiLevel(this.shell, signal);
    if (level < oldestLevel) throw didNotStart('the device is older than Android 8');
    // Starting would end a session of the user's own Appium, and would fail beside any other holder.
    const isFree = async (): Promise<boolean> => !(await isUiAutomationHeld(this.shell, signal));
    if (!(await poll(isFree, { tries: isRestart ? 10 : 1, pauseMs: 100 }, signal)))
      throw uiAutomationBusy(this.shell.serial);

    // Also on a restart, since a farm brings an emulator back wiped and under the same serial.
    await installAppium(this.shell, signal);
    this.undoDoze ??= await exemptFromDoze(this.shell, serverPackage, signal);
    await this.launch(level, signal);
    const body = { capabilities: { alwaysMatch: {}, firstMatch: [{}] } };
    const { sessionId, error } = await callAppium(this.shell, { method: 'POST', path: '/session', body }, signal);
    if (error ?? !sessionId) throw didNotStart(error ?? 'it opened no session');
    const path = `/session/${sessionId}/appium/settings`;
    await callAppium(this.shell, { method: 'POST', path, body: { settings } }, signal);
    this.stopWhenIdle();
    return (this.sessionId = sessionId);
  }

  /** `path` is relative to the session. */
  async call(request: AppiumRequest, signal: AbortSignal): Promise<AppiumReply> {
    clearTimeout(this.idleTimer);
    await this.stopping;
    return this.deliver(request, signal).finally(() => this.stopWhenIdle());
  }

  stop(): Promise<void> {
    clearTimeout(this.idleTimer);
    return (this.stopping = Promise.resolve(this.stopping).then(() => this.putDeviceBack()));
  }

  /** A request is sent again only if it cannot have been carried out. */
  private async deliver(request: AppiumRequest, signal: AbortSignal): Promise<AppiumReply> {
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

  private stopWhenIdle(): void {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => void this.stop(), idleMs).unref();
  }

  private async putDeviceBack(): Promise<void> {
    await tidyUp(async signal => {
      await this.kill(signal);
      if (this.undoDoze) await this.shell.query(this.undoDoze, signal);
      this.undoDoze = undefined;
    });
  }

  private async kill(signal: AbortSignal): Promise<void> {
    if (!this.instrumentation) return;
    this.sessionId = undefined;
    this.instrumentation.destroy();
    await stop(this.shell, serverPackage, signal);
    this.instrumentation = undefined;
  }

  private async launch(level: number, signal: AbortSignal): Promise<void> {
    // The server calls hidden methods. Appium's driver allows that for the whole device, and this for the server alone.
    const unchecked = level >= android9 ? ['--no-hidden-api-checks'] : [];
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
    `On Android 8 or later, uninstall ${serverPackage} and ${runnerPackage} to have them installed afresh, or use the shell back end.`,
  );
}
