import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  Parser,
  visit,
  type CST,
  type Document,
  type LineCounter,
  type Node,
  type YAMLError,
  type YAMLMap,
} from 'yaml';

/** Far above real use. The parser recurses for each level, and searches the document for each alias. */
const [maxDepth, maxAliases] = [100, 1000];
/** Words, signs and stretches of space. The parser takes some seconds for a million, and longer if they are wrong. */
const maxTokens = 500_000;

// Warnings quote the line, which may hold a password. Its own search for a repeated key takes quadratic time.
const options = { schema: 'failsafe', logLevel: 'error', uniqueKeys: false } as const;

/** Throws an error about the line of an offset. */
export type Refuse = (offset: number | undefined, message: string) => never;

/** At least one, though it may be empty. */
export function documentsIn(text: string, lines: LineCounter, refuse: Refuse): Document[] {
  const documents = [...new Composer(options).compose(tokensIn(text, lines, refuse), true, text.length)];
  for (const document of documents) {
    const [error] = document.errors;
    if (error) refuse(error.pos[0], causeOf(error, text));
    checkNodes(document, refuse);
  }
  return documents;
}

/** Text from a web page or a chat brings faults that the parser's own words do not point to. */
function causeOf({ message, pos: [start, end] }: YAMLError, text: string): string {
  const faulty = text.slice(start, Math.max(end, start + 3));
  if (faulty.startsWith('```')) return 'A Markdown fence is no part of YAML; delete the lines of backticks';
  if (/(?:^|:)\u00A0/m.test(faulty)) return 'A no-break space stands where YAML needs a plain one';
  // The rest of a message is a quotation.
  return message.replace(/: .*|(?<=escape sequence) .*/s, '');
}

function* tokensIn(text: string, lines: LineCounter, refuse: Refuse): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > maxTokens) refuse(parser.offset, `It has more than the limit of ${maxTokens} YAML tokens`);
    for (const token of parser.next(lexeme)) {
      yield token;
      // Only the first error is reported.
      if (token.type === 'error') return;
    }
    if (parser.stack.length > maxDepth + 2)
      refuse(parser.offset, `It is nested deeper than the limit of ${maxDepth} levels`);
  }
  yield* parser.end();
}

function checkNodes(document: Document, refuse: Refuse): void {
  const anchored = new Map<string, Node>();
  let aliases = 0;
  visit(document, {
    Node(_, node, ancestors) {
      const at = node.range?.[0];
      if (isAlias(node)) {
        const original = anchored.get(node.source);
        if (!original) refuse(at, 'A value that starts with * needs quotes');
        if (ancestors.includes(original)) refuse(at, 'An alias stands inside what it refers to');
        if (++aliases > maxAliases) refuse(at, `It has more than the limit of ${maxAliases} aliases`);
        return;
      }
      if (node.anchor) anchored.set(node.anchor, node);
      if (isSwallowed(node)) refuse(at, 'A value that starts with !, & or # needs quotes');
      if (isMap(node)) refuseRepeatedKey(node, refuse);
    },
  });
}

/** YAML silently reads an unquoted password that starts with !, & or # as nothing, or without its first word. */
function isSwallowed(node: Node): boolean {
  if (!isScalar(node)) return false;
  const { value, type, tag, anchor, comment } = node;
  const isEmptied = value === '' && type === 'PLAIN' && Boolean(tag ?? anchor ?? /^[^\s#]/.test(comment ?? ''));
  return isEmptied || Boolean(tag?.startsWith('!'));
}

function refuseRepeatedKey({ items }: YAMLMap, refuse: Refuse): void {
  const seen = new Set<unknown>();
  for (const key of items.map(({ key }) => key).filter(isScalar)) {
    if (seen.has(key.value)) refuse(key.range?.[0], 'Map keys must be unique');
    seen.add(key.value);
  }
}
