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
  constructor(apps: readonly VirtualApp[], others: readonly string[]) {
    super();
    for (const name of systemPackages) this.install({ name, system: true });
    for (const name of others) this.install({ name });
    for (const app of apps) this.install({ name: app.packageName, app });
  }

  get apps(): VirtualApp[] {
    return [...this.values()].flatMap(({ app }) => app ?? []);
  }

  /** An APK installed over a virtual app leaves it its screens. */
  install(installed: Package): void {
    this.set(installed.name, { ...this.get(installed.name), ...installed });
  }
}

export function packageOf(component: string): string {
  return component.replace(/\/.*/s, '');
}

/** `com.shop/.Main` gives `com.shop/com.shop.Main`. */
export function longComponent(component: string): string {
  return component.replace('/.', `/${packageOf(component)}.`);
}
