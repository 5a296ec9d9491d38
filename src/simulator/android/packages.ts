import type { VirtualApp } from '../app.js';

export interface Package {
  name: string;
  system?: boolean;
  versionName?: string | undefined;
  versionCode?: number | undefined;
  /** Absent for packages with no screens. */
  app?: VirtualApp | undefined;
}

const systemPackages = [
  'android',
  'com.android.inputmethod.latin',
  'com.android.launcher3',
  'com.android.permissioncontroller',
  'com.android.systemui',
];

export class Packages extends Map<string, Package> {
  constructor(
    private readonly virtualApps: readonly VirtualApp[],
    others: readonly string[],
  ) {
    super();
    for (const name of systemPackages) this.install({ name, system: true });
    for (const name of others) this.install({ name });
    for (const app of virtualApps) this.install({ name: app.packageName, app });
  }

  get apps(): VirtualApp[] {
    return [...this.values()].flatMap(({ app }) => app ?? []);
  }

  /** An APK with a virtual app's package gets that app's screens, also after an uninstall. */
  install(installed: Package): void {
    const app = this.virtualApps.find(({ packageName }) => packageName === installed.name);
    this.set(installed.name, { app, ...this.get(installed.name), ...installed });
  }
}

/** The app's own comes last, since Android promises no order. */
export function launchersOf({ launchActivity, otherLaunchers = [] }: VirtualApp): string[] {
  return [...otherLaunchers, launchActivity];
}

export function packageOf(component: string): string {
  return component.replace(/\/.*/s, '');
}

/** `com.shop/.Main` gives `com.shop/com.shop.Main`. */
export function longComponent(component: string): string {
  return component.replace('/.', `/${packageOf(component)}.`);
}
