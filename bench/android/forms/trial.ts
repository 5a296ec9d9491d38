import { loadConfig } from '../../../src/cli/config/load-config.js';
import type { Runtime } from '../../../src/cli/runtime.js';
import { formatStep } from '../../../src/cli/steps.js';
import { perform } from '../../../src/session/perform.js';
import { display } from '../../../src/simulator/view.js';
import { messageOf } from '../../../src/support/errors.js';
import { repeatableRuntime } from '../../support/runtime.js';
import type { Contender } from '../../web/contenders.js';
import type { Trial } from '../../web/trial.js';
import type { Apk } from '../apk.js';
import { startRig, type Rig } from '../rig.js';
import { fieldsOn, follow, type Form } from './route.js';
import { watchForm } from './verdict.js';

const mostSubmits = 3;
const mostSteps = 40;

const deadline = (): AbortSignal => AbortSignal.timeout(200_000);

/** One visit, by a Fillip that knows nothing, to a newly installed app. Nothing if the route leads to no form there. */
export async function tryForm(apk: Apk, form: Form, contender: Contender): Promise<Trial | undefined> {
  const rig = await startRig(apk);
  const runtime = repeatableRuntime(loadConfig({ ...contender.settings, adbPort: '1' }, {}, false));
  const journal: string[] = [];
  try {
    await rig.phone.launch(apk.packageName);
    if (!(await follow(rig.phone, form.route)) || !(await fieldsOn(rig.phone)).length) return undefined;
    return { passedAt: await play(rig, runtime, contender, journal), journal };
  } catch (error) {
    return { passedAt: null, journal: [...journal, `Failed: ${messageOf(error)}`] };
  } finally {
    await runtime.close();
    await rig.close();
  }
}

/** Fillip sees and touches the app through ADB alone. */
async function play(rig: Rig, runtime: Runtime, { valueFor }: Contender, journal: string[]): Promise<number | null> {
  const { sessions } = runtime;
  const isAccepted = await watchForm(rig.phone);
  const device = await runtime.openDevice(rig.address, deadline());
  const session = sessions.create({ device: rig.address });
  sessions.subscribe(session, step => journal.push(formatStep(step)));
  const typed: string[] = [];
  let submits = 0;
  try {
    for (let step = 0; step < mostSteps; step++) {
      const { action: advised, submits: isSubmit } = await sessions.next(session, {}, deadline());
      if (advised.type === 'none' || (isSubmit && submits++ === (valueFor ? 1 : mostSubmits))) break;
      const action = valueFor && advised.type === 'type' ? { ...advised, text: valueFor(advised.target) } : advised;
      const failure = await perform(
        action,
        device,
        { bounds: [0, 0, display.width, display.height], packageName: '' },
        deadline(),
      );
      if (failure && !valueFor) await sessions.report(session, [failure]);
      if (action.type === 'type') typed.push(action.text);
      // Only a submit can pass a form, since Back and Cancel leave it too.
      if (isSubmit && (await isAccepted(typed))) return submits;
    }
    return null;
  } finally {
    await device.close();
  }
}
