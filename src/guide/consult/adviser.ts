import { ModelError } from '../../model/errors.js';
import type { LanguageModel } from '../../model/language-model.js';
import type { LogicPrompt, PromptStep } from '../../prompts/logic-prompt.js';
import { buildOutcomePrompt, buildPickPrompt, readOutcome, readPick } from '../../prompts/step-prompt.js';
import { toPrompt } from '../abstraction/prompt-steps.js';
import type { Pursuit } from '../concretize/pursuit.js';
import type { DescribedWidget } from '../matching/describe.js';
import { byIndex, outlineOf } from './outline.js';

export interface AdviserOptions {
  model: LanguageModel;
  /** Takes secrets out of a text. */
  hide: (text: string) => string;
  /** A PNG of the screen, where one may be shown. */
  screenshot?: (() => Promise<Buffer | undefined>) | undefined;
  /** Off, a faulty answer is not sent back. For measuring what that is worth. */
  isChecked?: boolean | undefined;
  signal: AbortSignal;
  /** What the questions cost is added to this. */
  cost: { calls: number; tokens: number };
}

export interface Options {
  widgets: readonly DescribedWidget[];
  /** Given for a whole screen: what else can be read on it. */
  texts?: readonly DescribedWidget[] | undefined;
}

/** Puts questions about a pursuit's steps to a model. An answer is undefined if the model fails. */
export class Adviser {
  constructor(
    private readonly pursuit: Pursuit,
    private readonly options: AdviserOptions,
  ) {}

  async pick(step: number, { widgets, texts }: Options): Promise<DescribedWidget | 'none' | undefined> {
    const { model, hide, screenshot, isChecked = true } = this.options;
    const ordered = widgets.toSorted(byIndex);
    const question = {
      ...this.about(step),
      pressed: this.pursuit.counsel?.pressed ?? [],
      outline: outlineOf(ordered, texts ?? []).map(item => ({ ...item, name: hide(item.name) })),
      isWholeScreen: texts !== undefined,
    };
    const image = texts && model.takesImages ? await screenshot?.() : undefined;
    const faults = [undefined, ...(isChecked ? [`was no number from 0 to ${ordered.length}`] : [])];
    for (const fault of faults) {
      const reply = await this.ask(buildPickPrompt({ ...question, fault }), image);
      if (reply === undefined) break;
      const number = readPick(reply);
      const pick = number === 0 ? 'none' : ordered[(number ?? 0) - 1];
      if (pick) return pick;
    }
    return undefined;
  }

  async isComplete(step: number, pressed: string, news: readonly string[]): Promise<boolean | undefined> {
    const question = { ...this.about(step), pressed, news: news.map(this.options.hide) };
    return readOutcome((await this.ask(buildOutcomePrompt(question))) ?? '');
  }

  private about(index: number): { goal: string; step: PromptStep } {
    const { summary, steps } = this.pursuit.logic;
    const { hide } = this.options;
    return { goal: hide(summary), step: { ...(toPrompt(steps, hide)[index] as PromptStep), isOptional: false } };
  }

  private async ask(prompt: LogicPrompt, image?: Buffer): Promise<string | undefined> {
    const { model, signal, cost } = this.options;
    try {
      const { value, cached, tokens } = await model.ask({ form: 'chat', ...prompt, image, seed: 1 }, String, signal);
      cost.calls += cached ? 0 : 1;
      cost.tokens += tokens;
      return value;
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      cost.calls++;
      return undefined;
    }
  }
}
