import { CommandError, hasFlag, subcommands, type Call } from '../shell/command.js';

export const ime = subcommands({
  list: ({ args, android: { keyboards }, print }) => {
    for (const id of hasFlag(args, 'a') ? keyboards.installed : keyboards.enabled)
      print(hasFlag(args, 's') ? id : `${id}:\n  mId=${id} mSettingsActivityName=null`);
  },
  enable: call => {
    const { keyboards } = call.android;
    const id = keyboardAmong(keyboards.installed, 'enabled', call);
    call.print(`Input method ${id}: ${keyboards.enabled.includes(id) ? 'already' : 'now'} enabled for user #0`);
    keyboards.enable(id);
  },
  disable: call => {
    const { keyboards } = call.android;
    const id = keyboardAmong(keyboards.installed, 'disabled', call);
    call.print(`Input method ${id}: ${keyboards.enabled.includes(id) ? 'now' : 'already'} disabled for user #0`);
    keyboards.disable(id);
  },
  set: call => {
    const { keyboards, faults } = call.android;
    const id = keyboardAmong(keyboards.enabled, 'selected', call);
    if (!faults.keyboardStuck) keyboards.activate(id);
    call.print(`Input method ${id} selected for user #0`);
  },
});

function keyboardAmong(ids: readonly string[], verb: string, { args }: Call): string {
  const id = args.at(-1) ?? '';
  if (!ids.includes(id)) throw new CommandError(`Unknown input method ${id} cannot be ${verb} for user #0`, 255);
  return id;
}
