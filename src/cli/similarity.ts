import { join, resolve } from 'node:path';
import { lexicalSimilarity } from '../guide/lexical/lexical.js';
import { EmbeddedSimilarity } from '../guide/matching/embedded.js';
import type { Similarity } from '../guide/similarity.js';
import type { Embedder } from '../model/embedder.js';
import { LocalEmbedder } from '../model/local-embedder.js';
import { RemoteEmbedder } from '../model/remote-embedder.js';
import { VectorCache } from '../model/vector-cache.js';
import type { Config } from './config/load-config.js';

/** By words, unless the user has named an embedding model. Nothing is loaded or contacted before `prepare`. */
export function createSimilarity(
  { embeddings, dataDir }: Pick<Config, 'embeddings' | 'dataDir'>,
  warn: (message: string) => void = message => process.stderr.write(`${message}\n`),
): Similarity {
  const lexical = lexicalSimilarity(embeddings.thesaurus);
  const folder = join(dataDir, 'embeddings');
  const embedder = embedderOf(embeddings, join(folder, 'models'));
  if (!embedder) return lexical;
  return new EmbeddedSimilarity({ embedder, lexical, cache: new VectorCache(folder, embedder.id), warn });
}

function embedderOf({ url, name, apiKey, folder }: Config['embeddings'], cacheDir: string): Embedder | undefined {
  if (folder) return new LocalEmbedder({ model: resolve(folder), cacheDir });
  if (!name) return undefined;
  return url ? new RemoteEmbedder({ url, name, apiKey }) : new LocalEmbedder({ model: name, cacheDir });
}
