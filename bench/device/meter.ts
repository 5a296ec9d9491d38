import type { Phone } from '../../src/simulator/phone.js';

export interface Traffic {
  /** Runs of `uiautomator dump`. */
  dumps: number;
  /** Runs of `input`. */
  inputs: number;
  /** Round trips to the device's shell, each of one or more commands. */
  shellRequests: number;
  /** Round trips to Appium's server. */
  serverRequests: number;
}

/** For a phone on which time passes only as it is looked at, so that the counts do not depend on the machine. */
export const stillClock = (): number => Date.UTC(2026, 2, 10, 12);

/** Counts on the phone's side, so that nothing that a caller sends is missed. Each call gives what came since the last. */
export function meter(phone: Phone): () => Traffic {
  const none = (): Traffic => ({ dumps: 0, inputs: 0, shellRequests: 0, serverRequests: 0 });
  let traffic = none();
  for (const [name, counter] of [
    ['uiautomator', 'dumps'],
    ['input', 'inputs'],
  ] as const) {
    const command = phone.commands.get(name);
    if (command) phone.commands.set(name, call => (traffic[counter]++, command(call)));
  }
  const spawn = phone.spawn.bind(phone);
  phone.spawn = (line, streams) => (traffic.shellRequests++, spawn(line, streams));
  const appiumCommands = phone.appiumCommands.bind(phone);
  phone.appiumCommands = standIn => {
    const session = appiumCommands(standIn);
    return { id: session.id, handle: (route, body) => (traffic.serverRequests++, session.handle(route, body)) };
  };
  return () => {
    const counted = traffic;
    traffic = none();
    return counted;
  };
}
