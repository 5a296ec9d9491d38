import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from 'yaml';
import type { z } from 'zod';
import { decodeText } from './decode-text.js';
import { InputError, messageOf } from './errors.js';
import { readUserFile } from './files.js';
import { describeIssues, type KeyPath } from './validation.js';

const maxBytes = 4 * 2 ** 20;

/**
 * A YAML file that can say on which line a key stands. Every scalar is read as text, so that `007`, `1.10` and `no`
 * stay what the user wrote; schemas convert the few that are numbers or switches.
 */
export class YamlFile {
  readonly content: unknown;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(readonly path: string) {
    const text = decodeText(readUserFile(path, maxBytes)).replace(/\r\n?/g, '\n');
    // Pretty errors quote the line, which may hold a password.
    this.document = parseDocument(text, { schema: 'failsafe', lineCounter: this.lines, prettyErrors: false });
    const [error] = this.document.errors;
    if (error) throw this.syntaxError(error.pos[0], error.message.replace(/: .*/s, ''));
    this.refuseSwallowedValues();
    try {
      this.content = this.document.toJS() || {};
    } catch (cause) {
      throw this.syntaxError(0, messageOf(cause));
    }
  }

  parse<T>(schema: z.ZodType<T>): T {
    const result = schema.safeParse(this.content);
    if (result.success) return result.data;
    const faults = describeIssues(result.error, schema).map(({ path, text }) => `${this.locate(path)}: ${text}`);
    throw new InputError(faults.join('\n'), { code: 'invalid-file', remedy: 'Correct the file and try again.' });
  }

  /** `file:line` of a key, or of the nearest key above it that exists. */
  locate(keys: KeyPath): string {
    let node: unknown = this.document.contents;
    let offset = 0;
    for (const key of keys) {
      const pair = isMap(node) ? node.items.find(item => isScalar(item.key) && item.key.value === key) : undefined;
      const item: unknown = isSeq(node) && typeof key === 'number' ? node.items[key] : undefined;
      const marker = pair?.key ?? item;
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
      node = pair ? pair.value : item;
    }
    return `${this.path}:${this.lines.linePos(offset).line}`;
  }

  /** YAML silently reads an unquoted password that starts with !, & or # as nothing at all. */
  private refuseSwallowedValues(): void {
    visit(this.document, {
      Alias: (_, alias) => {
        if (!alias.resolve(this.document))
          throw this.syntaxError(alias.range?.[0], 'A value that starts with * needs quotes');
      },
      Scalar: (_, { value, type, tag, anchor, comment, range }) => {
        if (value === '' && type === 'PLAIN' && (tag ?? anchor ?? /^[^\s#]/.test(comment ?? '')))
          throw this.syntaxError(range?.[0], 'A value that starts with !, & or # needs quotes');
      },
    });
  }

  private syntaxError(offset: number | undefined, message: string): InputError {
    return new InputError(`${this.path}:${this.lines.linePos(offset ?? 0).line}: ${message}`, {
      code: 'invalid-yaml',
      remedy: 'Indent with spaces, and put quotes around values that hold special characters.',
    });
  }
}
