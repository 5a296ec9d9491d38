import { once } from '../support/once.js';
import { joined } from '../testcase/notation.js';
import type { TestCase } from '../testcase/test-case.js';
import type { TextPiece } from '../testcase/text.js';
import { CodeWriter, constantsFor, type Language } from './code-writer.js';
import { HelperLibrary } from './helper-library.js';
import { Refusal } from './refusal.js';
import { escapeString, indented, paragraphs } from './source-text.js';
import { notesOn } from './test-facts.js';

const library = once(() => new HelperLibrary('webdriverio.js'));

const keywords = `arguments await break case catch class const continue debugger default delete do else enum eval export
  extends false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof undefined var void while with yield`.split(/\s+/);

const javaScript = once((): Language => ({
  reserved: [...keywords, ...library().names],
  string,
  widget: properties => `{ ${properties.map(([name, code]) => `${name}: ${code}`).join(', ')} }`,
  point: fractions => `[${fractions.join(', ')}]`,
  declaration: (name, code) => `const ${name} = ${code};`,
  statement: call => `await ${call};`,
  option: name => `{ ${name}: true }`,
  when: (condition, statements) => [`if (await ${condition}) {`, ...indented(statements, 2), '}'],
  typing: (widget, text, { sample, isSecret }) => {
    if (sample.endsWith('\\n')) throw new Refusal('Appium presses Enter for a text that ends in a backslash and an n');
    return `fill(${widget}, ${text}${isSecret ? ', { mask: true }' : ''})`;
  },
}));

/** A spec for WebdriverIO's test runner, with Appium's UiAutomator2 driver. */
export function toWebdriverIO(tests: readonly TestCase[], app: string): string {
  const cases = tests.map(test => [
    ...notesOn(test).map(note => `// ${note}`),
    `it(${string([test.name])}, async () => {`,
    ...indented(new CodeWriter(test, javaScript()).body(), 2),
    '});',
  ]);
  const suite = ['describe(app, () => {', ...indented(paragraphs(...cases), 2), '});'];
  const head = ["import { driver } from '@wdio/globals';", '', ...constantsFor(suite, app, javaScript())];
  return `${paragraphs(head, suite, ...library().neededBy(suite.join('\n'))).join('\n')}\n`;
}

function string(given: readonly TextPiece[]): string {
  const parts = joined(given);
  if (parts.every(part => typeof part === 'string')) return `'${escapeString(parts.join(''), /'/g)}'`;
  const spelt = parts.map(part => (typeof part === 'string' ? escapeString(part, /`|\$\{/g) : `\${${part.variable}}`));
  return `\`${spelt.join('')}\``;
}
