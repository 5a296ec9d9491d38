import { expect, onTestFinished } from 'vitest';
import { ModelError } from '../../src/model/errors.js';
import { LanguageModel, type ModelRequest, type ModelSettings } from '../../src/model/language-model.js';
import { startModelServer, type Step } from '../support/model-server.js';

export const schema = { type: 'object', properties: { city: { type: 'string' } } };
export const noDeadline = new AbortController().signal;

export function chat(user = 'Which city?'): ModelRequest {
  return { form: 'chat', system: 'Answer in JSON.', user, schema, maxTokens: 50, seed: 7 };
}

export function completion(prompt = 'The city is'): ModelRequest {
  return { form: 'completion', prompt, stop: ['\n'], maxTokens: 50, seed: 7 };
}

/** A model on a scripted server, with a clock that moves only when told. Every reply but "babble" is usable. */
export async function connect(steps: Step[], settings: Partial<ModelSettings> = {}) {
  const server = await startModelServer(...steps);
  const clock = { now: Date.UTC(2030, 0, 1) };
  const model = new LanguageModel(
    { url: server.url, name: 'tiny', tokenBudget: 100_000, ...settings },
    { now: () => clock.now },
  );
  onTestFinished(() => model.close());
  const ask = (request = chat(), signal = noDeadline) =>
    model.ask(request, reply => (reply === 'babble' ? undefined : reply), signal);
  return { server, clock, model, ask };
}

export async function failureOf(answer: Promise<unknown>): Promise<ModelError> {
  const error = await answer.catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(ModelError);
  return error as ModelError;
}

export async function codeOf(answer: Promise<unknown>): Promise<string> {
  return (await failureOf(answer)).code;
}
