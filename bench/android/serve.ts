import { once } from 'node:events';
import { Command } from 'commander';
import { FillipError } from '../../src/support/errors.js';
import { componentOf, openApk } from './apk.js';
import { startRig } from './rig.js';

const program = new Command('npx tsx bench/android/serve.ts')
  .description("Runs an APK on Android's own code, as a device that Fillip and adb can connect to, until Ctrl+C.")
  .argument('<apk>', 'a path, test-app or api-demos')
  .option('--activity <class>', 'start here, not at the launcher activity')
  .option('--port <n>', 'default: any free one', Number)
  .action(async (name: string, { activity, port }: { activity?: string; port?: number }) => {
    const apk = await openApk(name);
    const launchActivity = activity ? componentOf(apk.packageName, activity) : apk.launchActivity;
    const { phone, address, close } = await startRig({ ...apk, launchActivity }, port);
    const interrupted = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    phone.logcat.followers.add(({ buffer, message }) => buffer === 'crash' && console.error(message));
    try {
      await phone.launch(apk.packageName);
      console.log(`--device ${address} --app ${apk.packageName}`);
      await interrupted;
    } finally {
      await close();
    }
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof FillipError)) throw error;
  console.error(`${error.message}\n${error.remedy}`);
  process.exitCode = 2;
}
