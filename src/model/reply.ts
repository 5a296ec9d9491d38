import { jsonOrNothing, propertyOf, textOf } from '../support/json.js';
import { ModelError } from './errors.js';
import type { ModelRequest } from './request.js';

/** What matters in a successful response. */
export interface Reply {
  /** The answer, without thoughts or code fences. */
  text: string;
  /** Everything that the model wrote, to estimate its cost by. */
  written: string;
  /** The cost, where the server reports one. */
  tokens: number | undefined;
  hasThoughts: boolean;
  isCutOff: boolean;
}

export function parseReply(response: unknown, request: ModelRequest): Reply {
  const choice = propertyOf(propertyOf(response, 'choices'), 0);
  if (typeof choice !== 'object' || choice === null)
    throw new ModelError('model-bad-response', 'the model server answered with something other than a completion');
  const message = propertyOf(choice, 'message');
  const content = request.form === 'chat' ? contentOf(message) : textOf(propertyOf(choice, 'text'));
  const reasoning = textOf(propertyOf(message, 'reasoning')) || textOf(propertyOf(message, 'reasoning_content'));
  const usage = propertyOf(response, 'usage');
  const hiddenThoughts = countOf(propertyOf(usage, 'completion_tokens_details'), 'reasoning_tokens');

  const spoken = withoutFence(withoutThoughts(content));
  // A server that refuses or ignores `stop` lets the model run on, so the text is cut here as well.
  const answer = request.form === 'completion' ? beforeStop(spoken, request.stop) : spoken;
  return {
    text: answer.trim() || wholeJsonObject(reasoning),
    written: content + reasoning,
    tokens:
      countOf(usage, 'total_tokens') ||
      countOf(usage, 'prompt_tokens') + countOf(usage, 'completion_tokens') ||
      undefined,
    hasThoughts: reasoning !== '' || hiddenThoughts > 0 || /<\/?think>/.test(content),
    isCutOff: propertyOf(choice, 'finish_reason') === 'length' && answer === spoken,
  };
}

/** The reply's text, if there is a whole one. */
export function answerOf({ text, hasThoughts, isCutOff }: Reply): string {
  if (!text)
    throw new ModelError('model-empty-reply', `the model ${hasThoughts ? 'only thought and ' : ''}gave no answer`);
  if (isCutOff) throw new ModelError('model-cut-off-reply', "the model's reply was cut off at the token limit");
  return text;
}

/** Content is a string, or a list of parts of which some are text. */
function contentOf(message: unknown): string {
  const content = propertyOf(message, 'content');
  return Array.isArray(content) ? content.map(part => textOf(propertyOf(part, 'text'))).join('') : textOf(content);
}

/** The opening tag is missing when the chat template wrote it, and the closing one when the tokens ran out. */
function withoutThoughts(content: string): string {
  const afterThoughts = content.split('</think>').at(-1) ?? '';
  return afterThoughts.split('<think>')[0]?.trim() ?? '';
}

function withoutFence(text: string): string {
  // Backticks inside a JSON string are part of the value.
  if (jsonOrNothing(text) !== undefined) return text;
  return /```(?:[\w-]*[ \t]*\r?\n|json)?([^]*?)(?:```|$)/.exec(text)?.[1]?.trim() || text;
}

function beforeStop(text: string, stops: string[]): string {
  return stops.reduce((kept, stop) => kept.split(stop)[0] ?? '', text);
}

/** Some servers file a structured reply under reasoning. JSON that merely occurs among thoughts is only a draft. */
function wholeJsonObject(reasoning: string): string {
  const trimmed = reasoning.trim();
  const text = trimmed.startsWith('```') && trimmed.endsWith('```') ? withoutFence(trimmed) : trimmed;
  return text.startsWith('{') && jsonOrNothing(text) !== undefined ? text : '';
}

function countOf(usage: unknown, key: string): number {
  const count = propertyOf(usage, key);
  return typeof count === 'number' && Number.isSafeInteger(count) && count > 0 ? count : 0;
}
