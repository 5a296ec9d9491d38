import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { exportTests } from '../../../src/export/formats.js';
import { describeUnless } from '../../support/programs.js';
import { scratchFolder } from '../../support/scratch.js';
import { anyTest, awkwardTexts, testOf } from '../../support/test-cases.js';
import { here, lackingJars, notesTest, run, slow, typingTest } from './scenario.js';

/** A string as a class file holds it: its length, and each UTF-16 unit by itself in UTF-8. */
function constantOf(text) {
  const bytes = text.split('').flatMap(unit => {
    const code = unit.charCodeAt(0);
    const isHalf = code >= 0xd800 && code < 0xe000;
    return isHalf ? [0xed, 0x80 | ((code >> 6) & 0x3f), 0x80 | (code & 0x3f)] : [...Buffer.from(unit)];
  });
  return Buffer.from([1, 0, bytes.length, ...bytes]);
}

describeUnless(lackingJars(), 'the Kotlin compiler', () => {
  it('compiles exported classes against UI Automator, with every text as it was', slow, async () => {
    const hasTextAtPoint = ({ steps }) => steps.some(step => step.type === 'has-text' && step.target.point);
    const generated = fc.sample(anyTest, { seed: 1, numRuns: 15 }).filter(test => !hasTextAtPoint(test));
    const lone = testOf([{ type: 'press', key: 'enter' }], {
      name: 'wait',
      variables: { in: { type: 'value', value: '' } },
    });
    const cwd = scratchFolder({
      'Notes.kt': exportTests([notesTest, typingTest(awkwardTexts)], 'uiautomator'),
      'Generated.kt': exportTests(generated, 'uiautomator'),
      'Lone.kt': exportTests([lone], 'uiautomator'),
    });
    const jars = readdirSync(join(here, 'jars')).map(name => join(here, 'jars', name));
    const libraries = jars.filter(path => /(android|uiautomator|monitor|junit|kotlin-stdlib)-[\d.]+jar$/.test(path));
    const compiler = [
      '-XX:TieredStopAtLevel=1',
      '-cp',
      jars.join(delimiter),
      'org.jetbrains.kotlin.cli.jvm.K2JVMCompiler',
    ];
    const args = ['-no-stdlib', '-no-reflect', '-Werror', '-cp', libraries.join(delimiter), '-d', 'out', cwd];
    const { code, output } = await run('java', [...compiler, ...args], { cwd });

    expect(code, output).toBe(0);
    const compiled = readFileSync(join(cwd, 'out', 'NotesTest.class'));
    expect(awkwardTexts.filter(text => !compiled.includes(constantOf(text)))).toEqual([]);
  });
});
