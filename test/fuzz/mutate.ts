import fc from 'fast-check';

/** FILLIP_FUZZ_RUNS sets the runs of each target, and FILLIP_FUZZ_SEED their seed. */
export function fuzzing(usualRuns: number) {
  const { FILLIP_FUZZ_RUNS: runs, FILLIP_FUZZ_SEED: seed = 1 } = process.env;
  return { numRuns: Number(runs ?? usualRuns), seed: Number(seed), includeErrorInReport: true };
}

/** A long run may take as long as it needs. */
export const timeLimit = process.env.FILLIP_FUZZ_RUNS ? 0 : undefined;

const syntax = [...'<>/="\'&;{}[]():,-#*!|%@$\\?.`‹›“ \t\r\n\0', '<!--', '${', '$(', '---\n', '&a ', '*a ', '? ', '!!'];
const inherited = ['__proto__', 'constructor', 'toString', 'length'];
const numbers = ['0', '-1', '007', '1.5', '1e999', 'NaN', '99999', '4294967296', '9'.repeat(30)];
const shapes = ['', 'null', 'no', 'true', '[]', '{}', '[[]]', '[null]', '{"a": 1}', '&a [*a]', '&a {below: *a}'];
const runs = ['[', '- ', 'a: ', '$(', '*', '1', ' '].map(piece => piece.repeat(6000));
const characters = ['\uD800', '\uFEFF', '\u2028', '\u202E', 'İ', 'ß', '😀', '李', '٣', '&#0;', '&#x110000;', '‹pin›'];

export const oddText = fc.constantFrom(...syntax, ...inherited, ...numbers, ...shapes, ...characters);

/** Changes a list of pieces: the characters of a text, its words or its lines. */
const edit = fc.record({
  pieces: fc.constantFrom(/(?:)/, /(\w+)/, /(\w+)/, /("[^"\n]*"|(?<=: ).*)/, /(?<=\n)/),
  how: fc.constantFrom('replace', 'replace', 'insert', 'copy', 'drop', 'cut'),
  at: fc.noBias(fc.nat(99_999)),
  from: fc.noBias(fc.nat(99_999)),
  text: fc.oneof({ arbitrary: oddText, weight: 10 }, fc.string({ unit: 'binary' }), fc.constantFrom(...runs)),
});

function apply(sample: string, { pieces, how, at, from, text }): string {
  const parts = sample.split(pieces).filter(Boolean);
  const place = at % (parts.length || 1);
  if (how === 'cut') return parts.slice(0, place).join('');
  const added = { replace: text, insert: text, copy: parts[from % parts.length], drop: '' }[how];
  return parts.toSpliced(place, how === 'insert' ? 0 : 1, added).join('');
}

/** One of the samples with a few things wrong, so that most of it still reads. */
export function damaged(samples: readonly string[]): fc.Arbitrary<string> {
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sample, edits]) => edits.reduce(apply, sample));
}

/** Sound JSON with one value somewhere in it replaced or left out. */
export function misshapen(json: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> {
  const other = fc.oneof(oddText, fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, null, -1, 1e308, [], {}));
  return fc.tuple(json, fc.noBias(fc.nat(99_999)), other).map(([value, at, replacement]) => {
    let count = 0;
    JSON.stringify(value, (_, inner) => (count++, inner));
    let place = at % count;
    return JSON.parse(JSON.stringify(value, (_, inner) => (place-- ? inner : replacement)) ?? 'null');
  });
}
