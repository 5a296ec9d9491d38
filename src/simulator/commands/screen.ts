import { windowsXml } from '../android/dump.js';
import { CommandError, operands, subcommands, type Command } from '../shell/command.js';

/** Android's DumpCommand.java waits ten seconds for one second of rest, and the tool takes a while to start. */
const givingUpMs = 11_400;
/** The least that one takes on a screen at rest. */
const dumpMs = 2000;
const android11 = 30;

/** Both of its own errors exit 0, and leave the previous file where it is. */
const dump: Command = async ({ args, android, stdout, print }) => {
  const { faults, windows } = android;
  if (android.uiAutomationHolder) {
    const exception = 'java.lang.IllegalStateException: UiAutomationService Stub$Proxy@5f3a1c2already registered!';
    android.logcat.crash('uiautomator', 7002, exception);
    throw new CommandError('Killed', 137);
  }
  const restlessMs = windows.app?.restlessMs ?? 0;
  if (faults.neverIdle || restlessMs + dumpMs > givingUpMs) {
    android.clock.skip(givingUpMs);
    throw new CommandError('ERROR: could not get idle state.', 0);
  }
  if (faults.nullRoots > 0) {
    faults.nullRoots--;
    throw new CommandError('ERROR: null root node returned by UiTestAutomationBridge.', 0);
  }
  const [path = '/sdcard/window_dump.xml'] = operands(args);
  const xml =
    args.includes('--windows') && android.sdk >= android11
      ? windowsXml(await windows.look(restlessMs + dumpMs), await windows.app?.popup?.())
      : await android.hierarchy('classic', restlessMs + dumpMs);
  if (path === '/dev/tty') stdout.write(xml);
  else android.files.write(path, xml);
  // The misspelling is Android's, and so is claiming success after a failed write.
  print(`UI hierchary dumped to: ${path}`);
};

export const uiautomator = subcommands({ dump });

export const screencap: Command = async ({ args, android, stdout }) => {
  const [path] = operands(args, '-d');
  const png = await android.screenshot();
  if (path === undefined) stdout.write(png);
  else if (!android.files.write(path, png))
    throw new CommandError(`Error opening file: ${path} (Read-only file system)`);
};
