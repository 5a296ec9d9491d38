import { ModelError } from '../../model/errors.js';
import type { LanguageModel } from '../../model/language-model.js';
import type { LogicPrompt, PromptStep } from '../../prompts/logic-prompt.js';
import {
  buildOutcomePrompt,
  buildPickPrompt,
  readOutcome,
  readPick,
  type OutlineItem,
} from '../../prompts/step-prompt.js';
import { toPrompt } from '../../guide/abstraction/prompt-steps.js';
import type { Logic } from '../../guide/logic.js';
import type { DescribedWidget } from '../../guide/matching/describe.js';
import { byIndex, outlineOf } from './outline.js';

export interface AdviserOptions {
  model: LanguageModel;
  /** Takes secrets out of a text. */
  hide: (text: string) => string;
  /** A PNG of the screen, where one may be shown. */
  screenshot?: (() => Promise<Buffer | undefined>) | undefined;
  /** If false, a faulty answer is not asked again. Benchmarks use this to measure what the checks are worth. */
  isChecked?: boolean | undefined;
  /** The questions and what they cost are added to this. */
  cost: { calls: number; tokens: number; prompts?: string[] };
}

export interface Question {
  step: number;
  /** The names of the latest presses. */
  pressed: readonly string[];
  widgets: readonly DescribedWidget[];
  /** The other texts on the screen. They are given only when the model chooses from the whole screen. */
  texts?: readonly DescribedWidget[] | undefined;
}

/** Puts questions about a logic's steps to a model. An answer is undefined if the model fails. */
export class Adviser {
  constructor(
    private readonly logic: Logic,
    private readonly options: AdviserOptions,
  ) {}

  /** `rival` is what the rules would press. */
  async pick(
    question: Question,
    rival: DescribedWidget | undefined,
    signal: AbortSignal,
  ): Promise<DescribedWidget | 'none' | undefined> {
    const { model, screenshot, isChecked = true } = this.options;
    const { widgets, texts } = question;
    const ordered = widgets.toSorted(byIndex);
    const image = texts && model.takesImages ? await screenshot?.() : undefined;
    const number = await this.numberFor(question, outlineOf(ordered, texts ?? []), signal, image);
    const pick = number === 0 ? 'none' : ordered[(number ?? 0) - 1];
    if (!pick || pick === 'none' || !rival || pick === rival || !isChecked) return pick;
    // A weak model has a favourite number. To overrule the rules, it must choose the same widget under another.
    const pair = number === 1 ? [rival, pick] : [pick, rival];
    const outline = pair.flatMap((one, at) => outlineOf([one], []).map(item => ({ ...item, number: at + 1 })));
    return pair[((await this.numberFor(question, outline, signal)) ?? 0) - 1] === pick ? pick : undefined;
  }

  async isMade(
    step: number,
    pressed: string,
    news: readonly string[],
    signal: AbortSignal,
  ): Promise<boolean | undefined> {
    const question = { ...this.about(step), pressed: this.options.hide(pressed), news: news.map(this.options.hide) };
    return readOutcome((await this.ask(buildOutcomePrompt(question), signal)) ?? '');
  }

  private async numberFor(
    { step, pressed, texts }: Question,
    items: readonly OutlineItem[],
    signal: AbortSignal,
    image?: Buffer,
  ): Promise<number | undefined> {
    const { hide, isChecked = true } = this.options;
    const outline = items.map(item => ({ ...item, name: hide(item.name) }));
    const question = { ...this.about(step), pressed, outline, isWholeScreen: texts !== undefined };
    const last = items.filter(({ number }) => number).length;
    for (const fault of [undefined, ...(isChecked ? [`was no number from 0 to ${last}`] : [])]) {
      const reply = await this.ask(buildPickPrompt({ ...question, fault }), signal, image);
      if (reply === undefined) break;
      const number = readPick(reply);
      if (number !== undefined && number <= last) return number;
    }
    return undefined;
  }

  private about(index: number): { goal: string; step: PromptStep } {
    const { summary, steps } = this.logic;
    const { hide } = this.options;
    return { goal: hide(summary), step: { ...(toPrompt(steps, hide)[index] as PromptStep), isOptional: false } };
  }

  private async ask(prompt: LogicPrompt, signal: AbortSignal, image?: Buffer): Promise<string | undefined> {
    const { model, cost } = this.options;
    cost.prompts?.push(prompt.user);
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
