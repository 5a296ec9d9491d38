import type { VirtualApp } from '../app.js';
import type { Extent, View } from '../view.js';

export const launcherActivity = 'com.android.launcher3/.Launcher';

/** The home screen. Each icon's key is its app's package. */
export function launcherView(apps: readonly VirtualApp[], display: Extent): View {
  const side = display.width / 4;
  const icons = apps.map(({ packageName, label }, index): View => {
    const [left, top] = [(index % 4) * side, 200 + Math.floor(index / 4) * side];
    return {
      className: 'android.widget.TextView',
      key: packageName,
      text: label,
      description: label,
      clickable: true,
      bounds: [left, top, left + side, top + side],
    };
  });
  return {
    className: 'android.widget.FrameLayout',
    packageName: 'com.android.launcher3',
    id: 'com.android.launcher3:id/launcher',
    bounds: [0, 0, display.width, display.height],
    children: icons,
  };
}

export function notRespondingView(app: VirtualApp): View {
  const button = (key: string, text: string, top: number): View => ({
    className: 'android.widget.Button',
    key,
    id: `android:id/aerr_${key}`,
    text,
    clickable: true,
    bounds: [70, top, 1010, top + 130],
  });
  const title: View = {
    className: 'android.widget.TextView',
    id: 'android:id/alertTitle',
    text: `${app.label} isn't responding`,
    bounds: [130, 1020, 950, 1100],
  };
  return {
    className: 'android.widget.FrameLayout',
    packageName: 'android',
    bounds: [70, 980, 1010, 1420],
    children: [title, button('close', 'Close app', 1130), button('wait', 'Wait', 1260)],
  };
}
