import { describe, expect, it } from 'vitest';
import type { Device } from '../../../src/device/device.js';
import { centreOf } from '../../../src/screen/bounds.js';
import { perform } from '../../../src/session/perform.js';
import { adbKeyboard, stockKeyboard } from '../../../src/simulator/android/keyboards.js';
import type { Faults } from '../../../src/simulator/faults.js';
import { formPackage, type FieldSpec } from '../form-app.js';
import { adbKeyboardPackage, failureOf, patiently, typeInto, type OpenPhone } from '../rig.js';

const card = '4111222233334444';
const digitsOf = (text: string) => text.replace(/\D/g, '');
const inFours = (text: string) => digitsOf(text).replace(/\d{4}(?=\d)/g, '$& ');
const boxes = (spec: Partial<FieldSpec> = {}) => [0, 1, 2, 3].map(box => ({ id: 'digit', box, ...spec }));

export function typingContract(backend: Device['backend'], open: OpenPhone): void {
  async function form(fields: FieldSpec[], faults: Partial<Faults> = {}, options = {}) {
    const rig = await open(options);
    rig.app.show(...fields);
    Object.assign(rig.phone.faults, faults);
    const type = (text: string, index = 0) => typeInto(rig.device, rig.app.target(index), text, patiently());
    return { ...rig, type };
  }

  describe('typing on the virtual device', () => {
    const withKeyboardApp = { packages: [adbKeyboardPackage] };

    it("types Unicode, line breaks and tabs, and leaves the user's keyboard as it was", async () => {
      const { app, phone, type } = await form([{ id: 'note' }], {}, withKeyboardApp);
      for (const text of ['Zoë 李雷 مرحبا 😀', 'one\ntwo\tthree\n', 'Ã©', 'é\\n']) {
        expect(await type(text)).toEqual({ outcome: 'exact' });
        expect(app.texts).toEqual([text]);
        expect([phone.keyboards.active, phone.keyboards.enabled]).toEqual([stockKeyboard, [stockKeyboard]]);
      }
      expect(app.gestures).not.toContain('enter');
    });

    it('refuses what cannot arrive before it touches the field', async () => {
      const { app, type } = await form([{ id: 'note', text: 'kept' }]);
      const nowhere = ['a\0b', 'a\rb', '\u001b[A', '\ud83d'];
      for (const text of backend === 'shell' ? [...nowhere, 'é', '“a”', 'a\nb', 'a\tb'] : nowhere) {
        expect((await failureOf(type(text))).code).toBe('cannot-type');
      }
      expect([app.texts, app.gestures]).toEqual([['kept'], []]);
    });

    if (backend === 'shell') {
      it('notices a keyboard app that does not become active', async () => {
        const { app, phone, type } = await form([{ id: 'a', text: 'kept' }], { keyboardStuck: true }, withKeyboardApp);
        expect((await failureOf(type('Zoë'))).code).toBe('cannot-type');
        expect([app.texts, phone.keyboards.enabled]).toEqual([['kept'], [stockKeyboard]]);
      });

      it("gives the user's keyboard back after the deadline has passed", async () => {
        const delays = { 'am broadcast': Infinity };
        const { app, phone, device } = await form([{ id: 'name' }], { delays }, withKeyboardApp);
        const deadline = new AbortController();
        const failure = failureOf(typeInto(device, app.target(), 'Zoë', deadline.signal));
        await expect.poll(() => phone.shellHistory.at(-1), { timeout: 20_000 }).toContain('am broadcast');
        expect(phone.keyboards.active).toBe(adbKeyboard);
        deadline.abort();
        await failure;
        expect(phone.keyboards.active).toBe(stockKeyboard);
      });
    }

    it.each<[string, FieldSpec[]]>([
      ['an empty field', [{ id: 'a' }]],
      ['a field that shows its hint', [{ id: 'a', hint: 'Secret word' }]],
      ['a field with old text', [{ id: 'a', text: 'old' }]],
      ['a password', [{ id: 'a', password: true }]],
      ['code boxes', boxes()],
    ])('fails when nothing arrives in %s, and keeps the text out of the error', async (_, fields) => {
      const { type } = await form(fields, { typingLost: true });
      const failure = await failureOf(type('Secret'));
      expect(failure.code).toBe('typing-failed');
      expect(failure.message + failure.remedy + String(failure.cause)).not.toContain('Secret');
    });

    it('does not type into the field that kept the focus', async () => {
      const { app, phone, type } = await form([{ id: '' }, { id: '' }]);
      await type('first');
      phone.faults.focusStuck = true;
      expect((await failureOf(type('second', 1))).code).toBe('typing-failed');
      expect(app.texts).toEqual(['first', '']);
    });

    it.each<[string, string, Partial<FieldSpec>]>([
      ['digits', '123456789012345678', {}],
      ['letters of a long text', 'the quick brown fox jumps over the lazy dog and runs far away', {}],
      ['the last digit', '12345', {}],
      ['letters of a password', 'correct-horse', { password: true }],
    ])('types slowly when %s got lost', async (_, text, spec) => {
      const { app, phone, type } = await form([{ id: 'a', refusesSetText: true, ...spec }], { dropEvery: 5 });
      expect(await type(text)).toEqual({ outcome: spec.password ? 'hidden' : 'exact' });
      expect(app.texts).toEqual([text]);
      expect(phone.shellHistory.filter(line => line.startsWith('input text')).length).toBeLessThan(20);
    });

    it.each<[string, string, Partial<Faults>]>([
      ['a long text', 'x'.repeat(80), {}],
      ['a long text where select-all is unknown', 'x'.repeat(300), { noKeyCombination: true }],
      ['several lines', 'one\ntwo\nthree\nfour', {}],
    ])('replaces %s with the caret in its middle', async (_, text, faults) => {
      const fields = [0, 1].map(at => ({ id: `field${at}`, text, refusesSetText: at === 1 }));
      const { app, type } = await form(fields, { caretInMiddle: true, ...faults });
      expect([await type('new'), await type('new', 1)]).toEqual([{ outcome: 'exact' }, { outcome: 'exact' }]);
      expect(app.texts).toEqual(['new', 'new']);
    });

    it('does not call a field empty that kept its text', async () => {
      const { type } = await form([{ id: 'a', text: 'old', rewrite: () => 'old' }]);
      expect((await failureOf(type(''))).code).toBe('typing-failed');
    });

    it('tells a hint from text, even when they are the same words', async () => {
      const { app, type } = await form([{ id: 'city', hint: 'Paris' }]);
      expect([await type('Paris'), await type('Paris')]).toEqual([{ outcome: 'exact' }, { outcome: 'exact' }]);
      expect(app.texts).toEqual(['Paris']);
      await type('');
      expect(app.texts).toEqual(['']);
    });

    it('leaves a dialog open when no keyboard shows', async () => {
      const fields = [{ id: 'a' }, { id: 'b', top: 2000 }];
      const { app, phone, device, type } = await form(fields, { noSoftKeyboard: true });
      await type('one');
      await type('two', 1);
      await device.hideKeyboard(patiently());
      expect([phone.activity, app.texts]).toEqual([app.launchActivity, ['one', 'two']]);
    });

    it.each(['', 'row'])('follows fields with the id "%s" that the keyboard covers and moves', async id => {
      const { app, device, type } = await form([200, 1700, 1900, 2100].map(top => ({ id, top })));
      app.pans = true;
      for (const index of [0, 2, 3, 1]) {
        await device.tap(centreOf(app.target(0).bounds), patiently());
        await type(`text ${index}`, index);
      }
      expect(app.texts).toEqual(['text 0', 'text 1', 'text 2', 'text 3']);
    });

    it('puts the keyboard away before a tap on what it covers, and only then', async () => {
      const { app, phone, device, type } = await form([{ id: 'a' }, { id: 'b', top: 2000 }]);
      await type('one');
      const { screen } = await device.observe(patiently());
      const tap = index =>
        perform({ type: 'tap', target: { ...app.target(index), label: '' } }, device, screen.bounds, patiently());
      await tap(0);
      const earlier = phone.shellHistory.length;
      await tap(0);
      expect(phone.windows.keyboardShown).toBe(true);
      expect(phone.shellHistory.slice(earlier)).not.toContain('input keyevent 4');
      await tap(1);
      expect([app.texts, app.gestures.at(-1)]).toEqual([['one', ''], 'tap 540,2070']);
    });

    it("types past an emulator's sheet about the stylus, and puts the setting back", async () => {
      const { phone, device, type } = await form(
        [{ id: 'a', refusesSetText: true }],
        { stylusSheet: true },
        { sdk: 35 },
      );
      expect(await type('one')).toEqual({ outcome: 'exact' });
      await device.close();
      expect(phone.settings.has('secure/stylus_handwriting_enabled')).toBe(false);
    });

    it('finds a field by its id when it has moved, and says so when it is gone', async () => {
      const { app, device } = await form([{ id: 'a' }, { id: 'b' }]);
      const { bounds } = app.target(0);
      await typeInto(device, { bounds, resourceId: `${formPackage}:id/b` }, 'moved', patiently());
      const failure = await failureOf(
        typeInto(device, { bounds, resourceId: `${formPackage}:id/c` }, 'gone', patiently()),
      );
      expect([failure.code, app.texts]).toEqual(['field-not-found', ['', 'moved']]);
    });

    it.each<[string, Partial<FieldSpec>]>([
      ['empty', {}],
      ['hinted', { hint: '-' }],
      ['masked', { password: true }],
      ['full', { text: '9' }],
      ['full and masked', { text: '9', password: true }],
    ])('fills %s code boxes a digit at a time or all at once', async (_, spec) => {
      const { app, type } = await form(boxes(spec));
      expect(await type('4')).toEqual({ outcome: 'advanced' });
      for (const [at, digit] of [...'815'].entries()) await type(digit, at + 1);
      expect(app.texts.join('')).toBe('4815');
      app.show(...boxes(spec));
      expect(await type('1623')).toEqual({ outcome: 'advanced' });
      expect(app.texts.join('')).toBe('1623');
    });

    it('does not type a code again that the app has acted on', async () => {
      const { app, type } = await form([{ id: 'code', watch: form => form.texts[0].length === 4 && form.show() }]);
      expect(await type('4815')).toEqual({ outcome: 'advanced' });

      const nextPage = () => {
        if (app.texts[0].length < 4) return;
        app.title = 'What is your name?';
        app.show({ id: '' });
      };
      app.show({ id: '', watch: nextPage });
      expect([await type('4815'), app.texts]).toEqual([{ outcome: 'advanced' }, ['']]);

      let submitted = 0;
      const reject = () => {
        if (!app.texts[3]) return;
        app.title = `Wrong code (${++submitted})`;
        app.show(...boxes({ watch: reject }));
      };
      app.show(...boxes({ watch: reject }));
      expect([await type('4815'), submitted]).toEqual([{ outcome: 'advanced' }, 1]);
    });

    it.each<[string, string, FieldSpec['rewrite']]>([
      ['groups digits', card, inFours],
      ['changes the case', 'sw1a 1aa', text => text.toUpperCase()],
      ['keeps a prefix', '30123456', text => `+49 ${text.slice(4)}`],
    ])('accepts a field that %s', async (_, text, rewrite) => {
      const { type } = await form([{ id: 'a', rewrite, text: rewrite!('') }]);
      expect(await type(text)).toEqual({ outcome: 'formatted' });
    });

    it('catches digits that the formatter swaps', async () => {
      const swap = (text: string) => inFours(digitsOf(text).replace(/^4111/, '1411'));
      const { type } = await form([{ id: 'card', rewrite: swap }]);
      expect((await failureOf(type(card))).code).toBe('typing-failed');
    });

    it.each<[string, Partial<FieldSpec>, string, object]>([
      ['a limit', { maxLength: 8 }, 'abcdefghijkl', { outcome: 'truncated', maxLength: 8 }],
      ["a password's limit", { maxLength: 8, password: true }, 'abcdefgh1234', { outcome: 'truncated', maxLength: 8 }],
      ['a limit with formatting', { maxLength: 9, rewrite: inFours }, card, { outcome: 'truncated', maxLength: 8 }],
      ['an undeclared limit', { rewrite: text => text.slice(0, 3) }, '123abc', { outcome: 'truncated', maxLength: 3 }],
      ['a filter', { rewrite: digitsOf }, '+1 (415) 555', { outcome: 'filtered', kept: '1415555' }],
      ['a filter that looks like a limit', { rewrite: digitsOf }, '123abc', { outcome: 'filtered', kept: '123' }],
    ])('learns %s', async (_, spec, text, expected) => {
      const { app, type } = await form([{ id: 'a', ...spec }]);
      expect(await type(text)).toEqual(expected);
      if ('kept' in expected) expect(app.texts).toEqual([expected.kept]);
    });
  });
}
