import { loadConfig } from '../../src/cli/config/load-config.js';
import { createSimilarity } from '../../src/cli/similarity.js';
import type { Guide } from '../../src/guide/guide.js';
import { Library } from '../../src/guide/library/library.js';
import { LanguageModel } from '../../src/model/language-model.js';
import { UnavailableError } from '../../src/support/errors.js';

/** The starter library, with the embeddings and the model that the `FILLIP_*` variables name. */
export function benchGuide(): Guide & { hasEmbeddings: boolean } {
  const config = loadConfig({}, process.env);
  const { url, name, apiKey } = config.model;
  // A fall back to words must not pass for a figure of the embeddings.
  const similarity = createSimilarity(config, message => {
    throw new UnavailableError(message, { code: 'model-unreachable', remedy: 'Check the embeddings settings.' });
  });
  return {
    library: new Library(undefined),
    similarity,
    model: url && name ? new LanguageModel({ url, name, apiKey, tokenBudget: Infinity }) : undefined,
    hasEmbeddings: Boolean(config.embeddings.name ?? config.embeddings.folder),
  };
}

export function patience(): AbortSignal {
  return AbortSignal.timeout(600_000);
}
