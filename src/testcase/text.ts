/** A string is always literal, so text from an app can never name a variable. */
export type Text = string | readonly TextPiece[];
export type TextPiece = string | { variable: string };

export function partsOf(text: Text): readonly TextPiece[] {
  return typeof text === 'string' ? [text] : text;
}

export function resolveText(text: Text, valueOf: (variable: string) => string): string {
  return partsOf(text)
    .map(part => (typeof part === 'string' ? part : valueOf(part.variable)))
    .join('');
}

/** For a person: variables by their names, never their values. */
export function showText(text: Text): string {
  return resolveText(text, variable => `\${${variable}}`);
}
