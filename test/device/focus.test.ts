import { describe, expect, it } from 'vitest';
import { focusAfter } from '../../src/device/commands/focus.js';
import { typeKeys } from '../../src/device/commands/input.js';
import type { Shell } from '../../src/device/commands/shell.js';
import type { Backend } from '../../src/device/backends/backend.js';
import { openList } from '../../src/device/suggestions.js';
import { readScreen } from '../../src/screen/read-screen.js';
import { dump, node, text } from '../support/screens.js';
import { failureOf, patiently } from './rig.js';

describe('typing and reading the focus in one round trip', () => {
  const secret = 'hunter2';
  const state = '  mServedView=android.widget.EditText{a1 VFED..CL. .F...... 0,0-9,9 #7f0a01 app:id/pin}\n';
  // The exit code is that of `dumpsys`, which comes last and succeeds.
  const typeWith = (stderr: string) => {
    const shell = { run: async () => ({ stdout: Buffer.from(state), stderr, exitCode: 0 }) } as unknown as Shell;
    return focusAfter(shell, typeKeys(secret, { slowly: false }), patiently());
  };

  it.each([
    ['java.lang.SecurityException', 'developer options'],
    ['java.lang.IllegalArgumentException', 'unlocked'],
  ])('reports a refusal with %s, and none of the text', async (exception, advice) => {
    const { code, message, remedy } = await failureOf(
      typeWith(
        `\nException occurred while executing 'text':\n${exception}: no keys for ${secret}\n\tat a.B.c(B.java:1)\n`,
      ),
    );
    expect([code, message]).toEqual(['command-failed', `"input text" failed on the device: ${exception}`]);
    expect(remedy).toContain(advice);
    expect(remedy).not.toContain(secret);
  });

  it('takes a warning for no refusal', async () => {
    expect(await typeWith('WARNING: linker: unused DT entry\n')).toMatchObject({ idName: 'pin' });
  });
});

it("takes a list over a field with suggestions for one, and not the bubble of the field's error", async () => {
  const form = readScreen(dump(node('AutoCompleteTextView', { at: [40, 400, 1040, 520], focused: true })));
  const at = [40, 520, 1040, 640];
  const listIn = (window: string) => {
    const backend = { dumpTopmost: async () => `<hierarchy>${node('FrameLayout', { at }, window)}</hierarchy>` };
    return openList(backend as unknown as Backend, form, patiently());
  };
  expect(await listIn(node('ListView', { at }, text('Chile', at)))).toBeDefined();
  expect(await listIn(text('Choose a country', at))).toBeUndefined();
});
