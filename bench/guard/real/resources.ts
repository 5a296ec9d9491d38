import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { decodeEntities } from '../../../src/screen/xml.js';

export interface Resource {
  /** The XML between the element's tags. */
  source: string;
  translatable: boolean;
}

interface Element {
  name?: string;
  quantity?: string;
  translatable?: string;
  '#text'?: string;
  item?: Element[];
}

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  stopNodes: ['resources.string', 'resources.plurals.item'],
  isArray: tag => ['string', 'plurals', 'item'].includes(tag),
});

const qualifiers: Record<string, string[]> = {
  id: ['in', 'in-rID', 'id', 'id-rID', 'ind', 'b\\+id.*'],
  pt: ['pt-rBR', 'b\\+pt\\+BR', 'pt', 'pt-rPT'],
  zh: ['zh-rCN', 'b\\+zh\\+Hans.*', 'zh'],
};

/** The folders of one language, best first. Portuguese is Brazil's where there is a choice, and Chinese is simplified. */
function foldersOf(res: string, language: string): string[] {
  if (language === 'en') return ['values'];
  const folders = readdirSync(res).sort();
  const wanted = qualifiers[language] ?? [
    language,
    `${language}-r${language.toUpperCase()}`,
    `${language}-r[A-Z]{2}`,
    `b\\+${language}(\\+.*)?`,
  ];
  return wanted.flatMap(qualifier => folders.filter(folder => new RegExp(`^values-${qualifier}$`).test(folder)));
}

/** An app's strings and plurals in one language, by name. Where two `res` folders share a name, the earlier wins. */
export function readResources(resFolders: string[], language: string): Map<string, Resource> {
  const resources = new Map<string, Resource>();
  const files = resFolders
    .flatMap(res => foldersOf(res, language).map(folder => join(res, folder)))
    .filter(folder => existsSync(folder))
    .flatMap(folder => readdirSync(folder).map(file => join(folder, file)))
    .filter(file => file.endsWith('.xml'));
  for (const file of files.map(path => readFileSync(path, 'utf8'))) {
    const parsed = parser.parse(file) as { resources?: { string?: Element[]; plurals?: Element[] } };
    for (const element of [...(parsed.resources?.string ?? []), ...(parsed.resources?.plurals ?? [])]) {
      const source = (element.item?.find(item => item.quantity === 'other') ?? element)['#text']?.trim();
      if (element.name && source && !resources.has(element.name))
        resources.set(element.name, { source, translatable: element.translatable !== 'false' });
    }
  }
  return resources;
}

const escapes: Record<string, string> = { n: '\n', t: '\t' };

/** What the screen shows for a resource's XML. Markup goes, whether it is written as XML, escaped or in CDATA. */
export function shownText(source: string): string {
  const unwrapped = source.replace(
    /<!\[CDATA\[(.*?)\]\]>|<!--.*?-->|&[#\w]+;/gs,
    (match, data?: string) => data ?? (match.startsWith('&') ? decodeEntities(match) : ''),
  );
  const plain = unwrapped.replace(/<br\s*\/?>|<\/(?:p|li)>/gi, '\\n').replace(/<\/?[a-z][\w:]*(?:\s[^<>]*)?\/?>/gi, '');
  // Android drops bare double quotes, and keeps white space as written only between them.
  let quoted = false;
  const unescaped = plain.replace(/\\u([\da-fA-F]{4})|\\(.)|"|[ \t\r\n]+/gs, (match, code?: string, char?: string) => {
    if (code) return String.fromCharCode(parseInt(code, 16));
    if (char) return escapes[char] ?? char;
    if (match !== '"') return quoted ? match : ' ';
    quoted = !quoted;
    return '';
  });
  // HTML inside a resource has entities of its own.
  return decodeEntities(unescaped.replaceAll('&nbsp;', '\u00a0')).trim();
}

const placeholder = /%%|%\{(\w+)\}|%(?:(\d+)\$)?[,.\d]*[sdf]/g;

/**
 * Fills `%s`, `%2$d` and `%{name}`, or gives nothing when an argument is lacking.
 * Named placeholders take the arguments in the order in which `english` has them.
 */
export function format(text: string, args: string[], english: string): string | undefined {
  const names = [...new Set([...english.matchAll(placeholder)].flatMap(match => match[1] ?? []))];
  let next = 0;
  const lacking: string[] = [];
  const filled = text.replace(placeholder, (match, name?: string, position?: string) => {
    if (match === '%%') return '%';
    const arg = args[name ? names.indexOf(name) : position ? Number(position) - 1 : next++];
    if (arg === undefined) lacking.push(match);
    return arg ?? match;
  });
  return lacking.length ? undefined : filled;
}
