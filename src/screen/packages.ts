/** Splits Android's `com.shop/.Login` into the package and the activity's full name. */
export function parseComponent(component: string): { packageName: string; activity: string } {
  const [packageName = '', name = ''] = component.includes('/') ? component.split('/') : ['', component];
  return { packageName, activity: name.startsWith('.') ? packageName + name : name };
}

/** The status bar and the keyboard are windows too, and the keyboard may well have the most widgets. */
export function isSystemPackage(packageName: string): boolean {
  return /^com\.android\.systemui$|inputmethod|honeyboard|swiftkey/.test(packageName);
}

export function isLauncherPackage(packageName: string): boolean {
  return /^com\.(?:(?:google\.|sec\.)?android|huawei|oppo|oneplus|motorola)\..*launcher|^com\.miui\.home$/.test(
    packageName,
  );
}
