import type { Form } from '../context/forms/form.js';
import type { Filled, Filler, FillRequest } from '../fill/filler.js';
import type { Screen } from '../screen/screen.js';
import { Guard } from './guard.js';
import type { Hold } from './hold.js';
import { combined, type Permissions } from './risks.js';

export interface GuardedFill extends Filled {
  holds: ReadonlyMap<Form, Hold>;
}

/** Values for a caller that types them itself. A form that is held back gets made-up ones in place of secrets. */
export async function guardedFill(
  { filler, permissionsFor }: { filler: Filler; permissionsFor: (app: string) => Permissions },
  screen: Screen,
  request: FillRequest & Permissions,
  deadline: () => AbortSignal,
): Promise<GuardedFill> {
  const setting = filler.settingFor(screen, request);
  const { context } = setting;
  const app = request.app?.package;
  const guard = new Guard(context, { ...combined(permissionsFor(context.app.packageName), request), app });
  const holds = new Map<Form, Hold>();
  for (const form of context.forms.slice(0, mostJudged)) {
    const hold = guard.submit(form) ?? form.fields.map(field => guard.replace(field)).find(Boolean);
    if (hold) holds.set(form, hold);
  }
  const heldBack = new Set([...holds.keys(), ...context.forms.slice(mostJudged)]);
  return { ...(await filler.fillIn({ ...setting, heldBack }, deadline)), holds };
}

/** It bounds the work on a feed with a box under each post. The forms after these get no secret. */
const mostJudged = 20;
