import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Its letters are in no other text, and some survive any change of case, any escaping and any cut. */
export const password = 'Zqxj"v  <Kwqz>&é/7\\vxzq';

const trace = /zqxj|kwqz|vxzq/gi;

/** Each place where a part of the password shows, by the name of what was searched. */
export function tracesIn(searched: Record<string, unknown>): string[] {
  return Object.entries(searched).flatMap(([name, content]) => {
    const text = typeof content === 'string' ? content : JSON.stringify(content);
    const found = [...text.matchAll(trace)].slice(0, 5);
    return found.map(({ index }) => `${name}: ${JSON.stringify(text.slice(Math.max(0, index - 60), index + 40))}`);
  });
}

export function filesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { withFileTypes: true }).filter(entry => entry.isFile());
  return Object.fromEntries(files.map(({ name }) => [name, readFileSync(join(folder, name), 'latin1')]));
}

const entities = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const codeOf = (character: string): number => character.charCodeAt(0);

/** The password as apps and their servers say it back. */
export const echoes: Record<string, string> = {
  'as it is': password,
  'in capitals': password.toUpperCase(),
  'with its spaces merged': password.replace('  ', ' '),
  'with its accent apart': password.normalize('NFD'),
  'in JSON': JSON.stringify(password).replace('/', '\\/'),
  "in Gson's JSON": JSON.stringify(password).replace(/[<>&é]/g, one => `\\u00${codeOf(one).toString(16)}`),
  'in XML': password.replace(/[&<>"]/g, one => entities[one]),
  'in character references': password.replace(/[^\w ]/g, one => `&#${codeOf(one)};`),
  'in a URL': encodeURIComponent(password),
  "in a form's body": new URLSearchParams({ p: password }).toString(),
};
