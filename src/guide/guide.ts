import type { LanguageModel } from '../model/language-model.js';
import type { Library } from './library/library.js';
import type { Similarity } from './similarity.js';

/** What guidance draws on. */
export interface Guide {
  library: Library;
  similarity: Similarity;
  model: LanguageModel | undefined;
}
