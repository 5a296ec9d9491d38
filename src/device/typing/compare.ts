import { isBullets } from '../../context/fields/value-shapes.js';

/** How what a field shows relates to the text that was typed into it. */
export type Comparison =
  | { is: 'exact' | 'formatted' | 'hidden' | 'empty' | 'garbled' }
  /** Only the first `length` characters of the text are there. */
  | { is: 'cut'; length: number }
  /** Characters are missing from inside: by the field's rule if `selective`, and else lost on the way. */
  | { is: 'gappy'; selective: boolean };

export function compare(text: string, shown: string, { password }: { password: boolean }): Comparison {
  if (shown === text) return { is: 'exact' };
  if (!shown) return { is: 'empty' };
  if (password && isBullets(shown)) {
    // Android draws a bullet for each UTF-16 unit, and other toolkits one for each character.
    if ([text.length, Array.from(text).length].includes(shown.length)) return { is: 'hidden' };
    return shown.length < text.length ? { is: 'cut', length: shown.length } : { is: 'garbled' };
  }
  if (isFormatted(text, shown) || isFormatted(text, shown.replace(/(?<=\d)[.,]0{1,2}(?=\D*$)/, '')))
    return { is: 'formatted' };
  if (text.startsWith(shown)) return { is: 'cut', length: shown.length };
  const length = lengthOfStart(text, essence(shown).length);
  if (length && length < text.length && isFormatted(text.slice(0, length), shown)) return { is: 'cut', length };

  const dropped = droppedFrom(text, shown) ?? droppedFrom(essence(text), essence(shown));
  return dropped ? { is: 'gappy', selective: isSelective(dropped, shown) } : { is: 'garbled' };
}

/** Whether the field has taken a character like this one, so that it is not what the field objects to. */
export function hasTakenLike(character: string, kept: string): boolean {
  const family = [/\d/, /[a-z]/, /[A-Z]/].find(pattern => pattern.test(character));
  return family ? family.test(kept) : kept.includes(character);
}

/** The same letters and digits in order, and no punctuation lost, unless one kind of grouping replaced another. */
function isFormatted(text: string, shown: string): boolean {
  if (essence(text) !== essence(shown)) return false;
  const holds = (wanted: string): boolean => droppedFrom(shown.toLowerCase(), wanted.toLowerCase()) !== undefined;
  const addedSomething = droppedFrom(text.toLowerCase(), shown.toLowerCase()) === undefined;
  return holds(text) || (addedSomething && holds(text.replace(/(?<=.)[\s()/-]|^\(/gs, '')));
}

function essence(text: string): string {
  return text.replace(/[^\p{L}\p{M}\p{N}]/gu, '').toLowerCase();
}

/** The length of the shortest start of the text with that many letters and digits. */
function lengthOfStart(text: string, count: number): number {
  const last = [...text.matchAll(/[\p{L}\p{M}\p{N}]/gu)][count - 1];
  return last ? last.index + last[0].length : 0;
}

/** The characters to drop from `whole` to leave `part`, if that can be done. */
function droppedFrom(whole: string, part: string): string[] | undefined {
  const wanted = Array.from(part).reverse();
  const dropped = Array.from(whole).filter(character => character !== wanted.at(-1) || !wanted.pop());
  return wanted.length ? undefined : dropped;
}

/** No rule takes some digits and not others, leading zeros aside, or the same letter only now and then. */
function isSelective(dropped: string[], kept: string): boolean {
  return !dropped.some(character =>
    /[1-9]/.test(character) ? /\d/.test(kept) : /[\p{L}0]/u.test(character) && kept.includes(character),
  );
}
