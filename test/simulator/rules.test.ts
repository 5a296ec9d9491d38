import { describe, expect, it } from 'vitest';
import type { AppDefinition } from '../../src/simulator/data-app/load.js';
import { createApp, loadApp } from '../../src/simulator/data-app/load.js';
import { back, field, openForm, type ScreenInput, type WidgetInput } from './helpers.js';

type Rule = NonNullable<(WidgetInput & { type: 'field' })['rules']>[number];

async function verdicts(rule: Rule, values: string[], other = ''): Promise<boolean[]> {
  const user = await openForm([field('a', { rules: [rule] }), field('b', { value: other })], { errors: 'silent' });
  for (const a of values) {
    await user.fill({ a });
    await user.tap('Send');
    if (user.app.screen === 'done') await user.phone.pressKey(back);
  }
  return user.app.state.submissions.map(({ accepted }) => accepted);
}

describe('rules', () => {
  it.each<[Rule, string[], string[], string?]>([
    [{ required: true }, ['x'], ['', '  ']],
    [{ empty: true }, [''], ['x']],
    [{ pattern: '\\p{L}{2}|x' }, ['Éa', 'x', ''], ['abc', 'x1']],
    [{ notPattern: '\\d' }, ['abc'], ['a1c']],
    [{ min: 1, max: 9.5 }, ['1', '9,5'], ['0.9', '10', 'two', '0x2']],
    [{ step: 0.1 }, ['0.3', '-2'], ['0.35', 'x']],
    [{ oneOf: ['S', 42] }, ['S', '42'], ['s']],
    [{ date: { format: 'DD/MM/YYYY' } }, ['29/02/2024'], ['29/02/2025', '1/2/2024']],
    [
      { date: { format: 'YYYY-MM-DD', from: -1, to: '+2' } },
      ['2026-03-09', '2026-03-12'],
      ['2026-03-08', '2026-03-13'],
    ],
    [{ date: { format: 'D.M.YYYY', to: '2008-01-31' } }, ['31.1.2008'], ['1.2.2008']],
    [{ date: { format: 'h:mm A', from: '09:00', to: '17:30' } }, ['9:00 AM', '5:30 PM'], ['8:59 AM', '5:31 PM']],
    [{ date: { format: 'MM/YY', from: 0 } }, ['03/26'], ['02/26']],
    [{ equals: 'b' }, ['same'], ['Same', ''], 'same'],
    [{ differsFrom: 'b' }, ['other'], ['same'], 'same'],
    [{ greaterThan: 'b' }, ['10'], ['9', 'x'], '9'],
    [{ greaterThan: 'b', date: { format: 'DD.MM.YYYY' } }, ['01.04.2026'], ['20.03.2026', '30.01.2026'], '20.03.2026'],
    [{ taken: ['admin'] }, ['ada'], ['admin']],
    [{ checksum: 'luhn' }, ['4111 1111 1111 1111', '378282246310005'], ['4111111111111112']],
    [{ checksum: 'iban' }, ['DE89 3704 0044 0532 0130 00'], ['DE88370400440532013000', 'DE']],
    [{ checksum: 'isbn' }, ['978-0-306-40615-7', '080442957X'], ['9780306406158', '0804429571']],
  ])('%j', async (rule, good, bad, other) => {
    expect(await verdicts(rule, [...good, ...bad], other)).toEqual([...good.map(() => true), ...bad.map(() => false)]);
  });

  it('refuses the first distinct values for good', async () => {
    expect(await verdicts({ taken: 2 }, ['a', 'a', 'b', 'c', 'a'])).toEqual([false, false, false, true, false]);
  });
});

describe('errors', () => {
  async function rejected(screen: ScreenInput) {
    const required = (id: string) => field(id, { rules: [{ required: true, message: `No ${id}` }] });
    const user = await openForm([required('name'), required('city')], screen);
    await user.tap('Send');
    return user;
  }

  it('show inline under their fields, until those are edited', async () => {
    const user = await rejected({ errors: 'inline' });
    expect((await user.find('No name')).bounds[1]).toBe((await user.find('name')).bounds[3]);
    await user.fill({ name: 'Ada' });
    expect(await user.texts()).toEqual(['Ada', 'No city', 'Send']);
  });

  it('show only the first where the screen says so', async () => {
    expect(await (await rejected({ show: 'first' })).texts()).toEqual(['No name', 'Send']);
  });

  it('show as an attribute that only Appium reports', async () => {
    const user = await rejected({ errors: 'attribute' });
    expect(await user.phone.dump()).not.toContain('No name');
    expect(await user.find('name', 'appium')).toMatchObject({ error: 'No name', invalid: true });
  });

  it('show in a banner', async () => {
    expect((await (await rejected({ errors: 'banner' })).find('banner')).text).toBe('No name\nNo city');
  });

  it('show in a dialog', async () => {
    const user = await rejected({ errors: 'dialog' });
    expect(await user.texts()).toEqual(['Error', 'No name\nNo city', 'OK']);
    await user.tap('OK');
    expect(await user.texts()).toEqual(['Send']);
  });

  it('show on a page that BACK leaves', async () => {
    const user = await rejected({ errors: 'page', show: 'first' });
    expect([user.phone.activity, ...(await user.texts())]).toEqual([
      'com.example.form/.ErrorActivity',
      'Error',
      'No name',
    ]);
    await user.phone.pressKey(back);
    expect(await user.texts()).toEqual(['Send']);
  });

  it('show as a toast for two seconds', async () => {
    const user = await rejected({ errors: 'toast', show: 'first' });
    expect(await user.texts()).toEqual(['Send']);
    expect(await user.texts('appium')).toContain('No name');
    await user.run('sleep 2');
    expect(await user.texts('appium')).toEqual(['Send']);
    expect([user.phone.takeToasts(), user.phone.takeToasts()]).toEqual([['No name'], []]);
  });

  it('are recorded even when nothing shows', async () => {
    const user = await rejected({ errors: 'silent' });
    expect(await user.phone.dump('appium')).not.toContain('No name');
    expect(user.app.state.submissions).toMatchObject([{ accepted: false, errors: { name: 'No name' } }]);
  });
});

describe('definitions', () => {
  it.each<[AppDefinition['screens'], string]>([
    [{}, 'an app needs a screen'],
    [
      { a: { widgets: [{ type: 'button', text: 'Go', go: 'b' }] } },
      'screens.a.widgets.0.go: there is no screen called b',
    ],
    [{ a: { widgets: [field('x', { rules: [{ equals: 'y' }] })] } }, 'there is no field called y'],
    [{ a: { widgets: [field('x', { rules: [{ pattern: '(' }] })] } }, 'not a regular expression'],
    [{ a: { widgets: [field('x', { rules: [{ message: 'No' }] })] } }, 'a rule needs a check'],
    [{ a: { widgets: [field('x'), field('x')] } }, 'the id x is used twice'],
  ])('are refused with the fault named (%#)', (screens, fault) => {
    expect(() => createApp({ version: 1, package: 'com.example.bad', name: 'Bad', screens })).toThrow(fault);
  });

  it('are looked up by name', () => {
    expect(() => loadApp('casino')).toThrow(expect.objectContaining({ remedy: expect.stringContaining('shop') }));
  });
});
