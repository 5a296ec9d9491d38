import { apkSubject } from '../../explore/apk-subject.js';
import { faketimeEnv, offsetOf } from '../../support/faketime.js';
import type { Specimen } from './specimen.js';
import { SqliteWrites } from './sqlite-writes.js';

/** The app's databases are looked at around each touch, and before each launch. */
export async function apkSpecimen(path: string, now: () => number): Promise<Specimen> {
  const subject = await apkSubject(path, now);
  const { app, home } = subject;
  const writes = new SqliteWrites(home.dataFolder);
  let wasTouched = false;
  const ask = app.ask.bind(app);
  app.ask = async <Result>(command: string, details?: object) => {
    if (!['touch', 'key', 'launch'].includes(command)) return ask<Result>(command, details);
    writes.look(wasTouched);
    wasTouched = command !== 'launch';
    const result = await ask<Result>(command, details);
    if (wasTouched) writes.look(true);
    return result;
  };
  return {
    subject,
    takeSites() {
      writes.look(wasTouched);
      return writes.take();
    },
    async setClockAhead(aheadMs) {
      await app.stop();
      await home.renew(await faketimeEnv({ offset: offsetOf(aheadMs) }));
    },
    plant(bug) {
      writes.planted = bug;
    },
  };
}
