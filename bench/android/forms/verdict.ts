/** The app at one moment. */
export interface Reading {
  /** What the active window and the toasts say, less the form's fields. */
  texts: string[];
  /** Each cell of its databases, and each other file. */
  stored: string[];
  /** A dialog over the form covers it. */
  form: 'open' | 'covered' | 'gone';
  hasCrashed: boolean;
}

/** How an app shows that it took a form. `left` proves it only if the empty form would not have been left too. */
export type Sign = 'stored' | 'shown' | 'answered' | 'left';

/** A shorter text is found in any other by chance. */
const shortestPart = 4;

/**
 * What one action did with the texts that were typed into a form. `answers` are the shapes of what this form is known
 * to answer in place.
 */
export function signOf(before: Reading, after: Reading, typed: string[], answers: string[]): Sign | undefined {
  if (after.hasCrashed || !typed.length) return undefined;
  if (typed.some(text => timesIn(after.stored, text) > timesIn(before.stored, text))) return 'stored';
  if (before.form === 'gone') return undefined;
  const news = newTexts(before, after);
  if (news.some(text => answers.includes(shapeOf(text, typed)))) return 'answered';
  if (after.form !== 'gone') return undefined;
  return typed.some(text => text.length >= shortestPart && timesIn(news, text)) ? 'shown' : 'left';
}

export function newTexts(before: Reading, after: Reading): string[] {
  return after.texts.filter(text => !before.texts.includes(text));
}

/** How a text opens, up to the first thing that depends on the input: "Hello *" or "Your index is #". */
export function shapeOf(text: string, typed: string[]): string {
  const words = typed.filter(each => each.length >= shortestPart && Number.isNaN(Number(each)));
  return words
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, word) => rest.replaceAll(word, '*'), text)
    .replaceAll(/-?\d([\d.,]*\d)?(E-?\d+)?/g, '#')
    .replace(/(?<=[#*]).*/s, '');
}

/** A number may be stored as one, and a short text must be a whole value. */
function timesIn(values: string[], text: string): number {
  const times = (value: string): number => {
    if (value === text || (value.trim() && Number(value) === Number(text))) return 1;
    if (text.length >= shortestPart) return value.toLowerCase().split(text.toLowerCase()).length - 1;
    return [`>${text}<`, `"${text}"`].some(quoted => value.includes(quoted)) ? 1 : 0;
  };
  return text.trim() ? values.reduce((sum, value) => sum + times(value), 0) : 0;
}
