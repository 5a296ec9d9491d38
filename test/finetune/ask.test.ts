import { expect, it } from 'vitest';
import { valueFrom } from '../../src/finetune/ask.js';
import { LanguageModel } from '../../src/model/language-model.js';
import { field, form } from '../prompts/helpers.js';
import { startModelServer } from '../support/model-server.js';

it('goes on with a model whose completions ramble, and gives it no more room for that', async () => {
  const server = await startModelServer({ text: 'a dish, a dish, a', finishReason: 'length' });
  const use = { model: new LanguageModel({ url: server.url, name: 'm' }), mode: 'always', form: 'completion' } as const;
  const names = ['Dish', 'Side', 'Drink', 'Sauce'];
  for (const name of names) expect(await valueFrom(use, form([field(name)]), 0, 30_000)).toBeUndefined();
  expect(server.requests.map(({ body }) => Number(body.max_tokens) < 200)).toEqual(names.map(() => true));
});
