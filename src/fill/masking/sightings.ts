// Tells a value that an app says back from the same letters in the app's own words. To mask those would break the
// selectors that name them, and would give the value away to anyone who knows the caption.
import { once } from '../../support/once.js';
import { standsAlone } from '../../support/word-edges.js';
import { endsWithSecretName, isCommon, isDeterminer, isPlainWords, isUnmistakable } from './words.js';

export type Judge = (text: string, start: number, end: number) => boolean;

const reach = 40;
const capitalised = /^\p{Lu}\P{Lu}*\p{Ll}\P{Lu}*$/u;

/** Says whether the value, found in a text in any spelling, is meant there. */
export function judgeFor(value: string, isSecret: boolean): Judge {
  if (isSecret && isUnmistakable(value)) return () => true;
  if (!isPlainWords(value)) return standsAlone;
  const isAppsWord = once(() => isCommon(value));
  return (text, start, end) => {
    const before = text.slice(Math.max(0, start - reach), start);
    const [found, after] = [text.slice(start, end), text.slice(end, end + reach)];
    if (!isAppsWord()) {
      if (!isSecret) return standsAlone(text, start, end);
      // A path or a file's name joins a secret to other words with digits, dots and underscores.
      const [left, right] = [before.replace(/[\d._]$/, ' '), after.replace(/^[\d._]/, ' ')];
      if (!standsAlone(left + found + right, left.length, left.length + found.length)) return false;
      // Many a caption starts with a capital, which an app seldom gives to a password.
      return found === value || !capitalised.test(found) || isShownAsValue(before, found, after);
    }
    if (found !== value || !standsAlone(text, start, end)) return false;
    return isSecret ? isShownAsValue(before, found, after) : !isDeterminer(/(\p{L}+) $/u.exec(before)?.[1] ?? '');
  };
}

function isShownAsValue(before: string, word: string, after: string): boolean {
  if (/[:=：] ?["']?$/.test(before) && !/^ \p{L}/u.test(after)) return true;
  // Where the password is "password", all else is the name of its field.
  if (endsWithSecretName(word)) return false;
  const isQuoted = /["'“‘«「]$/.test(before) && /^["'”’»」]/.test(after);
  const isWholeText = !before && !after && /^\p{Ll}/u.test(word);
  return isQuoted || isWholeText || endsWithSecretName(before);
}
