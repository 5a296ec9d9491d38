import type { Files } from '../android/files.js';

/** A piece of a word, after variables and commands have been put in. */
export interface Piece {
  text: string;
  quoted: boolean;
  substituted: boolean;
}

/** Splits a word where unquoted substitutions hold blanks, then matches its unquoted wildcards against files. */
export function toArguments(pieces: readonly Piece[], files: Files): string[] {
  const fields: Piece[][] = [[]];
  for (const piece of pieces) {
    const texts = piece.substituted && !piece.quoted ? piece.text.split(/[ \t\n]+/) : [piece.text];
    for (const [index, text] of texts.entries()) {
      if (index > 0) fields.push([]);
      if (text || piece.quoted) fields.at(-1)?.push({ ...piece, text });
    }
  }
  return fields.filter(field => field.length).flatMap(field => glob(field, files));
}

function glob(field: readonly Piece[], files: Files): string[] {
  const literal = field.map(({ text }) => text).join('');
  if (!field.some(({ text, quoted }) => !quoted && /[*?[]/.test(text))) return [literal];
  const segments = field.map(patternOf).join('').split('/');
  let paths = [''];
  for (const [index, segment] of segments.entries()) {
    const slash = index < segments.length - 1 ? '/' : '';
    const pattern = new RegExp(`^${segment}$`, 'su');
    const namesIn = (folder: string): string[] =>
      segment ? files.list(folder).filter(name => pattern.test(name)) : [''];
    paths = paths.flatMap(folder => namesIn(folder).map(name => folder + name + slash));
  }
  return paths.length ? paths : [literal];
}

function patternOf({ text, quoted }: Piece): string {
  return text.replace(/\[!?\w+\]|\*+|[\\^$.*+?()[\]{}|]/g, found => {
    if (quoted) return found.replace(/[^\w!]/g, '\\$&');
    if (found.startsWith('*')) return '.*';
    if (found.length > 1) return found.replace('!', '^');
    return found === '?' ? '.' : `\\${found}`;
  });
}
