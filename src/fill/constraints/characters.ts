const patterns = {
  lower: /\p{Ll}/u,
  upper: /\p{Lu}/u,
  letter: /[\p{L}\p{M}]/u,
  digit: /\d/,
  symbol: /[^\p{L}\p{M}\d\s]/u,
  space: /\s/,
  'non-ascii': /\P{ASCII}/u,
};

export type CharacterClass = keyof typeof patterns;
export const characterClasses = Object.keys(patterns) as CharacterClass[];

export function isOfClass(character: string, characterClass: CharacterClass): boolean {
  return patterns[characterClass].test(character);
}

export function countOf(text: string, characterClass: CharacterClass): number {
  let count = 0;
  for (const character of text) if (isOfClass(character, characterClass)) count++;
  return count;
}

/** Three equal characters in a row, or three that count up or down: "aaa", "123", "cba". */
export function hasRun(text: string): boolean {
  const codes = Array.from(text.toLowerCase(), character => character.charCodeAt(0));
  const step = (at: number): number => (codes[at + 1] ?? NaN) - (codes[at] ?? NaN);
  return codes.some((_, at) => Math.abs(step(at)) <= 1 && step(at) === step(at + 1));
}
