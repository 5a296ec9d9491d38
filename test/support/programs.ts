import { spawnSync } from 'node:child_process';
import { describe, it } from 'vitest';

/** True if the command runs and succeeds. */
export function hasProgram(command, ...args) {
  return spawnSync(command, args, { stdio: 'ignore' }).status === 0;
}

/**
 * A suite that needs an outside program. `missing` is why it cannot run, or false. It is then skipped with that reason,
 * or fails if FILLIP_TEST_NO_SKIP is set.
 */
export function describeUnless(missing, name, suite) {
  if (!missing) describe(name, suite);
  else
    it(name, ({ skip }) => {
      if (process.env.FILLIP_TEST_NO_SKIP) throw new Error(`${missing}, and FILLIP_TEST_NO_SKIP forbids skipping.`);
      skip(missing);
    });
}

/** A suite that needs the user's own copy of an explorer, in the folder that a variable names. CI has none. */
export function describeWithCheckout(variable, name, suite) {
  const home = process.env[variable];
  if (home) describe(name, () => suite(home));
  else it(name, ({ skip }) => skip(`${variable} is not set`));
}
