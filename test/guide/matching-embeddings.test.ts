import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadConfig } from '../../src/cli/config/load-config.js';
import { createSimilarity } from '../../src/cli/similarity.js';
import { lexicalSimilarity } from '../../src/guide/lexical/lexical.js';
import { LocalEmbedder } from '../../src/model/local-embedder.js';
import { errorResponse, startModelServer } from '../support/model-server.js';
import { describeWithCheckout } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';

const noDeadline = new AbortController().signal;
const pets = ['Puppy', 'Dog', 'Invoice'];

/** All texts are close, as with some real models, and only the two pets are closer. Answers out of order. */
function vectors({ body: { input } }) {
  const axes = [...new Set(input)];
  const data = input.map((text, index) => {
    const embedding = Array(40).fill(0);
    embedding[0] = 2;
    embedding[/puppy|dog/.test(text) ? 1 : 2 + axes.indexOf(text)] = 1;
    return { index, embedding };
  });
  return { status: 200, body: { data: data.reverse() } };
}

function similarityAt(url, { dataDir = scratchFolder(), name = 'tiny' } = {}) {
  const warnings = [];
  const env = { FILLIP_EMBEDDINGS_URL: url, FILLIP_EMBEDDINGS_NAME: name, FILLIP_EMBEDDINGS_API_KEY: 'sk-secret' };
  const similarity = createSimilarity(loadConfig({ dataDir }, env, false), message => warnings.push(message));
  return { similarity, warnings, dataDir };
}

it('compares words unless a model is named', () => {
  expect(createSimilarity(loadConfig({}, {}, false))).toBe(lexicalSimilarity());
  expect(() => loadConfig({}, { FILLIP_EMBEDDINGS_URL: 'http://127.0.0.1:1/v1' }, false)).toThrow(/embeddings\.name/);
});

describe('embeddings from a server', () => {
  it('bring texts closer that share no word, but only the prepared ones', async () => {
    const server = await startModelServer(vectors);
    const { similarity, warnings } = similarityAt(server.url);
    await similarity.prepare(pets, noDeadline);
    expect(similarity.between('Puppy', 'Dog')).toBeCloseTo(0.5);
    expect(similarity.between('Puppy', 'Invoice')).toBeCloseTo(0);
    expect(similarity.between('Log in', 'Sign on')).toBe(lexicalSimilarity().between('Log in', 'Sign on'));
    expect(server.requests).toMatchObject([{ path: '/v1/embeddings', headers: { authorization: 'Bearer sk-secret' } }]);
    expect(warnings).toEqual([]);
  });

  it('are kept on disk for each model, without the texts', async () => {
    const server = await startModelServer(vectors);
    const { similarity, dataDir } = similarityAt(server.url);
    await similarity.prepare(pets, noDeadline);
    const later = similarityAt(server.url, { dataDir }).similarity;
    await later.prepare(pets, noDeadline);
    expect(later.between('Puppy', 'Dog')).toBeCloseTo(0.5);
    expect(server.requests).toHaveLength(1);
    await similarityAt(server.url, { dataDir, name: 'other' }).similarity.prepare(pets, noDeadline);
    expect(server.requests).toHaveLength(2);
    expect(readFileSync(join(dataDir, 'embeddings', 'vectors-1.sqlite'), 'latin1')).not.toMatch(/puppy/i);
  });

  it('do without a damaged cache', async () => {
    const server = await startModelServer(vectors);
    const { similarity: first, dataDir } = similarityAt(server.url);
    await first.prepare(pets, noDeadline);
    writeFileSync(join(dataDir, 'embeddings', 'vectors-1.sqlite'), 'damaged '.repeat(100));
    const { similarity, warnings } = similarityAt(server.url, { dataDir });
    await similarity.prepare(pets, noDeadline);
    expect(similarity.between('Puppy', 'Dog')).toBeCloseTo(0.5);
    expect(warnings).toEqual([expect.stringContaining('vectors-1.sqlite is not used')]);
  });

  it.each([
    [errorResponse(401, 'wrong key sk-secret'), 'HTTP 401'],
    [{ status: 200, body: { data: [] } }, 'one vector for each text'],
    [{ fault: 'reset' }, 'cannot be reached'],
  ])('give way to words with a reason, and leave a failing server alone (%#)', async (response, reason) => {
    const server = await startModelServer(response);
    const { similarity, warnings } = similarityAt(server.url);
    for (let call = 0; call < 5; call++) await similarity.prepare(pets, noDeadline);
    expect(similarity.between('Dog', 'dogs')).toBe(1);
    expect(warnings).toEqual([expect.stringContaining(reason)]);
    expect(warnings[0]).not.toContain('sk-secret');
    expect(server.requests).toHaveLength(3);
  });

  it('stop at the deadline, and are tried again', async () => {
    const server = await startModelServer({ fault: 'stall' }, vectors);
    const { similarity, warnings } = similarityAt(server.url);
    const deadline = new AbortController();
    const preparing = similarity.prepare(pets, deadline.signal);
    await server.received(1);
    deadline.abort();
    await preparing;
    expect(warnings).toEqual([expect.stringContaining('in time')]);
    await similarity.prepare(pets, noDeadline);
    expect(similarity.between('Puppy', 'Dog')).toBeCloseTo(0.5);
  });
});

describe('the thread of a local model', () => {
  function embedderWith(pipeline) {
    const folder = scratchFolder({ 'library.cjs': `exports.env = {}; exports.pipeline = ${pipeline};` });
    return new LocalEmbedder({ model: 'tiny', cacheDir: folder, library: join(folder, 'library.cjs') });
  }

  it('answers each caller, also after one has given up', async () => {
    const embedder = embedderWith(`() => async texts =>
      texts[0] === 'hang' ? new Promise(() => {}) : { tolist: () => texts.map(text => [text.length]) }`);
    await expect(embedder.embed(['hang'], AbortSignal.timeout(20))).rejects.toMatchObject({ name: 'TimeoutError' });
    const replies = await Promise.all([['a', 'abc'], ['ab']].map(texts => embedder.embed(texts, noDeadline)));
    expect(replies.map(vectors => vectors.map(([length]) => length))).toEqual([[1, 3], [2]]);
  });

  it('says why a model does not load', async () => {
    const embedder = embedderWith(`async () => { throw new Error('no tokenizer'); }`);
    await expect(embedder.embed(['a'], noDeadline)).rejects.toThrow('the model tiny cannot be run: no tokenizer');
  });

  it('says what to install', async () => {
    const embedder = new LocalEmbedder({ model: 'tiny', cacheDir: '', library: join(scratchFolder(), 'absent') });
    await expect(embedder.embed(['a'], noDeadline)).rejects.toThrow(/npm install .*@huggingface\/transformers/);
  });
});

// The variable names a model's folder, and the optional package must be installed.
describeWithCheckout('FILLIP_TEST_EMBEDDINGS', 'a real model', folder => {
  it('knows what the thesaurus does not', async () => {
    const similarity = createSimilarity({ embeddings: { folder }, dataDir: scratchFolder() }, expect.fail);
    await similarity.prepare(pets, noDeadline);
    expect(similarity.between('Puppy', 'Dog')).toBeGreaterThan(similarity.between('Puppy', 'Invoice') + 0.2);
  });
});
