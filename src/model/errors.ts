import { UnavailableError } from '../support/errors.js';

const remedies = {
  'model-timeout': 'Raise deadlineMs, or use a faster model.',
  'model-unreachable': 'Start the model server, or correct model.url.',
  'model-busy': 'Try again later. If it persists, see the log of the model server.',
  'model-refused': 'Check model.url, model.name and model.apiKey, and the quota of the account.',
  'model-budget-spent': 'Raise model.tokenBudget.',
  'model-cooling-off': 'Mend the failure named here. The model is asked again when the pause ends.',
  'model-bad-response': 'Point model.url at an OpenAI-compatible API. It usually ends in /v1.',
  'model-empty-reply': 'Use a model that can answer without thinking first.',
  'model-cut-off-reply': 'Use an instruction model, or one whose server supports structured replies.',
  'model-unusable-reply': 'Use a larger model, or try the other model.form.',
  'model-closed': 'Ask before the model is closed.',
};

export type ModelErrorCode = keyof typeof remedies;

/** Something that the server, the network or the budget did. It keeps no cause, since a server may echo the key. */
export class ModelError extends UnavailableError {
  declare readonly code: ModelErrorCode;

  /** `tokens` is what the reply cost, where one came. */
  constructor(
    code: ModelErrorCode,
    message: string,
    readonly tokens = 0,
  ) {
    super(message, { code, remedy: remedies[code] });
  }
}
