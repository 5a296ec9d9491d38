import { promptActions, promptName, promptValue, type PromptStep, type PromptWay } from './logic-prompt.js';

export interface LogicReply {
  steps: PromptStep[];
  /** The lines that are no step, by their number from 1. Their text is the model's, and is not repeated. */
  faults: string[];
}

const maxLines = 60;
const maxLineLength = 400;
const directions = ['up', 'down', 'left', 'right'];

/** Undefined if the reply is no list of steps. */
export function readLogicReply(reply: string): LogicReply | undefined {
  const lines = linesIn(reply);
  if (!lines?.length) return undefined;
  const read = lines.slice(0, maxLines).map(line => readLine(line.slice(0, maxLineLength)));
  return {
    steps: read.filter(step => typeof step !== 'string'),
    faults: read.flatMap((step, at) => (typeof step === 'string' ? `Step ${at + 1} ${step}.` : [])),
  };
}

function linesIn(reply: string): string[] | undefined {
  try {
    // A server that enforces no schema lets the model put prose around the object.
    const { steps } = JSON.parse(reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1)) as { steps?: unknown };
    return Array.isArray(steps) && steps.every(step => typeof step === 'string') ? steps : undefined;
  } catch {
    return undefined;
  }
}

/** The step, or what is wrong with it. */
function readLine(line: string): PromptStep | string {
  const tokens =
    line.replace(/^\s*\d+[.)]/, '').match(/"[^"]*"|(?<![\p{L}\p{N}])'.*?'(?![\p{L}\p{N}])|[\p{L}-]+|\//gu) ?? [];
  const step: PromptStep = { ways: [], isOptional: false, typesItem: false };
  let way: PromptWay | undefined;
  let previous = '';
  for (const token of tokens) {
    const word = token.toLowerCase();
    const quoted = /^["']/.test(token) ? token.slice(1, -1) : undefined;
    if (word === 'optional') step.isOptional = true;
    else if (word === '/') way = undefined;
    else if (promptActions.includes(word) && (!way || previous === 'or'))
      step.ways.push((way = { action: word, names: [] }));
    else if (!way) return `has an unknown action; the actions are ${promptActions.join(', ')}`;
    else if (quoted !== undefined && previous === 'with') way.value = promptValue(quoted);
    else if (quoted !== undefined && promptName(quoted)) way.names.push(promptName(quoted));
    else if (word === 'item' && previous === 'as') step.typesItem = true;
    else if (word === 'item') way.item = previous === 'beside' ? 'beside' : 'is';
    else if (directions.includes(word)) way.direction = word;
    previous = word;
  }
  const isAimless = ({ action, names, item }: PromptWay): boolean =>
    !['enter', 'back', 'swipe', 'scroll'].includes(action) && !names.length && item !== 'is';
  return !step.ways.length || step.ways.some(isAimless) ? 'names no widget in quotes' : step;
}
