import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/support/data-files.js';

/** The lines of a page's `sh` blocks, without their comments. */
export function shellLinesOf(page) {
  return [...readFileSync(packagePath(page), 'utf8').matchAll(/```sh\n([^]*?)```/g)]
    .flatMap(([, block]) => block.replaceAll('\\\n', '').split('\n'))
    .map(line => line.replace(/(?:^|\s)#.*/, '').trim())
    .filter(Boolean);
}
