/** Turns texts into vectors. Fails with a `ModelError`, or with the signal's reason. */
export interface Embedder {
  /** Names the model. Vectors of different ids cannot be compared. */
  readonly id: string;
  embed(texts: readonly string[], signal: AbortSignal): Promise<Float32Array[]>;
}
