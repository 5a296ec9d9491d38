import { runInNewContext } from 'node:vm';
import { parseAllDocuments } from 'yaml';
import { parseTests } from '../../src/testcase/read-tests.js';
import { resolveText } from '../../src/testcase/text.js';

// Models of how each consumer reads an export of one test. Each gives the texts that get typed, and all but the
// formats of pixels give whether a widget with some text would be tapped. consumers/ has the real ones.

export const readers = {
  fillip(source) {
    const [{ test }] = parseTests(source, 'export');
    const resolve = text => resolveText(text, name => test.variables[name].value);
    return {
      typed: test.steps.filter(step => step.type === 'type').map(step => resolve(step.text)),
      taps: text => test.steps.some(step => step.type === 'tap' && resolve(step.target.text) === text),
    };
  },

  maestro(source) {
    const [head, commands] = parseAllDocuments(source, { version: '1.1' }).map(document => document.toJS());
    const env = {};
    const evaluate = text =>
      text
        .replace(/(?<!\\)\$\{([^$]*)\}/g, (_, script) => runInNewContext(script, { ...env }))
        .replace(/\\(\$\{[^$]*\})/g, '$1');
    for (const [name, value] of Object.entries(head.env ?? {})) env[name] = evaluate(value);
    const fromJava = pattern =>
      pattern.replace(/\\Q(.*?)\\E|\\./gs, (escape, quoted) =>
        quoted === undefined ? escape.replace('\\h', ' ') : quoted.replace(/[\\.^$|?*+()[\]{}]/g, '\\$&'),
      );
    const tapped = commands.map(command => command.tapOn).filter(target => typeof target === 'string');
    return {
      typed: [commands.flatMap(command => (command.inputText ? evaluate(command.inputText) : [])).join('')],
      taps: text => tapped.some(pattern => new RegExp(`^(?:${fromJava(evaluate(pattern))})$`, 's').test(text)),
    };
  },

  async webdriverio(source) {
    const [typed, tapped] = [[], []];
    const call = (_, body) => body();
    const suite = source.slice(source.indexOf('const app'), source.indexOf('\n});\n') + 4);
    const running = [];
    runInNewContext(suite, {
      describe: call,
      it: (_, body) => running.push(body()),
      tap: ({ text }) => tapped.push(text),
      fill: (_, text) => typed.push(text),
    });
    await Promise.all(running);
    return { typed, taps: text => tapped.includes(text) };
  },

  uiautomator(source) {
    const values = {};
    const evaluate = code =>
      values[code] ??
      /^"(.*)"$/s.exec(code)[1].replace(/\\u(\w{4})|\\([n"$\\])|\$\{(\w+)\}|["$\\\r]/g, (found, hex, sign, name) => {
        if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
        if (!sign && !name) throw new Error(`A bare ${found} in ${code}`);
        return name ? values[name] : sign.replace('n', '\n');
      });
    const body = source.slice(source.indexOf('\n    @Test\n'), source.indexOf('\n    }\n'));
    for (const [, name, code] of body.matchAll(/^ {8}val (\w+) = (.*)$/gm)) values[name] = evaluate(code);
    const all = pattern => Array.from(body.matchAll(pattern), ([, code]) => evaluate(code));
    return {
      typed: all(/^ {8}fill\(Widget\(id = "field"\), (.*)\)$/gm),
      taps: text => all(/^ {8}tap\(Widget\(text = (.*)\)\)$/gm).includes(text),
    };
  },

  droidbot(source) {
    const { views, operations } = JSON.parse(Buffer.from(source).toString('latin1'));
    const [events] = Object.values(operations);
    const word = text => text.replaceAll(' ', '--').split(/\s/)[0];
    return {
      typed: events.filter(event => 'text' in event).map(({ text }) => word(text).replaceAll('--', ' ')),
      taps: text => Object.values(views).some(view => view.text && new RegExp(`^${view.text}`).test(text)),
    };
  },

  monkey(source) {
    const keys = { KEYCODE_COMMA: ',', KEYCODE_NUMPAD_RIGHT_PAREN: ')' };
    const typed = source.split('\n').flatMap(line => {
      const [, command, argument] = /^([^(]*)\(([^)]*)\)/.exec(line) ?? [];
      if (command && (command.startsWith('#') || /RunCmd|UserWait|LongPress/.test(line.slice(1))))
        throw new Error(`Monkey would misread ${line}`);
      if (command === 'DispatchPress') return keys[argument] ?? [];
      return command === 'DispatchString' && !/[, ]/.test(argument) ? argument.replaceAll('%s', ' ') : [];
    });
    return { typed: [typed.join('')] };
  },
};
