import { dirname, resolve } from 'node:path';
import { defined, propertyOf, textOf } from '../../../support/json.js';
import type { KeyPath } from '../../../support/validation.js';
import { readYamlText, YamlDocument } from '../../../support/yaml-file.js';
import { fingerDirections, relations } from '../../../testcase/test-case.js';
import { maxSteps } from '../../abstraction/notation.js';
import { widgetWords } from '../../lexical/widget-words.js';
import type { LogicAction, LogicStep, Way, WidgetDescription } from '../../logic.js';
import { idName, named, variable, type Source } from './source.js';

const aimedActions = new Map<string, LogicAction>([
  ['tapOn', 'click'],
  ['doubleTapOn', 'click'],
  ['longPressOn', 'long-press'],
  ['assertVisible', 'present'],
  ['assertNotVisible', 'absent'],
]);
/** These are no part of what a test does to the app. */
const incidental =
  /^(?:launchApp|stopApp|killApp|clear(?:State|Keychain)|hideKeyboard|eraseText|waitForAnimationToEnd|takeScreenshot|st(?:art|op)Recording|scrollUntilVisible|setPermissions)$/;
const [maxDepth, maxFiles] = [8, 200];

/** A flow is a document of settings and one of commands. */
export function readMaestro(documents: readonly YamlDocument[]): Source {
  const source: Source = { tests: [], unread: [] };
  for (const [at, document] of documents.entries()) {
    if (!Array.isArray(document.content)) continue;
    const settings = documents[at - 1]?.content;
    const flow = new FlowReader(source.unread);
    flow.read(document, [], document.content, false, [resolve(document.path)]);
    const [name, app] = ['name', 'appId'].map(key => textOf(propertyOf(settings, key)) || undefined);
    source.tests.push({ name, app: app?.includes('${') ? undefined : app, steps: flow.steps });
  }
  return source;
}

class FlowReader {
  readonly steps: LogicStep[] = [];
  #files = 0;

  constructor(private readonly unread: string[]) {}

  /** `open` are the files that are being read, the outermost first. */
  read(document: YamlDocument, path: KeyPath, commands: unknown, isOptional: boolean, open: readonly string[]): void {
    for (const [at, command] of (Array.isArray(commands) ? (commands as unknown[]) : []).entries()) {
      if (this.steps.length > maxSteps) return;
      const [name = '', args] = typeof command === 'string' ? [command] : (Object.entries(command ?? {})[0] ?? []);
      const place = [...path, at];
      const mayLack = isOptional || propertyOf(args, 'optional') === 'true' || propertyOf(args, 'when') !== undefined;
      const skip = (why: string): void => void this.unread.push(`${document.locate(place)}: ${why}`);
      const file = textOf(args) || textOf(propertyOf(args, 'file'));

      if (name === 'runFlow' && file) {
        const path = resolve(dirname(document.path), file);
        if (open.includes(path) || open.length > maxDepth) skip('the flow runs itself, or is nested too deeply');
        else if (++this.#files > maxFiles) skip(`the flow runs more than the limit of ${maxFiles} files`);
        else
          for (const inner of YamlDocument.allIn(readYamlText(path), path))
            this.read(inner, [], inner.content, mayLack, [...open, path]);
      } else if (/^(?:runFlow|repeat|retry)$/.test(name)) {
        if (name === 'repeat') skip('the commands of repeat are read once');
        this.read(document, [...place, name, 'commands'], propertyOf(args, 'commands'), mayLack, open);
      } else if (!incidental.test(name)) {
        const way = this.#wayOf(name, args);
        if (typeof way === 'string') skip(way);
        else this.steps.push({ ways: [way], ...(mayLack && { isOptional: true }) });
      }
    }
  }

  /** Or why there is none. */
  #wayOf(name: string, args: unknown): Way | string {
    const action = aimedActions.get(name);
    if (action) return aimed(action, args);
    if (name === 'extendedWaitUntil') {
      const gone = propertyOf(args, 'notVisible');
      return gone ? aimed('absent', gone) : aimed('present', propertyOf(args, 'visible'));
    }
    if (name.startsWith('input')) {
      const value = name === 'inputText' ? textOf(args) || textOf(propertyOf(args, 'text')) : variable(name);
      return { action: 'edit', widget: this.#takeFocusedField(), value };
    }
    const key = name === 'pressKey' ? textOf(args).toLowerCase() : name;
    if (key === 'enter' || key === 'back') return { action: key };
    if (name === 'scroll') return { action: 'scroll', direction: 'up' };
    const direction = fingerDirections.find(one => one === textOf(propertyOf(args, 'direction')).toLowerCase());
    if (name === 'swipe' && direction)
      return defined({ action: 'swipe', direction, widget: widgetOf(propertyOf(args, 'from')) });
    return `${/^\w{1,40}$/.test(name) ? name : 'the command'} cannot be read`;
  }

  /** Maestro types into whatever has the focus: the field that it tapped last, or one that a button opened. */
  #takeFocusedField(): WidgetDescription {
    const [way] = this.steps.at(-1)?.ways ?? [];
    if (way?.action !== 'click') return {};
    const { text, neighbours, ...widget } = way.widget ?? {};
    if (widgetWords.buttonIds.isPartOf(widget.id ?? '') || widgetWords.adders.has(text)) return {};
    this.steps.pop();
    return defined({ ...widget, label: text ?? neighbours?.[0] });
  }
}

function aimed(action: LogicAction, selector: unknown): Way | string {
  const widget = widgetOf(selector);
  return widget ? { action, widget } : 'its widget is known only by its position';
}

function widgetOf(selector: unknown): WidgetDescription | undefined {
  const textIn = (one: unknown): string | undefined => literalOf(textOf(one) || textOf(propertyOf(one, 'text')));
  const neighbours = relations.flatMap(side => textIn(propertyOf(selector, side)) ?? []);
  const id = idName(literalOf(textOf(propertyOf(selector, 'id'))));
  return named({ text: textIn(selector), id, neighbours: neighbours.length ? neighbours : undefined });
}

/** Maestro's texts are regular expressions. */
function literalOf(pattern: string): string | undefined {
  const literal = pattern.replace(/\\(.)|\(\?\w+\)|\.[*+]|^\^|\$$/g, (_, escaped?: string) =>
    escaped === 's' ? ' ' : (escaped ?? ''),
  );
  return literal.trim() || undefined;
}
