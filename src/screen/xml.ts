import { XMLParser } from 'fast-xml-parser';
import { messageOf } from '../support/errors.js';
import { cutOffDump, dumpPastLimit, malformedDump, screenLimits } from './dump-errors.js';

export interface XmlElement {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
}

type ParsedNode = Record<string, unknown> & { ':@'?: XmlElement['attributes'] };

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  // Its own decoding deletes the surrogate pairs that Android writes for emoji, and would expand DTD entities.
  processEntities: false,
  trimValues: false,
  parseTagValue: false,
  ignorePiTags: true,
  jPath: false,
  maxNestedTags: screenLimits.depth + 2,
});

/** Parses the element that opens at `start`. Whatever follows its end, such as adb's chatter, is ignored. */
export function parseElement(text: string, start: number): XmlElement {
  const { lean, usualPackage } = withoutDefaults(text.slice(start, endOfElement(text, start)));
  try {
    const [root] = toElements(parser.parse(lean) as ParsedNode[], usualPackage);
    if (root) return root;
  } catch (error) {
    throw malformedDump(messageOf(error).slice(0, 100));
  }
  throw malformedDump('it has no root element');
}

const defaultAttribute =
  / (?:(?:checkable|checked|clickable|focused|scrollable|long-clickable|password|selected)="false"|(?:text|resource-id|content-desc)=""|(?:enabled|NAF)="true"|(?:index|drawing-order)="\d+")/g;

/** Most attributes say nothing, or the same on every widget, and parsing them is half the cost of an answer. */
function withoutDefaults(xml: string): { lean: string; usualPackage?: string | undefined } {
  // Inside single quotes, the same characters could be a widget's text.
  if (xml.includes("='")) return { lean: xml };
  const [attribute, usualPackage] = / package="([\w.]+)"/.exec(xml) ?? [];
  const lean = xml.replace(defaultAttribute, '');
  return { lean: attribute ? lean.replaceAll(attribute, '') : lean, usualPackage };
}

// A tag up to its ">". Quoted values may hold one, but never a "<".
const tagPattern = /<(\/?)([^\s<>/"']{1,300})(?=[\s/>])(?:"[^"<]*"|'[^'<]*'|[^<>"']+(?=[<>"'])){0,400}>/y;

/** The parser accepts cut-off and unbalanced input, and has no limit on size, so a quick scan checks those first. */
function endOfElement(text: string, start: number): number {
  const open: string[] = [];
  let elements = 0;
  for (let at = start; at >= 0; at = text.indexOf('<', at)) {
    if (text.startsWith('<!--', at)) {
      at = text.indexOf('-->', at);
      if (at < 0) break;
      continue;
    }
    tagPattern.lastIndex = at;
    const match = tagPattern.exec(text);
    if (!match) {
      if (!text.includes('<', at + 1)) break;
      throw malformedDump(`a tag is broken at ${position(text, at)}`);
    }
    const name = match[2] ?? '';
    if (match[1]) {
      if (open.pop() !== name)
        throw malformedDump(`</${name.slice(0, 80)}> at ${position(text, at)} closes another tag`);
    } else {
      if (open.length > screenLimits.depth) throw dumpPastLimit('depth');
      if (elements++ > screenLimits.widgets) throw dumpPastLimit('widgets');
      if (text[tagPattern.lastIndex - 2] !== '/') open.push(name);
    }
    at = tagPattern.lastIndex;
    if (!open.length) return at;
  }
  throw cutOffDump(open[0] ? `it ends before </${open[0]}>` : 'it ends inside its first tag');
}

function position(text: string, offset: number): string {
  const lines = text.slice(0, offset).split('\n');
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

function toElements(nodes: ParsedNode[], usualPackage: string | undefined): XmlElement[] {
  const elements: XmlElement[] = [];
  for (const node of nodes) {
    const tag = Object.keys(node)[0];
    if (!tag || tag === '#text') continue;
    const attributes = node[':@'] ?? {};
    attributes.package ??= usualPackage;
    elements.push({ tag, attributes, children: toElements(node[tag] as ParsedNode[], usualPackage) });
  }
  return elements;
}

const namedEntities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The text of an attribute, with references decoded. */
export function decodeEntities(value = ''): string {
  if (!value.includes('&')) return value;
  return value.replace(/&(amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});/g, (reference, name: string) => {
    const code = Number(name.replace('#', '0'));
    return namedEntities[name] ?? (code <= 0x10ffff ? String.fromCodePoint(code) : reference);
  });
}
