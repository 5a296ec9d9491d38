import { lexicalSimilarity } from '../lexical/lexical.js';

const maxNear = 5;
const leastNearness = 0.4;

/** The labels that a wrong one may stand for, by spelling or by meaning. `labels` gives what each means. */
export function nearLabels(wrong: string, labels: ReadonlyMap<string, string>): string[] {
  const similarity = lexicalSimilarity();
  const nearnessOf = (label: string, means: string): number =>
    Math.max(sharedPairs(wrong, label), similarity.between(wrong, label), similarity.between(wrong, means));
  return [...labels]
    .map(([label, means]) => ({ label, nearness: nearnessOf(label, means) }))
    .filter(({ nearness }) => nearness >= leastNearness)
    .sort((a, b) => b.nearness - a.nearness)
    .slice(0, maxNear)
    .map(({ label }) => label);
}

/** Dice's coefficient of the pairs of neighbouring letters. */
function sharedPairs(a: string, b: string): number {
  const pairsOf = (text: string): Set<string> => {
    const letters = ` ${text.toLowerCase().replace(/[^a-z]/g, '')} `;
    return new Set(Array.from(letters.slice(1), (_, at) => letters.slice(at, at + 2)));
  };
  const [ours, theirs] = [pairsOf(a), pairsOf(b)];
  return (2 * [...ours].filter(pair => theirs.has(pair)).length) / (ours.size + theirs.size);
}
