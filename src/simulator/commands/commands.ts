import { monkey } from '../monkey/monkey.js';
import { am } from './activities.js';
import { subcommands, type Command } from '../shell/command.js';
import { dumpsys } from './dumpsys.js';
import { ime } from './ime.js';
import { input } from './input.js';
import { logcat } from './logcat.js';
import { pm } from './packages.js';
import { screencap, uiautomator } from './screen.js';
import * as system from './system.js';
import * as toolbox from './toolbox.js';

/** For a command whose effects an accessibility service must know of by the time it returns. */
function announced(command: Command): Command {
  return async call => {
    const result = await command(call);
    await call.android.droidBot.refresh();
    return result;
  };
}

export const commands: Record<string, Command> = {
  ...system,
  ...toolbox,
  am: announced(am),
  cmd: announced(subcommands({ activity: am, input, input_method: ime, package: pm, settings: system.settings })),
  dumpsys,
  false: () => 1,
  ime: announced(ime),
  input,
  logcat,
  monkey,
  pm: announced(pm),
  screencap,
  settings: announced(system.settings),
  true: () => 0,
  uiautomator,
};
