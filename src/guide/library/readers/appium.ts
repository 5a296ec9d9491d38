// The plain find-and-act calls of Appium's Python and Java clients.
import { defined } from '../../../support/json.js';
import { maxSteps } from '../../abstraction/notation.js';
import type { Way, WidgetDescription } from '../../logic.js';
import {
  idName,
  named,
  packageIn,
  sentenceOf,
  sourcePastLimit,
  variable,
  widgetAtXPath,
  widgetOfUiSelector,
  type Source,
} from './source.js';
import { maxLength, programOf, type Language, type Program, type Statement } from './statements.js';

const operand = String.raw`"\d+"|[\w.]+`;
const locator = new RegExp(
  String.raw`(?:By\.|_by_|Elements?By|find_elements?\((?:by ?= ?)?(?="))("\d+"|\w+) ?[(,] ?(?:value ?= ?)?(${operand}) ?([+%.]?)`,
  'g',
);
/** These are no part of what a test does to the app. */
const incidental =
  /sleep|implicitly_?wait|hide_?keyboard|\.(?:clear|quit|close|reset)\(|_?app\(|screenshot|^print|System\.(?:out|err)|^log|WebDriverWait ?\([^.]*(?:\.\w+[^.]*)?\)$|^@|^(?:import|from|package|class) /i;
const maxDepth = 4;
/** In a file, where a set-up or a helper counts each time that it is run. */
const maxStatements = 50_000;

export function readAppium(text: string, path: string, language: Language): Source {
  const program = programOf(text, language);
  const { strings, routines, script } = program;
  const unread = new Set<string>();
  const app =
    /app_?package\W+(?:\w+\W+)??([a-z]\w*(?:\.\w+)+)/i.exec(text)?.[1] ?? strings.map(packageIn).find(Boolean);
  const setups = routines.filter(({ role }) => role === 'setup').flatMap(({ statements }) => statements);
  const tests = routines.filter(({ role }) => role === 'test');
  let statementCount = 0;
  const count = (): void => {
    if (++statementCount > maxStatements) throw sourcePastLimit(path, `${maxStatements} statements`);
  };
  const read = (tests.length ? tests : [{ name: '', statements: [] }]).map(({ name, statements }) => {
    const reader = new StatementReader(program, (line, why) => unread.add(`${path}:${line}: ${why}`), count);
    reader.read([...script, ...setups], false);
    reader.read(statements, true);
    return { name: sentenceOf(name) || undefined, app, steps: reader.ways.map(way => ({ ways: [way] })) };
  });
  return { tests: read, unread: [...unread] };
}

class StatementReader {
  readonly ways: Way[] = [];
  readonly #texts = new Map<string, string>();
  /** Null for an element whose locator cannot be read. */
  readonly #elements = new Map<string, WidgetDescription | null>();
  #calls = 0;

  constructor(
    private readonly program: Program,
    private readonly skip: (line: number, why: string) => void,
    private readonly count: () => void,
  ) {}

  /** Outside a test, most calls set up the driver, and are not worth a word. */
  read(statements: readonly Statement[], isTest: boolean, depth = 0): void {
    for (const { line, code } of statements) {
      this.count();
      const why = code.length > maxLength ? 'the statement is too long' : this.#read(code, isTest, depth);
      if (why) this.skip(line, why);
    }
  }

  #read(written: string, isTest: boolean, depth: number): string | undefined {
    const code = written.replace(/\b(?:self|this)\./g, '');
    if (/^(?:if|elif|else|for|while|switch)\b/.test(code))
      return code.includes('__name__') ? undefined : 'a condition or loop is not followed; its body is read once';
    const [, assigned, value = ''] = /^(?:[\w<>[\].]+ )*?(\w+)(?: ?: ?\w+)? ?=(?!=) ?(.*)$/.exec(code) ?? [];
    const widget = this.#widgetIn(assigned ? value : code);
    const ways = this.#waysOf(code, widget, assigned !== undefined);
    if (typeof ways === 'string') return ways;
    if (ways) return void this.ways.push(...ways);

    if (assigned) {
      if (widget !== undefined) this.#elements.set(assigned, widget);
      else
        this.#texts.set(
          assigned,
          new RegExp(`^(?:${operand})$`).test(value) ? this.#textOf(value) : variable(assigned),
        );
      return undefined;
    }
    const [, name, args = ''] = /^(\w+)\((.*)\)$/.exec(code) ?? [];
    const helper = name === undefined ? undefined : this.program.named.get(name);
    if (helper && depth < maxDepth && this.#calls++ < maxSteps) {
      for (const [at, arg] of args.split(',').entries()) this.#bind(helper.parameters[at] ?? '', arg.trim());
      this.read(helper.statements, isTest, depth + 1);
      return undefined;
    }
    const call = [...code.matchAll(/(\w+) ?\(/g)].at(0)?.[1];
    const isNeeded = isTest || widget !== undefined || /driver\.\w+\(/.test(code);
    return call && isNeeded && !incidental.test(code) && !/^(?:try|catch|except)\b/.test(code)
      ? `the call of ${call.slice(0, 40)} cannot be read`
      : undefined;
  }

  #bind(parameter: string, arg: string): void {
    const widget = this.#widgetIn(arg);
    if (widget === undefined) this.#texts.set(parameter, this.#textOf(arg));
    else this.#elements.set(parameter, widget);
  }

  /** Undefined if the statement does nothing to the app that we know. */
  #waysOf(code: string, widget: WidgetDescription | null | undefined, isAssigned: boolean): Way[] | string | undefined {
    const key = /(?:press_?key(?:_?code)?|keyevent)\(.*?\b(4|66|BACK|ENTER)\b/i.exec(code)?.[1]?.toUpperCase();
    if (key === '4' || key === 'BACK' || code.includes('.back()')) return [{ action: 'back' }];
    if (key) return [{ action: 'enter' }];
    const numbers = /\.swipe\((.*)\)/
      .exec(code)?.[1]
      ?.split(',')
      .map(one => Number(one.replace(/.*=/, '')));
    if (numbers) return swipeBy(numbers);

    const typed = /\.(?:send_?keys|set_?(?:value|text)|replace_?value)\((.*)\)$/i.exec(code)?.[1];
    const press = /long_?(?:press|click)/i.test(code) ? 'long-press' : /\.click\(\)/.test(code) ? 'click' : undefined;
    const isCheck = /^(?:\w+\.)?assert/i.test(code) || (/\.until(?:_not)?\(/.test(code) && !isAssigned);
    if (typed === undefined && !press && !isCheck) return undefined;
    if (typed !== undefined) return this.#typing(typed, widget ?? {});
    if (!widget) return widget === null ? 'its locator gives no text, description or id' : 'its element is not known';
    if (press) return [{ action: press, widget }];

    const isAbsent = /assert_?False|assert not |invisib|until_not|== ?0\b|\b0 ?,|, ?0\)|isEmpty/i.test(code);
    const expected = /"\d+"/.exec(code.replace(locator, ''))?.[0];
    const text = expected && /\.text\b|getText|text_?to_?be/i.test(code) ? this.#textOf(expected) : undefined;
    return [{ action: isAbsent ? 'absent' : 'present', widget: { ...widget, ...(text && { text }) } }];
  }

  #typing(args: string, { text, ...field }: WidgetDescription): Way[] {
    const [, first = '', more = ''] = new RegExp(`^(${operand})?(.*)$`).exec(args) ?? [];
    if (/^Keys\.(?:ENTER|RETURN)$/.test(first)) return [{ action: 'enter' }];
    const isPlain = /^(?: ?[+,] ?Keys\.\w+)?$/.test(more);
    const value = isPlain ? this.#textOf(first) : variable(`text${this.ways.length}`);
    const edit: Way = { action: 'edit', widget: defined({ ...field, label: text }), value: value.replace(/\n$/, '') };
    return value.endsWith('\n') || /Keys\.(?:ENTER|RETURN)/.test(more) ? [edit, { action: 'enter' }] : [edit];
  }

  /** Of a search within an element, the last is the widget. */
  #widgetIn(code: string): WidgetDescription | null | undefined {
    const [, by, given, operator] = [...code.matchAll(locator)].at(-1) ?? [];
    if (by === undefined || given === undefined) {
      const name = code.match(/(?<![\w"])\w+/g)?.find(word => this.#elements.has(word));
      return name === undefined ? undefined : this.#elements.get(name);
    }
    const value = this.#textOf(given);
    if (operator || value.startsWith('${')) return null;
    const strategy = (by.startsWith('"') ? this.#textOf(by) : by).toLowerCase().replace(/[^a-z]/g, '');
    if (strategy === 'xpath') return widgetAtXPath(value) ?? null;
    if (strategy === 'androiduiautomator') return widgetOfUiSelector(value) ?? null;
    const keys: Record<string, keyof WidgetDescription> = {
      id: 'id',
      accessibilityid: 'description',
      name: 'text',
      classname: 'className',
    };
    const key = Object.hasOwn(keys, strategy) ? keys[strategy] : undefined;
    return (key && named({ [key]: key === 'id' ? idName(value) : value })) ?? null;
  }

  #textOf(operand: string): string {
    if (/^"\d+"$/.test(operand)) return this.program.strings[Number(operand.slice(1, -1))] ?? '';
    return this.#texts.get(operand) ?? variable(/^[\w.]*/.exec(operand)?.[0] ?? '');
  }
}

function swipeBy([x1 = NaN, y1 = NaN, x2 = NaN, y2 = NaN]: readonly number[]): Way[] | string {
  const [across, down] = [x2 - x1, y2 - y1];
  if (Number.isNaN(across + down)) return "a swipe's points are not plain numbers";
  if (Math.abs(across) > Math.abs(down)) return [{ action: 'swipe', direction: across > 0 ? 'right' : 'left' }];
  return [{ action: 'scroll', direction: down > 0 ? 'down' : 'up' }];
}
