import { cutOffDump, dumpPastLimit, malformedDump, screenLimits } from './dump-errors.js';

// A widget is an object inside a list, and brings a few small lists of its own.
const maxNesting = screenLimits.depth * 2 + 8;
const maxContainers = screenLimits.widgets * 10;

type Limit = 'depth' | 'widgets';

/** Parses the JSON value that opens at `start`. Whatever follows its end is ignored. */
export function parseJson(text: string, start: number): unknown {
  const end = endOfValue(text, start);
  if (end === undefined) throw cutOffDump('its JSON ends before the closing bracket');
  if (typeof end === 'string') throw dumpPastLimit(end);
  const json = text.slice(start, end);
  try {
    return JSON.parse(json);
  } catch (error) {
    // The parser's own message quotes the text, which may hold a password.
    const position = /at position \d+/.exec(String(error))?.[0];
    throw malformedDump(position ? `it is not valid JSON ${position}` : 'it is not valid JSON');
  }
}

export function limitPassedBy(json: string): Limit | undefined {
  const end = endOfValue(json, 0);
  return typeof end === 'string' ? end : undefined;
}

/** Checks the limits before `JSON.parse` spends seconds on millions of brackets. */
function endOfValue(text: string, start: number): number | Limit | undefined {
  let depth = 0;
  let containers = 0;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      at = endOfString(text, at);
    } else if (character === '{' || character === '[') {
      if (++depth > maxNesting) return 'depth';
      if (++containers > maxContainers) return 'widgets';
    } else if ((character === '}' || character === ']') && --depth === 0) {
      return at + 1;
    }
  }
  return undefined;
}

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}
