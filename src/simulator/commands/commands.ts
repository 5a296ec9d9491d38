import { monkey } from '../monkey/monkey.js';
import { am } from './activities.js';
import { subcommands, type Command } from './command.js';
import { dumpsys } from './dumpsys.js';
import { ime } from './ime.js';
import { input } from './input.js';
import { logcat } from './logcat.js';
import { pm } from './packages.js';
import { screencap, uiautomator } from './screen.js';
import * as system from './system.js';
import * as toolbox from './toolbox.js';

export const commands: Record<string, Command> = {
  ...system,
  ...toolbox,
  am,
  cmd: subcommands({ activity: am, input, input_method: ime, package: pm, settings: system.settings }),
  dumpsys,
  false: () => 1,
  ime,
  input,
  logcat,
  monkey,
  pm,
  screencap,
  true: () => 0,
  uiautomator,
};
