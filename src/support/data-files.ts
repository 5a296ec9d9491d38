import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside the installed package. `src/` and `dist/` lie equally deep, so it holds for both. */
export function packagePath(...segments: string[]): string {
  return join(fileURLToPath(new URL('../../', import.meta.url)), ...segments);
}

/** The YAML files of a folder under `data/`, by name without the extension. */
export function dataFiles(folder: string): Map<string, string> {
  const directory = packagePath('data', folder);
  const names = readdirSync(directory).filter(name => name.endsWith('.yaml'));
  return new Map(names.sort().map(name => [name.slice(0, -'.yaml'.length), join(directory, name)]));
}
