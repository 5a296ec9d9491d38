import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { sandboxed } from '../../bench/android/sandbox.js';
import { packagePath } from '../../src/support/data-files.js';
import { describeWithRig } from './support.js';

const inside = (script: string) =>
  execFileSync(...sandboxed(['/bin/sh', '-c', script], { readOnly: {}, writable: {} }), {
    encoding: 'utf8',
    env: { ...process.env, A_SECRET: 'hunter2' },
  });

describeWithRig("an app's sandbox", () => {
  it('has no network but its own loopback', () => {
    expect(inside('cat /proc/net/dev').match(/\w+(?=:)/g)).toEqual(['lo']);
  });

  it('has no rights', () => {
    expect(inside('id -u').trim()).not.toBe('0');
    expect(inside('cat /proc/self/status')).toMatch(/^CapEff:\s+0+$/m);
  });

  it("shows none of the user's files or environment", () => {
    expect(inside(`test -e '${packagePath('package.json')}' || echo absent`).trim()).toBe('absent');
    expect(inside('env')).not.toContain('hunter2');
  });
});
