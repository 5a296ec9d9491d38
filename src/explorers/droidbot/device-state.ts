import type { Shell } from '../../device/commands/shell.js';

const helper = 'io.github.ylimit.droidbotapp';
const helperKeyboard = `${helper}/.DroidBotIME`;
const accessibilitySettings = ['enabled_accessibility_services', 'accessibility_enabled'];

/** What DroidBot changes on a device. Even when it ends well, it puts back neither the keyboard nor the settings. */
export interface DeviceState {
  packages: ReadonlySet<string>;
  keyboard: string;
  accessibility: [name: string, value: string][];
}

export async function readState(shell: Shell, signal: AbortSignal): Promise<DeviceState> {
  const setting = async (name: string): Promise<string> =>
    (await shell.read(['settings', 'get', 'secure', name], signal)).trim();
  return {
    packages: new Set((await shell.read(['pm', 'list', 'packages'], signal)).match(/(?<=^package:)\S+/gm)),
    keyboard: await setting('default_input_method'),
    accessibility: await Promise.all(accessibilitySettings.map(async name => [name, await setting(name)])),
  };
}

/** With `keepsHelper`, as `-keep_env` asks, the helper app stays installed and its service on. */
export async function restore(
  shell: Shell,
  before: DeviceState,
  keepsHelper: boolean,
  signal: AbortSignal,
): Promise<void> {
  const commands = [['ime', 'disable', helperKeyboard]];
  if (before.keyboard.includes('/') && before.keyboard !== helperKeyboard)
    commands.push(['ime', 'set', before.keyboard]);
  if (!keepsHelper) {
    if (!before.packages.has(helper)) commands.push(['pm', 'uninstall', helper]);
    for (const [name, value] of before.accessibility)
      commands.push(
        value === 'null' ? ['settings', 'delete', 'secure', name] : ['settings', 'put', 'secure', name, value],
      );
  }
  // Those for the helper fail where DroidBot got as far as removing it.
  await shell.run(commands, signal);
}
