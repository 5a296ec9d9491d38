import { ModelError } from '../../model/errors.js';
import type { LanguageModel } from '../../model/language-model.js';
import { buildReviewPrompt, readVerdict, type Objection, type Review } from '../../prompts/review-prompt.js';
import { buildStepPrompt, readAdvice, type Advice, type Prompt, type StepQuestion } from '../../prompts/step-prompt.js';

export interface AdviserOptions {
  model: LanguageModel;
  /** A PNG of the screen, where one may be shown. */
  screenshot?: (() => Promise<Buffer | undefined>) | undefined;
  /** The questions and what they cost are added to this. */
  cost: { calls: number; tokens: number; prompts?: string[] };
}

/** Undefined if the model fails, or answers with something else. */
export function askAdvice(
  question: StepQuestion,
  options: AdviserOptions,
  signal: AbortSignal,
): Promise<Advice | undefined> {
  return ask(buildStepPrompt(question), readAdvice, options, signal);
}

/** Undefined if the model has none, or fails. */
export async function askObjection(
  review: Review,
  options: AdviserOptions,
  signal: AbortSignal,
): Promise<Objection | undefined> {
  const verdict = await ask(buildReviewPrompt(review), readVerdict, options, signal);
  return verdict && 'task' in verdict ? verdict : undefined;
}

async function ask<Reply>(
  prompt: Prompt,
  read: (reply: string) => Reply | undefined,
  { model, screenshot, cost }: AdviserOptions,
  signal: AbortSignal,
): Promise<Reply | undefined> {
  const image = model.takesImages ? await screenshot?.() : undefined;
  cost.prompts?.push(prompt.user);
  try {
    const { value, cached, tokens } = await model.ask({ form: 'chat', ...prompt, image, seed: 1 }, read, signal);
    cost.calls += cached ? 0 : 1;
    cost.tokens += tokens;
    return value;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    cost.calls++;
    return undefined;
  }
}
