import type { Apk } from '../apk.js';
import { RigPhone } from '../rig-phone.js';
import { fieldsOn, follow, nameOf, targetsOn, type Form, type Route } from './route.js';

const mostForms = 2;
const mostTaps = 3;
const mostRoutes = 25;
const mostLaunches = 3;

/**
 * The forms nearest to an app's first screen, found by tapping breadth first with no help from Fillip. Nobody has to
 * look at the app, so it can stay sealed. Gives nothing if the app does not start.
 */
export async function findForms(apk: Apk): Promise<Form[] | undefined> {
  const phone = new RigPhone(apk);
  const forms = new Map<string, Form>();
  const seen = new Set<string>();
  const routes: Route[] = [[]];
  try {
    for (const [tried, route] of routes.entries()) {
      if (forms.size === mostForms || tried === mostRoutes || !(await reopen(phone))) break;
      if (!(await follow(phone, route))) continue;
      const fields = (await fieldsOn(phone)).map(nameOf);
      const name = `${phone.activity.replace(/.*\./, '')}: ${fields.join(', ')}`;
      if (fields.length && !forms.has(name)) forms.set(name, { name, route });

      const targets = (await targetsOn(phone)).map(nameOf).filter(target => !seen.has(phone.activity + target));
      for (const target of new Set(targets)) {
        seen.add(phone.activity + target);
        if (route.length < mostTaps) routes.push([...route, target]);
      }
    }
    return routes.length > 1 || forms.size ? [...forms.values()] : undefined;
  } finally {
    await phone.app.uninstall();
  }
}

/** In the same JVM if it is alive: a search needs no fresh app, and would take minutes with one for each route. */
async function reopen(phone: RigPhone): Promise<boolean> {
  const { app } = phone;
  if (phone.windows.app === app) await app.ask('reopen', { activity: app.launchActivity });
  else if (app.launches < mostLaunches) await phone.launch(app.packageName);
  return phone.windows.app === app;
}
