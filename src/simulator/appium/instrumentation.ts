import { CommandError, type Command } from '../shell/command.js';
import { waitFor } from '../streams.js';
import { AppiumServer } from './server.js';

const serverPackage = 'io.appium.uiautomator2.server';
const runner = `${serverPackage}.test/androidx.test.runner.AndroidJUnitRunner`;
const address = 'tcp:6790';

/** What a phone needs installed before it can run Appium's server. */
export const appiumPackages = [serverPackage, `${serverPackage}.test`];

/** `am instrument`. With `-w` it stays until the server ends, and takes the server with it when it is cut off. */
export const instrument: Command = async ({ args, android, print, signal }) => {
  const component = args.at(-1) ?? '';
  if (component !== runner || !appiumPackages.every(name => android.packages.has(name))) {
    print(`INSTRUMENTATION_STATUS: Error=Unable to find instrumentation info for: ComponentInfo{${component}}`);
    throw new CommandError(`android.util.AndroidException: INSTRUMENTATION_FAILED: ${component}`);
  }
  const stop = (): Promise<void> => android.windows.stop(serverPackage);
  await stop();
  if (android.uiAutomationHolder) {
    const exception = 'java.lang.IllegalStateException: UiAutomationService Stub$Proxy@5f3a1c2already registered!';
    android.logcat.crash(serverPackage, 7003, exception);
    print(`INSTRUMENTATION_STATUS: stack=${exception}`, 'INSTRUMENTATION_RESULT: shortMsg=Process crashed.');
    return;
  }

  const server = new AppiumServer(android, stop);
  const ended = new AbortController();
  android.uiAutomationHolder = serverPackage;
  android.sockets.set(address, socket => server.accept(socket));
  android.windows.startProcess(serverPackage, () => {
    android.uiAutomationHolder = undefined;
    android.sockets.delete(address);
    server.close();
    ended.abort();
    return Promise.resolve();
  });
  if (!args.includes('-w')) return;
  print('', `${serverPackage}.test.AppiumUiAutomator2Server:`);
  await waitFor(AbortSignal.any([signal, ended.signal]));
  if (!ended.signal.aborted) await stop();
  print('INSTRUMENTATION_CODE: 0');
};
