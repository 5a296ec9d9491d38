import { lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saveScreen } from '../../src/replay/evidence.js';
import { envNameOf } from '../../src/derive/variables.js';
import { UnavailableError } from '../../src/support/errors.js';
import { writeUserFile } from '../../src/support/files.js';
import { scratchFolder } from '../support/scratch.js';

test('an app that forbids screenshots still has its hierarchy saved, without a secret', async () => {
  const device = {
    screenshot: () => Promise.reject(new UnavailableError('Forbidden.', { code: 'no-screenshot', remedy: '' })),
    observe: async () => ({ dump: '<node text="a&#x26;b" />' }),
  };
  const stem = join(scratchFolder(), 'failed');
  expect(await saveScreen(device, stem, text => text.replace('a&b', 'hidden'))).toEqual([`${stem}.xml`]);
  expect(readFileSync(`${stem}.xml`, 'utf8')).toBe('<node text="hidden" />');
  expect(await saveScreen(device, join(`${stem}.xml`, 'under-a-file'), text => text)).toEqual([]);
});

test('rewriting a file keeps the link to it and its permissions', () => {
  const folder = scratchFolder();
  const [file, link] = [join(folder, 'test.yaml'), join(folder, 'link.yaml')];
  writeFileSync(file, 'old', { mode: 0o600 });
  symlinkSync(file, link);
  writeUserFile(link, 'new');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([
    'new',
    0o600,
    true,
  ]);
});

test('labels in another script that start alike have secrets of their own', () => {
  expect(envNameOf('Номер карты')).not.toBe(envNameOf('Номер телефона'));
});
