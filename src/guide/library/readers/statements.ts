// Enough of Python and Java to list a test's statements. Nothing is ever run.

import { squash } from '../../../support/text.js';

export interface Statement {
  line: number;
  /** On one line. Each string literal is `"n"`, its index among the strings, so that no text is read as code. */
  code: string;
}

export interface Routine {
  name: string;
  role: 'test' | 'setup' | 'helper';
  parameters: string[];
  statements: Statement[];
}

export interface Program {
  strings: string[];
  routines: Routine[];
  /** The first routine of each name. */
  named: Map<string, Routine>;
  /** The statements that are in no routine. */
  script: Statement[];
}

/** A longer statement is not read. */
export const maxLength = 2000;

export type Language = 'python' | 'java';

// One that is never closed runs to the end, so that no later quote starts the same search again.
const strings = String.raw`"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:[^"\\\n]+|\\[^])*"?|'(?:[^'\\\n]+|\\[^])*'?`;
const tokens = {
  python: new RegExp(String.raw`#.*|(?:\b[rRfFuUbB]{1,2})?(?:${strings})`, 'g'),
  java: new RegExp(String.raw`//.*|/\*[^]*?(?:\*/|$)|${strings}`, 'g'),
};

export function programOf(text: string, language: Language): Program {
  const program: Program = { strings: [], routines: [], named: new Map(), script: [] };
  const code = text.replace(tokens[language], token => {
    const breaks = token.replace(/[^\n]/g, '');
    return /^[#/]/.test(token) ? breaks : `"${program.strings.push(valueOf(token)) - 1}"${breaks}`;
  });
  (language === 'python' ? readPython : readJava)(code, program);
  for (const routine of program.routines.toReversed()) program.named.set(routine.name, routine);
  return program;
}

function valueOf(literal: string): string {
  const [, prefix = '', , body = ''] = /^(\w*)("""|'''|["'])([^]*)\2$/.exec(literal) ?? [];
  const text = /f/i.test(prefix) ? body.replaceAll('{', '${') : body;
  if (/r/i.test(prefix)) return text;
  return text.replace(/\\(?:u([\da-f]{4})|([^]))/gi, (_, hex?: string, escaped = '') =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : escaped === 'n' ? '\n' : String(escaped),
  );
}

function readPython(code: string, program: Program): void {
  let current: { routine: Routine; indent: number } | undefined;
  let isFixture = false;
  for (const { line, code: written, indent } of split(code.replaceAll('\\\n', '\r'), '\n;')) {
    if (current && indent >= 0 && indent <= current.indent) current = undefined;
    const [, name, parameters = ''] = /^(?:async )?def (\w+) ?\((.*)\)/.exec(written) ?? [];
    if (name && !current) {
      const role = /^test/i.test(name) ? 'test' : isFixture || /^set_?up/i.test(name) ? 'setup' : 'helper';
      const names = parameters.split(',').flatMap(one => /\w+/.exec(one)?.[0] ?? []);
      current = { routine: { name, role, parameters: names.filter(one => one !== 'self'), statements: [] }, indent };
      program.routines.push(current.routine);
    } else (current?.routine.statements ?? program.script).push({ line, code: written });
    isFixture = /^@.*fixture/.test(written);
  }
}

function readJava(code: string, program: Program): void {
  let current: { routine: Routine; depth: number } | undefined;
  let depth = 0;
  for (const { line, code: written, end } of split(code, ';{}')) {
    const signature = written.slice(0, maxLength).replace(/@\w+(?: ?\([^)]*\))?/g, '');
    const [, name, parameters = ''] = /\w[>\]]* (\w+) ?\((.*)\)(?: throws .*)?$/.exec(signature) ?? [];
    if (name && end === '{' && !current) {
      const isTest = /@Test\b/.test(written) || /^(?:test|main$)/.test(name);
      const role = isTest ? 'test' : /@Before/.test(written) || name === 'setUp' ? 'setup' : 'helper';
      const names = parameters.split(',').flatMap(one => /\b(\w+) *$/.exec(one)?.[1] ?? []);
      current = { routine: { name, role, parameters: names, statements: [] }, depth };
      program.routines.push(current.routine);
    } else if (written) (current?.routine.statements ?? program.script).push({ line, code: written });
    depth += end === '{' ? 1 : end === '}' ? -1 : 0;
    if (current && depth <= current.depth) current = undefined;
  }
}

/** Parts the code at each of `ends` that is outside brackets. `indent` is -1 in the middle of a line. */
function split(code: string, ends: string): (Statement & { indent: number; end: string })[] {
  const found: ReturnType<typeof split> = [];
  const [opening, closing] = ends.includes('{') ? ['([', ')]'] : ['([{', ')]}'];
  let [line, start, depth, from] = [1, 0, 0, 0];
  for (let at = 0; at <= code.length; at++) {
    const character = code.charAt(at);
    if (!start && /\S/.test(character)) start = line;
    if (character === '\n' || character === '\r') line++;
    if (character && opening.includes(character)) depth++;
    if (character && closing.includes(character)) depth = Math.max(0, depth - 1);
    if (character && (depth > 0 || !ends.includes(character))) continue;
    const text = code.slice(from, at);
    const indent = from === 0 || code[from - 1] === '\n' ? text.search(/\S/) : -1;
    if (start) found.push({ line: start, code: squash(text), indent, end: character });
    [start, from] = [0, at + 1];
  }
  return found;
}
