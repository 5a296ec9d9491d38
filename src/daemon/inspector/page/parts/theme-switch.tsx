import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const themes = ['system', 'light', 'dark'];
const themeKey = 'fillip-theme';

export function ThemeSwitch(): VNode {
  const [theme, setTheme] = useState(() => storage()?.getItem(themeKey) ?? 'system');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    storage()?.setItem(themeKey, theme);
  }, [theme]);
  return (
    <select class="theme" aria-label="Theme" value={theme} onChange={event => setTheme(event.currentTarget.value)}>
      {themes.map(name => (
        <option value={name}>Theme: {name}</option>
      ))}
    </select>
  );
}

/** CI systems show a report in a sandbox, where even asking for the storage throws. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
