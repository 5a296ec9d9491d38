import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Device } from '../device/device.js';
import { escapeXml } from './junit.js';

const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Saves the device's screenshot and hierarchy as `STEM.png` and `STEM.xml`, and returns their paths. */
export async function saveScreen(device: Device, stem: string, redact: (text: string) => string): Promise<string[]> {
  const signal = AbortSignal.timeout(30_000);
  const [{ dump }, screenshot] = [await device.observe(signal), await device.screenshot(signal)];
  // In XML, some of a secret's characters are entities.
  const hierarchy = dump.replace(/"([^"]*)"/g, (attribute, escaped: string) => {
    const text = unescapeXml(escaped);
    return redact(text) === text ? attribute : `"${escapeXml(redact(text))}"`;
  });
  await mkdir(dirname(stem), { recursive: true });
  await Promise.all([writeFile(`${stem}.png`, screenshot), writeFile(`${stem}.xml`, hierarchy)]);
  return [`${stem}.png`, `${stem}.xml`];
}

function unescapeXml(text: string): string {
  return text.replace(/&(?:#(\d{1,6})|(amp|lt|gt|quot|apos));/g, (_, code?: string, name?: string) =>
    code ? String.fromCodePoint(Number(code)) : (entities[name ?? ''] ?? ''),
  );
}
