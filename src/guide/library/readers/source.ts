import { wordsOf } from '../../../context/language/words.js';
import { LimitError } from '../../../support/errors.js';
import { defined } from '../../../support/json.js';
import { widgetWords } from '../../lexical/widget-words.js';
import type { LogicStep, WidgetDescription } from '../../logic.js';

/** A test as its file has it, typed values and all. */
export interface SourceTest {
  name?: string | undefined;
  summary?: string | undefined;
  category?: string | undefined;
  app?: string | undefined;
  usage?: string | undefined;
  steps: LogicStep[];
  endScreen?: string | undefined;
}

export interface Source {
  tests: SourceTest[];
  /** `file:line: why` for what was left out. It never quotes the line, which may hold a password. */
  unread: string[];
}

export function sourcePastLimit(path: string, limit: string): LimitError {
  return new LimitError(`${path} holds more than the limit of ${limit}.`, {
    code: 'file-too-large',
    remedy: 'Split it into several files.',
  });
}

/** Stands for a text that is known only when the test runs. */
export function variable(name: string): string {
  return `\${${name}}`;
}

export function idName(id: string | undefined): string | undefined {
  return id?.replace(/^.*:id\//, '') || undefined;
}

export function packageIn(id: string | undefined): string | undefined {
  return /^(?!android:)([\w.]+):id\//.exec(id ?? '')?.[1];
}

/** `testAddTask` gives "add task". */
export function sentenceOf(identifier: string): string {
  return wordsOf(identifier)
    .filter(word => !widgetWords.testWords.has(word) && !/^\d+$/.test(word))
    .join(' ');
}

/** What an XPath says of the widget at its end. Undefined if it knows it only by its position. */
export function widgetAtXPath(path: string): WidgetDescription | undefined {
  const last = path.match(/(?:[^/'"]|'[^']*'|"[^"]*")+/g)?.at(-1) ?? '';
  const read = (name: string): string | undefined => {
    const [, single, double] = new RegExp(`(?:${name})\\s*[=,]\\s*(?:'([^']*)'|"([^"]*)")`).exec(last) ?? [];
    return single ?? double;
  };
  return named({
    text: read(String.raw`@text|text\(\)`),
    description: read('@content-desc'),
    hint: read('@hint'),
    id: idName(read('@resource-id')),
    className: /^\w+(?:\.\w+)+/.exec(last)?.[0] ?? read('@class'),
  });
}

/** The same for `new UiSelector().text("Save")`. */
export function widgetOfUiSelector(selector: string): WidgetDescription | undefined {
  const read = (name: string): string | undefined =>
    [...selector.matchAll(new RegExp(`\\b${name}(?:Contains|StartsWith|Matches)?\\("([^"]*)"\\)`, 'g'))].at(-1)?.[1];
  return named({
    text: read('text'),
    description: read('description'),
    id: idName(read('resourceId')),
    className: read('className'),
  });
}

/** Undefined unless something in it could find the widget in another app. A field may be the only one there. */
export function named(widget: WidgetDescription): WidgetDescription | undefined {
  const { text, description, hint, label, id, neighbours, className = '' } = widget;
  const isNamed = [text, description, hint, label, id, neighbours?.length].some(Boolean) || /EditText/.test(className);
  return isNamed ? defined(widget) : undefined;
}
