import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../support/data-files.js';
import { once } from '../../support/once.js';

type List =
  | 'filler'
  | 'trial'
  | 'everything'
  | 'listFurniture'
  | 'searchForPeople'
  | 'zero'
  | 'output'
  | 'view'
  | 'street'
  | 'adds'
  | 'name';

const patterns = once(() => {
  const lists = parse(readFileSync(packagePath('data', 'dataset', 'words.yaml'), 'utf8')) as Record<List, string[]>;
  return new Map(Object.entries(lists).map(([name, all]) => [name, all.map(one => new RegExp(`^(?:${one})$`, 'iu'))]));
});

export function readsAs(list: List, text: string): boolean {
  return (patterns().get(list) ?? []).some(pattern => pattern.test(text.slice(0, 300)));
}
