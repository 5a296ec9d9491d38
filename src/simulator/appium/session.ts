import { z } from 'zod';
import { centreOf } from '../../screen/bounds.js';
import type { Android } from '../android/android.js';
import { appiumAttributes, dumpXml, shownText } from '../android/dump.js';
import { keyCodes } from '../android/key-codes.js';
import { flatten, type View } from '../view.js';
import { performActions } from './actions.js';
import { DriverError } from './errors.js';
import { locate } from './locators.js';

const findRequest = z.object({ strategy: z.string(), selector: z.string() });
const keysRequest = z.object({ text: z.string(), replace: z.boolean().optional() });
const keyRequest = z.object({ keycode: z.number() });
const settingsRequest = z.object({ settings: z.record(z.string(), z.unknown()) });

/** The commands under `/session/ID`. */
export class AppiumSession {
  private readonly settings: Record<string, unknown> = { waitForIdleTimeout: 10_000 };
  /** The identity of each element handed out. Its place here is its id. */
  private readonly elements: string[] = [];

  constructor(
    readonly id: string,
    private readonly android: Android,
  ) {}

  async handle(route: string, body: unknown): Promise<unknown> {
    switch (route) {
      case 'GET /source':
        return this.source();
      case 'GET /screenshot':
        return (await this.android.screenshot()).toString('base64');
      case 'GET /appium/settings':
        return this.settings;
      case 'POST /appium/settings':
        return void Object.assign(this.settings, settingsRequest.parse(body).settings);
      case 'POST /element':
        return this.reference(first(await this.find(body)));
      case 'POST /elements':
        return (await this.find(body)).map(view => this.reference(view));
      case 'GET /element/active':
        return this.reference(await this.focused());
      case 'POST /keys':
        return this.sendKeys(await this.focused(), body);
      case 'POST /actions':
        return performActions(this.android, body);
      case 'POST /back':
        return this.android.input.pressKey(keyCodes.BACK);
      case 'POST /appium/device/press_keycode':
        return this.android.input.pressKey(keyRequest.parse(body).keycode);
      default:
        return this.handleElement(route, body);
    }
  }

  private async handleElement(route: string, body: unknown): Promise<unknown> {
    const [, method, id, command, attribute = ''] = /^(\w+) \/element\/([^/]+)\/(\w+)(?:\/(.+))?$/.exec(route) ?? [];
    const element = (): Promise<View> => this.resolve(id ?? '');
    switch ([method, command].join(' ')) {
      case 'POST value':
        return this.sendKeys(await element(), body);
      case 'POST clear':
        return this.setText(await element(), '');
      case 'POST click':
        return this.android.input.tap(...centreOf((await element()).bounds));
      case 'GET text':
        return shownText(await element());
      case 'GET attribute':
        return appiumAttributes(await element())[attribute]?.toString();
      case 'GET rect': {
        const [x, y, right, bottom] = (await element()).bounds;
        return { x, y, width: right - x, height: bottom - y };
      }
      default:
        throw new DriverError('unknown command', `The requested resource could not be found: ${route}`);
    }
  }

  /** Which window is dumped is decided in the server's AXWindowHelpers.java. */
  private async source(): Promise<string> {
    const { faults, windows, notices, display } = this.android;
    const { app } = windows;
    const popup = this.settings.enableTopmostWindowFromActivePackage === true && (await app?.popup?.());
    if (app && popup)
      return dumpXml({ ...popup, packageName: app.packageName }, 'appium', notices.visibleToasts(), display);
    if (faults.nullRoots <= 0) return this.android.hierarchy('appium');
    faults.nullRoots--;
    throw new DriverError('unknown error', 'Timed out waiting for the root AccessibilityNodeInfo in the active window');
  }

  private async sendKeys(view: View, body: unknown): Promise<void> {
    const { text, replace } = keysRequest.parse(body);
    // Appending goes through the text as shown, which turns a password into bullets.
    await this.setText(view, replace || !view.text ? text : shownText(view) + text);
    // A backslash and an "n", not a line break.
    if (text.endsWith('\\n')) await this.android.input.press('enter');
  }

  private async setText(view: View, text: string): Promise<void> {
    if (!(await this.android.input.setText(view, text)))
      throw new DriverError('invalid element state', `Cannot set the element to '${text}'.`);
  }

  private async find(body: unknown): Promise<View[]> {
    const { strategy, selector } = findRequest.parse(body);
    return locate(await this.android.windows.look(), strategy, selector);
  }

  private async focused(): Promise<View> {
    return first(flatten(await this.android.windows.view()).filter(view => view.focused));
  }

  private reference(view: View): Record<string, string> {
    const identity = identityOf(view);
    if (!this.elements.includes(identity)) this.elements.push(identity);
    const id = `00000000-0000-0000-0000-${String(this.elements.indexOf(identity)).padStart(12, '0')}`;
    return { ELEMENT: id, 'element-6066-11e4-a52e-4f735466cecf': id };
  }

  private async resolve(id: string): Promise<View> {
    const identity = this.elements[Number(id.slice(-12))];
    if (!identity) throw new DriverError('no such element', `The element '${id}' is not present in the cache`);
    const view = flatten(await this.android.windows.view()).find(candidate => identityOf(candidate) === identity);
    if (!view) throw new DriverError('stale element reference', `The element '${id}' does not exist in DOM anymore`);
    return view;
  }
}

function identityOf({ key, className, id, bounds }: View): string {
  return key ?? JSON.stringify([className, id, bounds]);
}

function first([view]: readonly View[]): View {
  if (!view) throw new DriverError('no such element', 'An element could not be located on the page');
  return view;
}
