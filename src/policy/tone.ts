import type { Notice } from '../context/flow/notices.js';
import type { ScreenContext } from '../context/screen-context.js';
import { toneOf } from '../fill/messages/read-message.js';

export type Tone = ReturnType<typeof toneOf>;

/** One of the `typed` values may read like a rule: "The domain example.com has been added." */
export function toneIn({ text, isError }: Notice, { reader }: ScreenContext, typed: readonly string[] = []): Tone {
  if (isError) return 'complaint';
  const quoted = typed.find(value => value.length >= 5 && text.includes(value));
  const isSuccess = quoted && toneOf(text.replace(quoted, 'it'), reader.language) === 'success';
  return isSuccess ? 'success' : toneOf(text, reader.language);
}
