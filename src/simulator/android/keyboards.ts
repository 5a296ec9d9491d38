import { packageOf, type Packages } from './packages.js';

export const stockKeyboard = 'com.android.inputmethod.latin/.LatinIME';
export const adbKeyboard = 'com.android.adbkeyboard/.AdbIME';
export const droidBotKeyboard = 'io.github.ylimit.droidbotapp/.DroidBotIME';

const knownKeyboards = [stockKeyboard, adbKeyboard, droidBotKeyboard];
const activeSetting = 'secure/default_input_method';
const enabledSetting = 'secure/enabled_input_methods';

/** Input methods. As on Android, which are enabled and which is active is kept in the secure settings. */
export class Keyboards {
  constructor(
    private readonly packages: Packages,
    private readonly settings: Map<string, string>,
  ) {
    this.enable(stockKeyboard);
    this.activate(stockKeyboard);
  }

  get installed(): string[] {
    return knownKeyboards.filter(id => this.packages.has(packageOf(id)));
  }

  get enabled(): string[] {
    const listed = this.settings.get(enabledSetting)?.split(':') ?? [];
    return this.installed.filter(id => listed.includes(id));
  }

  get active(): string {
    return this.enabled.find(id => id === this.settings.get(activeSetting)) ?? stockKeyboard;
  }

  /** DroidBot's has no keys, and so covers nothing. */
  get drawsKeys(): boolean {
    return this.active !== droidBotKeyboard;
  }

  get takesHandwriting(): boolean {
    return this.settings.get('secure/stylus_handwriting_enabled') !== '0';
  }

  enable(id: string): void {
    this.settings.set(enabledSetting, [...new Set([...this.enabled, id])].join(':'));
  }

  disable(id: string): void {
    this.settings.set(enabledSetting, this.enabled.filter(other => other !== id).join(':'));
    this.activate(this.active);
  }

  activate(id: string): void {
    this.settings.set(activeSetting, id);
  }
}
