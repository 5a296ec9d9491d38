import type { Command } from 'commander';
import { Filler } from '../fill/filler.js';
import type { ModelUse } from '../fill/model-values.js';
import { LanguageModel } from '../model/language-model.js';
import { loadConfig, type Config } from './config/load-config.js';

export function configOf(command: Command): Config {
  return loadConfig(command.optsWithGlobals(), process.env);
}

/** Undefined unless the user has named a server: nothing is contacted by default. */
export function openModel({
  model: { url, name, apiKey, tokenBudget, mode = 'auto', form },
}: Config): ModelUse | undefined {
  if (!url || !name || mode === 'off') return undefined;
  return { model: new LanguageModel({ url, name, apiKey, tokenBudget }), mode, form };
}

export function createFiller({ seed, locale, values, apps }: Config, model: ModelUse | undefined): Filler {
  return new Filler({ seed, locale, values, apps, model });
}
