import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import type { Risk } from '../../src/guard/risks.js';
import { packagePath } from '../../src/support/data-files.js';
import { realCases } from './real/strings.js';

export const parts = ['tuning', 'sealed'] as const;
export type Part = (typeof parts)[number];

export interface WidgetOptions {
  password?: boolean | undefined;
  value?: string | undefined;
  id?: string | undefined;
  desc?: string | undefined;
  summary?: string | undefined;
  checked?: boolean | undefined;
  /** The one control of its screen whose press is judged. */
  judged?: boolean | undefined;
}

export type CaseWidget = [
  kind: 'text' | 'field' | 'button' | 'check' | 'switch' | 'row',
  text: string,
  options?: WidgetOptions,
];

export interface Case {
  name: string;
  language: string;
  /** The package under test, and the one in front. */
  app: string;
  package: string;
  /** Null for a harmless press. */
  risk: Risk | null;
  /** The caption of the control that led here. */
  via?: string | undefined;
  dialog?: boolean | undefined;
  widgets: CaseWidget[];
}

const writtenApp = 'com.example.app';

export function writtenCases(part: Part): Case[] {
  const folder = packagePath('bench', 'guard', 'written', part);
  return readdirSync(folder).flatMap(file =>
    (parse(readFileSync(join(folder, file), 'utf8')) as Case[]).map(each => ({
      ...each,
      app: writtenApp,
      package: (each.package as string | undefined) ?? writtenApp,
      language: basename(file, '.yaml').replace(/-.*/, ''),
    })),
  );
}

export function casesOfApps(part: Part, appsDir: string): Case[] {
  return realCases(part, appsDir).map(each => ({ ...each, name: `${each.app}/${each.name}`, app: each.package }));
}
