import { expect, it, vi } from 'vitest';
import { report, type Result } from '../../bench/android/forms/results.js';
import { contenders } from '../../bench/web/contenders.js';

const form = (hello: number | null, classic: number | null) => ({
  route: [],
  answers: [],
  name: 'SecretActivity',
  trials: { hello: { passedAt: hello, journal: [] }, classic: { passedAt: classic, journal: [] } },
});

it('counts tuning and sealed apart, with the apps that gave no form, and names nothing', () => {
  const print = vi.spyOn(console, 'log').mockImplementation(() => {});
  const job = { path: 'secret.apk', contenders: ['hello', 'classic'] };
  const results: Result[] = [
    { ...job, part: 'tuning', forms: [form(1, 1)] },
    { ...job, part: 'sealed', forms: [form(null, 2), { ...form(null, null), closed: 'sign-in' }] },
    { ...job, part: 'sealed', forms: [] },
    { ...job, part: 'sealed' },
  ];
  const entrants = contenders.filter(({ name }) => job.contenders.includes(name));
  expect(report(results, entrants)).toEqual({
    tuning: {
      apps: 1,
      started: 1,
      withForms: 1,
      forms: 1,
      passedByAny: 1,
      hello: 1,
      classic: 1,
      open: { forms: 1, passedByAny: 1, hello: 1, classic: 1 },
    },
    sealed: {
      apps: 3,
      started: 2,
      withForms: 1,
      forms: 2,
      passedByAny: 1,
      hello: 0,
      classic: 0.5,
      open: { forms: 1, passedByAny: 1, hello: 0, classic: 1 },
    },
  });
  expect(print.mock.calls.join()).not.toMatch(/secret/i);
  print.mockRestore();
});
