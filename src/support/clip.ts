/** The start of a text. A word that the cut would split goes whole: half a password is one that no search finds. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  let end = length;
  while (end > 0 && isInWord(text, end) && isInWord(text, end - 1)) end--;
  return text.slice(0, end || length).trimEnd();
}

/** Chinese and Japanese, which have no spaces, may be cut anywhere. */
function isInWord(text: string, at: number): boolean {
  return /[^\s\u2E80-\uFFFF]/.test(text.charAt(at));
}
