import { flatten, type View } from '../../../src/simulator/view.js';
import type { RigPhone } from '../rig-phone.js';
import { fieldsIn, followAfresh, followAgain, nameOf, targetsIn, viewsOn, type Route } from './route.js';

const mostForms = 2;
const mostTaps = 3;
const mostRoutes = 25;

export interface Place {
  /** Its activity and its fields. */
  name: string;
  route: Route;
}

/**
 * The forms nearest to an app's first screen, found by tapping breadth first with no help from Fillip. Nobody has to
 * look at the app, so it can stay sealed. Gives nothing if the app does not start.
 */
export async function findForms(phone: RigPhone): Promise<Place[] | undefined> {
  if (!(await followAfresh(phone, []))) return undefined;
  const forms = new Map<string, Place>();
  const seen = new Set<string>();
  const routes: Route[] = [[]];
  const newFormHere = async (): Promise<string | undefined> => {
    const fields = fieldsIn(await viewsOn(phone)).map(nameOf);
    const activity = `${phone.activity.replace(/.*\./, '')}: `;
    const name = activity + fields.join(', ');
    if (!fields.length || forms.has(name)) return undefined;
    // A dialog that a form opens, such as a time picker, is a part of that form.
    const [, ...covered] = (await phone.app.ask<View[][]>('fields')) ?? [];
    const isOverForm = [...forms.keys()].some(found => found.startsWith(activity));
    return isOverForm && fieldsIn(covered.flat().flatMap(flatten)).length ? undefined : name;
  };
  for (const [tried, route] of routes.entries()) {
    if (forms.size === mostForms || tried === mostRoutes) break;
    if (tried && !(await followAgain(phone, route, () => true))) continue;
    // Earlier taps may have made this screen, and a contender will meet an app that has had none.
    if (tried && (await newFormHere()) && !(await followAfresh(phone, route))) continue;
    const name = await newFormHere();
    if (name) forms.set(name, { name, route });

    const targets = targetsIn(await viewsOn(phone)).map(nameOf);
    for (const target of new Set(targets.filter(each => !seen.has(phone.activity + each)))) {
      seen.add(phone.activity + target);
      if (route.length < mostTaps) routes.push([...route, target]);
    }
  }
  return [...forms.values()];
}
