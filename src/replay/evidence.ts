import type { Device } from '../device/device.js';
import { decodeEntities } from '../screen/xml.js';
import { FillipError } from '../support/errors.js';
import { writeUserFile } from '../support/files.js';
import { escapeXml } from './junit.js';

/**
 * Saves the device's screenshot and hierarchy as `STEM.png` and `STEM.xml`, and returns the paths of those that it could.
 * An app may forbid screenshots, and the test's failure must not be lost for that.
 */
export async function saveScreen(device: Device, stem: string, redact: (text: string) => string): Promise<string[]> {
  const signal = AbortSignal.timeout(30_000);
  const contents = {
    [`${stem}.png`]: () => device.screenshot(signal),
    [`${stem}.xml`]: async () => redactXml((await device.observe(signal)).dump, redact),
  };
  const saved: string[] = [];
  for (const [path, read] of Object.entries(contents))
    try {
      writeUserFile(path, await read());
      saved.push(path);
    } catch (error) {
      if (!(error instanceof FillipError)) throw error;
    }
  return saved;
}

/** In XML, some of a secret's characters are entities. */
function redactXml(xml: string, redact: (text: string) => string): string {
  return xml.replace(/"([^"]*)"/g, (attribute, escaped: string) => {
    const text = decodeEntities(escaped);
    return redact(text) === text ? attribute : `"${escapeXml(redact(text))}"`;
  });
}
