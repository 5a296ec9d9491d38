import { ModelError } from '../../model/errors.js';
import type { LanguageModel } from '../../model/language-model.js';
import { buildLogicPrompt, lineOf, type LogicQuestion } from '../../prompts/logic-prompt.js';
import { readLogicReply } from '../../prompts/logic-reply.js';
import type { Logic, LogicStep } from '../logic.js';
import { maxGrowth } from '../abstraction/fuse.js';
import { fromPrompt, toPrompt, valueFinder } from '../abstraction/prompt-steps.js';
import { isCheck } from '../abstraction/steps.js';

export interface Question {
  goal: string;
  /** The rules' answer. */
  draft: readonly LogicStep[];
  /** Ways to reach the whole goal, one for each test that was retrieved. */
  sources: readonly (readonly LogicStep[])[];
  example: Logic | undefined;
  /** Takes the goal's secrets out of a text. */
  hide: (text: string) => string;
  isChecked: boolean;
}

export interface Answer {
  /** Absent if the model failed, which a note then says. */
  steps?: LogicStep[];
  calls: number;
  tokens: number;
  prompts: string[];
  notes: string[];
}

const maxTries = 3;
/** The most steps of all sources together. Past that, the least relevant sources are left out of the prompt. */
const maxShownSteps = 30;

/** Has a model write the general logic, and asks again with the fault while a check fails. */
export async function askModel(question: Question, model: LanguageModel, signal: AbortSignal): Promise<Answer> {
  const { goal, draft, example, hide, isChecked } = question;
  const sources = question.sources.filter(
    (_, at, all) => at === 0 || all.slice(0, at + 1).flat().length <= maxShownSteps,
  );
  const known = [draft, ...sources, example?.steps ?? []];
  const asked: LogicQuestion = {
    goal: hide(goal),
    sources: sources.map(steps => toPrompt(steps, hide)),
    example: example && { goal: hide(example.summary), steps: toPrompt(example.steps, hide) },
  };
  const answer: Answer = { calls: 0, tokens: 0, prompts: [], notes: [] };
  const giveUp = (why: string): Answer => ({
    ...answer,
    notes: [...answer.notes, `The logic is the rules', as ${why}.`],
  });

  for (let tries = 1; ; tries++) {
    const prompt = buildLogicPrompt(asked);
    answer.prompts.push(prompt.user);
    let text: string;
    try {
      // Every reply is usable here, since a faulty one is what the next question is about.
      const reply = await model.ask({ form: 'chat', ...prompt, seed: tries }, text => text, signal);
      text = reply.value;
      answer.calls += reply.cached ? 0 : 1;
      answer.tokens += reply.tokens;
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      answer.calls++;
      return giveUp(`the model failed: ${error.message}`);
    }

    const reply = readLogicReply(text);
    const steps = fromPrompt(reply?.steps ?? [], known, valueFinder(goal, [draft], hide));
    const isUsable = steps.some(step => !isCheck(step)) || (steps.length > 0 && draft.every(isCheck));
    const form = reply?.faults[0] ?? (isUsable ? undefined : 'It is no JSON list of steps that act.');
    const fault = isChecked ? (form ?? faultIn(steps, sources, draft, hide)) : isUsable ? undefined : form;
    if (fault === undefined) return { ...answer, steps };
    answer.notes.push(`The model's answer ${tries} was refused. ${fault}`);
    if (tries === maxTries || !isChecked) return giveUp('the model gave no sound one');
    asked.rejected = { lines: (reply?.steps ?? []).slice(0, maxShownSteps).map(lineOf), fault };
  }
}

/** MACdroid's two checks of length, and two of ours: a widget must be used, and the goal's values typed. */
function faultIn(
  steps: readonly LogicStep[],
  sources: readonly (readonly LogicStep[])[],
  draft: readonly LogicStep[],
  hide: (text: string) => string,
): string | undefined {
  const most = Math.ceil(maxGrowth * Math.max(...sources.map(source => source.length)));
  const least = Math.min(...sources.map(source => source.filter(step => !step.isOptional).length));
  if (sources.length && steps.length > most)
    return `It has ${steps.length} steps, and may have ${most}: merge the steps that are alternatives.`;
  if (sources.length && steps.length < least)
    return `It has ${steps.length} steps, and the shortest test needs ${least}: some are missing.`;
  const aims = (all: readonly LogicStep[]): boolean => all.some(({ ways }) => ways.some(({ widget }) => widget));
  if (aims(draft) && !aims(steps)) return 'No step names a widget.';

  const textsOf = (all: readonly LogicStep[]): (string | undefined)[] =>
    all.flatMap(({ ways }) => ways.flatMap(({ value, widget }) => [value, widget?.text]));
  const typed = textsOf(steps);
  const lost = draft.flatMap(({ ways }) => ways).find(({ value }) => value !== undefined && !typed.includes(value));
  if (lost?.value === undefined) return undefined;
  return `It lacks a step like: ${toPrompt([{ ways: [lost] }], hide)
    .map(lineOf)
    .join()}.`;
}
