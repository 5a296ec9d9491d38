// Finds out whether a model can be trusted with a goal, by three screens whose answers are known.
import { z } from 'zod';
import { ModelError } from '../../model/errors.js';
import type { LanguageModel } from '../../model/language-model.js';
import { buildStepPrompt, readAdvice, type Advice } from '../../prompts/step-prompt.js';
import { packagePath } from '../../support/data-files.js';
import { once } from '../../support/once.js';
import { YamlFile } from '../../support/yaml-file.js';

const line = z.strictObject({
  number: z.coerce.number().optional(),
  sort: z.enum(['field', 'list', 'on', 'off']).optional(),
  name: z.string(),
  value: z.string().optional(),
});
const trial = z.strictObject({
  tasks: z.array(z.string()),
  history: z.array(z.string()).default([]),
  title: z.string(),
  lines: z.array(line),
  right: z.strictObject({
    met: z.array(z.coerce.number()).default([]),
    do: z.string(),
    on: z.coerce.number().optional(),
    values: z.record(z.string(), z.string()).default({}),
  }),
});
const schema = z.strictObject({ version: z.literal('1'), trials: z.array(trial) });
const trials = once(() => new YamlFile(packagePath('data', 'prompts', 'goal-trials.yaml')).parse(schema).trials);

const verdicts = new WeakMap<LanguageModel, boolean>();

/** The replies are kept like any others, so a model is tried once. One that cannot be reached is tried again later. */
export async function isCapable(model: LanguageModel, signal: AbortSignal): Promise<boolean> {
  const known = verdicts.get(model);
  if (known !== undefined) return known;
  let isRight = true;
  for (const { right, ...question } of trials()) {
    const prompt = buildStepPrompt({ ...question, done: [], route: [] });
    try {
      const { value } = await model.ask({ form: 'chat', ...prompt, seed: 1 }, String, signal);
      isRight = agrees(readAdvice(value), right);
    } catch (error) {
      if (error instanceof ModelError) return false;
      throw error;
    }
    if (!isRight) break;
  }
  verdicts.set(model, isRight);
  return isRight;
}

function agrees(advice: Advice | undefined, right: z.infer<typeof trial>['right']): boolean {
  return (
    advice !== undefined &&
    (advice.do === 'open' ? 'tap' : advice.do) === right.do &&
    advice.met.map(({ task }) => task).join() === right.met.join() &&
    (right.on === undefined || advice.on === right.on) &&
    Object.entries(right.values).every(([number, text]) => advice.values[number] === text)
  );
}
