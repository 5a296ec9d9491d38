// Libraries that have no better words print the regular expression itself. Such a pattern is never run.

const atom = /(\[[^\]]+\]|\\.|[^\\[\]()|?*+{}])(?:\{(\d{1,2})(?:,\d*)?\}|([?*+]))?/y;
const usualRepeats: Record<string, number> = { '?': 0, '*': 0, '+': 6 };

/** A mask whose values match the pattern that a text quotes. Undefined if there is none, or it has groups. */
export function maskOfPattern(text: string): string | undefined {
  const written = text.match(/[!-~]+/g)?.find(chunk => /(?:\]|\\[dw])[{+*]/.test(chunk));
  const pattern = written?.replace(/^["'`/(]*\^?/, '').replace(/\$?["'`/).]*$/, '');
  if (!pattern) return undefined;
  let mask = '';
  for (atom.lastIndex = 0; atom.lastIndex < pattern.length;) {
    const [, item, count, repeat] = atom.exec(pattern) ?? [];
    const slot = item && slotFor(item);
    if (!slot) return undefined;
    mask += slot.repeat(count ? Number(count) : (usualRepeats[repeat ?? ''] ?? 1));
  }
  return mask || undefined;
}

function slotFor(item: string): string | undefined {
  if (item.startsWith('[^') || /^\\?[#?]$/.test(item)) return undefined;
  if (/A-Z|^\\w$|^\.$/.test(item)) return '?';
  if (/0-9|\\d/.test(item)) return '#';
  return item === '\\s' ? ' ' : item.replace(/^\[?\\?/, '').charAt(0);
}
