import { describeUnless, hasProgram } from './programs.js';

export { startAdbServer, type AdbServer } from '../../bench/support/adb-server.js';

/** A suite that needs the real `adb`. */
export function describeWithAdb(name: string, suite: () => void): void {
  describeUnless(!hasProgram('adb', 'version') && 'adb is not on PATH', name, suite);
}
