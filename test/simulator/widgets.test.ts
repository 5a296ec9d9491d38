import { describe, expect, it } from 'vitest';
import { heightOf } from '../../src/screen/bounds.js';
import { back, enter, field, openForm } from './helpers.js';

describe('text fields', () => {
  it('look filled by their hint in a classic dump, but not to Appium', async () => {
    const user = await openForm([field('age', { label: 'Age', inputType: 'number', maxLength: 3 })]);
    expect(await user.find('age')).toMatchObject({ text: 'Age', hint: undefined, inputType: undefined });
    expect(await user.find('age', 'appium')).toMatchObject({
      hint: 'Age',
      showingHint: true,
      inputType: 2,
      maxLength: 3,
    });
  });

  it('carry their label above, inside or nowhere', async () => {
    const styles = ['caption', 'compose', 'none'] as const;
    const user = await openForm(styles.map(labelAs => field(`${labelAs}_id`, { label: labelAs, labelAs })));
    expect(await user.texts()).toEqual(['caption', 'compose', 'Send']);
    expect((await user.find('caption')).bounds[3]).toBe((await user.find('caption_id')).bounds[1]);
    expect((await user.find('compose')).parent?.resourceId).toBe('compose_id');
  });

  it('mask, cut, filter and group what they are given', async () => {
    const user = await openForm([
      field('secret', { password: true, helper: 'Keep it safe' }),
      field('short', { maxLength: 4 }),
      field('digits', { inputType: 'number' }),
      field('card', { groupsOf: 4, maxLength: 9 }),
    ]);
    await user.fill({ secret: 'abc', short: '<"&>56', card: '1234567890' });
    await user.tap('digits');
    await user.phone.type('1a-2');
    expect(await user.texts()).toEqual(['•••', 'Keep it safe', '<"&>', '12', '1234 5678', 'Send']);
  });

  it('move on or submit by Enter', async () => {
    const user = await openForm([field('a'), field('b', { enter: 'submit' })]);
    await user.tap('a');
    await user.run('input text 1; input keyevent 66; input text 2; input keyevent 66');
    expect(user.app.state.submissions).toMatchObject([{ accepted: true, values: { a: '1', b: '2' } }]);
  });

  it('insist on a suggestion', async () => {
    const user = await openForm([field('city', { suggestions: { options: ['Oslo', 'Rome'], message: 'Pick one' } })]);
    await user.fill({ city: 'os' });
    await user.phone.pressKey(back);
    await user.tap('Send');
    expect(await user.texts()).toEqual(['os', 'Pick one', 'Send']);
    await user.fill({ city: 'osl' });
    expect(await user.texts()).not.toContain('Oslo');
    await user.pick('Oslo');
    await user.tap('Send');
    expect(user.app.screen).toBe('done');
  });
});

describe('code boxes', () => {
  it('advance by themselves, and wipe the one before when cleared', async () => {
    const user = await openForm([{ type: 'code', id: 'otp', length: 4 }]);
    await user.tap('otp_1');
    await user.run('input text 12; input keyevent 67; input text 345');
    expect(await user.texts()).toEqual(['1', '3', '4', '5', 'Send']);
  });
});

describe('choices', () => {
  it('are made by taps', async () => {
    const user = await openForm([
      { type: 'checkbox', id: 'terms' },
      { type: 'switch', id: 'news', checked: true },
      { type: 'radio', id: 'size', options: ['S', 'M'] },
      { type: 'dropdown', id: 'number', options: Array.from({ length: 40 }, (_, index) => `No. ${index}`) },
      field('reason', { when: 'terms', value: 'shown' }),
    ]);
    expect(await user.texts()).not.toContain('shown');
    await user.tap('terms', 'news', 'M', 'number', 'No. 35');
    expect(user.app.values).toEqual({ terms: 'true', news: '', size: 'M', number: 'No. 35', reason: 'shown' });
    expect((await user.find('M')).checked).toBe(true);
  });

  it('of a date count only after OK', async () => {
    const user = await openForm([{ type: 'date', id: 'day', format: 'D MMM YYYY' }]);
    await user.tap('day', '12', 'Cancel');
    expect(user.app.values.day).toBe('');
    await user.tap('day', '2026', '1990', 'Next month', '05 April 1990', 'OK');
    expect(user.app.values.day).toBe('5 Apr 1990');
    expect(await user.phone.setText('tomorrow')).toBe(false);
  });
});

describe('windows', () => {
  it('leave out what is off screen, and clip what is at the edge', async () => {
    const user = await openForm(
      Array.from({ length: 30 }, (_, index) => field(`f${index}`, { label: `Line ${index}` })),
    );
    expect(await user.texts()).not.toContain('Line 20');
    await user.phone.swipe(540, 1000, 540, 900);
    expect(heightOf((await user.find('f0')).bounds)).toBeLessThan(heightOf((await user.find('f1')).bounds));
    await user.tap('f12');
    expect((await user.widgets())[0]?.bounds).toEqual([0, 0, 1080, 1560]);
    expect(await user.texts()).toEqual(expect.arrayContaining(['Line 12']));
    await user.phone.pressKey(enter);
    expect((await user.widgets()).find(widget => widget.focused)?.text).toBe('Line 13');
  });

  it('load for so many dumps, however often the device looks', async () => {
    const user = await openForm([], { loading: 2 });
    await user.run('dumpsys input_method; screencap -p /sdcard/a.png');
    expect([await user.texts(), await user.texts(), await user.texts()]).toEqual([[], [], ['Send']]);
  });

  it('close by BACK, down to the launcher', async () => {
    const user = await openForm([]);
    await user.tap('Send');
    await user.phone.pressKey(back);
    expect(user.app.screen).toBe('form');
    await user.phone.pressKey(back);
    expect(user.phone.activity).toBe('com.android.launcher3/.Launcher');
  });
});
