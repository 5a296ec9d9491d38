// What a device's name says. The daemon asks this without loading the ADB client.
const scheme = 'tcp://';

export function isDirect(name: string | undefined): name is `tcp://${string}` {
  return name?.startsWith(scheme) ?? false;
}

/** The serial that a device of this name has once it is open. */
export function serialOf(name: string): string {
  return isDirect(name) ? name.slice(scheme.length) : name;
}

/** No name stands for whichever device is attached. */
export function mayBeOneDevice(a: string | undefined, b: string | undefined): boolean {
  return a === undefined || b === undefined || serialOf(a) === serialOf(b);
}
