import { centreOf } from '../../src/screen/bounds.js';
import type { View } from '../../src/simulator/view.js';
import type { RunningApp } from '../web/hosting/web-app.js';
import type { WebViewApp } from '../web/webview/webview-app.js';

/**
 * What a tester would give DroidBot, after its script_samples/pass_login_script.json. By droidbot/input_script.py it
 * runs whenever a screen has all the views, and each selector is a regular expression that must match from the start.
 */
export async function loginScript(
  { path, fields, button }: NonNullable<RunningApp['signInPage']>,
  app: WebViewApp,
  origin: string,
): Promise<object> {
  const exactly = (text: string): string => `${text.replace(/\W/g, '\\$&')}$`;
  const views: Record<string, object> = { button: { text: `(?i)\\s*${exactly(button)}` } };
  const typing = [];
  for (const [at, [id, text]] of Object.entries(fields).entries()) {
    const place = id ? { resource_id: exactly(id) } : { in_coordinates: [await passwordAt(app, origin + path)] };
    views[`field${at}`] = { class: '.*EditText', ...place };
    typing.push({ event_type: 'set_text', target_view: `field${at}`, text });
  }
  return {
    views,
    states: { login: { views: Object.keys(views) } },
    // The keyboard may cover the button.
    operations: { signIn: [...typing, { event_type: 'key', name: 'ENTER' }] },
    main: { login: ['signIn'] },
  };
}

/** A script cannot select by "is a password", so such a field with no id goes by its place. */
async function passwordAt(app: WebViewApp, url: string): Promise<number[]> {
  await app.page.goto(url);
  const within = (view: View): View[] => [view, ...(view.children ?? []).flatMap(within)];
  const field = within(await app.view()).find(({ password }) => password);
  if (!field) throw new Error(`${url} has no password field.`);
  return [...centreOf(field.bounds)].map(Math.round);
}
