import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  parseDocument,
  visit,
  type Document,
} from 'yaml';
import type { z } from 'zod';
import { decodeText } from './decode-text.js';
import { InputError, messageOf } from './errors.js';
import { readUserFile } from './files.js';
import { describeIssues, type Fault, type KeyPath } from './validation.js';

const maxBytes = 4 * 2 ** 20;

// Pretty errors and warnings quote the line, which may hold a password.
const options = { schema: 'failsafe', prettyErrors: false, logLevel: 'error' } as const;

/**
 * A YAML document that can say on which line a key stands. Every scalar is read as text, so that `007`, `1.10` and `no`
 * stay what the user wrote; schemas convert the few that are numbers or switches.
 */
export class YamlDocument {
  readonly content: unknown;

  /** All the documents of a text that hold something. Offsets count in `withLineFeeds(text)`. */
  static allIn(text: string, path: string): YamlDocument[] {
    const lineCounter = new LineCounter();
    return parseAllDocuments(withLineFeeds(text), { ...options, lineCounter })
      .map(document => new YamlDocument(path, document, lineCounter))
      .filter(({ document: { contents } }) => contents && !(isScalar(contents) && contents.value === ''));
  }

  protected constructor(
    readonly path: string,
    readonly document: Document,
    private readonly lines: LineCounter,
  ) {
    const [error] = document.errors;
    if (error) throw this.syntaxError(error.pos[0], error.message.replace(/: .*/s, ''));
    this.refuseSwallowedValues();
    try {
      this.content = document.toJS() || {};
    } catch (cause) {
      throw this.syntaxError(document.range?.[0], messageOf(cause));
    }
  }

  parse<T>(schema: z.ZodType<T>): T {
    const result = schema.safeParse(this.content);
    if (result.success) return result.data;
    throw this.invalid(describeIssues(result.error, schema));
  }

  invalid(faults: readonly Fault[]): InputError {
    return new InputError(faults.map(({ path, text }) => `${this.locate(path)}: ${text}`).join('\n'), {
      code: 'invalid-file',
      remedy: 'Correct the file and try again.',
    });
  }

  /** `file:line` of a key, or of the nearest key above it that exists. */
  locate(keys: KeyPath): string {
    let node: unknown = this.document.contents;
    let offset = this.document.range?.[0] ?? 0;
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

  /** YAML silently reads an unquoted password that starts with !, & or # as nothing, or without its first word. */
  private refuseSwallowedValues(): void {
    visit(this.document, {
      Alias: (_, alias) => {
        if (!alias.resolve(this.document))
          throw this.syntaxError(alias.range?.[0], 'A value that starts with * needs quotes');
      },
      Scalar: (_, { value, type, tag, anchor, comment, range }) => {
        const isEmptied = value === '' && type === 'PLAIN' && (tag ?? anchor ?? /^[^\s#]/.test(comment ?? ''));
        if (isEmptied || tag?.startsWith('!'))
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

/** A file of one document. */
export class YamlFile extends YamlDocument {
  constructor(path: string) {
    const lineCounter = new LineCounter();
    super(path, parseDocument(withLineFeeds(readYamlText(path)), { ...options, lineCounter }), lineCounter);
  }
}

export function readYamlText(path: string): string {
  return decodeText(readUserFile(path, maxBytes));
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
