import { setTimeout as sleep } from 'node:timers/promises';
import { centreOf } from '../../../src/screen/bounds.js';
import { flatten, type View } from '../../../src/simulator/view.js';
import type { RigPhone } from '../rig-phone.js';

const longestSplashMs = 6000;

/** The widgets to tap after a launch, as `nameOf` names them. */
export type Route = string[];

export function nameOf({ id, text, hint, description, editable, bounds, children = [] }: View): string {
  const inner = children.flatMap(flatten).flatMap(view => view.text ?? view.description ?? []);
  const caption = (editable ? hint : (text ?? description)) ?? inner[0];
  return [id?.replace(/.*\//, ''), caption].filter(Boolean).join(' ') || `at ${bounds.join(',')}`;
}

/** The active window, and nothing once the app is gone. */
export async function viewsOn(phone: RigPhone): Promise<View[]> {
  const root = await phone.windows.view();
  return phone.windows.app === phone.app ? flatten(root) : [];
}

/** A toolbar's search box has nothing to accept or reject, and a picker's wheel is no form. */
export function fieldsIn(views: View[]): View[] {
  return views.filter(
    ({ editable, disabled, id = '' }) => editable && !disabled && !/\/(search_src_text|numberpicker_input)$/.test(id),
  );
}

/** What can be tapped to get somewhere. The rows of a list are not clickable themselves. */
export function targetsIn(views: View[]): View[] {
  return views.flatMap(view => {
    if (/(List|Grid)View$/.test(view.className)) return view.children ?? [];
    return view.clickable && !view.editable && !view.disabled && !view.checkable ? [view] : [];
  });
}

/** Lets a splash screen or a delayed answer run its course. It takes no real time. */
export async function waitOut(phone: RigPhone): Promise<void> {
  phone.clock.skip(4000);
  await phone.app.ask('wait');
}

/** A splash screen that sleeps in a thread of its own takes real time. */
async function waitForScreen(phone: RigPhone): Promise<void> {
  await waitOut(phone);
  for (let waited = 0; waited < longestSplashMs; waited += 500) {
    const views = await viewsOn(phone);
    if (!views.length || views.some(view => view.clickable || view.editable)) return;
    await sleep(500);
    phone.clock.skip(500);
  }
}

/** Whether there was such a widget. */
export async function tapNamed(phone: RigPhone, name: string): Promise<boolean> {
  const target = targetsIn(await viewsOn(phone)).find(view => nameOf(view) === name);
  if (target) await phone.tap(...centreOf(target.bounds));
  return target !== undefined;
}

/** Whether every widget of the route was there, and the app is still running. Waits only for one that is missing. */
export async function follow(phone: RigPhone, route: Route): Promise<boolean> {
  for (const name of route) {
    if (await tapNamed(phone, name)) continue;
    await waitForScreen(phone);
    if (!(await tapNamed(phone, name))) return false;
  }
  if (!route.length) await waitForScreen(phone);
  return phone.windows.app === phone.app;
}

/** Follows the route in an app that has just been installed. */
export async function followAfresh(phone: RigPhone, route: Route): Promise<boolean> {
  await phone.windows.stop(phone.app.packageName);
  await phone.app.clearData();
  await phone.launch(phone.app.packageName);
  return follow(phone, route);
}

/** Cheaper, where the app's state does not matter: starts its first activity again, if that leads where it should. */
export async function followAgain(
  phone: RigPhone,
  route: Route,
  isRight: (views: View[]) => boolean,
): Promise<boolean> {
  const { app } = phone;
  if (phone.windows.app === app) {
    await app.ask('reopen', { activity: app.launchActivity });
    if ((await follow(phone, route)) && isRight(await viewsOn(phone))) return true;
  }
  return followAfresh(phone, route);
}
