import type { Target } from '../../src/session/action.js';

export interface Contender {
  name: string;
  title: string;
  /** Fillip's settings, as flags. */
  settings: Record<string, string>;
  visits: 1 | 2;
  /** A baseline finds its way with Fillip's help, types these values instead, and submits once as it cannot learn. */
  valueFor?: (target: Target) => string;
}

const keywords: [RegExp, string][] = [
  [/mail/i, 'tester@example.com'],
  [/pass/i, 'Tester#2468abc'],
  [/phone|mobile|\btel/i, '2025550143'],
  [/url|website|link/i, 'https://example.com'],
  [/number|amount|quantity|size|count/i, '10'],
];

function byKeyword({ label, resourceId }: Target): string {
  return keywords.find(([pattern]) => pattern.test(`${label} ${resourceId}`))?.[1] ?? 'HelloWorld';
}

const classic = { backend: 'shell', modelMode: 'off' };

export const contenders: Contender[] = [
  { name: 'hello', title: 'HelloWorld', settings: classic, visits: 1, valueFor: () => 'HelloWorld' },
  { name: 'keywords', title: 'Keywords', settings: classic, visits: 1, valueFor: byKeyword },
  { name: 'classic', title: 'Fillip', settings: classic, visits: 2 },
  { name: 'appium', title: 'With Appium', settings: { backend: 'appium', modelMode: 'off' }, visits: 1 },
  {
    name: 'model',
    title: 'With a model',
    settings: { backend: 'shell', modelMode: 'auto', deadlineMs: '120000' },
    visits: 1,
  },
];
