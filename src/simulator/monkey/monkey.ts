import { CommandError, valueAfter, type Command } from '../commands/command.js';

/** Only the idiom that launches an app: `monkey -p PACKAGE -c android.intent.category.LAUNCHER 1`. */
export const monkey: Command = async ({ args, android, print }) => {
  const app = android.packages.get(valueAfter(args, '-p') ?? '')?.app;
  if (!app) {
    print('** No activities found to run, monkey aborted.');
    return 252;
  }
  if (args.at(-1) !== '1') throw new CommandError('** The virtual device only launches apps: give a count of 1.');
  await android.windows.launch(app.packageName);
  print('Events injected: 1');
  return 0;
};
