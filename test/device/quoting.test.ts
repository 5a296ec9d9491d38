import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { commandLine } from '../../src/device/commands/quote.js';
import { adbKeyboardPackage, openPhone, patiently, plugPhone, typeInto } from './rig.js';

const syntax = fc.constantFrom(...`'"\\$&;|<>()*?~#!{}[]=\` \n\t-%s`, '%s', '$(id)', '${HOME}', '\\n', '--');
const ascii = fc.string({ unit: fc.oneof(syntax, fc.string({ unit: 'grapheme-ascii', maxLength: 1 })) });
const anyText = fc.oneof(ascii, fc.string({ unit: fc.oneof(syntax, fc.string({ unit: 'binary', maxLength: 1 })) }));
const words = fc.array(
  anyText.filter(word => !word.includes('\0')),
  { minLength: 1, maxLength: 20 },
);

describe('quoting', () => {
  it.skipIf(process.platform === 'win32')('brings any words through /bin/sh unchanged', () => {
    fc.assert(
      fc.property(words, given => {
        const printed = execFileSync('/bin/sh', ['-c', commandLine(['printf', '%s\\0', ...given])], { env: {} });
        expect(printed.toString().split('\0').slice(0, -1)).toEqual(given);
      }),
    );
  });

  it("brings any words through the virtual device's shell unchanged", async () => {
    const { phone } = await plugPhone();
    phone.commands.set('arguments', ({ args, print }) => print(JSON.stringify(args)));
    await fc.assert(
      fc.asyncProperty(words, async given => {
        expect(JSON.parse((await phone.shell(commandLine(['arguments', ...given]))).stdout)).toEqual(given);
      }),
    );
  });

  it('refuses a NUL, which would cut the line short', () => {
    expect(() => commandLine(['input', 'text', 'a\0b'])).toThrow(RangeError);
  });
});

describe('any text arrives exactly or is refused', () => {
  it.each([
    ['the bare shell', 'shell', []],
    ['ADBKeyBoard', 'shell', [adbKeyboardPackage]],
    ['Appium', 'appium', []],
  ] as const)('through %s', async (_, backend, packages) => {
    const { app, device } = await openPhone(backend, undefined, { packages });
    app.show({ id: 'note', hint: 'Note' });
    await fc.assert(
      fc.asyncProperty(anyText, async text => {
        const before = app.texts;
        const result: unknown = await typeInto(device, app.target(), text, patiently()).catch(
          (error: unknown) => error,
        );
        if (result instanceof Error) expect([result, app.texts]).toMatchObject([{ code: 'cannot-type' }, before]);
        else expect([result, app.texts]).toEqual([{ outcome: 'exact' }, [text]]);
      }),
      { numRuns: 60 },
    );
    expect(app.gestures.filter(gesture => !gesture.startsWith('tap'))).toEqual([]);
  });
});
