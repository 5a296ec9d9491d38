import { once } from '../support/once.js';
import { capitalised } from '../support/text.js';
import type { TestCase } from '../testcase/test-case.js';
import type { TextPiece } from '../testcase/text.js';
import { CodeWriter, constantsFor, type Language } from './code-writer.js';
import { HelperLibrary } from './helper-library.js';
import { escapeString, Identifiers, indented, paragraphs } from './source-text.js';
import { notesOn } from './test-facts.js';

const library = once(() => new HelperLibrary('uiautomator.kt'));

const keywords = `as break class continue do else false for fun if in interface is null object package return super this
  throw true try typealias typeof val var when while`.split(/\s+/);
const inherited = ['equals', 'getClass', 'hashCode', 'notify', 'notifyAll', 'toString', 'wait', 'finalize', 'clone'];

const importable = [
  'android.graphics.Rect',
  'android.os.SystemClock',
  'androidx.test.platform.app.InstrumentationRegistry',
  ...['By', 'Direction', 'StaleObjectException', 'UiDevice', 'UiObject2'].map(
    name => `androidx.test.uiautomator.${name}`,
  ),
  'java.util.regex.Pattern',
  'kotlin.math.abs',
  'org.junit.Test',
];

const kotlin = once((): Language => ({
  reserved: [...keywords, ...library().names],
  string,
  widget: properties => `Widget(${properties.map(([name, code]) => `${name} = ${code}`).join(', ')})`,
  point: fractions => fractions.map(value => (Number.isInteger(value) ? value.toFixed(1) : value)).join(', '),
  declaration: (name, code) => `val ${name} = ${code}`,
  statement: call => call,
  option: name => `${name} = true`,
  when: (condition, statements) => [`if (${condition} != null) {`, ...indented(statements, 4), '}'],
  typing: (widget, text) => `fill(${widget}, ${text})`,
}));

/** A JUnit 4 class in Kotlin for AndroidX UI Automator. */
export function toUiAutomator(tests: readonly TestCase[], app: string): string {
  const names = new Identifiers('camel', [...kotlin().reserved, ...inherited]);
  const methods = tests.map(test => [
    ...notesOn({ ...test, summary: test.summary ?? test.name }).map(note => `// ${note}`),
    '@Test',
    `fun ${names.add(test.name, 'test')}() {`,
    ...indented(new CodeWriter(test, kotlin()).body(), 4),
    '}',
  ]);
  const helpers = library().neededBy(methods.flat().join('\n'));
  const constants = constantsFor(methods.flat(), app, kotlin()).map(line => `private ${line}`);
  const members = paragraphs(constants, ...methods, ...helpers);
  const words = new Set(members.join('\n').match(/\w+/g));
  const imports = importable.filter(path => words.has(path.replace(/.*\./, ''))).map(path => `import ${path}`);
  const [only] = tests.length === 1 ? tests : [];
  const subject = new Identifiers('camel').add(only?.name ?? app.replace(/.*\./, ''), 'app');
  const className = `${capitalised(subject)}Test`;
  const source = [
    '// Keep this in a test module that instruments itself: stopping the app would stop a test that runs inside it.',
    `class ${className} {`,
    ...indented(members, 4),
    '}',
  ];
  return `${paragraphs(imports, source).join('\n')}\n`;
}

function string(parts: readonly TextPiece[]): string {
  const spelt = parts.map(part => (typeof part === 'string' ? escapeString(part, /["$]/g) : `\${${part.variable}}`));
  return `"${spelt.join('')}"`;
}
