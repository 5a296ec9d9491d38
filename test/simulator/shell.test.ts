import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { Phone } from '../../src/simulator/phone.js';

const run = (line: string) => new Phone().shell(line);

describe.skipIf(!existsSync('/bin/sh'))('beside /bin/sh', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fillip-sh-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  /** With nothing on PATH and an empty folder, the real shell has only its built-in commands. */
  async function compare(line: string): Promise<void> {
    const real = spawnSync('/bin/sh', ['-c', line], { cwd: folder, env: { PATH: folder }, encoding: 'utf8' });
    const { stdout, exitCode } = await run(line);
    expect({ stdout, succeeded: exitCode === 0 }, line).toEqual({ stdout: real.stdout, succeeded: real.status === 0 });
  }

  it('splits any mixture of quotes, escapes and variables into the same words', async () => {
    const tokens = ["'", '"', '\\', ' ', ' ', 'a', 'é', '$x', '${x}', '$unset', '#', '%', '=', '$(printf "q  r")'];
    const words = fc.array(fc.constantFrom(...tokens), { maxLength: 9 }).map(parts => parts.join(''));
    await fc.assert(
      fc.asyncProperty(words, text => compare(`x=' 1  2'; printf '[%s]' ${text} end`)),
      { numRuns: 300 },
    );
  });

  it.each([
    'false && echo no || echo yes; echo $?',
    'true || echo no && echo yes',
    'echo `echo a   b` "`echo c`"',
    `echo 'p'"'"'q' a\\;b`,
    '(exit 3); echo $?; exit 0; echo no',
    'export A="1 2"; printf "[%s]" $A',
    'echo a >&2; nonesuch 2>/dev/null; echo $?',
    'echo a;;',
    'echo (a',
    'echo a | ',
  ])('runs %s alike', compare);
});

describe('the shell', () => {
  it('passes any single-quoted text unchanged', async () => {
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.string({ unit: 'binary' }), fc.string()), async text => {
        expect((await run(`printf %s '${text.replaceAll("'", "'\\''")}'`)).stdout).toBe(text);
      }),
    );
  });

  it.each([
    ['echo pa$sword', 'pa\n', ''],
    ['echo a;b', 'a\n', 'b: inaccessible or not found'],
    ['echo a&b', 'a\n', 'b: inaccessible or not found'],
    ['echo a|b', '', 'b: inaccessible or not found'],
    ['echo a>b', '', 'Read-only file system'],
    ['echo a<b', '', 'No such file'],
    ["echo it's", '', 'no closing quote'],
    ['echo d* [s]???em ~ "d*" x[', 'data dev system / d* x[\n', ''],
  ])('does harm with the unquoted %s', async (line, stdout, stderr) => {
    expect(await run(line)).toMatchObject({ stdout, stderr: expect.stringContaining(stderr) });
  });

  it('writes, lists, filters and removes files', async () => {
    const line = [
      'echo one > /sdcard/a.txt; echo Two >> /sdcard/a.txt; echo three > /sdcard/b.txt',
      'cat /sdcard/*.txt | grep -i "^t" | head -n 1',
      'grep -cE "one|Two" /sdcard/a.txt',
      'rm /sdcard/a.txt; ls /sdcard',
      'rm -f /sdcard/a.txt && cat /sdcard/a.txt',
    ].join('\n');
    expect(await run(line)).toEqual({
      stdout: 'Two\n2\nb.txt\n',
      stderr: 'cat: /sdcard/a.txt: No such file or directory\n',
      exitCode: 1,
    });
  });

  it('ends an endless command when its reader has had enough', async () => {
    expect((await run('logcat | grep -m1 -o WifiHAL')).stdout).toBe('WifiHAL\n');
  });

  it('can be taught a command', async () => {
    const phone = new Phone();
    phone.commands.set('whoami', ({ print }) => print('shell'));
    expect((await phone.shell('whoami')).stdout).toBe('shell\n');
  });
});
