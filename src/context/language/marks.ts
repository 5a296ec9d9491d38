import type { Reader } from './reading.js';

export function isQuestion(text: string): boolean {
  return /[?？؟]/.test(text);
}

export function isMarkedRequired(label: string, reader: Reader): boolean {
  return /^[*＊]|[*＊]:?$/.test(label) || reader.read(label).has('cues', 'required');
}
