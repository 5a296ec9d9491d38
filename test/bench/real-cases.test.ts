import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { format, readResources, shownText } from '../../bench/guard/real/resources.js';
import { realCases } from '../../bench/guard/real/strings.js';
import { scratchFolder } from '../support/scratch.js';

describe("the guard's cases from real apps", () => {
  it.each([
    [String.raw`Don\'t go\nyet\u2026`, "Don't go\nyet…"],
    ['"two  spaces" and\n   one', 'two  spaces and one'],
    ['<b>Pay</b> <xliff:g id="sum">%s</xliff:g> &amp; go', 'Pay %s & go'],
    ['&lt;u>Terms&lt;/u>&lt;br>apply', 'Terms\napply'],
    ['<![CDATA[<a href="x">1 < 2</a> &amp; more]]>', '1 < 2 & more'],
  ])('shows %j as Android does', (source, shown) => {
    expect(shownText(source)).toBe(shown);
  });

  it('fills placeholders that a translation has reordered', () => {
    expect(format('%2$s: %1$d%%', ['5', 'Ada'], '%1$d%% to %2$s')).toBe('Ada: 5%');
    expect(format('%{who}: %{sum}', ['€5', 'Ada'], '%{sum} to %{who}')).toBe('Ada: €5');
    expect(format('%s and %s', ['one'], '%s and %s')).toBeUndefined();
  });

  it("finds a language's folder under Android's names for it, and takes a plural's `other`", () => {
    const res = scratchFolder();
    const files = {
      'values-in/strings.xml': '<string name="pay">Bayar</string>',
      'values-zh-rTW/strings.xml': '<string name="pay">付費</string>',
      'values-b+zh+Hans/strings.xml': '<string name="pay">付费</string>',
      'values/plurals.xml':
        '<plurals name="notes"><item quantity="one">A note</item><item quantity="other">%d notes</item></plurals>',
    };
    for (const [file, xml] of Object.entries(files)) {
      mkdirSync(dirname(join(res, file)));
      writeFileSync(join(res, file), `<resources>${xml}</resources>`);
    }
    expect(readResources([res], 'id').get('pay')?.source).toBe('Bayar');
    expect(readResources([res], 'zh').get('pay')?.source).toBe('付费');
    expect(readResources([res], 'en').get('notes')?.source).toBe('%d notes');
    expect(readResources([res], 'de').size).toBe(0);
  });

  it('names the repository and commit of an app that is not checked out', () => {
    expect(() => realCases('tuning', scratchFolder())).toThrow(/Check out \S+\/\S+ at commit [\da-f]{40}/);
  });
});
