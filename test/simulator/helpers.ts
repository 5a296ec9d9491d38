import { centreOf } from '../../src/screen/bounds.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { idNameOf, type Widget } from '../../src/screen/screen.js';
import type { PhoneOptions } from '../../src/simulator/android/android.js';
import type { DumpStyle } from '../../src/simulator/android/dump.js';
import type { DataApp } from '../../src/simulator/data-app/data-app.js';
import { createApp, type AppDefinition } from '../../src/simulator/data-app/load.js';
import { serverMs } from '../../src/simulator/data-app/server.js';
import { Phone } from '../../src/simulator/phone.js';

export type ScreenInput = AppDefinition['screens'][string];
export type WidgetInput = NonNullable<ScreenInput['widgets']>[number];

export const now = Date.parse('2026-03-10T12:00:00Z');
export const [back, enter] = [4, 66];

/** Works a phone as a caller does: by what its dumps show, and by coordinates. */
export class User {
  private constructor(
    readonly phone: Phone,
    readonly app: DataApp,
  ) {}

  static async of(app: DataApp, options: PhoneOptions = {}): Promise<User> {
    const phone = new Phone({ apps: [app], clock: () => now, ...options });
    await phone.launch(app.packageName);
    return new User(phone, app);
  }

  async widgets(style: DumpStyle = 'classic'): Promise<readonly Widget[]> {
    return readScreen(await this.phone.dump(style)).widgets;
  }

  async texts(style?: DumpStyle): Promise<string[]> {
    return (await this.widgets(style)).map(({ text }) => text).filter(Boolean);
  }

  /** By id, text or description. Scrolls down until it shows. */
  async find(name: string, style?: DumpStyle): Promise<Widget> {
    for (let attempt = 0; attempt < 12; attempt++) {
      const widgets = await this.widgets(style);
      const found = widgets.findLast(widget => [idNameOf(widget), widget.text, widget.description].includes(name));
      if (found) return found;
      await this.phone.swipe(540, 1300, 540, 600);
    }
    throw new Error(`No ${name} among: ${(await this.texts()).join(' | ')}`);
  }

  async tap(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.tapInHaste(name);
      await this.awaitServer();
    }
  }

  async tapInHaste(name: string): Promise<void> {
    await this.phone.tap(...centreOf((await this.find(name)).bounds));
  }

  /** From the list of suggestions, which only a dump of all windows holds. */
  async pick(text: string): Promise<void> {
    const { widgets } = readScreen(await this.run('uiautomator dump --windows /dev/tty'));
    const row = widgets.find(widget => widget.text === text);
    if (!row) throw new Error(`No suggestion ${text}.`);
    await this.phone.tap(...centreOf(row.bounds));
  }

  async awaitServer(): Promise<void> {
    await this.phone.windows.look(serverMs);
  }

  async fill(values: Record<string, string>): Promise<void> {
    for (const [name, text] of Object.entries(values)) {
      await this.tap(name);
      await this.phone.setText(text);
    }
  }

  async run(line: string): Promise<string> {
    return (await this.phone.shell(line)).stdout;
  }
}

/** An app of one form with a Send button, and a screen behind it. */
export function formApp(widgets: WidgetInput[], screen: ScreenInput = {}): DataApp {
  return createApp({
    version: 1,
    package: 'com.example.form',
    name: 'Form',
    screens: {
      form: { ...screen, widgets: [...widgets, { type: 'button', text: 'Send', submit: true, go: 'done' }] },
      done: { title: 'Done' },
    },
  });
}

export function openForm(widgets: WidgetInput[], screen?: ScreenInput, options?: PhoneOptions): Promise<User> {
  return User.of(formApp(widgets, screen), options);
}

export function field(id: string, rest: Partial<WidgetInput & { type: 'field' }> = {}): WidgetInput {
  return { type: 'field', id, ...rest };
}
