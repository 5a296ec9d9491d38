/**
 * The topmost window of an app in what `uiautomator dump --windows` wrote, as an ordinary dump. Windows nest, and each
 * has its hierarchy after its children, as in Android's AccessibilityNodeInfoDumper.java.
 */
export function topmostWindow(dump: string): string | undefined {
  const open: string[] = [];
  const windows: { layer: number; hierarchy: string }[] = [];
  const [mainDisplay = ''] = dump.split('</display>');
  for (const [part] of mainDisplay.matchAll(/<hierarchy\b[^]*?<\/hierarchy>|<window\b[^>]*>|<\/window>/g)) {
    const window = open.at(-1) ?? '';
    if (part === '</window>') open.pop();
    else if (part.startsWith('<window') && !part.endsWith('/>')) open.push(part);
    else if (part.startsWith('<hierarchy') && window.includes(' type="TYPE_APPLICATION"'))
      windows.push({ layer: Number(/ layer="(-?\d+)"/.exec(window)?.[1]), hierarchy: part });
  }
  return windows.sort((a, b) => b.layer - a.layer)[0]?.hierarchy;
}
