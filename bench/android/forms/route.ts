import { centreOf } from '../../../src/screen/bounds.js';
import { flatten, type View } from '../../../src/simulator/view.js';
import type { RigPhone } from '../rig-phone.js';

/** The widgets to tap after a launch, as `nameOf` names them. */
export type Route = string[];

export interface Form {
  /** Its activity and its fields. */
  name: string;
  route: Route;
}

export function nameOf({ id, text, hint, description, editable, bounds, children = [] }: View): string {
  const caption = editable ? hint : (text ?? description ?? children.flatMap(flatten).find(view => view.text)?.text);
  return [id?.replace(/.*\//, ''), caption].filter(Boolean).join(' ') || `at ${bounds.join(',')}`;
}

/** The fields on the screen. A toolbar's search box has nothing to accept or reject. */
export async function fieldsOn(phone: RigPhone): Promise<View[]> {
  const views = flatten(await phone.windows.view());
  return views.filter(({ editable, disabled, id }) => editable && !disabled && !id?.endsWith('/search_src_text'));
}

/** Lets a splash screen or a delayed answer run its course. It takes no real time. */
export async function waitOut(phone: RigPhone): Promise<void> {
  phone.clock.skip(4000);
  await phone.app.ask('wait');
}

/** Whether every widget of the route was there, and the app is still running. */
export async function follow(phone: RigPhone, route: Route): Promise<boolean> {
  await waitOut(phone);
  for (const name of route) {
    const target = (await targetsOn(phone)).find(view => nameOf(view) === name);
    if (!target) return false;
    await phone.tap(...centreOf(target.bounds));
  }
  return phone.windows.app === phone.app;
}

/** What can be tapped to get somewhere. The rows of a list are not clickable themselves. */
export async function targetsOn(phone: RigPhone): Promise<View[]> {
  if (phone.windows.app !== phone.app) return [];
  return flatten(await phone.windows.view()).flatMap(view => {
    if (/(List|Grid)View$/.test(view.className)) return view.children ?? [];
    return view.clickable && !view.editable && !view.disabled && !view.checkable ? [view] : [];
  });
}
