import { questionFor, type ModelUse } from '../fill/model-values.js';
import { ModelError } from '../model/errors.js';
import { buildFillPrompt, type PromptForm } from '../prompts/fill-prompt.js';
import { UnavailableError } from '../support/errors.js';

/** Nobody is waiting to type, so a model gets longer than in the daemon. */
const leastDeadlineMs = 60_000;

/** The model's value, asked for and read as the daemon does. Undefined if its reply holds none. */
export async function valueFrom(
  use: ModelUse,
  form: PromptForm,
  seed: number,
  deadlineMs: number,
): Promise<string | undefined> {
  const prompt = await buildFillPrompt(form, await use.examples?.(form));
  const { request, read } = questionFor(prompt, form, use.form, seed);
  const signal = AbortSignal.timeout(Math.max(deadlineMs, leastDeadlineMs));
  try {
    // A useless reply is the model's score, and must not pause it as it would in the daemon.
    const { value } = await use.model.ask(request, reply => read(reply) ?? [], signal);
    return value.find(one => one !== undefined);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    // So is one that rambles or is empty. After three timeouts in a row the model is paused, which ends the run.
    if (/cut-off|empty/.test(error.code)) use.model.forgetFailures();
    if (/unusable|cut-off|empty|timeout/.test(error.code)) return undefined;
    throw new UnavailableError(`The model cannot be asked: ${error.message}.`, {
      code: error.code,
      remedy: 'Check it with `fillip doctor`. For a slow one, raise --deadline-ms.',
    });
  }
}
