/** How near two short texts are in meaning. */
export interface Similarity {
  /** Readies texts for `between`. With embeddings this is the slow part; any other text is compared by its words alone. */
  prepare(texts: readonly string[], signal: AbortSignal): Promise<void>;
  /** From 0 to 1. */
  between(a: string, b: string): number;
}

/** The texts that may go to an embeddings server. The others are compared by their words. */
export function shareable(texts: readonly string[], redact: (text: string) => string = String): string[] {
  return texts.filter(text => text !== '' && redact(text) === text);
}
