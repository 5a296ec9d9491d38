import { table } from '../../src/cli/output.js';
import { timeDroidBot } from '../explore/added-time.js';
import { build } from '../support/server-process.js';
import { fraction, type Suite } from '../support/suite.js';

/** How long the real DroidBot waits for Fillip, through its `-humanoid` hook and through Fillip's policy. */
export const run: Suite = async options => {
  const [apps, events] = [(options.app ?? 'shop').split(','), Number(options.steps ?? 60)];
  build();
  const rows = [['Way', 'Waited, s', 'Of, s', 'Added', 'By deciding alone']];
  const added: Record<string, number | null> = {};
  for (const [way, flags] of Object.entries({ hook: ['--hook'], policy: [] })) {
    let [waited, spent, deciding] = [0, 0, 0];
    for (const app of apps) {
      const [own, all, onApp] = await timeDroidBot(app, events, flags);
      [waited, spent, deciding] = [waited + own, spent + all, deciding + own - onApp];
    }
    added[`${way}AddedTime`] = fraction(waited, spent - waited);
    added[`${way}DecidingTime`] = fraction(deciding, spent - waited);
    const shares = [waited, deciding].map(part => `${((100 * part) / (spent - waited)).toFixed(1)}%`);
    rows.push([way, waited.toFixed(2), spent.toFixed(1), ...shares]);
  }
  console.log(`${table(rows)}\n`);
  return added;
};
